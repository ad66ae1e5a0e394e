//! From runs to their baseline.

use crate::{
    attribute::{attribute, join},
    baseline::Baseline,
    config::Config,
    facts::Run,
};

/// The record after a full, unbroken analysis. Only a first record, or `acceptDebt`, adds or raises entries.
pub fn record(mut runs: Vec<Run>, config: &Config) -> Baseline {
    let counting = config.settings.counting;
    let (mut units, sources) = join(&mut runs, counting.policy);
    attribute(&mut units, &sources, config, &mut Vec::new());
    let accept = config.settings.accept_debt || config.baseline.is_none();
    let mut old = config.baseline.clone().unwrap_or_default();
    old.counting = counting;
    old.measure = old.measure.or(config.baseline.is_none().then_some(config.measure));
    old.renewed(&units, &runs, config, accept)
}
