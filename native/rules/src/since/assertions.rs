//! What a statement of a test runs, apart from what it asserts.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::source::walk::{part, parts, spelling};

/// These call nothing of a value that they hold against literals. `assertNotEquals` is how `equals` gets tested.
const ASSERTIONS: [&str; 9] = [
    "assertEquals",
    "assertTrue",
    "assertFalse",
    "assertNull",
    "assertNotNull",
    "assertSame",
    "assertNotSame",
    "assertArrayEquals",
    "assertThat",
];
/// The same, for what follows `assertThat` or stands between Kotest's operands.
const MATCHERS: [&str; 17] = [
    "isEqualTo",
    "isTrue",
    "isFalse",
    "isNull",
    "isNotNull",
    "isZero",
    "isNotZero",
    "isPositive",
    "isNegative",
    "isNotNegative",
    "isGreaterThan",
    "isGreaterThanOrEqualTo",
    "isLessThan",
    "isLessThanOrEqualTo",
    "isBetween",
    "shouldBe",
    "shouldNotBe",
];
const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
const LIBRARY_CLASSES: [&str; 2] = ["Assert", "Assertions"];

/// The name of what `node` calls, with its receiver and its arguments.
fn call<'t, 'a>(node: Node<'t>, text: &'a str) -> Option<(&'a str, Option<Node<'t>>, Vec<Node<'t>>)> {
    let named = |list: Node<'t>| parts(list).into_iter().filter(Node::is_named).collect::<Vec<_>>();
    let field = |name| node.child_by_field_name(name);
    match (node.kind(), &parts(node)[..]) {
        ("method_invocation", _) => Some((spelling(field("name")?, text), field("object"), named(field("arguments")?))),
        ("infix_expression", &[left, name, right]) => Some((spelling(name, text), Some(left), vec![right])),
        ("call_expression", &[callee, suffix]) => {
            let [list] = parts(suffix)[..] else { return None };
            let list = Some(list).filter(|it| it.kind() == "value_arguments")?;
            let arguments = named(list).into_iter().map(|it| parts(it).pop()).collect::<Option<_>>()?;
            match (callee.kind(), &parts(callee)[..]) {
                ("simple_identifier", _) => Some((spelling(callee, text), None, arguments)),
                ("navigation_expression", &[receiver, name]) => {
                    Some((spelling(part(name, "simple_identifier")?, text), Some(receiver), arguments))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

fn is_literal(node: Node) -> bool {
    let plain = || !parts(node).iter().any(|it| it.kind().contains("interpolat"));
    match node.kind() {
        "string_literal" => plain(),
        "true" | "false" | "null" | "null_literal" | "boolean_literal" | "character_literal" => true,
        "integer_literal" | "long_literal" | "real_literal" | "hex_literal" | "bin_literal" => true,
        kind => kind.ends_with("_integer_literal") || kind.ends_with("_floating_point_literal"),
    }
}

fn expression(statement: Node) -> Node {
    if statement.kind() == "expression_statement" { statement.child(0).unwrap_or(statement) } else { statement }
}

/// The values that `statement` compares. A statement that asserts nothing is its own value.
fn operands<'t>(statement: Node<'t>, text: &str) -> Vec<Node<'t>> {
    let (mut open, mut values) = (vec![expression(statement)], Vec::new());
    while let Some(node) = open.pop() {
        let of_library = |it: Node| LIBRARY_CLASSES.contains(&spelling(it, text).rsplit('.').next().unwrap_or(""));
        match (call(node, text), node.kind(), &parts(node)[..]) {
            (Some((name, receiver, arguments)), ..)
                if ASSERTIONS.contains(&name) && receiver.is_none_or(of_library) =>
            {
                open.extend(arguments)
            }
            (Some((name, Some(receiver), arguments)), ..)
                if MATCHERS.contains(&name) && (node.kind() == "infix_expression" || asserts(receiver, text)) =>
            {
                open.extend(arguments.into_iter().chain([receiver]))
            }
            (_, "binary_expression" | "comparison_expression" | "equality_expression", &[left, sign, right])
                if COMPARISONS.contains(&sign.kind()) =>
            {
                open.extend([left, right])
            }
            (_, "parenthesized_expression", &[_, inner, _]) => open.push(inner),
            (_, "unary_expression" | "prefix_expression", &[sign, inner])
                if sign.kind() == "!" || sign.kind() == "-" && is_literal(inner) =>
            {
                open.push(inner)
            }
            _ if is_literal(node) => {}
            _ => values.push(node),
        }
    }
    values
}

/// Whether `statement` is an assertion of any library, whatever it runs.
pub(super) fn asserts(statement: Node, text: &str) -> bool {
    let chain = std::iter::successors(call(expression(statement), text), |(_, receiver, _)| call((*receiver)?, text));
    chain.map(|(name, ..)| name).any(|name| name.starts_with("assert") || name.starts_with("should"))
}

/// The code that `statement` runs; `None` if it only holds literals and one of the `locals` against each other.
pub(super) fn runs<'t>(statement: Node<'t>, text: &str, locals: &HashSet<&str>) -> Option<Node<'t>> {
    match operands(statement, text)[..] {
        [] => None,
        [value] if locals.contains(&text[value.byte_range()]) => None,
        [value] => Some(value),
        // Comparing two objects calls their methods.
        _ => Some(statement),
    }
}
