//! The one parser of Java and Kotlin sources.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use super::is_kotlin;

/// Kotlin's grammar aborts the process at 512 string templates within each other.
const MOST_TEMPLATES: usize = 500;

/// The syntax of `text`. Its rows are the compilers' lines less one, however those end; its offsets are those of `text`.
/// Where the parser must give up, the tree holds nothing but [`damage`].
pub(crate) fn parse(file: &str, text: &str) -> Tree {
    // Some junk takes quadratic time. Code takes a hundredth of this, so a busy machine changes no result.
    parse_within(file, text, Duration::from_secs(5) + Duration::from_micros(20 * text.len() as u64))
}

fn parse_within(file: &str, text: &str, time: Duration) -> Tree {
    let language = if is_kotlin(file) { tree_sitter_kotlin_sg::LANGUAGE } else { tree_sitter_java::LANGUAGE };
    let mut parser = Parser::new();
    parser.set_language(&language.into()).expect("the grammars are built in");
    // The grammars end a line only at LF.
    let bytes = text.replace("\r\n", " \n").replace('\r', "\n").into_bytes();
    if !(is_kotlin(file) && may_nest_too_deep(text)) {
        let started = Instant::now();
        let mut in_time =
            |_: &ParseState| if started.elapsed() < time { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let options = ParseOptions::new().progress_callback(&mut in_time);
        let mut read = |at: usize, _| bytes.get(at..).unwrap_or_default();
        if let Some(tree) = parser.parse_with_options(&mut read, None, Some(options)) {
            return tree;
        }
        parser.reset();
    }
    // As long as the first character, so that its offsets can cut `text`.
    let junk = "#".repeat(text.chars().next().map_or(0, char::len_utf8));
    parser.parse(junk, None).expect("nothing cancels this")
}

/// Counts every template but the plain ones, such as `${cart.size}`, which can hold no other.
fn may_nest_too_deep(text: &str) -> bool {
    let is_plain = |rest: &str| rest.matches(['}', '{', '"', '\'', '`', '/']).next() == Some("}");
    text.split("${").skip(1).filter(|rest| !is_plain(rest)).count() > MOST_TEMPLATES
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parse_that_runs_out_of_time_gives_damage_that_lies_within_the_text() {
        let text = format!("\u{feff}{}", "class A {}\n".repeat(1000));
        for file in ["A.java", "A.kt"] {
            assert!(damage(parse(file, &text).root_node()).is_none());
            let tree = parse_within(file, &text, Duration::ZERO);
            assert_eq!(&text[damage(tree.root_node()).unwrap().byte_range()], "\u{feff}");
        }
    }

    #[test]
    fn templates_too_deep_for_the_grammar_are_damage() {
        let nested = |depth| format!("val a = {}1{}\n", "\"}${".repeat(depth), "}\"".repeat(depth));
        let damaged = |text: String| damage(parse("A.kt", &text).root_node()).is_some();
        let plain = "val a = \"${b.c}\"\n".repeat(600);
        assert_eq!([nested(MOST_TEMPLATES), nested(600), plain].map(damaged), [false, true, false]);
    }
}
