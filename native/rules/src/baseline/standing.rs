//! What the report says of each method's debt, and of all.

use std::collections::HashSet;

use super::{Entry, Key, Matched};
use crate::{
    config::Config,
    gate::Tally,
    names::Fingerprints,
    report::{BaselineSummary, Debt, DebtStatus, Method, Moved, Recorded, UnmeasuredDebt},
    score::Score,
    scoring_unit::ScoringUnit,
};

impl Matched {
    /// How the `unit` at `position` stands against its record and its module's `limit`.
    pub fn debt(&self, position: usize, unit: &ScoringUnit, tally: &Tally, limit: Score) -> Option<Debt> {
        let complexity = unit.facts.complexity.filter(|_| unit.excluded.is_none())?;
        let (best, worst) = (tally.best(complexity), tally.worst(complexity));
        let recorded = self.recorded[position];
        let status = match recorded {
            None if best.score() > limit => DebtStatus::New,
            None => return None,
            Some(_) if worst.score() <= limit => DebtStatus::Fixed,
            Some(recorded) if best.score() > recorded.score().max(limit) => DebtStatus::Worse,
            Some(_) => DebtStatus::Known,
        };
        Some(Debt {
            status,
            recorded,
            moved: recorded.map(|recorded| moved(recorded, best, worst)).unwrap_or_default(),
            maybe_fixed: status == DebtStatus::Known && best.counted > 0 && best.score() <= limit,
            recorded_as: self.recorded_as[position].clone(),
        })
    }

    pub fn summary(&self, methods: &[Method]) -> BaselineSummary {
        let debts = || methods.iter().filter_map(|method| method.baseline.as_ref());
        let count = |status| debts().filter(|debt| debt.status == status).count() as u32;
        BaselineSummary {
            new: count(DebtStatus::New),
            worse: count(DebtStatus::Worse),
            known: count(DebtStatus::Known),
            fixed: count(DebtStatus::Fixed),
            gone: self.gone,
            maybe_fixed: debts().filter(|debt| debt.maybe_fixed).count() as u32,
            followed: debts().filter(|debt| debt.recorded_as.is_some()).count() as u32,
        }
    }

    /// The debt that a full run would find as it was recorded, and that this run did not look at.
    pub fn unmeasured(&self, methods: &[Method], config: &Config) -> Vec<UnmeasuredDebt> {
        let stands = |Entry { key, recorded, .. }: &Entry, unit: &Option<usize>| {
            (unit.is_some() || !config.vanished.contains(&key.module))
                && recorded.score() > config.of(&key.module).limit
        };
        let mut fingerprints = Fingerprints::default();
        let describe = |(entry, unit): &(Entry, Option<usize>)| {
            let Key { module, class, name, descriptor } = entry.key.clone();
            let method = unit.map(|position| &methods[position]);
            UnmeasuredDebt {
                entry: entry.key.shown(),
                fingerprint: method.map_or_else(
                    || fingerprints.next(&module, &[class, name, descriptor]),
                    |it| it.fingerprint.clone(),
                ),
                file: method.and_then(|method| method.file.clone()),
                line: method.and_then(|method| method.line),
                recorded: entry.recorded,
            }
        };
        let mut all: Vec<_> =
            self.out_of_scope.iter().filter(|(entry, unit)| stands(entry, unit)).map(describe).collect();
        let mut seen = HashSet::new();
        all.retain(|debt| seen.insert(debt.fingerprint.clone()));
        all
    }
}

/// Which of the score's inputs differ from the record. The mutation score has moved if that lies outside today's range.
fn moved(recorded: Recorded, best: Recorded, worst: Recorded) -> Vec<Moved> {
    // The fractions are compared crosswise.
    let against_record = |now: Recorded| {
        (u64::from(now.detected) * u64::from(recorded.counted))
            .cmp(&(u64::from(recorded.detected) * u64::from(now.counted)))
    };
    let score_moved =
        against_record(best).is_lt() || against_record(worst).is_gt() || (best.counted == 0) != (recorded.counted == 0);
    let moved = [(best.complexity != recorded.complexity, Moved::Complexity), (score_moved, Moved::MutationScore)];
    moved.into_iter().filter_map(|(did, what)| did.then_some(what)).collect()
}
