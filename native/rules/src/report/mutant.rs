//! A mutant as the report lists it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    facts::{Change, KillReason},
    reason::Because,
    text::Text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mutant {
    pub mutator: Text,
    pub indexes: Vec<u32>,
    /// A line of the method's file.
    pub line: u32,
    pub description: Text,
    /// PIT's status, or `CONTRADICTED`, or `SKIPPED` if it did not run.
    pub status: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kill: Option<KillReason>,
    pub counts: Counts,
    /// Why it is left out or open: a rule's name, `suppressed`, `exception`, `run-errors` and so on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub because: Option<Because>,
    /// The reason that its suppression gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suppression: Option<Text>,
    /// How many inlined copies stand behind its status.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copies: Option<u32>,
    /// The lambda that it was folded in from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lambda: Option<Text>,
    /// Its source line as it is and as mutated. Absent where the place is not certain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<Change>,
    /// Without a `change`, which of its line's candidates it is, as in `2nd of 3 conditions`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Text>,
    /// What the tests lack, if it is undetected and that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gap: Option<Gap>,
    /// The gap in sentences: which input is missing, or which test needs a check.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    /// The test that killed it, or the few that are best placed to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<Text>,
    /// Present under `diff` or `since`, if its line has changed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_diff: bool,
}

/// A mutant's place in its method's fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Counts {
    Detected,
    /// Undetected, though tests ran it.
    Survived,
    /// Undetected: no test runs it.
    Uncovered,
    LeftOut,
    Open,
    Skipped,
}

/// Why the tests miss a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    /// No test runs it.
    Uncovered,
    /// No test gives it values for which the result differs.
    Input,
    /// It changes something, and no test notices.
    Check,
}
