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
    if is_kotlin(file) { parse_verbatim(file, &without_platforms(text)) } else { parse_verbatim(file, text) }
}

/// The same, with Kotlin's modifiers `expect` and `actual`, which [`parse`] leaves out.
pub(super) fn parse_verbatim(file: &str, text: &str) -> Tree {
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

/// `text` with spaces for `expect` and `actual`. The grammar would take `internal actual object A { }` for an infix call.
fn without_platforms(text: &str) -> String {
    const NEXT: &str = "class interface object fun val var typealias abstract annotation companion const data enum \
                        external final infix inline internal open operator override public sealed suspend value";
    let mut plain = text.to_owned();
    for (at, modifier) in text.match_indices("expect ").chain(text.match_indices("actual ")) {
        let begins = text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let next = text[at + modifier.len()..].split_once(' ').map_or("", |(word, _)| word);
        if begins && NEXT.split(' ').any(|word| word == next) {
            plain.replace_range(at..at + modifier.len(), &" ".repeat(modifier.len()));
        }
    }
    plain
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
    fn multiplatform_declarations_are_read_like_plain_ones() {
        let text = "internal actual object A {\n  fun a() = 1\n}\ninternal expect object B {\n}\n";
        let tree = parse("A.kt", text);
        let kinds = Vec::from_iter(tree.root_node().children(&mut tree.walk()).map(|node| node.kind()));
        assert_eq!(kinds, ["object_declaration"; 2]);
        let names = "val a = actual\nval factual fun = expect or actual + 1";
        assert_eq!(without_platforms(names), names);
    }

    #[test]
    fn templates_too_deep_for_the_grammar_are_damage() {
        let nested = |depth| format!("val a = {}1{}\n", "\"}${".repeat(depth), "}\"".repeat(depth));
        let damaged = |text: String| damage(parse("A.kt", &text).root_node()).is_some();
        let plain = "val a = \"${b.c}\"\n".repeat(600);
        assert_eq!([nested(MOST_TEMPLATES), nested(600), plain].map(damaged), [false, true, false]);
    }
}
