//! From a method's mutants to its state, gate and advice.

use std::collections::BTreeMap;

use crate::{
    config::Config,
    facts::KillReason,
    policy::Treatment,
    reason::{Doubt, Reason, Unseen},
    report::{Advice, Gate, Recorded, State},
    score::{Score, detections_needed},
    scoring_unit::ScoringUnit,
    settings::TooComplex,
};

/// A method's mutants, counted.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub detected: u32,
    pub undetected: u32,
    pub skipped: u32,
    doubts: BTreeMap<Doubt, u32>,
    by_deadline: u32,
    unseen: bool,
}

impl Tally {
    pub fn of(unit: &ScoringUnit) -> Self {
        let mut tally = Self { unseen: unit.unseen.is_some(), ..Self::default() };
        for judged in unit.live() {
            match judged.treatment {
                Treatment::Detected(reason) => {
                    tally.detected += 1;
                    tally.by_deadline += u32::from(matches!(reason, KillReason::Deadline | KillReason::Memory));
                }
                Treatment::Survived | Treatment::Uncovered => tally.undetected += 1,
                Treatment::Skipped => tally.skipped += 1,
                Treatment::Open(doubt) => *tally.doubts.entry(doubt).or_default() += 1,
                // The method is in scope, but a run that could have detected this mutant left it out.
                Treatment::Elsewhere => *tally.doubts.entry(Doubt::Incomplete).or_default() += 1,
                Treatment::Unearned | Treatment::Void => {}
            }
        }
        tally
    }

    pub fn open(&self) -> u32 {
        self.doubts.values().sum()
    }

    /// Every mutant that is or may be counted.
    pub fn total(&self) -> u32 {
        self.detected + self.undetected + self.open() + self.skipped
    }

    /// The numbers if no open or skipped mutant is detected.
    pub fn worst(&self, complexity: u32) -> Recorded {
        Recorded { complexity, detected: self.detected, counted: self.total(), unseen: self.unseen }
    }

    /// The numbers if all of them are.
    pub fn best(&self, complexity: u32) -> Recorded {
        Recorded { complexity, detected: self.total() - self.undetected, counted: self.total(), unseen: false }
    }
}

/// What a method's score is held against.
#[derive(Clone, Copy)]
pub(crate) struct Bar {
    /// Its module's limit, or its recorded score if that is higher.
    pub limit: Score,
    /// The highest score that does not fail. One above `limit` gets a warning.
    pub tolerated: Score,
}

impl Bar {
    pub fn of(unit: &ScoringUnit, tally: &Tally, recorded: Option<Recorded>, config: &Config) -> Self {
        let plain = config.of(&unit.facts.module).limit;
        let limit = recorded.map_or(plain, |recorded| recorded.score().max(plain));
        // Without a mutant nothing says how well it is tested.
        let warns = config.settings.too_complex == TooComplex::Warn && tally.total() > 0;
        let excused = unit.facts.complexity.filter(|&complexity| warns && Score::whole(complexity) > plain);
        // C² × (1 − MS)³ is within the limit where the score is within the limit plus C.
        Self { limit, tolerated: excused.map_or(limit, |complexity| plain.plus(complexity).max(limit)) }
    }
}

pub(crate) struct Ruling {
    pub state: State,
    pub reasons: Vec<Reason>,
    pub gate: Gate,
    pub too_complex: bool,
    pub advice: Option<Advice>,
    pub passes_only_by: Vec<KillReason>,
}

pub(crate) fn rule(unit: &ScoringUnit, tally: &Tally, bar: Bar) -> Ruling {
    let limit = bar.tolerated;
    let bare = |state, reason, gate| Ruling {
        state,
        reasons: vec![reason],
        gate,
        too_complex: false,
        advice: None,
        passes_only_by: Vec::new(),
    };
    if let Some(exclusion) = unit.excluded {
        return bare(State::Excluded, Reason::Excluded(exclusion), Gate::None);
    }
    let Some(complexity) = unit.facts.complexity else {
        return bare(State::Inconclusive { range: None }, Reason::NoComplexity, Gate::Undecided);
    };
    let (best, worst) = (tally.best(complexity).score(), tally.worst(complexity).score());
    let range = [best.to_f64(), worst.to_f64()];
    let state = match (tally.open(), tally.skipped, tally.total()) {
        (1.., _, _) => State::Inconclusive { range: Some(range) },
        (0, 1.., _) => State::Bounded { range },
        (0, 0, 0) => State::NoMutationResults,
        (0, 0, _) => State::Scored { score: range[0], range },
    };
    let gate = match state {
        // Most of what JaCoCo counts in Groovy is the compiler's.
        _ if best > limit && unit.unseen != Some(Unseen::Groovy) => Gate::Fail,
        State::NoMutationResults if worst <= limit => Gate::None,
        _ if worst <= limit => Gate::Pass,
        _ => Gate::Undecided,
    };
    let advice = (gate == Gate::Fail).then(|| {
        let needed = detections_needed(complexity, tally.total(), limit);
        needed.map_or(Advice::Split(true), |needed| Advice::Detect(needed - tally.detected))
    });
    let too_complex = gate == Gate::Pass && worst > bar.limit;
    let advice = advice.or(too_complex.then_some(Advice::Split(true)));
    let doubts = tally.doubts.iter().map(|(&doubt, &mutants)| Reason::Open { doubt, mutants });
    let unseen = unit.unseen.filter(|&why| gate == Gate::Undecided || why == Unseen::Groovy);
    let reasons = doubts.chain(unseen.map(Reason::Unseen)).collect();
    let passes_only_by = if gate == Gate::Pass { weak_kills(tally, complexity, limit) } else { Vec::new() };
    Ruling { state, reasons, gate, too_complex, advice, passes_only_by }
}

/// The kinds of kill that a passing method cannot do without. Exceptions are not among them: where they count, a
/// mutant's tests stop at the first, so nothing says that no assertion would have followed.
fn weak_kills(tally: &Tally, complexity: u32, limit: Score) -> Vec<KillReason> {
    let best = tally.best(complexity);
    let without = Recorded { detected: best.detected - tally.by_deadline, ..best };
    Vec::from_iter((without.score() > limit).then_some(KillReason::Deadline))
}
