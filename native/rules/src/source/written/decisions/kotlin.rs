//! Kotlin's decisions.

use super::{Node, PerNode, Place, branch_on};

/// Marks the conditions of `node`, and counts the decisions that it makes without one.
pub(super) fn own(node: Node, places: &mut PerNode<Place>) -> u32 {
    mark_statements(node, places);
    match node.kind() {
        "if_expression" => branch_on(node.field("condition"), places),
        "while_statement" | "do_while_statement" => branch_on(node.parts().find(|part| !part.is_body()), places),
        "guard_condition" => branch_on(node.first(), places),
        "call_expression" => branch_on(precondition(node), places),
        "for_statement" => return 1,
        "when_expression" => return arms(node, places),
        _ => {}
    }
    chain(node, places)
}

/// The grammar reads `!f<T>()` as a call of `!f`, and `a in f<T>()` likewise.
pub(super) fn passes_on(node: Node) -> bool {
    node.kind() == "call_expression" && node.first().is_some_and(|callee| callee.is_negation() || compares(callee))
}

/// Whether it may take a jump to compute its value.
pub(super) fn compares(node: Node) -> bool {
    match node.kind() {
        "comparison_expression" | "equality_expression" => true,
        "check_expression" => node.has("in") || node.has("!"),
        _ => false,
    }
}

/// The condition of `require`, `check` or `assert`.
fn precondition(node: Node) -> Option<Node> {
    let call = node.call().filter(|call| matches!(call.name.text(), "require" | "check" | "assert"))?;
    let argument = call.arguments?.child("value_arguments")?.first()?;
    argument.parts().last().filter(|_| call.receiver.is_none_or(|receiver| receiver.text() == "kotlin"))
}

/// `a?.b?.c ?: d` asks one question: whether there is a value.
fn chain(node: Node, places: &mut PerNode<Place>) -> u32 {
    let absorbed = places[node].absorbed;
    if node.kind() == "elvis_expression" {
        node.parts().enumerate().for_each(|(at, side)| places[side].absorbed = at == 0 || absorbed);
        return 1;
    }
    let Some(receiver) = node.receiver() else { return 0 };
    let safe = node.has("as?") || node.parts().any(|part| part.kind() == "navigation_suffix" && part.has("?."));
    places[receiver].absorbed = absorbed || safe;
    u32::from(safe && !absorbed)
}

fn arms(when: Node, places: &mut PerNode<Place>) -> u32 {
    let entries = || when.parts().filter(|part| part.kind() == "when_entry");
    if !when.has("when_subject") {
        let conditions = entries().flat_map(Node::parts).filter(|part| part.kind() == "when_condition");
        conditions.for_each(|condition| branch_on(condition.first(), places));
        return 0;
    }
    let exhaustive = !places[when].statement || entries().any(|entry| entry.has("else"));
    (entries().count() as u32).saturating_sub(exhaustive.into())
}

/// Only a `when` whose value is used is known to be exhaustive.
fn mark_statements(node: Node, places: &mut PerNode<Place>) {
    let statement = places[node].statement;
    let last = node.parts().last().map(|part| part.at);
    let is_block = node.has("{");
    for part in node.parts() {
        places[part].statement = match node.kind() {
            "statements" => statement || Some(part.at) != last,
            "control_structure_body" | "when_entry" | "when_expression" | "try_expression" | "catch_block" => statement,
            "if_expression" => statement && part.is_body(),
            "prefix_expression" => statement,
            _ => is_block || node.is_loop(),
        };
    }
}
