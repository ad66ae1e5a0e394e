//! What a mutant changes, in the class file and in the source.

use std::{cmp::Ordering, collections::BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// The instruction that a mutant changes. Under `measure = classic` it is given for Kotlin classes only.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Site {
    /// The same for a conditional jump and its opposite.
    pub opcode: u8,
    /// How many instructions with this opcode precede it on its source line, within one copy.
    pub ordinal: u32,
    /// The simple name of the JaCoCo filter that takes the instruction for the compiler's. Being a copy is not such a reason.
    pub ignored_by: Option<Text>,
    /// The class of the method that the instruction calls.
    pub calls: Option<Text>,
    /// The name of that method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee: Option<Text>,
    /// Where the compiler copied the instruction from.
    pub origin: Option<Origin>,
    /// Whether it calls a logger, computes an argument for one, or tests its answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub logging: bool,
    /// Within a `finally` block, a number that it shares with its copies. Given under `measure = written` only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finally: Option<u32>,
}

impl Site {
    /// Whether it is one of `IRETURN` to `ARETURN`.
    pub(crate) fn returns(&self) -> bool {
        (172..=176).contains(&self.opcode)
    }

    /// Whether it is one of `IFEQ` to `IF_ACMPNE`, or `IFNULL`.
    pub(crate) fn branches(&self) -> bool {
        matches!(self.opcode, 153..=166 | 198)
    }
}

/// A source line that the Kotlin compiler copied elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Origin {
    pub class: Text,
    pub line: u32,
    /// Whether the class belongs to this build rather than to a library.
    pub project: bool,
}

/// One change that PIT made to a method.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Mutation {
    pub mutator: Text,
    pub indexes: Vec<u32>,
    pub line: u32,
    pub description: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Box<Site>>,
}

/// Where a mutation stands in its source line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Certain {
        change: Change,
        /// Given for a comparison, and for an operator that computes a number from two others.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        operands: Option<Operands>,
    },
    /// As in `2nd of 3 conditions`.
    Among(Text),
}

/// The source text on both sides of an operator, each on one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Operands {
    pub left: Text,
    pub right: Text,
    pub stack: Stack,
}

/// Which [`Operands`] the mutated instruction takes. A jump is taken together with an `lcmp`, `fcmp` or `dcmp` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stack {
    /// The left one, and the right one on top of it.
    Both,
    /// Only the left one. The right one is the instruction's own zero or null, as in `x > 0`.
    Left,
    /// Only the right one, as in `null == x`.
    Right,
    /// Something else, such as the result of `compareTo` or `equals`.
    Neither,
}

/// A source line as it is and as mutated.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub before: Text,
    pub after: Text,
    /// Where the changed operator or expression begins in both, in characters from 1.
    pub column: u32,
}

impl Change {
    /// The code from `column` that differs, before and after, in whole words, operators and brackets.
    pub fn parts(&self) -> [&str; 2] {
        let [before, after] = [&self.before, &self.after].map(|line| {
            line.char_indices().nth(self.column.saturating_sub(1) as usize).map_or("", |(at, _)| &line[at..])
        });
        let common = before.chars().rev().zip(after.chars().rev()).take_while(|(a, b)| a == b);
        let mut tail = &before[before.len() - common.map(|(c, _)| c.len_utf8()).sum::<usize>()..];
        let word = |c: char| c.is_alphanumeric() || c == '_';
        let operator = |c: char| "<>=!&|+-".contains(c);
        while let Some(next) = tail.chars().next() {
            let joins = |last: char| (word(last) && word(next)) || (operator(last) && operator(next));
            if ![before, after].iter().any(|line| line[..line.len() - tail.len()].ends_with(joins)) {
                break;
            }
            tail = &tail[next.len_utf8()..];
        }
        let cut = |tail: usize| [before, after].map(|line| &line[..line.len() - tail]);
        // The brace of an added `.let { 0 }` may pass for one that ended the line before.
        let closed = |part: &&str| part.matches(['(', '{']).count() <= part.matches([')', '}']).count();
        let closers = tail.len() - tail.trim_start_matches([' ', ')', '}']).len();
        (0..=closers)
            .map(|more| cut(tail.len() - more))
            .find(|parts| parts.iter().all(closed))
            .unwrap_or(cut(tail.len()))
    }
}

impl Mutation {
    /// Orders the mutants of one method; `Equal` means the same mutant. PIT lists merged indexes in no fixed order.
    pub fn cmp_identity(&self, other: &Self) -> Ordering {
        let sorted = |indexes: &[u32]| indexes.iter().copied().collect::<BTreeSet<_>>();
        let by_indexes = match (&self.indexes[..], &other.indexes[..]) {
            ([one], [another]) => one.cmp(another),
            (some, others) => sorted(some).cmp(&sorted(others)),
        };
        by_indexes.then_with(|| self.mutator.cmp(&other.mutator))
    }

    /// Whether it changes a copy of one of this build's inline functions.
    pub(crate) fn is_project_copy(&self) -> bool {
        self.site.as_ref().and_then(|site| site.origin.as_ref()).is_some_and(|origin| origin.project)
    }

    /// The mutator's simple class name without `Mutator`, as in `Math`.
    pub fn mutator_name(&self) -> &str {
        short_mutator_name(&self.mutator)
    }
}

/// A mutator's simple class name without `Mutator`. PIT appends a variant to some ids, after an underscore.
pub fn short_mutator_name(id: &str) -> &str {
    let simple = id.rsplit('.').next().unwrap_or(id);
    let class = simple.split_once("Mutator_").map_or(simple, |(class, _)| class);
    class.strip_suffix("Mutator").unwrap_or(class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_change_are_whole() {
        for (before, after, column, parts) in [
            ("é > b", "é >= b", 3, [">", ">="]),
            ("return 10;", "return 0;", 8, ["10", "0"]),
            ("x = a { b }", "x = (a { b }).let { 0 }", 5, ["a { b }", "(a { b }).let { 0 }"]),
            ("  run();", "  ", 3, ["run();", ""]),
        ] {
            assert_eq!(Change { before: before.into(), after: after.into(), column }.parts(), parts);
        }
    }
}
