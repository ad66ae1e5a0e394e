//! A method's instructions, as far as it takes to find its mutants in the source. No run stores them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::MethodId;
use crate::text::Text;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub method: MethodId,
    /// Whether an annotation says that it may return null.
    pub nullable: bool,
    /// Its arithmetic, conditional jumps, calls, casts and returns of a value, in the order of the code.
    pub steps: Vec<Step>,
    pub stand_ins: Vec<StandIn>,
}

/// The arm that a mutant runs in place of its own.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct StandIn {
    /// The mutant's.
    pub index: u32,
    /// Where that arm's code begins.
    pub line: u32,
}

/// One instruction.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Step {
    /// As in a mutant's `indexes`.
    pub index: u32,
    /// A line of the method's own file: for a copy, the line of the call.
    pub line: u32,
    pub opcode: u8,
    /// The method that it calls, or makes a lambda of.
    pub name: Option<Text>,
    /// The descriptor of what a call or a cast gives.
    pub gives: Option<Text>,
    /// The opcode of the instruction before it.
    pub previous: u8,
    /// The descriptor of what that one gives, if it is a call or a cast, or reads a field or a named variable.
    pub takes: Option<Text>,
    /// Whether JaCoCo takes it for the compiler's.
    pub ignored: bool,
    /// Whether it was copied from an inline function.
    pub copied: bool,
    /// Within a `finally` block, a number that it shares with its copies.
    pub finally: Option<u32>,
}
