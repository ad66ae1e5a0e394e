//! Java's decisions.

use super::{Node, PerNode, Place, branch_on};

/// Marks the conditions of `node`, and counts the decisions that it makes without one.
pub(super) fn own(node: Node, places: &mut PerNode<Place>) -> u32 {
    mark_results(node, places);
    match node.kind() {
        "if_statement" | "while_statement" | "do_statement" | "for_statement" | "ternary_expression" => {
            branch_on(node.field("condition"), places);
        }
        "assert_statement" | "guard" => branch_on(node.first(), places),
        "enhanced_for_statement" => return 1,
        "switch_block" => return ways(node).saturating_sub(1),
        _ => {}
    }
    0
}

/// Where a ternary is a condition, javac jumps from each of its results.
pub(super) fn passes_on(node: Node) -> bool {
    node.kind() == "ternary_expression"
}

/// It does so for a switch too, whose results may lie deep within blocks.
fn mark_results(node: Node, places: &mut PerNode<Place>) {
    let place = places[node];
    let yields_condition = if node.kind() == "switch_expression" && node.is_value_switch() {
        place.branching
    } else {
        place.yields_condition
    };
    if yields_condition {
        node.parts().for_each(|part| places[part].yields_condition = true);
        if node.kind() == "yield_statement" || node.kind() == "expression_statement" && node.is_body() {
            branch_on(node.first(), places);
        }
    }
}

/// Whether it takes a jump to compute its value.
pub(super) fn compares(node: Node) -> bool {
    match node.kind() {
        "binary_expression" => ["<", "<=", ">", ">=", "==", "!="].iter().any(|operator| node.has(operator)),
        "instanceof_expression" => node.field("name").or(node.field("pattern")).is_some(),
        _ => false,
    }
}

/// The ways through a switch. Labels that share their statements are one.
fn ways(block: Node) -> u32 {
    let is_label = |part: &Node| part.kind() == "switch_label";
    let is_empty = |arm: &Node| arm.parts().all(|part| is_label(&part));
    let arms =
        block.parts().filter(|arm| !is_empty(arm)).count() + block.parts().last().filter(is_empty).iter().count();
    let covers_all = |label: Node| label.has("default") || label.has("pattern") || label.has("null_literal");
    let exhaustive =
        block.parent().is_value_switch() || block.parts().flat_map(Node::parts).filter(is_label).any(covers_all);
    arms as u32 + u32::from(!exhaustive)
}
