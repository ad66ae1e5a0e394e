//! What Kotlin's compiler makes of Kotlin. Without types, most operators may be calls, and most calls may be inlined.

use super::{Asks, File, Marks, Need, Node, Role, operator, passes_on};

/// Inline functions of the library that add no jump and no arithmetic to those of their arguments.
const PLAIN: &[&str] = &["let", "also", "apply", "run", "with", "buildString", "error", "println", "print", "trim"];

pub(in super::super) const CONVERSIONS: &[&str] = &[
    "toByte",
    "toShort",
    "toInt",
    "toLong",
    "toFloat",
    "toDouble",
    "toChar",
    "toString",
    "toBigDecimal",
    "toBigInteger",
];

const PRECONDITIONS: &[&str] = &["require", "check"];

pub(super) fn in_order(node: Node) -> Vec<Node> {
    let mut children: Vec<_> = node.children().collect();
    // `a in b` is `b.contains(a)`.
    if node.kind() == "check_expression" && node.has("in") {
        children.reverse();
    }
    children
}

/// Adds the marks that follow those of its children.
pub(super) fn own<'a>(node: Node<'a>, file: &File<'a>, marks: &mut Marks<'a>) {
    let parent = node.parent();
    let joins = marks.concatenates(node);
    match node.kind() {
        "?:" | "?." => marks.add(parent, Role::HiddenNull, Need::Maybe),
        "as?" => marks.add(parent, Role::HiddenJump, Need::Maybe),
        ")" if parent.kind() == "for_statement" => {
            marks.add(parent, Role::HiddenArithmetic, Need::Any);
            match tests_twice(parent) {
                true => marks.add(parent, Role::HiddenJump, Need::Any),
                false => marks.add(parent, Role::Loop, Need::Always),
            }
        }
        "for_statement" => {
            if tests_twice(node) {
                marks.add(node, Role::HiddenJump, Need::Any);
            }
            marks.add(node, Role::HiddenArithmetic, Need::Any);
        }
        "call_expression" if parent.kind() != "call_expression" || node.call().is_none() => call(node, marks),
        "lambda_literal" | "anonymous_function" | "callable_reference" => marks.add(node, Role::Lambda, Need::Maybe),
        "jump_expression" if node.has("return") || node.has("return@") => {
            let value = node.last().filter(|it| it.kind() != "label");
            value.into_iter().for_each(|it| marks.add(it, Role::Return, Need::unless(node.has("return@"))));
        }
        "check_expression" | "range_test" => range(node, marks),
        "when_condition" if parent.parent().has("when_subject") => case(node, marks),
        _ => {}
    }
    if let Some(binary) = operator(node).filter(|_| !joins).map(|_| node.binary()) {
        let counts = binary.is_some_and(|it| it.left.is_number() || it.right.is_number());
        marks.add(node, Role::Operator, Need::unless(!counts || file.may_be_constant(node)));
    }
    if operator(node).is_some() || node.kind() == "assignment" {
        marks.add(node, Role::Convention, Need::Maybe);
    }
    condition(node, file, marks);
    let ends_lambda = parent.kind() == "statements" && parent.parent().kind() == "lambda_literal";
    let is_body = parent.kind() == "function_body" && parent.has("=");
    if (ends_lambda || is_body) && parent.last() == Some(node) && node.kind() != "jump_expression" {
        marks.add(node, Role::Return, Need::Maybe);
    }
}

/// Whether a `for` may test before its first round, and again after each, as one over `a..b` does.
fn tests_twice(each: Node) -> bool {
    let range = each.parts().filter(|part| !part.is_body()).last().and_then(|it| it.bare().binary());
    range.is_some_and(|it| !matches!(it.operator.text(), "until" | "..<"))
}

fn call<'a>(node: Node<'a>, marks: &mut Marks<'a>) {
    marks.add(node, Role::Call, Need::Always);
    match node.call().map_or("", |call| call.name.text()) {
        "isEmpty" | "isNotEmpty" | "isNotBlank" => marks.add(node, Role::Emptiness, Need::Maybe),
        name if [PLAIN, CONVERSIONS, PRECONDITIONS].concat().contains(&name) => {}
        _ => marks.add(node, Role::Inlined, Need::Any),
    }
}

fn range<'a>(check: Node<'a>, marks: &mut Marks<'a>) {
    let Some(range) = check.last().map(Node::bare).filter(|_| check.has("in")) else { return };
    if range.binary().is_some_and(|it| matches!(it.operator.text(), ".." | "..<" | "until")) {
        marks.add(check, Role::Low, Need::Maybe);
        marks.add(check, Role::High, Need::Maybe);
    } else if range.binary().is_some() || range.last_name().is_some_and(|name| name.text() == "indices") {
        marks.add(check, Role::HiddenJump, Need::Any);
    }
}

/// A `when` over constants is a switch, and the last test of an exhaustive one is the compiler's.
fn case<'a>(condition: Node<'a>, marks: &mut Marks<'a>) {
    match condition.first() {
        Some(test) if is_nullable_test(test) => marks.add(test, Role::HiddenJump, Need::Any),
        Some(test) if matches!(test.kind(), "type_test" | "range_test") => marks.add(test, Role::Test, Need::Maybe),
        Some(value) => {
            if !value.is_null() {
                marks.add(value, Role::HiddenNull, Need::Maybe);
            }
            marks.add(value, Role::Case, Need::Maybe);
        }
        None => {}
    }
}

fn is_nullable_test(node: Node) -> bool {
    node.has("is") && node.has("nullable_type")
}

fn condition<'a>(node: Node<'a>, file: &File<'a>, marks: &mut Marks<'a>) {
    let (tested, folds) = (is_condition(node), file.may_be_constant(node));
    match node.binary().and_then(|it| Some((Asks::of(it.operator.text())?, it))) {
        // The compiler weaves the test for null into such a comparison.
        Some((Asks::Equal, it)) if is_safe_call(it.left) || is_safe_call(it.right) => {
            marks.add(node, Role::HiddenJump, Need::Any);
        }
        Some((Asks::Equal, it)) => {
            let with_null = it.left.is_null() || it.right.is_null();
            if !with_null {
                marks.add(node, Role::HiddenNull, Need::Any);
            }
            // The value of `a == b` may be that of `equals`.
            marks.add(node, Role::Compare, Need::unless(folds || !(tested || with_null || it.operator.text() != "==")));
        }
        Some(_) => marks.add(node, Role::Compare, Need::unless(folds)),
        None if node.kind() == "check_expression" && is_nullable_test(node) => {
            marks.add(node, Role::HiddenJump, Need::Any);
        }
        None if passes_on(node) || node.kind() == "boolean_literal" => {}
        // Its branches may jump by themselves.
        None if tested && matches!(node.kind(), "if_expression" | "when_expression" | "elvis_expression") => {
            marks.add(node, Role::HiddenJump, Need::Any);
        }
        // Kotlin 1 computes `!a` without a jump.
        None if tested => marks.add(node, Role::Test, Need::unless(folds || !is_condition_through_negations(node))),
        None if node.kind() == "check_expression" && node.has("!") => marks.add(node, Role::Test, Need::Maybe),
        None => {}
    }
    if is_precondition(node) {
        marks.add(node, Role::Test, Need::Always);
    }
}

fn is_safe_call(node: Node) -> bool {
    let mut links = std::iter::successors(Some(node), |it| it.receiver());
    links.any(|it| it.has("as?") || it.parts().any(|part| part.kind() == "navigation_suffix" && part.has("?.")))
}

/// Whether it is what `require` or `check` tests.
fn is_precondition(node: Node) -> bool {
    let argument = node.parent();
    let call = argument.parent().parent().parent();
    let checks = |it: crate::source::constructs::Call| it.receiver.is_none() && PRECONDITIONS.contains(&it.name.text());
    argument.kind() == "value_argument" && call.call().is_some_and(checks) && call.arguments().first() == Some(&node)
}

/// Whether control goes one way or another by its value.
fn is_condition(node: Node) -> bool {
    let outer = node.ancestors().take_while(|it| it.is_parenthesized()).last().unwrap_or(node);
    let parent = outer.parent();
    node.is_named()
        && match parent.kind() {
            "if_expression" | "while_statement" | "do_while_statement" | "guard_condition" => !outer.is_body(),
            "when_condition" => !parent.parent().parent().has("when_subject"),
            "prefix_expression" | "conjunction_expression" | "disjunction_expression" => passes_on(parent),
            _ => false,
        }
}

fn is_condition_through_negations(node: Node) -> bool {
    is_condition(node.ancestors().take_while(|it| it.is_parenthesized() || it.is_negation()).last().unwrap_or(node))
}

/// Whether an assignment or an operator may be a call of that name.
pub(super) fn may_call(node: Node, name: &str) -> bool {
    let target = node.assigned().and_then(Node::last);
    let property = target.and_then(|it| if it.is_name() { Some(it) } else { it.child("simple_identifier") });
    let sets = property.is_some_and(|it| is_accessor(name, "set", it.text()));
    let stores = target.is_some_and(|it| it.kind() == "indexing_suffix") && matches!(name, "set" | "put");
    let names: &[&str] = match operator(node).map(|(token, _)| token.text()) {
        Some("+=") => &["add", "addAll", "put", "putAll", "plusAssign"],
        Some("-=") => &["remove", "removeAll", "subtract", "minusAssign"],
        Some("+") => &["add"],
        Some("-") => &["subtract", "negate"],
        Some("*" | "*=") => &["multiply"],
        Some("/" | "/=") => &["divide"],
        Some("%" | "%=") => &["remainder"],
        _ => &[],
    };
    sets || stores || names.contains(&name)
}

/// Whether `method` is the one that gets or sets `property`.
pub(in super::super) fn is_accessor(method: &str, verb: &str, property: &str) -> bool {
    let named = |rest: &str| rest.eq_ignore_ascii_case(property) || property.strip_prefix("is") == Some(rest);
    method.strip_prefix(verb).is_some_and(named) || (verb == "get" && method == property)
}
