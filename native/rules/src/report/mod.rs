//! The one model that every report is rendered from. Its JSON form is `report.json`.

mod debt;
mod mutant;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

pub use self::debt::{BaselineSummary, Debt, DebtStatus, EntryName, Moved, Recorded, UnmeasuredDebt};
pub use self::mutant::{Counts, Gap, Mutant};
use crate::{
    callers::OutsideCall,
    diff::Diff,
    facts::{KillReason, Run},
    measure::ClassicBecause,
    policy::Policy,
    reason::{Exclusion, Reason},
    score,
    settings::{Kotlin, Lambdas, Measure, RawSettings},
    shard::Shard,
    text::Text,
};

pub const SCHEMA_VERSION: u32 = 1;

/// The result of one mutcrap analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[schemars(extend("const" = SCHEMA_VERSION))]
    pub schema_version: u32,
    pub policy: Policy,
    /// The top project's limit. Each method names its own.
    #[serde(serialize_with = "plain_number")]
    pub limit: f64,
    pub verdict: Verdict,
    pub versions: Versions,
    pub settings: ReportSettings,
    pub scope: Scope,
    pub totals: Totals,
    /// What kept the analysis from deciding, beyond single methods.
    pub problems: Vec<Problem>,
    pub warnings: Vec<String>,
    /// Present when a baseline was used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<BaselineSummary>,
    /// The baseline's debt outside this run's scope. Absent if there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmeasured_debt: Vec<UnmeasuredDebt>,
    /// Present under `diff` or `since`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffSummary>,
    pub suppressions: Vec<SuppressionUse>,
    /// Sorted by module, class, name and descriptor.
    pub methods: Vec<Method>,
    /// A shard's raw facts, for `merge` alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, serde_json::Value>>")]
    pub facts: Option<ShardFacts>,
}

impl Report {
    /// The methods whose gate is `gate`, worst first.
    pub fn worst_first(&self, gate: Gate) -> Vec<&Method> {
        let mut methods: Vec<_> = self.methods.iter().filter(|method| method.gate == gate).collect();
        methods.sort_by(|a, b| b.at_least().total_cmp(&a.at_least()));
        methods
    }
}

/// What a shard's report carries for `merge`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShardFacts {
    /// The settings that decide the report.
    pub settings: RawSettings,
    pub modules: BTreeMap<Text, RawSettings>,
    pub skipped: Vec<ModuleNote>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unanalysed: Vec<ModuleNote>,
    #[serde(default, rename = "outsideCalls", skip_serializing_if = "Vec::is_empty")]
    pub outside_calls: Vec<OutsideCall>,
    /// The text of the baseline that it used.
    pub baseline: Option<String>,
    /// The baseline's modules that the project no longer has.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub vanished: BTreeSet<Text>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
    /// Sorted by module. Each lists all mutants, also those of other shards.
    pub runs: Vec<Run>,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// Writes 10 rather than 10.0.
fn plain_number<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 { serializer.serialize_u64(*value as u64) } else { serializer.serialize_f64(*value) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// One shard; `merge` decides.
    Partial,
    Failed,
    Undecided,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Versions {
    pub mutcrap: String,
    /// Null when existing reports were scored: they do not name it.
    pub pit: Option<String>,
    pub jacoco: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportSettings {
    /// Absent in a report of 0.1.0, whose measure is `classic`.
    #[serde(default)]
    pub measure: Measure,
    /// Present if the build does not set `measure`, and stays on `classic`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub classic_because: Option<ClassicBecause>,
    pub kotlin: Kotlin,
    pub lambdas: Lambdas,
    pub fast: bool,
}

/// What was analysed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scope {
    pub modules: Vec<Text>,
    /// PIT's `targetClasses`; empty for all classes.
    pub targets: Vec<String>,
    pub since: Option<String>,
    /// As in `2/4`.
    #[schemars(with = "Option<String>")]
    pub shard: Option<Shard>,
    /// Modules that were not analysed.
    pub skipped: Vec<ModuleNote>,
    /// Modules with code that mutcrap cannot analyse, and that nobody has skipped. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unanalysed: Vec<ModuleNote>,
    /// Modules that `since` analysed whole.
    pub whole: Vec<ModuleNote>,
    /// Present under `since`, whose verdict can differ from a full run's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimate: bool,
    /// The changed files that `since` followed into no module, relative to the top project. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfollowed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct ModuleNote {
    pub module: Text,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    /// The module whose run broke, if the problem is one module's.
    pub module: Option<Text>,
    pub message: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Totals {
    /// Mutants by status, without the contradicted ones. Under `written` these are the mutants of the scores; under
    /// `classic` all that PIT reported, whatever was excluded later.
    pub statuses: BTreeMap<String, u32>,
    pub contradicted: u32,
    pub kills: BTreeMap<KillReason, u32>,
    /// Mutants that `fast` did not run.
    pub skipped: u32,
    /// Methods by state.
    pub states: BTreeMap<String, u32>,
    /// What was excluded, by reason.
    pub excluded: BTreeMap<String, Excluded>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Excluded {
    pub methods: u32,
    pub mutants: u32,
}

/// The mutants on changed lines, in the methods that are not excluded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DiffSummary {
    /// Lines count as changed since the merge base with this revision.
    pub revision: String,
    pub detected: u32,
    pub undetected: u32,
    /// Those that could be either.
    pub open: u32,
    /// Absent if any number may be undetected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_undetected: Option<u32>,
}

impl DiffSummary {
    /// How it stands against `maxUndetected`.
    pub fn gate(&self) -> Gate {
        match self.max_undetected {
            None => Gate::None,
            Some(most) if self.undetected > most => Gate::Fail,
            Some(most) if self.undetected + self.open > most => Gate::Undecided,
            Some(_) => Gate::Pass,
        }
    }
}

/// A `mutcrap:ignore` comment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SuppressionUse {
    pub file: Text,
    pub line: u32,
    /// Empty for all.
    pub mutators: Vec<String>,
    pub reason: Text,
    /// How many mutants it left out.
    pub mutants: u32,
    /// Under `diff` or `since`: its own line if that has changed, or else the line that it aims at, if that has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed_line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Method {
    pub module: Text,
    pub class: Text,
    /// The JVM's name.
    pub name: Text,
    pub descriptor: Text,
    /// The name for people: as written, with a lambda under its owner's name.
    pub label: String,
    /// Unique in the report, and the same after lines move or lambdas are renumbered.
    pub fingerprint: String,
    /// Relative to the top project. Null if the source was not found.
    pub file: Option<Text>,
    pub line: Option<u32>,
    pub last_line: Option<u32>,
    /// The lines of a constructor or static initialiser, which can lie far apart. Empty for other methods.
    #[serde(skip)]
    pub lines: Vec<u32>,
    /// Under `diff` or `since`, those of its statements' lines that have changed, ascending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed_lines: Vec<u32>,
    #[serde(flatten)]
    pub state: State,
    #[schemars(with = "Vec<String>")]
    pub reasons: Vec<Reason>,
    pub complexity: Option<u32>,
    pub detected: u32,
    /// Detected and undetected mutants.
    pub counted: u32,
    /// Mutants that could be either.
    pub open: u32,
    /// Mutants that `fast` did not run.
    pub skipped: u32,
    /// Its module's limit, or its recorded score if that is higher.
    #[serde(serialize_with = "plain_number")]
    pub limit: f64,
    pub gate: Gate,
    /// Present if it exceeds its limit, and passes with a warning under `tooComplex = warn`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub too_complex: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// The kinds of kill without which it would fail: `deadline`, which includes `memory`. 0.1.0 also named `exception`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passes_only_by: Vec<KillReason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Debt>,
    /// What each named rule did to its mutants.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, Adjustment>,
    pub mutants: Vec<Mutant>,
}

impl Method {
    /// Why it is excluded, if it is.
    pub fn exclusion(&self) -> Option<Exclusion> {
        match self.reasons[..] {
            [Reason::Excluded(exclusion)] => Some(exclusion),
            _ => None,
        }
    }

    /// Whether it has no mutant left to count, and a suppression is why.
    pub fn is_suppressed_whole(&self) -> bool {
        self.state == State::NoMutationResults && self.mutants.iter().any(|mutant| mutant.suppression.is_some())
    }

    /// The lowest score that it can have. Without a range that is C, and 0 if C is unknown.
    pub fn at_least(&self) -> f64 {
        self.state.range().map_or(f64::from(self.complexity.unwrap_or(0)), |[best, _]| best)
    }

    /// Its score or range for people. A failing score never looks equal to the limit.
    pub fn shown_score(&self) -> Option<String> {
        let [best, worst] = self.state.range()?;
        let decimals = self.decimals();
        let (low, high) = (format!("{best:.decimals$}"), format!("{worst:.decimals$}"));
        // The exact comparison can see an excess that a float cannot hold.
        let low = if self.gate == Gate::Fail && best <= self.limit { format!(">{low}") } else { low };
        Some(if best == worst { low } else { format!("{low}..{high}") })
    }

    /// Its limit for people, as precise as [`Self::shown_score`].
    pub fn shown_limit(&self) -> String {
        score::limit_with(self.limit, self.decimals())
    }

    fn decimals(&self) -> usize {
        score::decimals(&self.state.range().unwrap_or([self.at_least(); 2]), self.limit)
    }
}

/// A range runs from "every open or skipped mutant is detected" to "none is".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "state", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum State {
    Scored {
        score: f64,
        range: [f64; 2],
    },
    /// It has no range if its complexity is unknown.
    Inconclusive {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        range: Option<[f64; 2]>,
    },
    Bounded {
        range: [f64; 2],
    },
    NoMutationResults,
    Excluded,
}

impl State {
    pub fn range(&self) -> Option<[f64; 2]> {
        match *self {
            Self::Scored { range, .. } | Self::Bounded { range } => Some(range),
            Self::Inconclusive { range } => range,
            Self::NoMutationResults | Self::Excluded => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Scored { .. } => "SCORED",
            Self::Inconclusive { .. } => "INCONCLUSIVE",
            Self::Bounded { .. } => "BOUNDED",
            Self::NoMutationResults => "NO_MUTATION_RESULTS",
            Self::Excluded => "EXCLUDED",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Gate {
    Pass,
    Fail,
    Undecided,
    None,
}

/// What would make a failing method pass, or end a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// The fewest further detections that are sure to pass it.
    Detect(u32),
    /// Always true: C alone exceeds the limit.
    Split(bool),
}

/// Numbers of mutants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Adjustment {
    pub moved_in: u32,
    pub moved_out: u32,
    pub dropped: u32,
}

impl std::ops::AddAssign for Adjustment {
    fn add_assign(&mut self, other: Self) {
        self.moved_in += other.moved_in;
        self.moved_out += other.moved_out;
        self.dropped += other.dropped;
    }
}
