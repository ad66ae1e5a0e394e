//! Which methods are `EXCLUDED`, and why.

use std::collections::BTreeMap;

use crate::{
    config::Config,
    facts::{MethodFlag, Outcome, WhyNotRun},
    reason::Exclusion,
    scoring_unit::{ScoringUnit, roots_of},
    settings::Exclude,
};

fn names(exclude: &Exclude, unit: &ScoringUnit) -> bool {
    [&unit.label].into_iter().chain(&unit.compiled_label).any(|label| exclude.matches(&unit.facts, label))
}

/// Marks the excluded units. What the user excludes takes its lambdas along.
pub(crate) fn apply(units: &mut [ScoringUnit], config: &Config) {
    let configured = |unit: &ScoringUnit| {
        unit.facts.is(MethodFlag::PitExcluded)
            || config.of(&unit.facts.module).exclude.iter().any(|exclude| names(exclude, unit))
    };
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let unit = &units[position];
        let facts = &unit.facts;
        let elsewhere = Outcome::NotRun(WhyNotRun::Shard);
        let in_other_shard = || unit.live().any(|judged| judged.mutant.outcome == elsewhere);
        units[position].excluded = if configured(unit) || (root != position && configured(&units[root])) {
            Some(Exclusion::Configured)
        } else if facts.is(MethodFlag::Generated) {
            Some(Exclusion::Generated)
        } else if facts.is(MethodFlag::Untargeted) || !facts.is(MethodFlag::Touched) || in_other_shard() {
            Some(Exclusion::OutOfScope)
        } else if facts.is(MethodFlag::Logging) {
            Some(Exclusion::Logging)
        } else if facts.is(MethodFlag::Unwritten) && !facts.is(MethodFlag::Filtered) {
            Some(Exclusion::NotWritten)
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

/// A warning for each item of `exclude` that leaves out nothing in any module for which it is set.
pub(crate) fn unused(units: &[ScoringUnit], config: &Config) -> Vec<String> {
    let mut used: BTreeMap<&str, bool> = BTreeMap::new();
    for unit in units {
        for exclude in &config.of(&unit.facts.module).exclude {
            let used = used.entry(&exclude.item).or_default();
            *used = *used || names(exclude, unit);
        }
    }
    let warning = |(item, _)| {
        format!("The exclude item \"{item}\" matches no class or method of the analysed modules. Correct or remove it.")
    };
    used.into_iter().filter(|(_, used)| !used).map(warning).collect()
}
