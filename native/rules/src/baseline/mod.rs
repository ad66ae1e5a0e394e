//! Recorded debt: which entry belongs to which method, and how the record tightens.

mod file;
mod matching;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use file::BaselineError;
pub(crate) use matching::Matched;

use crate::{
    facts::{MethodFacts, Run},
    gate::Tally,
    names::unnumbered,
    report::{Debt, DebtStatus, Moved, Recorded},
    score::Score,
    scoring_unit::ScoringUnit,
    settings::{Counting, Measure},
    text::Text,
};

/// A method's identity in a baseline: no lines, and `#` for the compiler's numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    module: Text,
    class: String,
    name: String,
    descriptor: String,
}

impl Key {
    fn of(facts: &MethodFacts) -> Self {
        let [class, name, descriptor] = unnumbered(&facts.id);
        Self { module: facts.module.clone(), class, name, descriptor }
    }

    fn name(&self) -> Name {
        Name(self.module.clone(), self.class.clone(), self.name.clone())
    }

    fn is_numbered(&self) -> bool {
        self.class.contains("$#") || self.name.contains("$#")
    }
}

/// A [`Key`] without its descriptor. An entry can go to any method of its name.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(Text, String, String);

impl Name {
    pub fn of(facts: &MethodFacts) -> Self {
        Key::of(facts).name()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    key: Key,
    recorded: Recorded,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Baseline {
    /// A file of 0.1.0 names none, and tightening it adds none: an upgrade changes no line of it.
    pub(crate) measure: Option<Measure>,
    pub counting: Counting,
    /// Sorted.
    entries: Vec<Entry>,
}

impl Baseline {
    pub fn measure(&self) -> Measure {
        self.measure.unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The names under which one of `methods` can take another's entry: no descriptor ties the entry to one of them.
    pub(crate) fn contested<'a>(&self, methods: impl Iterator<Item = &'a MethodFacts>) -> HashSet<Name> {
        let keys: BTreeSet<_> = methods.filter(|_| !self.is_empty()).map(Key::of).collect();
        let loose = self.entries.iter().map(|entry| &entry.key).filter(|key| key.is_numbered() || !keys.contains(key));
        loose.map(Key::name).collect()
    }

    /// The names in this record whose entries are others in `newer`; `None` if that counts in another way.
    pub(crate) fn revised_in(&self, newer: &Self) -> Option<HashSet<Name>> {
        let by_name = |baseline: &Self| {
            let mut groups = HashMap::<_, Vec<_>>::new();
            baseline.entries.iter().for_each(|entry| groups.entry(entry.key.name()).or_default().push(entry.clone()));
            groups
        };
        let now = by_name(newer);
        let revised = by_name(self).into_iter().filter(|(name, entries)| now.get(name) != Some(entries));
        ((self.measure(), self.counting) == (newer.measure(), newer.counting))
            .then(|| revised.map(|(name, _)| name).collect())
    }

    /// This record after a full, unbroken analysis. Entries are added or raised only with `accept`.
    pub(crate) fn renewed(
        &self,
        units: &[ScoringUnit],
        runs: &[Run],
        limit_of: impl Fn(&Text) -> Score,
        accept: bool,
    ) -> Self {
        let matched = self.match_units(units, runs);
        let mut entries = matched.out_of_scope;
        for (unit, recorded) in units.iter().zip(matched.recorded) {
            let Some(now) = worst_case(unit) else { continue };
            let kept = match recorded {
                _ if now.score() <= limit_of(&unit.facts.module) => None,
                Some(recorded) if !accept && recorded.score() <= now.score() => Some(recorded),
                Some(_) => Some(now),
                None => accept.then_some(now),
            };
            entries.extend(kept.map(|recorded| Entry { key: Key::of(&unit.facts), recorded }));
        }
        entries.sort();
        Self { entries, ..*self }
    }
}

fn worst_case(unit: &ScoringUnit) -> Option<Recorded> {
    unit.facts.complexity.filter(|_| unit.excluded.is_none()).map(|complexity| Tally::of(unit).worst(complexity))
}

/// How a method stands against its record and its module's `limit`.
pub(crate) fn debt(unit: &ScoringUnit, tally: &Tally, recorded: Option<Recorded>, limit: Score) -> Option<Debt> {
    let complexity = unit.facts.complexity.filter(|_| unit.excluded.is_none())?;
    let (best, worst) = (tally.best(complexity), tally.worst(complexity));
    let Some(recorded) = recorded else {
        return (best.score() > limit).then_some(Debt { status: DebtStatus::New, recorded: None, moved: Vec::new() });
    };
    let status = match () {
        () if worst.score() <= limit => DebtStatus::Fixed,
        () if best.score() > recorded.score().max(limit) => DebtStatus::Worse,
        () => DebtStatus::Known,
    };
    // The fractions are compared crosswise. The mutation score has moved if the record lies outside today's range.
    let against_record = |now: Recorded| {
        (u64::from(now.detected) * u64::from(recorded.counted))
            .cmp(&(u64::from(recorded.detected) * u64::from(now.counted)))
    };
    let score_moved =
        against_record(best).is_lt() || against_record(worst).is_gt() || (best.counted == 0) != (recorded.counted == 0);
    let moved = [(complexity != recorded.complexity, Moved::Complexity), (score_moved, Moved::MutationScore)];
    Some(Debt {
        status,
        recorded: Some(recorded),
        moved: moved.into_iter().filter_map(|(did, what)| did.then_some(what)).collect(),
    })
}
