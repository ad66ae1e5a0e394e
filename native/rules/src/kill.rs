//! Why a mutant died, from the types of the throwables that failed its tests.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::facts::{KillReason, Outcome, Status};

/// One throwable.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Thrown {
    /// Its class, then its superclasses.
    pub types: Vec<String>,
    /// The class of its top stack frame.
    pub thrower: String,
    /// Whether the topmost frame that belongs to the project is in production code.
    pub in_production: bool,
}

const TIMEOUT_TYPES: [&str; 3] = [
    "org.junit.runners.model.TestTimedOutException",
    "org.testng.internal.thread.ThreadTimeoutException",
    "io.kotest.engine.test.interceptors.TestTimeoutException",
];

/// Libraries whose checks can fail beneath production code, in a mock or a callback.
const TEST_LIBRARIES: [&str; 13] = [
    "org.junit.",
    "junit.",
    "org.testng.",
    "org.assertj.",
    "org.hamcrest.",
    "org.mockito.",
    "org.easymock.",
    "org.jmock.",
    "org.springframework.test.",
    "com.google.common.truth.",
    "io.mockk.",
    "io.kotest.",
    "kotlin.test.",
];

impl Thrown {
    fn is(&self, class: &str) -> bool {
        self.types.iter().any(|name| name == class)
    }

    fn is_framework_timeout(&self) -> bool {
        TIMEOUT_TYPES.iter().any(|class| self.is(class))
            || self
                .types
                .iter()
                .any(|name| name.starts_with("org.junit.") && name.ends_with("ExecutionTimeoutException"))
            || (self.is("java.util.concurrent.TimeoutException") && self.thrower.starts_with("org.junit."))
    }

    fn is_failed_check(&self) -> bool {
        let from_test = !self.in_production || TEST_LIBRARIES.iter().any(|library| self.thrower.starts_with(library));
        // TestNG throws its TestException when an expected exception does not come.
        (self.is("java.lang.AssertionError") && from_test) || self.is("org.testng.TestException")
    }
}

/// A test's failure: the throwable, then its causes.
pub type Failure = Vec<Thrown>;

fn reason_of(failure: &Failure) -> KillReason {
    // A preemptive timeout arrives inside an AssertionError, so it is looked for first.
    if failure.iter().any(Thrown::is_framework_timeout) {
        KillReason::Deadline
    } else if failure.iter().any(Thrown::is_failed_check) {
        KillReason::Assertion
    } else if failure.iter().any(|thrown| thrown.is("java.lang.OutOfMemoryError")) {
        KillReason::Memory
    } else if failure.is_empty() {
        KillReason::Unknown
    } else {
        KillReason::Exception
    }
}

/// PIT's status for a mutant, with what its minion recorded.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    pub status: Status,
    pub failures: Vec<Failure>,
    /// A test failed on unmutated code in its minion.
    pub failed_unmutated: bool,
    /// Other minions were running at the time.
    pub crowded: bool,
}

impl Evidence {
    /// A bare status, as a report file gives it.
    pub fn of_status(status: Status) -> Self {
        Self { status, ..Self::default() }
    }

    /// Whether a test failed over something that another minion may have held.
    pub fn collided(&self) -> bool {
        self.crowded && self.failures.iter().flatten().any(|thrown| thrown.is("java.net.BindException"))
    }

    pub fn outcome(&self) -> Outcome {
        let best_of = |own: KillReason| self.failures.iter().map(reason_of).fold(own, KillReason::min);
        let kill = match self.status {
            Status::Killed => Some(best_of(KillReason::Unknown)),
            Status::TimedOut => Some(best_of(KillReason::Deadline)),
            Status::MemoryError => Some(best_of(KillReason::Memory)),
            Status::NonViable => Some(KillReason::BuildFailed),
            _ => None,
        };
        Outcome::Reported { status: self.status.clone(), disturbed: self.failed_unmutated || self.collided(), kill }
    }
}
