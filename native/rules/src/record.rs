//! From runs to their baseline.

use crate::{
    Config,
    baseline::Baseline,
    facts::Run,
    shape::{join, shape},
};

/// The record after a full, unbroken analysis. Only a first record, or `acceptDebt`, adds or raises entries.
pub fn record(mut runs: Vec<Run>, config: &Config) -> Baseline {
    let counting = config.settings.counting;
    let (mut subjects, sources) = join(&mut runs, counting.policy);
    shape(&mut subjects, &sources, config, &mut Vec::new());
    let accept = config.settings.accept_debt || config.baseline.is_none();
    let mut old = config.baseline.clone().unwrap_or_default();
    old.counting = counting;
    old.renewed(&subjects, &runs, |module| config.of(module).limit, accept)
}
