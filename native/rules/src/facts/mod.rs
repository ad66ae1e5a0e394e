//! What was seen, before any rule has judged it. Shard reports store these types, so their JSON form is released.

mod mutation;
mod outline;
mod witnesses;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    mutation::{Change, Mutation, Operands, Origin, Site, Spot, Stack, short_mutator_name},
    outline::{Outline, StandIn, Step},
    witnesses::{Nearness, Ways, Witness, Witnesses},
};
pub use crate::{
    line_kinds::{LineKind, LineKinds},
    status::Status,
};
use crate::{measure::ClassicBecause, settings::Measure, shard::Shard, text::Text};

/// A JVM method. With its module, this is what complexity and mutants are joined on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct MethodId {
    /// The binary name with dots, as in `shop.Cart$Line`.
    pub class: Text,
    pub name: Text,
    pub descriptor: Text,
}

/// Something that is true of a method. Those that the schema skips are set by the rules, and never sent by Java.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum MethodFlag {
    Bridge,
    Synthetic,
    /// JaCoCo reports no complexity for it.
    Filtered,
    /// Its source lies in a generated source folder. The layout decides this, not the class file.
    #[schemars(skip)]
    Generated,
    /// PIT's exclusions or annotations match it.
    PitExcluded,
    /// PIT skips it for a `Generated` annotation, as Lombok's methods have. Nobody configured that.
    MarkedGenerated,
    /// PIT's `targetClasses` do not match it.
    Untargeted,
    /// `since` found that the change can affect it.
    #[schemars(skip)]
    Touched,
    Kotlin,
    Inline,
    Suspend,
    /// Test code, which is mutated only where it holds copies of inline functions.
    Test,
    /// Groovy's compiler made it. Its calls and decisions are dynamic, so neither PIT nor JaCoCo sees them as written.
    Groovy,
    /// A compiler or a bytecode tool made it, and the source has no body for it.
    #[schemars(skip)]
    Unwritten,
    /// A lambda that only makes a log message.
    #[schemars(skip)]
    Logging,
    /// PIT's filters took some of its mutants.
    #[schemars(skip)]
    Thinned,
}

/// What the class file says of one method.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MethodFacts {
    /// The module's folder relative to the top project.
    pub module: Text,
    pub id: MethodId,
    /// The source file relative to the top project, with forward slashes.
    pub file: Option<Text>,
    /// The first line of its code.
    pub line: Option<u32>,
    /// Its own source lines, ascending.
    pub lines: Vec<u32>,
    /// JaCoCo's cyclomatic complexity; absent if filtered or unknown.
    pub complexity: Option<u32>,
    #[serde(rename = "traits")]
    pub flags: BTreeSet<MethodFlag>,
    /// For a lambda, the method that it is written in.
    pub owner: Option<MethodId>,
    /// The names of the source files whose inline functions were copied into it.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub inlines: BTreeSet<Text>,
    /// The Kotlin property whose getter or setter it is. The source says so, under `measure = written`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub property: Option<Text>,
    /// Its own lines on which it calls a logger, ascending. Given under `measure = written` only.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub logging: Vec<u32>,
}

impl MethodFacts {
    pub fn is(&self, wanted: MethodFlag) -> bool {
        self.flags.contains(&wanted)
    }

    /// Its source file as other methods' `inlines` name it.
    pub(crate) fn file_name(&self) -> Option<Text> {
        self.file.as_ref()?.rsplit('/').next().map(Text::from)
    }
}

/// Why PIT has no result for a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WhyNotRun {
    /// It was meant to run.
    Lost,
    Fast,
    Since,
    Shard,
    /// No score uses it.
    Uncounted,
}

/// Among several reasons, the first of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum KillReason {
    Assertion,
    Deadline,
    Memory,
    Exception,
    Unknown,
    BuildFailed,
}

impl KillReason {
    pub fn word(self) -> &'static str {
        match self {
            Self::Assertion => "assertion",
            Self::Deadline => "deadline",
            Self::Memory => "memory",
            Self::Exception => "exception",
            Self::Unknown => "unknown",
            Self::BuildFailed => "build-failed",
        }
    }
}

impl std::fmt::Display for KillReason {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.word())
    }
}

/// What became of a mutant in one run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Reported {
        status: Status,
        /// Tests failed in its minion without the mutant's doing.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        disturbed: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kill: Option<KillReason>,
    },
    /// PIT reported different final statuses.
    Contradicted,
    #[serde(rename = "unrun")]
    NotRun(WhyNotRun),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mutant {
    pub mutation: Mutation,
    pub outcome: Outcome,
    /// Read from the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spot: Option<Box<Spot>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witnesses: Option<Box<Witnesses>>,
}

impl Mutant {
    pub fn new(mutation: Mutation, outcome: Outcome) -> Self {
        Self { mutation, outcome, spot: None, witnesses: None }
    }
}

/// A method with its distinct mutants.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MethodRun {
    pub facts: MethodFacts,
    pub mutants: Vec<Mutant>,
}

/// What the rules need of a source file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SourceFacts {
    pub lines: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suppressions: Vec<Suppression>,
    /// Given under `measure = written` only.
    #[serde(default, skip_serializing_if = "LineKinds::is_empty")]
    pub kinds: LineKinds,
    /// The first line that the parser could not read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unparsed: Option<u32>,
    /// The arms that get a `WhenArm` mutant, by line.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub arms: BTreeMap<u32, Arm>,
    /// The calls whose result is only logged, by line and name.
    #[serde(default, rename = "loggedCalls", skip_serializing_if = "BTreeSet::is_empty")]
    pub logged_calls: BTreeSet<(u32, Text)>,
    /// The classes that are bodies of Java's enum constants, each with its constant.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub constants: BTreeMap<Text, Text>,
    /// Its methods' [`crate::source::shapes`], sorted. Given only where a baseline needs them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<(MethodId, Text)>,
}

/// What an arm of a `when` is compiled to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    WithCode,
    /// It is empty or only jumps, so its test does that jump.
    Bare,
}

/// A `mutcrap:ignore` comment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    /// The line of the comment.
    pub line: u32,
    /// The line whose mutants it leaves out.
    pub target: u32,
    /// Empty for all.
    pub mutators: Vec<String>,
    /// Without one, the suppression has no effect.
    pub reason: Option<Text>,
}

/// Hashes of the files that a run was made from. They are equal for every checkout of one commit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    pub code: String,
    pub tests: String,
    pub resources: String,
}

impl Digest {
    /// The names of the parts that differ.
    pub(crate) fn differences(&self, other: &Self) -> Vec<&'static str> {
        let parts = [
            ("the code", self.code == other.code),
            ("the tests", self.tests == other.tests),
            ("the resources", self.resources == other.resources),
        ];
        parts.into_iter().filter(|(_, same)| !same).map(|(name, _)| name).collect()
    }
}

/// One module's PIT run, or one `<mutations>` element.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Run {
    pub module: Text,
    pub pit: Option<String>,
    pub jacoco: Option<String>,
    pub measure: Measure,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classic_because: Option<ClassicBecause>,
    /// The `targetClasses` that the user set.
    pub targets: Vec<String>,
    /// Why the run gave no usable result, and what to do about it.
    pub broken: Option<String>,
    /// How many tests ran, if known.
    pub tests: Option<u32>,
    /// The module's test tasks whose tests did not count.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_suites: Vec<String>,
    pub since: Option<String>,
    /// Why `since` took the whole module.
    pub whole_because: Option<String>,
    /// The changed files that `since` did not follow into this module.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub unfollowed: BTreeSet<String>,
    pub shard: Option<Shard>,
    pub fast: bool,
    pub warnings: BTreeSet<String>,
    /// PIT's own thresholds that the mutants which ran did not reach.
    pub missed_thresholds: Vec<String>,
    /// The encoding of each module's sources, where that is not UTF-8.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub encodings: BTreeMap<Text, Text>,
    /// Only a shard has one, and not if 0.1.0 stored it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
    pub sources: BTreeMap<Text, SourceFacts>,
    /// Sorted by id.
    pub methods: Vec<MethodRun>,
}

impl Run {
    /// Whether `since` leaves every method of this run in scope.
    pub(crate) fn takes_all(&self) -> bool {
        self.since.is_none() || self.whole_because.is_some()
    }

    /// Whether every mutant was meant to run.
    pub fn is_full(&self) -> bool {
        self.since.is_none() && self.shard.is_none() && !self.fast
    }
}
