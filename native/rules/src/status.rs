//! PIT's word for what became of a mutant.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::text::Text;

/// PIT's `DetectionStatus`. In JSON it is PIT's own string.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "Text")]
pub enum Status {
    Killed,
    Survived,
    NoCoverage,
    TimedOut,
    MemoryError,
    NonViable,
    RunError,
    NotStarted,
    Started,
    Equivalent,
    /// A status of another PIT. Reports keep its name.
    Other(Text),
}

impl Status {
    const KNOWN: [Self; 10] = [
        Self::Killed,
        Self::Survived,
        Self::NoCoverage,
        Self::TimedOut,
        Self::MemoryError,
        Self::NonViable,
        Self::RunError,
        Self::NotStarted,
        Self::Started,
        Self::Equivalent,
    ];

    pub fn name(&self) -> &str {
        match self {
            Self::Killed => "KILLED",
            Self::Survived => "SURVIVED",
            Self::NoCoverage => "NO_COVERAGE",
            Self::TimedOut => "TIMED_OUT",
            Self::MemoryError => "MEMORY_ERROR",
            Self::NonViable => "NON_VIABLE",
            Self::RunError => "RUN_ERROR",
            Self::NotStarted => "NOT_STARTED",
            Self::Started => "STARTED",
            Self::Equivalent => "EQUIVALENT",
            Self::Other(name) => name,
        }
    }
}

/// No word from PIT, which counts as a run error.
impl Default for Status {
    fn default() -> Self {
        Self::Other(Text::default())
    }
}

impl From<&str> for Status {
    fn from(name: &str) -> Self {
        Self::KNOWN.into_iter().find(|known| known.name() == name).unwrap_or_else(|| Self::Other(name.into()))
    }
}

impl From<Text> for Status {
    fn from(name: Text) -> Self {
        Self::from(&*name)
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// By name. Among a mutant's outcomes that count alike, this order picks the one that reports show.
impl Ord for Status {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name().cmp(other.name())
    }
}

impl PartialOrd for Status {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
