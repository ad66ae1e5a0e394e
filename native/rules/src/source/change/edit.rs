//! A change to the source, and the one line that shows it.

use std::ops::Range;

use super::file::File;
use crate::{facts::Change, source::syntax::Node};

/// In bytes. Nobody reads such a line, and each of its mutants would store it anew.
const LONGEST_LINE: usize = 1000;

#[derive(Default)]
pub(super) struct Edit(Vec<(Range<usize>, String)>);

impl Edit {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self(vec![(bytes, text.into())])
    }

    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::new(node.span(), text)
    }

    /// Either side may be empty, and then leaves its line alone.
    pub fn wrap(node: Node, before: &str, after: &str) -> Self {
        let Range { start, end } = node.span();
        let sides = [(start..start, before.to_owned()), (end..end, after.to_owned())];
        Self(sides.into_iter().filter(|(_, text)| !text.is_empty()).collect())
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// `None` unless all of it lies on that line.
    pub fn apply(mut self, file: &File, line: u32) -> Option<Change> {
        let bytes = file.line(line).filter(|bytes| bytes.len() <= LONGEST_LINE)?;
        let before = &file.text[bytes.clone()];
        self.0.sort_by_key(|(at, _)| (at.start, at.end));
        let column = file.text.get(bytes.start..self.0.first()?.0.start)?.chars().count() as u32 + 1;
        let (mut after, mut from) = (String::new(), bytes.start);
        for (at, text) in &self.0 {
            append(&mut after, file.text.get(from..at.start)?);
            append(&mut after, text);
            from = at.end;
        }
        append(&mut after, file.text.get(from..bytes.end)?);
        // U+FFFD stands for bytes that did not decode.
        let shows = after != before && !after.contains(['\n', '\r']) && !before.contains('\u{fffd}');
        shows.then(|| Change { before: before.into(), after: after.into(), column })
    }
}

/// Keeps tokens apart: `a+-b` must not become `a--b`, nor `return-x` become `return0`.
fn append(line: &mut String, more: &str) {
    let word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let joins = |(last, next): (char, char)| {
        (word(last) && word(next)) || matches!((last, next), ('+', '+') | ('-', '-') | ('/', '/' | '*'))
    };
    if line.chars().next_back().zip(more.chars().next()).is_some_and(joins) {
        line.push(' ');
    }
    line.push_str(more);
}
