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
    Config, Text,
    facts::{SourceFacts, Trait},
    report::SuppressionUse,
    settings::{Kotlin, Lambdas},
    subject::Subject,
};

/// Every step after the join. Returns how each suppression was used.
pub(crate) fn shape(
    subjects: &mut Vec<Subject>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let counting = config.settings.counting;
    if counting.kotlin == Kotlin::Source {
        kotlin::to_source(subjects);
    }
    subjects.retain(|subject| !subject.facts.is(Trait::Test));
    let suppressions = suppression::apply(subjects, sources, warnings);
    labels::apply(subjects);
    exclusion::apply(subjects, config);
    if counting.lambdas == Lambdas::Fold {
        lambdas::fold(subjects);
    }
    suppressions
}
