//! The settings, parsed from the text that a plugin or the command line hands over.

mod exclude;
mod format;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::table::Effect;
pub use self::{
    exclude::Exclude,
    format::{Format, json_report_file},
    table::report_files,
};
use crate::{policy::Policy, score::Score, shard::Shard};

/// Settings by name, as the user wrote them. Lists are comma-separated.
pub type RawSettings = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kotlin {
    #[default]
    Source,
    Bytecode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Lambdas {
    #[default]
    Apart,
    Fold,
}

/// What becomes of a method whose complexity alone exceeds the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TooComplex {
    #[default]
    Fail,
    Warn,
}

/// What names no measure was stored by 0.1.0, and so is `classic`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Classic,
    Written,
}

impl std::fmt::Display for Measure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Runner {
    #[default]
    Tuned,
    Stock,
}

/// The settings that decide what a method's numbers mean. Baselines and shards must agree on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    pub policy: Policy,
    pub kotlin: Kotlin,
    pub lambdas: Lambdas,
}

impl std::fmt::Display for Counting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let text = format!("policy={}, kotlin={:?}, lambdas={:?}", self.policy.name(), self.kotlin, self.lambdas);
        f.write_str(&text.to_lowercase())
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub limit: Score,
    pub too_complex: TooComplex,
    pub counting: Counting,
    /// The one that the user named. [`crate::measure::choose`] has the last word.
    pub measure: Option<Measure>,
    pub exclude: Vec<Exclude>,
    pub formats: Vec<Format>,
    /// The file that the user named, which must exist.
    pub baseline: Option<String>,
    pub use_baseline: bool,
    pub accept_debt: bool,
    /// The one that the user named. See [`Self::compared_with`].
    pub diff: Option<String>,
    pub max_undetected: Option<u32>,
    pub since: Option<String>,
    pub runner: Runner,
    pub threads: Option<u32>,
    pub fast: bool,
    pub shard: Option<Shard>,
    pub skip: bool,
    pub reuse: bool,
    /// The folder that the user named.
    pub cache: Option<String>,
    /// The name of a setting that makes the run partial.
    pub partial_by: Option<&'static str>,
}

/// The table's defaults.
impl Default for Settings {
    fn default() -> Self {
        let mut settings = Self {
            limit: Score::whole(0),
            too_complex: TooComplex::default(),
            counting: Counting::default(),
            measure: None,
            exclude: Vec::new(),
            formats: Vec::new(),
            baseline: None,
            use_baseline: false,
            accept_debt: false,
            diff: None,
            max_undetected: None,
            since: None,
            runner: Runner::default(),
            threads: None,
            fast: false,
            shard: None,
            skip: false,
            reuse: false,
            cache: None,
            partial_by: None,
        };
        for row in table::rows() {
            settings.set(&row.name, &row.default).expect("the table's defaults are tested");
        }
        // These two mean more if the user names them: that baseline must exist, and that measure holds for every build.
        Self { baseline: None, measure: None, ..settings }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("There is no setting \"{name}\". Did you mean \"{closest}\"? The settings are: {}.", names().collect::<Vec<_>>().join(", "))]
    Unknown { name: String, closest: &'static str },
    #[error("The setting {name} cannot be \"{value}\". Give {expected}.")]
    Invalid { name: String, value: String, expected: String },
    #[error(
        "The setting {name} is \"{one}\" in one module and \"{other}\" in another. Only limit and exclude may differ: set it once, in the top project."
    )]
    Disputed { name: String, one: String, other: String },
    #[error("The settings measure = written and kotlin = bytecode contradict each other. Remove one of them.")]
    WrittenBytecode,
}

fn names() -> impl Iterator<Item = &'static str> {
    table::rows().map(|row| &*row.name)
}

/// The top project's settings, with those that hold for the whole build but that only a module gives.
pub fn for_build<'a>(
    top: &RawSettings,
    modules: impl Iterator<Item = &'a RawSettings>,
) -> Result<RawSettings, SettingError> {
    let mut build = top.clone();
    for (name, value) in modules.flatten().filter(|(name, _)| !table::row(name).is_some_and(|row| row.per_module)) {
        let known = build.entry(name.clone()).or_insert_with(|| value.clone());
        if known != value {
            return Err(SettingError::Disputed { name: name.clone(), one: known.clone(), other: value.clone() });
        }
    }
    Ok(build)
}

/// Those of `raw` that decide scores and gates, and so must be the same in every shard.
pub fn deciding(raw: &RawSettings) -> RawSettings {
    let decides = |name: &str| table::row(name).is_some_and(|row| row.affects(Effect::Scores));
    raw.iter().filter(|(name, _)| decides(name)).map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// Whether `raw` switches mutcrap off, whatever is wrong with its other settings.
pub fn skips(raw: &RawSettings) -> bool {
    let mut settings = Settings::default();
    raw.iter().for_each(|(name, value)| _ = settings.set(name, value));
    settings.skip
}

impl Settings {
    pub fn parse(raw: &RawSettings) -> Result<Self, SettingError> {
        let mut settings = Self::default();
        raw.iter().try_for_each(|(name, value)| settings.set(name, value))?;
        match (settings.measure, settings.counting.kotlin) {
            (Some(Measure::Written), Kotlin::Bytecode) => Err(SettingError::WrittenBytecode),
            _ => Ok(settings),
        }
    }

    /// The baseline's path, relative to the top project.
    pub fn baseline_file(&self) -> &str {
        let row = table::rows().find(|row| row.affects(Effect::Baseline));
        self.baseline.as_deref().unwrap_or(&row.expect("the table has the baseline").default)
    }

    /// The revision against which lines count as changed.
    pub fn compared_with(&self) -> Option<&str> {
        self.diff.as_deref().or(self.since.as_deref())
    }

    fn set(&mut self, name: &str, given: &str) -> Result<(), SettingError> {
        let Some((row, (_, parse))) = table::row(name).zip(PARSERS.iter().find(|(known, _)| *known == name)) else {
            let closest = names().min_by_key(|known| strsim::levenshtein(known, name)).unwrap_or_default();
            return Err(SettingError::Unknown { name: name.to_owned(), closest });
        };
        let value = given.trim();
        let invalid = |expected| SettingError::Invalid { name: name.to_owned(), value: given.to_owned(), expected };
        parse(self, value).map_err(invalid)?;
        if row.affects(Effect::Scope) && !value.eq_ignore_ascii_case(&row.default) {
            self.partial_by.get_or_insert(&row.name);
        }
        Ok(())
    }
}

/// Stores a value. On failure, says what it should have been.
type Parser = fn(&mut Settings, &str) -> Result<(), String>;

const PARSERS: &[(&str, Parser)] = &[
    ("limit", |it, value| {
        let limit = value.parse().ok().filter(|limit| *limit >= Score::whole(1));
        it.limit = limit.ok_or("a number of 1 or more, such as 15 or 12.5")?;
        Ok(())
    }),
    ("tooComplex", |it, value| {
        choice(value, &[("fail", TooComplex::Fail), ("warn", TooComplex::Warn)]).map(|choice| it.too_complex = choice)
    }),
    ("policy", |it, value| {
        let policies = [Policy::Strict, Policy::Earned].map(|policy| (policy.name(), policy));
        choice(value, &policies).map(|policy| it.counting.policy = policy)
    }),
    ("exclude", |it, value| list(value).map(Exclude::new).collect::<Result<_, _>>().map(|all| it.exclude = all)),
    ("formats", |it, value| {
        // report.json is always written, so asking for it is harmless.
        let formats = list(value).filter(|item| *item != format::JSON).map(|item| choice(item, &Format::ALL));
        it.formats = formats.collect::<Result<BTreeSet<_>, _>>()?.into_iter().collect();
        Ok(())
    }),
    ("kotlin", |it, value| {
        let choices = [("source", Kotlin::Source), ("bytecode", Kotlin::Bytecode)];
        choice(value, &choices).map(|kotlin| it.counting.kotlin = kotlin)
    }),
    ("measure", |it, value| {
        let measure = |value: &str| choice(value, &[("written", Measure::Written), ("classic", Measure::Classic)]);
        optional(value, measure).map(|measure| it.measure = measure)
    }),
    ("lambdas", |it, value| {
        let choices = [("apart", Lambdas::Apart), ("fold", Lambdas::Fold)];
        choice(value, &choices).map(|lambdas| it.counting.lambdas = lambdas)
    }),
    ("baseline", |it, value| optional(value, text).map(|file| it.baseline = file)),
    ("useBaseline", |it, value| flag(value).map(|on| it.use_baseline = on)),
    ("diff", |it, value| optional(value, text).map(|revision| it.diff = revision)),
    ("maxUndetected", |it, value| optional(value, mutants).map(|most| it.max_undetected = most)),
    ("acceptDebt", |it, value| flag(value).map(|on| it.accept_debt = on)),
    ("since", |it, value| optional(value, text).map(|revision| it.since = revision)),
    ("runner", |it, value| {
        choice(value, &[("tuned", Runner::Tuned), ("stock", Runner::Stock)]).map(|runner| it.runner = runner)
    }),
    ("threads", |it, value| optional(value, threads).map(|threads| it.threads = threads)),
    ("fast", |it, value| flag(value).map(|on| it.fast = on)),
    ("shard", |it, value| optional(value, str::parse).map(|shard| it.shard = shard)),
    ("reuse", |it, value| flag(value).map(|on| it.reuse = on)),
    ("cache", |it, value| optional(value, text).map(|folder| it.cache = folder)),
    ("skip", |it, value| flag(value).map(|on| it.skip = on)),
];

/// An empty value switches off what a build file switched on.
fn optional<T>(value: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    (!value.is_empty()).then(|| parse(value)).transpose()
}

fn text(value: &str) -> Result<String, String> {
    Ok(value.to_owned())
}

fn threads(value: &str) -> Result<u32, String> {
    let threads = value.parse().ok().filter(|threads| (1..=4096).contains(threads));
    Ok(threads.ok_or("a whole number from 1 to 4096")?)
}

fn mutants(value: &str) -> Result<u32, String> {
    Ok(value.parse().map_err(|_| "a whole number of 0 or more, or nothing for no limit")?)
}

fn flag(value: &str) -> Result<bool, String> {
    choice(value, &[("true", true), ("false", false)])
}

fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn choice<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
    found.map(|(_, chosen)| *chosen).ok_or_else(|| format!("one of: {}", names()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_and_the_parsers_name_the_same_settings() {
        assert_eq!(names().collect::<BTreeSet<_>>(), PARSERS.iter().map(|(name, _)| *name).collect());
    }

    #[test]
    fn every_setting_parses_with_its_default_and_leaves_the_run_full() {
        let defaults = table::rows().map(|row| (row.name.clone(), row.default.clone())).collect();
        let settings = Settings::parse(&defaults).unwrap();
        assert_eq!((settings.counting, settings.partial_by), (Counting::default(), None));
        assert_eq!(settings.baseline.as_deref(), Some(Settings::default().baseline_file()));
    }

    #[test]
    fn the_table_and_the_formats_name_the_same_reports() {
        let files = Format::ALL.map(|(_, format)| format.file_name()).into_iter().chain([json_report_file()]);
        assert_eq!(files.collect::<BTreeSet<_>>(), report_files().collect());
    }
}
