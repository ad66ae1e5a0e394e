//! Which methods are `EXCLUDED`, and why.

use crate::{
    config::Config,
    facts::{MethodFacts, MethodFlag, Outcome, WhyNotRun},
    reason::Exclusion,
    scoring_unit::{ScoringUnit, roots_of},
};

/// Marks the excluded units. What the user excludes takes its lambdas along.
pub(crate) fn apply(units: &mut [ScoringUnit], config: &Config) {
    let configured = |facts: &MethodFacts| {
        facts.is(MethodFlag::PitExcluded)
            || config.of(&facts.module).exclude.iter().any(|exclude| exclude.matches(facts))
    };
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let unit = &units[position];
        let facts = &unit.facts;
        let elsewhere = Outcome::NotRun(WhyNotRun::Shard);
        let in_other_shard = || unit.live().any(|judged| judged.mutant.outcome == elsewhere);
        units[position].excluded = if configured(facts) || (root != position && configured(&units[root].facts)) {
            Some(Exclusion::Configured)
        } else if facts.is(MethodFlag::Generated) {
            Some(Exclusion::Generated)
        } else if facts.is(MethodFlag::Untargeted) || !facts.is(MethodFlag::Touched) || in_other_shard() {
            Some(Exclusion::OutOfScope)
        } else if !facts.is(MethodFlag::Filtered) {
            // JaCoCo keeps the lambdas of a method that is marked as generated, but PIT does not mutate them.
            (facts.is(MethodFlag::MarkedGenerated) || units[root].facts.is(MethodFlag::MarkedGenerated))
                .then_some(Exclusion::Generated)
        } else if facts.is(MethodFlag::Bridge) {
            Some(Exclusion::FilteredBridge)
        } else if facts.is(MethodFlag::Synthetic) {
            Some(Exclusion::FilteredSynthetic)
        } else {
            Some(Exclusion::FilteredOther)
        };
    }
}
