//! What a report says of the baseline.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::is_zero;
use crate::{score, text::Text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BaselineSummary {
    pub new: u32,
    pub worse: u32,
    pub known: u32,
    pub fixed: u32,
    /// Recorded methods that no longer exist or are now excluded.
    pub gone: u32,
    /// Those of the `known` that may be fixed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub maybe_fixed: u32,
    /// Entries that followed a renamed or moved method.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub followed: u32,
}

/// How a method stands against the baseline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Debt {
    pub status: DebtStatus,
    /// Absent for a new offender.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded: Option<Recorded>,
    /// Which of the score's inputs differ from the record.
    pub moved: Vec<Moved>,
    /// Present if it is `known`, and would be `fixed` if its open or skipped mutants were detected.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub maybe_fixed: bool,
    /// Present if it was renamed or moved since it was recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded_as: Option<EntryName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DebtStatus {
    New,
    Worse,
    Known,
    Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Recorded {
    pub complexity: u32,
    pub detected: u32,
    pub counted: u32,
    /// No mutant measured it, so it may have been as bad as an untested method.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
}

impl Recorded {
    pub fn score(self) -> score::Score {
        score::Score::of(self.complexity, self.detected, self.counted.max(self.unseen.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Moved {
    Complexity,
    MutationScore,
}

/// The method that an entry of the baseline names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct EntryName {
    pub module: Text,
    pub class: String,
    pub name: String,
}

/// An entry of the baseline whose method this run did not analyse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct UnmeasuredDebt {
    #[serde(flatten)]
    pub entry: EntryName,
    /// The one that its method has in a full run.
    pub fingerprint: String,
    /// Null if the run does not know the method.
    pub file: Option<Text>,
    pub line: Option<u32>,
    pub recorded: Recorded,
}
