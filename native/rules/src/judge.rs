//! What the runs of a mutant's tests are worth once they are confirmed: whether they are a kill.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    facts::Status,
    kill::{Evidence, Failure},
    policy::{Policy, Treatment},
};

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
    pub(crate) fn status(self) -> Option<Status> {
        match self {
            Self::Failed => Some(Status::Killed),
            Self::Runaway | Self::TimedOut => Some(Status::TimedOut),
            Self::Died => Some(Status::RunError),
            Self::Passed | Self::Missing | Self::Unusable => None,
        }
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
}

pub fn judge(TestRuns { runs, crowded }: TestRuns, policy: Policy) -> Ruling {
    let count = |ending| runs.iter().filter(|run| run.ending == ending).count();
    let (deaths, unusable) = (count(Ending::Died), count(Ending::Unusable));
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
    Ruling { next, status, detected, failed_unmutated: open && unusable > 0 }
}
