//! Why a method has no plain score, and why a mutant does not count. In JSON each is one string.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Shows a unit variant by its name in JSON.
macro_rules! displayed_as_in_json {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.serialize(f)
            }
        }
    )*};
}
displayed_as_in_json!(Exclusion, Doubt, Rule, Because, Unseen);

/// Why a method is excluded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exclusion {
    Configured,
    Generated,
    /// A compiler or a bytecode tool made it.
    NotWritten,
    /// It only makes a log message.
    Logging,
    /// This analysis says nothing about it.
    OutOfScope,
    #[serde(rename = "jacoco-filtered:bridge")]
    FilteredBridge,
    #[serde(rename = "jacoco-filtered:synthetic")]
    FilteredSynthetic,
    #[serde(rename = "jacoco-filtered:other")]
    FilteredOther,
}

/// Why no mutant measures a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unseen {
    #[serde(rename = "no-mutants:groovy")]
    Groovy,
    #[serde(rename = "no-mutants:filtered")]
    Filtered,
    #[serde(rename = "no-mutants:none-applies")]
    NoneApplies,
}

/// Why a mutant could be detected or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Doubt {
    #[serde(rename = "contradicting-results")]
    Contradicted,
    #[serde(rename = "incomplete-results")]
    Incomplete,
    #[serde(rename = "run-errors")]
    RunError,
    #[serde(rename = "unknown-reasons")]
    UnknownReason,
}

/// A named rule that moves or drops mutants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    StateMachine,
    LateinitCheck,
    NullCheck,
    ExhaustiveWhen,
    InlineMarker,
    SuspendReturn,
    InlineTemplate,
    CompilerGenerated,
    InlineCopy,
    LibraryCopy,
    InlineReturn,
    FoldLambdas,
    InlineLambda,
    UnitReturn,
    Logging,
    Hint,
    NotWritten,
    WovenBody,
}

/// Why a mutant is left out or open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Because {
    Suppressed,
    /// Only an exception killed it.
    Exception,
    NonViable,
    Equivalent,
    #[serde(untagged)]
    Rule(Rule),
    #[serde(untagged)]
    Open(Doubt),
}

/// Why a method has no plain score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Excluded(Exclusion),
    NoComplexity,
    Unseen(Unseen),
    /// As in `run-errors:3`.
    Open {
        doubt: Doubt,
        mutants: u32,
    },
}

const NO_COMPLEXITY: &str = "no-complexity";

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Excluded(exclusion) => exclusion.fmt(f),
            Self::Unseen(unseen) => unseen.fmt(f),
            Self::NoComplexity => f.write_str(NO_COMPLEXITY),
            Self::Open { doubt, mutants } => write!(f, "{doubt}:{mutants}"),
        }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Reason {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let word = de::value::StrDeserializer::new;
        match text.split_once(':').and_then(|(doubt, count)| Some((doubt, count.parse().ok()?))) {
            Some((doubt, mutants)) => Ok(Self::Open { doubt: Doubt::deserialize(word(doubt))?, mutants }),
            None if text == NO_COMPLEXITY => Ok(Self::NoComplexity),
            None => Unseen::deserialize(word(&text))
                .map(Self::Unseen)
                .or_else(|_: D::Error| Exclusion::deserialize(word(&text)).map(Self::Excluded)),
        }
    }
}
