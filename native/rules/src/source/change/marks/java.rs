//! What javac makes of Java.

use super::{Asks, File, Marks, Need, Node, Role, operator, passes_on};

pub(super) fn in_order(node: Node) -> Vec<Node> {
    let mut children: Vec<_> = node.children().collect();
    children.sort_by_key(|child| child.role() == Some("update"));
    children
}

/// Adds the marks that follow those of its children.
pub(super) fn own<'a>(node: Node<'a>, file: &File<'a>, marks: &mut Marks<'a>) {
    let (parent, folds) = (node.parent(), file.may_be_constant(node));
    let joins = marks.concatenates(node);
    let compares = node.binary().is_some_and(|it| Asks::of(it.operator.text()).is_some());
    match node.kind() {
        _ if compares => marks.add(node, Role::Compare, Need::unless(folds)),
        "method_invocation" => marks.add(node, Role::Call, Need::Always),
        "lambda_expression" | "method_reference" => marks.add(node, Role::Lambda, Need::Always),
        "return_statement" => node.first().into_iter().for_each(|it| marks.add(it, Role::Return, Need::Always)),
        // The counter of an array.
        "enhanced_for_statement" => marks.add(node, Role::HiddenArithmetic, Need::Maybe),
        _ => {
            if let Some((_, meaning)) = operator(node).filter(|_| !joins) {
                let may_join = meaning == "+";
                marks.add(node, Role::Operator, Need::unless(folds || may_join));
            }
        }
    }
    if has_pattern(node) {
        marks.add(node, Role::HiddenJump, Need::Any);
    } else if !compares && !passes_on(node) && node.kind() != "ternary_expression" && is_condition(node) {
        match node.kind() {
            "true" | "false" => {}
            // javac jumps from each of its results.
            "switch_expression" => marks.add(node, Role::HiddenJump, Need::Any),
            _ => marks.add(node, Role::Test, Need::unless(folds)),
        }
    }
    match (parent.kind(), node.role()) {
        ("enhanced_for_statement", Some("value")) => marks.add(parent, Role::Loop, Need::Always),
        ("lambda_expression", Some("body")) if node.kind() != "block" => marks.add(node, Role::Return, Need::Maybe),
        _ => {}
    }
}

/// Its variables exist only where it matched, so no edit can negate it.
fn has_pattern(node: Node) -> bool {
    match node.kind() {
        "instanceof_expression" => node.field("name").or(node.field("pattern")).is_some(),
        kind => kind == "pattern",
    }
}

/// Whether control goes one way or another by its value.
fn is_condition(mut node: Node) -> bool {
    if !node.is_named() {
        return false;
    }
    loop {
        let parent = node.parent();
        match parent.kind() {
            _ if node.role() == Some("condition") => return parent.kind() != "switch_expression",
            "assert_statement" | "guard" => return parent.first() == Some(node),
            "parenthesized_expression" | "ternary_expression" => node = parent,
            "unary_expression" | "binary_expression" => return passes_on(parent),
            _ => return false,
        }
    }
}
