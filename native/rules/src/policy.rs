//! Which side of the fraction an outcome is on. A released policy never changes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    facts::{KillReason, Outcome, Status, WhyNotRun},
    reason::Doubt,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Policy {
    /// Every kill counts.
    #[default]
    #[serde(rename = "strict-v1")]
    Strict,
    /// A test that merely crashed has detected nothing.
    #[serde(rename = "earned-v1")]
    Earned,
}

/// How a mutant counts. Where one mutant has several outcomes (other runs, other copies), the least one stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Treatment {
    Detected(KillReason),
    Open(Doubt),
    /// `fast` did not need it.
    Skipped,
    /// It belongs to another shard, or `since` left it out.
    Elsewhere,
    /// Left out: killed by an exception alone.
    Unearned,
    Survived,
    /// Left out: non-viable or equivalent.
    Void,
    Uncovered,
}

impl Policy {
    pub fn name(self) -> &'static str {
        match self {
            Self::Strict => "strict-v1",
            Self::Earned => "earned-v1",
        }
    }

    /// How far along a preliminary status is; `None` for a final one.
    pub fn progress(self, status: &Status) -> Option<u8> {
        match status {
            Status::NotStarted => Some(0),
            Status::Started => Some(1),
            _ => None,
        }
    }

    pub fn treat(self, outcome: &Outcome) -> Treatment {
        match outcome {
            Outcome::Contradicted => Treatment::Open(Doubt::Contradicted),
            // An uncounted mutant can come to count, if a merge excludes less than its shards did.
            Outcome::NotRun(WhyNotRun::Lost | WhyNotRun::Uncounted) => Treatment::Open(Doubt::Incomplete),
            Outcome::NotRun(WhyNotRun::Fast) => Treatment::Skipped,
            Outcome::NotRun(WhyNotRun::Since | WhyNotRun::Shard) => Treatment::Elsewhere,
            Outcome::Reported { disturbed: true, .. } => Treatment::Open(Doubt::RunError),
            Outcome::Reported { status, kill, .. } => match status {
                Status::Killed | Status::TimedOut | Status::MemoryError => {
                    self.treat_kill(kill.unwrap_or(KillReason::Unknown))
                }
                Status::Survived => Treatment::Survived,
                Status::NoCoverage => Treatment::Uncovered,
                Status::NonViable | Status::Equivalent => Treatment::Void,
                Status::NotStarted | Status::Started => Treatment::Open(Doubt::Incomplete),
                Status::RunError | Status::Other(_) => Treatment::Open(Doubt::RunError),
            },
        }
    }

    fn treat_kill(self, reason: KillReason) -> Treatment {
        match (self, reason) {
            (Self::Earned, KillReason::Exception) => Treatment::Unearned,
            (Self::Earned, KillReason::Unknown) => Treatment::Open(Doubt::UnknownReason),
            _ => Treatment::Detected(reason),
        }
    }

    /// Whether a mutant's tests must go on after some kinds of failure.
    pub fn needs_later_tests(self) -> bool {
        !matches!(self.treat_kill(KillReason::Exception), Treatment::Detected(_))
    }
}
