//! What the user has decided.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    baseline::Baseline,
    callers::OutsideCall,
    diff::Diff,
    report::ModuleNote,
    settings::{Measure, Settings},
    text::Text,
};

/// Everything but the facts that decides a report.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    /// The settings of modules that have their own; only `limit` and `exclude` are read.
    pub modules: BTreeMap<Text, Settings>,
    pub skipped: Vec<ModuleNote>,
    /// The modules with code that cannot be analysed, and that nobody has skipped.
    pub unanalysed: Vec<ModuleNote>,
    pub outside_calls: Vec<OutsideCall>,
    pub baseline: Option<Baseline>,
    /// The baseline's modules that the project no longer has.
    pub vanished: BTreeSet<Text>,
    pub diff: Option<Diff>,
    /// That of the runs.
    pub measure: Measure,
}

impl Config {
    pub(crate) fn of(&self, module: &Text) -> &Settings {
        self.modules.get(module).unwrap_or(&self.settings)
    }
}
