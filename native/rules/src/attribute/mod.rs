//! From the runs' JVM methods to the units that are scored: join → as written → suppress → label → exclude → fold.

mod exclusion;
mod join;
mod kotlin;
mod labels;
mod lambdas;
mod suppression;
mod written;

use std::collections::BTreeMap;

pub(crate) use self::{exclusion::unused as unused_exclusions, join::join};
use crate::{
    config::Config,
    facts::{MethodFlag, SourceFacts},
    names::named,
    reason::Rule,
    report::SuppressionUse,
    scoring_unit::ScoringUnit,
    settings::{Kotlin, Lambdas, Measure},
    text::Text,
};

/// Every step after the join. Returns how each suppression was used.
pub(crate) fn attribute(
    units: &mut Vec<ScoringUnit>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    move_mutants(units, sources, config);
    leave_out(units, sources, config, warnings)
}

/// Gives each mutant to the method that it was written in, and drops those that its instruction shows to be nobody's.
pub(crate) fn move_mutants(units: &mut Vec<ScoringUnit>, sources: &BTreeMap<Text, SourceFacts>, config: &Config) {
    if config.measure == Measure::Written {
        written::decline(units, sources);
        written::reveal(units);
        written::drop_by_instruction(units);
        units.iter_mut().for_each(written::merge_copies);
    }
    if config.settings.counting.kotlin == Kotlin::Source {
        kotlin::to_source(units);
    }
}

/// The steps after [`move_mutants`].
pub(crate) fn leave_out(
    units: &mut Vec<ScoringUnit>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let written = config.measure == Measure::Written;
    units.retain(|unit| !unit.facts.is(MethodFlag::Test));
    // A suppression that 0.1.0 needed must not warn that it matches nothing, so it comes first.
    let suppressions = suppression::apply(units, sources, config.diff.as_ref(), warnings);
    if written {
        written::drop_by_line(units, sources);
        written::remove_phantoms(units);
    }
    labels::apply(units, sources, config.measure);
    exclusion::apply(units, config);
    if config.settings.counting.kotlin == Kotlin::Source {
        let unmeasured = kotlin::outside::leave_out(units, &config.outside_calls);
        warnings.extend(named(
            "These inline functions have no score, because they run only in callers that lie outside this analysis: ",
            unmeasured.into_iter().map(|(label, caller)| format!("{label} (called in {caller})")),
            ". Analyse their callers in the same build, or call them from a test of their own module.",
        ));
    }
    if written {
        lambdas::fold(units, Rule::WovenBody, written::is_woven_body);
    }
    if config.settings.counting.lambdas == Lambdas::Fold {
        lambdas::fold(units, Rule::FoldLambdas, |_| true);
    }
    if written {
        units.iter_mut().for_each(|unit| unit.unseen = unit.why_unseen());
    }
    suppressions
}
