//! What the author wrote on each line. A compiler may give an instruction any line of its statement, so all of those
//! get the statement's kinds, apart from the lines of statements within it.

use super::{
    damage::Damage,
    logging::Logging,
    syntax::{Node, PerNode, Syntax},
};
use crate::line_kinds::{LineKind, LineKinds};

const CONDITION: u8 = LineKind::Condition as u8;
const ORDERING: u8 = LineKind::Ordering as u8;
const ARITHMETIC: u8 = LineKind::Arithmetic as u8;
const ANY: u8 = CONDITION | ORDERING | ARITHMETIC;

pub(super) fn of_lines(syntax: &Syntax, decisions: &PerNode<u32>, logging: &Logging, damage: &Damage) -> LineKinds {
    let Some(root) = syntax.nodes().next() else { return LineKinds::default() };
    let mut statements = syntax.per_node(root);
    let mut kinds = syntax.per_node(0);
    for node in syntax.nodes() {
        let statement = if node.begins_statement() { node } else { statements[node.parent()] };
        statements[node] = statement;
        if !logging.covers(node) {
            let decides = decisions[node] > 0 && node.kind() != "switch_block";
            kinds[statement] |= if decides { CONDITION } else { 0 } | operator(node);
            kinds[statement] |= if syntax.kotlin { kotlin(node, statement) } else { 0 };
        }
    }
    let mut lines = syntax.per_line(Line::default());
    let mut last_code = 0;
    for token in syntax.nodes().filter(|node| node.is_token()) {
        // Kotlin 1 gives `i += 2` no line of its own, so that it joins the code before it.
        if syntax.kotlin && begins_increment(token) {
            lines[last_code].kinds |= ARITHMETIC;
        } else if !matches!(token.kind(), "{" | "}") {
            last_code = token.line() as usize;
        }
        for line in token.lines() {
            let line = &mut lines[line as usize];
            line.kinds |= kinds[statements[token]];
            line.logs |= logging.covers(token);
            line.works |= !logging.covers(token) && !is_punctuation(token);
        }
    }
    LineKinds::new((1..=syntax.lines).map(|number| match lines[number as usize] {
        _ if damage.has(number) => ANY,
        // With kinds, the logging is an operand of a real statement, whose instructions may get this line.
        Line { logs: true, works: false, kinds: 0 } => LineKind::Logging as u8,
        line => line.kinds,
    }))
}

#[derive(Clone, Copy, Default)]
struct Line {
    kinds: u8,
    logs: bool,
    works: bool,
}

/// The brace that ends an inlined lambda is none, since the code that follows it gets its line.
fn is_punctuation(token: Node) -> bool {
    matches!(token.kind(), "{" | "}" | "(" | ")" | ";" | "," | "else") && token.parent().kind() != "lambda_literal"
}

fn begins_increment(token: Node) -> bool {
    let statement = token.parent().parent();
    let adds = || (statement.has("+=") || statement.has("-=")) && statement.has("integer_literal");
    statement.kind() == "assignment" && statement.at + 2 == token.at && adds()
}

fn operator(token: Node) -> u8 {
    let parent = token.parent().kind();
    if !token.is_token() || !parent.ends_with("_expression") && parent != "assignment" {
        return 0;
    }
    match token.kind() {
        "<" | "<=" | ">" | ">=" => CONDITION | ORDERING,
        "&" if parent == "cast_expression" => 0,
        "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "~" | "<<" | ">>" | ">>>" | "++" | "--" => ARITHMETIC,
        "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=" | ">>>=" => ARITHMETIC,
        _ => 0,
    }
}

fn kotlin(node: Node, statement: Node) -> u8 {
    let range = if statement.kind() == "for_statement" { ANY } else { ORDERING };
    match node.kind() {
        "when_subject" | "when_condition" | "?." | "as?" | "is" => CONDITION,
        "in" if node.parent().kind() != "for_statement" => CONDITION | ORDERING,
        "range_expression" => range,
        // The compiler turns these calls into instructions.
        "simple_identifier"
            if matches!(node.parent().kind(), "navigation_suffix" | "infix_expression" | "call_expression") =>
        {
            match node.text() {
                "plus" | "minus" | "times" | "div" | "rem" | "mod" | "floorDiv" | "inc" | "dec" | "unaryMinus"
                | "inv" => ARITHMETIC,
                "shl" | "shr" | "ushr" | "and" | "or" | "xor" => ARITHMETIC,
                "until" | "downTo" | "step" | "rangeTo" | "rangeUntil" | "indices" => range,
                "not" => CONDITION,
                // Their jump is the only one for a predicate such as `{ it.isPaid }`.
                "takeIf" | "takeUnless" | "find" | "findLast" => CONDITION,
                _ => 0,
            }
        }
        _ => 0,
    }
}
