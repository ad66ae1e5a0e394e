//! A report's sums.

use crate::{
    facts::{Outcome, WhyNotRun},
    report::{Method, Totals},
    scoring_unit::Judged,
};

pub(crate) fn of_mutants<'a>(mutants: impl Iterator<Item = &'a Judged>) -> Totals {
    let mut totals = Totals::default();
    for judged in mutants {
        match &judged.mutant.outcome {
            Outcome::Reported { status, kill, .. } => {
                *totals.statuses.entry(status.name().to_owned()).or_default() += 1;
                kill.iter().for_each(|reason| *totals.kills.entry(*reason).or_default() += 1);
            }
            Outcome::Contradicted => totals.contradicted += 1,
            Outcome::NotRun(why) => totals.skipped += u32::from(*why == WhyNotRun::Fast),
        }
    }
    totals
}

pub(crate) fn add_methods(totals: &mut Totals, methods: &[Method]) {
    for method in methods {
        *totals.states.entry(method.state.name().to_owned()).or_default() += 1;
        if let Some(exclusion) = method.exclusion() {
            let excluded = totals.excluded.entry(exclusion.to_string()).or_default();
            excluded.methods += 1;
            excluded.mutants += method.mutants.len() as u32;
        }
    }
}
