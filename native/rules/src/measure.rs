//! Which measure a build gets. An upgrade must not turn a green build red, so some builds keep the old one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::settings::{Kotlin, Measure, Settings};

/// Why a build that does not set `measure` stays on `classic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ClassicBecause {
    KotlinBytecode,
    Baseline,
    PitThreshold,
}

/// `baseline` is the measure of that file as it is, even if it is about to be replaced.
pub fn choose(
    settings: &Settings,
    baseline: Option<Measure>,
    pit_threshold: bool,
) -> (Measure, Option<ClassicBecause>) {
    let because = match (settings.measure, baseline) {
        (Some(measure), _) => return (measure, None),
        _ if settings.counting.kotlin == Kotlin::Bytecode => Some(ClassicBecause::KotlinBytecode),
        (None, Some(Measure::Classic)) => Some(ClassicBecause::Baseline),
        (None, Some(Measure::Written)) => None,
        (None, None) => pit_threshold.then_some(ClassicBecause::PitThreshold),
    };
    (if because.is_some() { Measure::Classic } else { Measure::Written }, because)
}
