//! From the runs' JVM methods to the units that are scored: join → Kotlin → suppress → label → exclude → fold.

mod exclusion;
mod join;
mod kotlin;
mod labels;
mod lambdas;
mod suppression;

use std::collections::BTreeMap;

pub(crate) use self::join::join;
use crate::{
    config::Config,
    facts::{MethodFlag, SourceFacts},
    report::SuppressionUse,
    scoring_unit::ScoringUnit,
    settings::{Kotlin, Lambdas},
    text::Text,
};

/// Every step after the join. Returns how each suppression was used.
pub(crate) fn attribute(
    units: &mut Vec<ScoringUnit>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let counting = config.settings.counting;
    if counting.kotlin == Kotlin::Source {
        kotlin::to_source(units);
    }
    units.retain(|unit| !unit.facts.is(MethodFlag::Test));
    let suppressions = suppression::apply(units, sources, warnings);
    labels::apply(units);
    exclusion::apply(units, config);
    if counting.lambdas == Lambdas::Fold {
        lambdas::fold(units);
    }
    suppressions
}
