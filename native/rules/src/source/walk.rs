//! Ways through a syntax tree. None recurses, since a long expression is a deep tree.

use std::iter;

use tree_sitter::Node;

/// `root` and what lies below it, in source order. Only the nodes that `enter` accepts are looked into.
pub(crate) fn nodes<'t>(root: Node<'t>, enter: impl Fn(Node<'t>) -> bool) -> impl Iterator<Item = Node<'t>> {
    let mut cursor = root.walk();
    iter::successors(Some(root), move |&node| {
        if !(enter(node) && cursor.goto_first_child()) {
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return None;
                }
            }
        }
        Some(cursor.node())
    })
}

fn is_comment(node: Node) -> bool {
    matches!(node.kind(), "line_comment" | "block_comment" | "multiline_comment")
}

/// The children of `node`, without comments.
pub(crate) fn parts(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).filter(|child| !is_comment(*child)).collect()
}

/// The first child of `node` that is of this `kind`.
pub(crate) fn part<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    node.children(&mut node.walk()).find(|child| child.kind() == kind)
}

/// The pieces of code in `node`. Unlike the node's own range, they never take in a comment that follows it.
pub(crate) fn tokens(node: Node) -> impl Iterator<Item = Node> {
    let is_token = |it: &Node| it.child_count() == 0 && !it.byte_range().is_empty() && !is_comment(*it);
    nodes(node, |_| true).filter(is_token).filter(|it| !matches!(it.kind(), "program" | "source_file"))
}

/// For each row up to the last token's, whether it holds code. A blank line within a literal does.
pub(crate) fn code_rows(root: Node) -> Vec<bool> {
    let mut rows = Vec::new();
    for token in tokens(root) {
        rows.resize(rows.len().max(token.start_position().row), false);
        rows.resize(token.end_position().row + 1, true);
    }
    rows
}

/// The text of `node`, without the backticks that a Kotlin name may stand in.
pub(crate) fn spelling<'a>(node: Node, text: &'a str) -> &'a str {
    text[node.byte_range()].trim_matches('`')
}
