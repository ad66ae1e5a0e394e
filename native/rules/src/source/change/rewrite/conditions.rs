//! Negated conditions and moved boundaries.

use super::{Edit, Found, Node, Role, loops, ranges, smart_casts};

pub(super) fn negate(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    let edit = match found.mark.role {
        // The test for null before it stays as it is, which `!=` would change too.
        Role::Compare | Role::Case if found.before.is_some_and(|it| it.node == node && it.role == Role::HiddenNull) => {
            return None;
        }
        Role::Compare => {
            let operator = node.binary()?.operator;
            let opposites = [("==", "!="), ("===", "!=="), ("<", ">="), (">", "<=")];
            // With NaN, `a < b` and `a >= b` are both false.
            let unordered = found.step.compares_floats() && operator.text().contains(['<', '>']);
            if unordered { not(node) } else { Edit::replace(operator, other(&opposites, operator.text())?) }
        }
        Role::Test | Role::Emptiness => not(node),
        Role::Case => not_case(found)?,
        Role::Low | Role::High => return ranges::negate(found),
        _ => return None,
    };
    if found.method.is_kotlin() { smart_casts::keep(found, edit) } else { Some(edit) }
}

pub(super) fn shift(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    match found.mark.role {
        Role::Compare => {
            let operator = node.binary()?.operator;
            Some(Edit::replace(operator, other(&[("<", "<="), (">", ">=")], operator.text())?))
        }
        Role::Low | Role::High => ranges::shift(found),
        Role::Loop => loops::shift(found),
        Role::Emptiness if found.previous_call() == Some("length") => {
            let name = node.call()?.name;
            let edit = Edit::new(name.offset()..node.span().end, "length >= 0");
            let stands_free = node.parent().is_logical() || !is_operand(node);
            Some(if stands_free { edit } else { Edit::wrap(node, "(", ")").and(edit) })
        }
        _ => None,
    }
}

fn other(pairs: &[(&'static str, &'static str)], one: &str) -> Option<&'static str> {
    pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|&(a, _)| a == one).map(|(_, b)| b)
}

/// Whether an operator or a call applies to it.
pub(super) fn is_operand(node: Node) -> bool {
    let parent = node.parent();
    let encloses = ["parenthesized", "if", "jump", "interpolated", "lambda", "assignment"];
    parent.kind().strip_suffix("_expression").is_some_and(|kind| !encloses.contains(&kind))
}

fn not(node: Node) -> Edit {
    let outer = if node.parent().is_parenthesized() { node.parent() } else { node };
    let without_sign = |sign: Node| Edit::replace(sign, "");
    let checks = matches!(node.kind(), "check_expression" | "type_test" | "range_test");
    if let Some(keyword) = node.child("is").or(node.child("in")).filter(|_| checks) {
        return node.child("!").map_or_else(|| Edit::wrap(keyword, "!", ""), without_sign);
    }
    if let Some(sign) = node.child("!").filter(|_| node.is_negation()) {
        return without_sign(sign);
    }
    match outer.parent().child("!").filter(|_| outer.parent().is_negation()) {
        Some(sign) => without_sign(sign),
        // Another `!` is the only operator that can stand before a `!` without parentheses, and a call after it cannot.
        None if node.binds_tightly() && node.parent().receiver() == Some(node) && !node.parent().is_parenthesized() => {
            Edit::wrap(node, "(!", ")")
        }
        None if node.binds_tightly() => Edit::wrap(node, "!", ""),
        None => Edit::wrap(node, "!(", ")"),
    }
}

fn not_case(found: &Found) -> Option<Edit> {
    let value = found.mark.node;
    if value.is_null() {
        return Some(Edit::replace(value, "is Any"));
    }
    (!found.step.compares_floats()).then(|| Edit::wrap(value, "!in setOf(", ")"))
}
