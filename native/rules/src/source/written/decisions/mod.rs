//! Counts decisions as a compiler's jumps would, if it added none of its own.

mod java;
mod kotlin;

use super::{
    logging::Logging,
    syntax::{Node, PerNode, Syntax},
};

/// What the code around an expression does with it.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Control goes one way or another by its value.
    branching: bool,
    /// It lies in a Java switch that is branching.
    yields_condition: bool,
    /// A later link of its chain has counted for all safe calls.
    absorbed: bool,
    /// It is not known to be used as a value.
    statement: bool,
}

/// The decisions of each node itself, without those of its descendants.
pub(super) fn count(syntax: &Syntax, logging: &Logging) -> PerNode<u32> {
    let mut places = syntax.per_node(Place::default());
    let mut decisions = syntax.per_node(0);
    for node in syntax.nodes().filter(|&node| !logging.covers(node)) {
        let place = places[node];
        let own = if syntax.kotlin { kotlin::own(node, &mut places) } else { java::own(node, &mut places) };
        let parts_branch = node.is_logical() || node.is_negation();
        let passes_on = node.kind() == "parenthesized_expression"
            || if syntax.kotlin { kotlin::passes_on(node) } else { java::passes_on(node) };
        if parts_branch || passes_on {
            let operands = node.parts().filter(|part| part.kind() != "call_suffix");
            operands.for_each(|part| places[part].branching |= parts_branch || place.branching);
        }
        let compares = if syntax.kotlin { kotlin::compares(node) } else { java::compares(node) };
        let constant = matches!(node.kind(), "true" | "false" | "boolean_literal");
        let jumps = (place.branching || compares) && !(parts_branch || passes_on || constant);
        decisions[node] = own + u32::from(jumps);
    }
    decisions
}

fn branch_on(condition: Option<Node>, places: &mut PerNode<Place>) {
    if let Some(condition) = condition {
        places[condition].branching = true;
    }
}
