//! What the runs of a mutant's tests are worth: whether a failure needs confirming, and whether it is a kill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    facts::Status,
    kill::{Evidence, Failure},
    policy::{Policy, Treatment},
};

/// A test is slow if it takes this long in a warm minion, and half as long in the profile.
const SLOW_MILLIS: u64 = 100;

/// After a test in which a mutant ends the JVM, another may still detect it. But each such test costs two minions.
const MAX_DEATHS: usize = 3;

/// How one run of one test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Passed,
    Failed,
    /// It was not found or did not start, as when a mutant makes a parameterized test's source drop a case.
    Missing,
    /// It took too many steps.
    Runaway,
    TimedOut,
    /// Its JVM ended.
    Died,
    /// It was not run under the mutant, because it does not pass without it.
    Unusable,
}

impl Ending {
    /// The status that it gives a mutant, if it speaks against it.
    fn status(self) -> Option<Status> {
        match self {
            Self::Failed => Some(Status::Killed),
            Self::Runaway | Self::TimedOut => Some(Status::TimedOut),
            Self::Died => Some(Status::RunError),
            Self::Passed | Self::Missing | Self::Unusable => None,
        }
    }
}

/// One run of one test under a mutant, in a minion that other mutants have used.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub ending: Ending,
    /// How the attempt ended that this one is to confirm.
    pub earlier: Option<Ending>,
    /// The minion's last act was to pass this test on unmutated code.
    pub right_after_pass: bool,
    pub profile_millis: u64,
    /// Its time on unmutated code in this minion.
    pub unmutated_nanos: u64,
    /// The runner can still check the test after its batch.
    pub may_wait: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    Stands,
    /// It stands, but the test has given two answers to one question.
    Unsteady,
    /// Let the test pass on unmutated code, and repeat the attempt.
    ConfirmNow,
    /// It stands if the test passes on unmutated code after the batch, in the same minion.
    ConfirmAfterBatch,
}

/// A failure counts only right after a pass on unmutated code. For slow tests that would cost too much.
pub fn weigh(attempt: &Attempt) -> Weight {
    let slow = attempt.profile_millis > SLOW_MILLIS / 2 && attempt.unmutated_nanos > SLOW_MILLIS * 1_000_000;
    match attempt.ending.status() {
        None if attempt.earlier == Some(Ending::Failed) => Weight::Unsteady,
        None => Weight::Stands,
        Some(_) if attempt.right_after_pass => Weight::Stands,
        Some(Status::Killed) if slow && attempt.may_wait => Weight::ConfirmAfterBatch,
        Some(_) => Weight::ConfirmNow,
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TestRun {
    pub ending: Ending,
    pub failures: Vec<Failure>,
}

/// The attempts on one mutant that stand, in order. Those that passed may be left out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct TestRuns {
    pub runs: Vec<TestRun>,
    /// Other minions were running at the time.
    pub crowded: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Next {
    /// Run no more of its tests.
    Stop,
    /// A later test may still detect it.
    Continue,
    /// Another minion may be to blame: run it again with no other beside it.
    Alone,
}

/// What to do next about a mutant, and its result if no further test runs.
#[derive(Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    pub next: Next,
    pub status: Status,
    /// Whether it counts towards a quota.
    pub detected: bool,
    /// For its [`Evidence`].
    pub failed_unmutated: bool,
    /// The positions of the runs that speak against it.
    pub against: Vec<u32>,
}

pub fn judge(TestRuns { runs, crowded }: TestRuns, policy: Policy) -> Ruling {
    let count = |ending| runs.iter().filter(|run| run.ending == ending).count();
    let (deaths, unusable) = (count(Ending::Died), count(Ending::Unusable));
    let against = (0..).zip(&runs).filter_map(|(at, run)| run.ending.status().map(|_| at)).collect();
    let evidence = Evidence {
        status: runs.iter().rev().find_map(|run| run.ending.status()).unwrap_or(Status::Survived),
        failures: runs.into_iter().flat_map(|run| run.failures).collect(),
        failed_unmutated: false,
        crowded,
    };
    let detected = matches!(policy.treat(&evidence.outcome()), Treatment::Detected(_));
    let next = match detected || deaths >= MAX_DEATHS {
        _ if evidence.collided() => Next::Alone,
        true => Next::Stop,
        false => Next::Continue,
    };
    // A test that fails anyway, or never reports, can neither kill the mutant nor clear it.
    let open = !detected && deaths + unusable > 0;
    let status = if open { Status::RunError } else { evidence.status };
    Ruling { next, status, detected, failed_unmutated: open && unusable > 0, against }
}
