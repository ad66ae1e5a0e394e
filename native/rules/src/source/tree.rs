//! The one parser of Java and Kotlin sources.

use tree_sitter::{Node, Parser, Tree};

use super::is_kotlin;

/// The syntax of `text`. Its rows are the compilers' lines less one, however those end; its offsets are those of `text`.
pub(crate) fn parse(file: &str, text: &str) -> Tree {
    let language = if is_kotlin(file) { tree_sitter_kotlin_sg::LANGUAGE } else { tree_sitter_java::LANGUAGE };
    let mut parser = Parser::new();
    parser.set_language(&language.into()).expect("the grammars are built in");
    // The grammars end a line only at LF.
    let bytes = text.replace("\r\n", " \n").replace('\r', "\n");
    parser.parse(bytes, None).expect("nothing cancels the parser")
}

/// The first part of `node` that the grammar does not cover. A semicolon that it merely had to imagine is none.
pub(crate) fn damage(node: Node) -> Option<Node> {
    let mut open = vec![node];
    while let Some(node) = open.pop() {
        if node.is_error() || node.is_missing() {
            return Some(node);
        }
        let first = open.len();
        open.extend(node.children(&mut node.walk()).filter(Node::has_error));
        open[first..].reverse();
    }
    None
}
