//! What each setting is and what it affects. The plugins read the same file.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    settings: Vec<Row>,
    /// File names by format.
    report_files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Row {
    pub name: String,
    pub default: String,
    /// Whether modules may give it differently.
    pub per_module: bool,
    read_by: Reader,
    affects: Vec<Effect>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reader {
    Rules,
    Loader,
    Plugins,
    Gradle,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Effect {
    /// It decides scores and gates, so shards must agree on it.
    Scores,
    /// It changes what a run stores.
    Facts,
    /// It changes what a run stores under `fast`.
    FastPlan,
    /// It says where the baseline is.
    Baseline,
    /// It makes a run partial.
    Scope,
    /// Its effect depends on git's state.
    Git,
}

impl Row {
    pub fn affects(&self, effect: Effect) -> bool {
        self.affects.contains(&effect)
    }
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| serde_json::from_str(include_str!("table.json")).expect("the table is fixed and tested"));

/// The settings that the rules read.
pub(super) fn rows() -> impl Iterator<Item = &'static Row> {
    TABLE.settings.iter().filter(|row| row.read_by == Reader::Rules)
}

pub(super) fn row(name: &str) -> Option<&'static Row> {
    rows().find(|row| row.name == name)
}

/// The name of every file that an analysis can write into the report folder.
pub fn report_files() -> impl Iterator<Item = &'static str> {
    TABLE.report_files.values().map(String::as_str)
}

pub(super) fn report_file(format: &str) -> &'static str {
    &TABLE.report_files[format]
}
