//! The sums that tie a report to PIT's own.

use crate::{
    facts::{Outcome, Unrun},
    report::{Method, State, Totals},
    subject::Subject,
};

/// Counts PIT's distinct mutants, before any rule moves or drops one.
pub(crate) fn of_mutants(subjects: &[Subject]) -> Totals {
    let mut totals = Totals::default();
    for judged in subjects.iter().flat_map(|subject| &subject.mutants) {
        match &judged.mutant.outcome {
            Outcome::Reported { status, kill, .. } => {
                *totals.statuses.entry(status.to_string()).or_default() += 1;
                kill.iter().for_each(|reason| *totals.kills.entry(*reason).or_default() += 1);
            }
            Outcome::Contradicted => totals.contradicted += 1,
            Outcome::Unrun(why) => totals.skipped += u32::from(*why == Unrun::Fast),
        }
    }
    totals
}

pub(crate) fn add_methods(totals: &mut Totals, methods: &[Method]) {
    for method in methods {
        *totals.states.entry(method.state.name().to_owned()).or_default() += 1;
        if method.state == State::Excluded {
            let excluded = totals.excluded.entry(method.reasons.concat()).or_default();
            excluded.methods += 1;
            excluded.mutants += method.mutants.len() as u32;
        }
    }
}
