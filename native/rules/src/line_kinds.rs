//! What the author wrote on each line of a source file. A mutant of another kind there changes what a compiler added.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// Anything that a conditional jump can stand for.
    Condition = 1,
    /// Anything with a boundary: `<`, `<=`, `>`, `>=` or a range.
    Ordering = 2,
    /// An operator that computes a number.
    Arithmetic = 4,
    /// Nothing but logging.
    Logging = 8,
}

/// One hexadecimal digit for each line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LineKinds(String);

impl LineKinds {
    /// Takes the sum of each line's kinds, from the first line on.
    pub(crate) fn new(lines: impl Iterator<Item = u8>) -> Self {
        Self(lines.map(|kinds| char::from_digit(kinds.into(), 16).expect("there are four kinds")).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` if nothing is known of that line.
    pub fn has(&self, line: u32, kind: LineKind) -> Option<bool> {
        let digit = self.0.as_bytes().get((line as usize).checked_sub(1)?)?;
        Some(char::from(*digit).to_digit(16)? & kind as u32 != 0)
    }
}
