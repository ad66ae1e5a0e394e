//! Kotlin's grammar also covers scripts, and so may take `internal abstract class A { }` for infix calls, without any
//! error. About one file in a hundred has such a declaration.

use super::syntax::{Node, Syntax};

/// Whether no Kotlin file can hold `node`.
pub(super) fn is_misread(node: Node) -> bool {
    is_keyword(node) || node.kind().ends_with("_expression") && node.parent().kind() == "source_file"
}

fn is_keyword(node: Node) -> bool {
    const KEYWORDS: &[&str] =
        &["class", "interface", "object", "fun", "val", "var", "if", "else", "when", "for", "while"];
    node.kind() == "simple_identifier" && KEYWORDS.contains(&node.text())
}

/// `text` with spaces for the modifiers of each misread declaration, which leaves it only one reading.
pub(super) fn clarified(syntax: &Syntax, text: &str) -> Option<String> {
    let mut bytes = text.as_bytes().to_vec();
    let mut start = None;
    for node in syntax.nodes().filter(|_| syntax.kotlin) {
        if node.parent().kind() == "source_file" {
            let modifies = node.kind() == "annotation" || is_misread(node);
            start = start.or(Some(node.offset())).filter(|_| modifies);
        }
        if let Some(start) = start.take_if(|_| is_keyword(node) || node.text() == "enum") {
            bytes[start..node.offset()]
                .iter_mut()
                .filter(|byte| !byte.is_ascii_whitespace())
                .for_each(|byte| *byte = b' ');
        }
    }
    String::from_utf8(bytes).ok().filter(|clarified| clarified != text)
}
