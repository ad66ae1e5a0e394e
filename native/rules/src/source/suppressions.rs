//! Reads `// mutcrap:ignore Math, Increments -- reason`.

use std::{collections::HashMap, ops::Range};

use tree_sitter::Node;

use super::{
    lines,
    tree::{damage, parse},
    walk::{code_rows, nodes},
};
use crate::{facts::Suppression, text::Text};

const MARKER: &str = "mutcrap:ignore";

struct Comment<'a> {
    row: usize,
    /// What follows `//`.
    text: &'a str,
    /// Whether its line holds no code.
    alone: bool,
}

pub fn may_suppress(text: &str) -> bool {
    text.contains(MARKER)
}

pub(crate) fn suppressions(file: &str, text: &str) -> Vec<Suppression> {
    if !may_suppress(text) {
        return Vec::new();
    }
    let tree = parse(file, text);
    let root = tree.root_node();
    let comments = if damage(root).is_none() { comments(root, text) } else { likely_comments(root, text) };
    // Comments that stand alone can be stacked above one line.
    let stacks = comments.chunk_by(|above, below| above.alone && below.alone && above.row + 1 == below.row);
    let aimed = stacks.flat_map(|stack| {
        let target = stack[0].row + if stack[0].alone { stack.len() } else { 0 };
        stack.iter().filter_map(move |comment| suppression(comment, target))
    });
    aimed.collect()
}

fn suppression(comment: &Comment, target_row: usize) -> Option<Suppression> {
    let rest = after_marker(comment.text)?;
    let (names, reason) = rest.split_once("--").unwrap_or((rest, ""));
    Some(Suppression {
        line: comment.row as u32 + 1,
        target: target_row as u32 + 1,
        mutators: names.split([',', ' ', '\t']).filter(|name| !name.is_empty()).map(str::to_owned).collect(),
        reason: Some(reason.trim()).filter(|reason| !reason.is_empty()).map(Text::from),
    })
}

fn after_marker(comment: &str) -> Option<&str> {
    comment.trim().strip_prefix(MARKER).filter(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn comments<'a>(root: Node, text: &'a str) -> Vec<Comment<'a>> {
    let code = code_rows(root);
    let comment = |node: Node| {
        let row = node.start_position().row;
        Some(Comment { row, text: text[node.byte_range()].strip_prefix("//")?, alone: code.get(row) != Some(&true) })
    };
    nodes(root, |_| true).filter(|node| node.kind() == "line_comment").filter_map(comment).collect()
}

/// After damage the parser can take pages of code for a literal, and a lost suppression would fail a build that passed.
/// So whatever looks like one counts, except in a literal that opens and closes on its line.
fn likely_comments<'a>(root: Node, text: &'a str) -> Vec<Comment<'a>> {
    let mut literals: HashMap<usize, Vec<Range<usize>>> = HashMap::new();
    for node in nodes(root, |_| true).filter(|node| node.kind() == "string_literal" && !node.has_error()) {
        let (start, end) = (node.start_position(), node.end_position());
        if start.row == end.row {
            literals.entry(start.row).or_default().push(start.column..end.column);
        }
    }
    let comment = |(row, line): (usize, &'a str)| {
        if let Some(text) = line.trim_start().strip_prefix("//") {
            return Some(Comment { row, text, alone: true });
        }
        let quoted = |at: &usize| literals.get(&row).is_some_and(|all| all.iter().any(|it| it.contains(at)));
        let mut starts = line.match_indices("//").map(|(at, _)| at + 2);
        let start = starts.find(|at| after_marker(&line[*at..]).is_some() && !quoted(at))?;
        Some(Comment { row, text: &line[start..], alone: false })
    };
    lines(text).enumerate().filter_map(comment).collect()
}
