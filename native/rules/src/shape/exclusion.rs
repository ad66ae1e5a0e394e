//! Which methods are `EXCLUDED`, and why.

use crate::{
    Config,
    facts::{MethodFacts, Outcome, Trait, Unrun},
    subject::{OUT_OF_SCOPE, Subject, roots_of},
};

/// Marks the excluded subjects. What the user excludes takes its lambdas along.
pub(crate) fn apply(subjects: &mut [Subject], config: &Config) {
    let configured = |facts: &MethodFacts| {
        facts.is(Trait::PitExcluded) || config.of(&facts.module).exclude.iter().any(|exclude| exclude.matches(facts))
    };
    for (position, root) in roots_of(subjects).into_iter().enumerate() {
        let subject = &subjects[position];
        let facts = &subject.facts;
        let elsewhere = Outcome::Unrun(Unrun::Shard);
        let in_other_shard = || subject.live().any(|judged| judged.mutant.outcome == elsewhere);
        subjects[position].excluded = if configured(facts) || (root != position && configured(&subjects[root].facts)) {
            Some("configured")
        } else if facts.is(Trait::Generated) {
            Some("generated")
        } else if facts.is(Trait::Untargeted) || !facts.is(Trait::Touched) || in_other_shard() {
            Some(OUT_OF_SCOPE)
        } else if !facts.is(Trait::Filtered) {
            // JaCoCo keeps the lambdas of a method that is marked as generated, but PIT does not mutate them.
            (facts.is(Trait::MarkedGenerated) || subjects[root].facts.is(Trait::MarkedGenerated)).then_some("generated")
        } else if facts.is(Trait::Bridge) {
            Some("jacoco-filtered:bridge")
        } else if facts.is(Trait::Synthetic) {
            Some("jacoco-filtered:synthetic")
        } else {
            Some("jacoco-filtered:other")
        };
    }
}
