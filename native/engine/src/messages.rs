//! What a runner and its [`crate::Session`] say to each other.

use std::path::PathBuf;

use mutcrap_rules::{
    Text,
    confirm::{Series, Weight},
    facts::{MethodId, Mutation, Outline},
    judge::{Ruling, TestRuns},
    kill::Evidence,
    layout::Layout,
    plan::{Candidate, Plan},
    red_suite::RedSuite,
    settings::{Measure, RawSettings, Runner},
    sighting::{Sighting, TestFacts},
    since::{Covered, Reach, TestClass},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    cache::{CacheAnswer, CacheQuestion},
    setup::Goal,
};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Open {
    /// The top project's folder.
    pub root: PathBuf,
    pub module: Text,
    pub settings: RawSettings,
    /// If known, a baseline that the goal would refuse is refused before PIT runs.
    pub goal: Option<Goal>,
    pub renew_baseline: String,
    pub pit: Option<String>,
    pub jacoco: Option<String>,
    pub targets: Vec<String>,
    /// Whether any module of the build sets one of PIT's thresholds.
    pub pit_threshold: bool,
    /// The module's test tasks whose tests do not count.
    pub other_suites: Vec<String>,
    pub layout: Layout,
}

/// One of PIT's results.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct Observation {
    pub method: MethodId,
    pub mutation: Mutation,
    pub evidence: Evidence,
    pub sighting: Option<Sighting>,
}

pub type Block = Vec<Observation>;

/// What a runner asks, in the order in which it does.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// How to run PIT.
    Setup {},
    /// The package that this source file declares. `file` is relative to the top project.
    Package { module: Text, file: Text },
    /// Which of these source files, which share their name and package, a class was compiled from.
    Home { module: Text, class: Text, files: Vec<Text> },
    /// Where to look for mutants, given the test classes. Asked once the methods are known.
    Reach(Vec<TestClass>),
    /// What to tell the user, if the profile is red.
    Explain(RedSuite),
    /// These methods have mutants, which are to be found in the source.
    Outline(Vec<Outline>),
    /// What to do about each mutant. Asked after the profile. PIT's filters took mutants from the `thinned` methods.
    Plan { candidates: Vec<Candidate>, thinned: Vec<MethodId>, covered: Covered, dry_run: bool },
    /// The tests that sightings name. Given before the first block.
    Tests(Vec<TestFacts>),
    /// Whether some tests' runs need confirming.
    Weigh(Series),
    /// What a mutant's tests have shown so far.
    Judge(TestRuns),
    /// These results of earlier blocks are void.
    Withdraw(Vec<Withdrawn>),
    /// Asked from before the profile to the end, if [`Setup::reuse`] is set.
    Cache(CacheQuestion),
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Withdrawn {
    pub method: MethodId,
    pub mutation: Mutation,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Setup(Setup),
    Reach(Reach),
    Text(String),
    Plan(Plan),
    Weight(Weight),
    Ruling(Ruling),
    Cache(CacheAnswer),
    Done {},
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub measure: Measure,
    /// See [`mutcrap_rules::logging::calls`].
    pub logging_calls: String,
    pub runner: Runner,
    pub threads: Option<u32>,
    /// Whether a mutant's tests must go on after a failure.
    pub all_tests: bool,
    /// Whether copies of inline functions in test classes are wanted.
    pub test_copies: bool,
    /// Whether `Reach` needs the test classes.
    pub follows_changes: bool,
    /// Whether to use the cache.
    pub reuse: bool,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    /// Where to store the run.
    pub path: PathBuf,
    pub broken: Option<String>,
    pub tests: Option<u32>,
    pub warnings: Vec<String>,
    pub missed_thresholds: Vec<String>,
}
