//! The settings, parsed from the text that a plugin or the command line hands over.

mod exclude;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::exclude::Exclude;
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Runner {
    #[default]
    Tuned,
    Stock,
}

/// A report beside `report.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Html,
    Markdown,
    Sarif,
    Gitlab,
    Junit,
    Codecharta,
    Stryker,
}

impl Format {
    pub const ALL: [(&str, Self); 7] = [
        ("html", Self::Html),
        ("markdown", Self::Markdown),
        ("sarif", Self::Sarif),
        ("gitlab", Self::Gitlab),
        ("junit", Self::Junit),
        ("codecharta", Self::Codecharta),
        ("stryker", Self::Stryker),
    ];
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
    pub counting: Counting,
    pub exclude: Vec<Exclude>,
    pub formats: Vec<Format>,
    pub baseline: Option<String>,
    pub accept_debt: bool,
    pub since: Option<String>,
    pub runner: Runner,
    pub threads: Option<u32>,
    pub fast: bool,
    pub shard: Option<Shard>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            limit: Score::whole(15),
            counting: Counting::default(),
            exclude: Vec::new(),
            formats: vec![Format::Html],
            baseline: None,
            accept_debt: false,
            since: None,
            runner: Runner::default(),
            threads: None,
            fast: false,
            shard: None,
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("There is no setting \"{name}\". Did you mean \"{closest}\"? The settings are: {}.", NAMES.join(", "))]
    Unknown { name: String, closest: &'static str },
    #[error("The setting {name} cannot be \"{value}\". Give {expected}.")]
    Invalid { name: String, value: String, expected: String },
    #[error(
        "The setting {name} is \"{one}\" in one module and \"{other}\" in another. Only limit and exclude may differ: set it once, in the top project."
    )]
    Disputed { name: String, one: String, other: String },
}

const NAMES: [&str; 14] = [
    "limit",
    "policy",
    "exclude",
    "formats",
    "kotlin",
    "lambdas",
    "baseline",
    "acceptDebt",
    "since",
    "runner",
    "threads",
    "fast",
    "shard",
    "skip",
];

/// The settings that modules may give differently, or that do not reach the report.
const PER_MODULE: [&str; 5] = ["limit", "exclude", "threads", "runner", "skip"];

/// The top project's settings, with those that hold for the whole build but that only a module gives.
pub fn for_build<'a>(
    top: &RawSettings,
    modules: impl Iterator<Item = &'a RawSettings>,
) -> Result<RawSettings, SettingError> {
    let mut build = top.clone();
    for (name, value) in modules.flatten().filter(|(name, _)| !PER_MODULE.contains(&name.as_str())) {
        let known = build.entry(name.clone()).or_insert_with(|| value.clone());
        if known != value {
            return Err(SettingError::Disputed { name: name.clone(), one: known.clone(), other: value.clone() });
        }
    }
    Ok(build)
}

/// Those of `raw` that decide scores and gates, and so must be the same in every shard.
pub fn deciding(raw: &RawSettings) -> RawSettings {
    let decides = |name: &str| ["limit", "exclude", "policy", "kotlin", "lambdas"].contains(&name);
    raw.iter().filter(|(name, _)| decides(name)).map(|(name, value)| (name.clone(), value.clone())).collect()
}

impl Settings {
    pub fn parse(raw: &RawSettings) -> Result<Self, SettingError> {
        let mut settings = Self::default();
        for (name, value) in raw {
            if !NAMES.contains(&name.as_str()) {
                let closest =
                    NAMES.into_iter().min_by_key(|known| strsim::levenshtein(known, name)).unwrap_or_default();
                return Err(SettingError::Unknown { name: name.clone(), closest });
            }
            let invalid = |expected| SettingError::Invalid { name: name.clone(), value: value.clone(), expected };
            settings.set(name, value.trim()).map_err(invalid)?;
        }
        Ok(settings)
    }

    /// On failure, says what the value should have been.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        // An empty value switches off what a build file switched on.
        let optional = Some(value).filter(|value| !value.is_empty());
        let flag = || choice(value, &[("true", true), ("false", false)]);
        match name {
            "limit" => {
                let limit = value.parse().ok().filter(|limit| *limit >= Score::whole(1));
                self.limit = limit.ok_or("a number of 1 or more, such as 15 or 12.5")?;
            }
            "policy" => {
                self.counting.policy = choice(value, &[Policy::Strict, Policy::Earned].map(|it| (it.name(), it)))?;
            }
            "exclude" => self.exclude = list(value).map(Exclude::new).collect::<Result<_, _>>()?,
            "formats" => {
                // report.json is always written, so asking for it is harmless.
                let formats = list(value).filter(|item| *item != "json").map(|item| choice(item, &Format::ALL));
                self.formats = formats.collect::<Result<_, _>>()?;
                self.formats.sort();
                self.formats.dedup();
            }
            "kotlin" => {
                self.counting.kotlin = choice(value, &[("source", Kotlin::Source), ("bytecode", Kotlin::Bytecode)])?;
            }
            "lambdas" => self.counting.lambdas = choice(value, &[("apart", Lambdas::Apart), ("fold", Lambdas::Fold)])?,
            "baseline" => self.baseline = optional.map(str::to_owned),
            "acceptDebt" => self.accept_debt = flag()?,
            "since" => self.since = optional.map(str::to_owned),
            "runner" => self.runner = choice(value, &[("tuned", Runner::Tuned), ("stock", Runner::Stock)])?,
            "threads" => {
                let threads = value.parse().ok().filter(|threads| (1..=4096).contains(threads));
                self.threads = Some(threads.ok_or("a whole number from 1 to 4096")?);
            }
            "fast" => self.fast = flag()?,
            "shard" => self.shard = optional.map(str::parse).transpose()?,
            // The plugins act on `skip` before they load this library.
            _ => _ = flag()?,
        }
        Ok(())
    }
}

fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn choice<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
    found.map(|(_, chosen)| *chosen).ok_or_else(|| format!("one of: {}", names()))
}
