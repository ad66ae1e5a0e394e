//! Code without its comments and its layout.

use tree_sitter::Node;

use crate::source::{
    tree::{damage, parse},
    walk::{nodes, parts},
};

/// Equal for two pieces of code that differ only in comments and layout. It holds the tree and not just the tokens,
/// because in Kotlin a line break can end a statement.
pub(super) type Shape<'a> = Vec<(u16, usize, &'a str)>;

fn is_text(node: Node) -> bool {
    matches!(node.kind(), "string_literal" | "character_literal")
}

pub(super) fn shape<'a>(node: Node, text: &'a str) -> Shape<'a> {
    let piece = |node: Node| match parts(node).len() {
        count if count == 0 || is_text(node) => (node.kind_id(), 0, &text[node.byte_range()]),
        count => (node.kind_id(), count, ""),
    };
    nodes(node, |it| !is_text(it)).filter(|it| !it.kind().ends_with("comment")).map(piece).collect()
}

/// The shape of a file; `None` if the parser cannot read all of it.
pub(super) fn of_file<'a>(file: &str, text: &'a str) -> Option<Shape<'a>> {
    let tree = parse(file, text);
    let root = Some(tree.root_node()).filter(|root| damage(*root).is_none())?;
    Some(parts(root).into_iter().flat_map(|node| shape(node, text)).collect())
}

/// The names and numbers in `text`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
