//! Finds the code that only serves logging: calls to loggers, and the statements that do nothing but lead to them.

use std::collections::{BTreeSet, HashSet};

use super::{
    constructs::Call,
    effects::Effects,
    loggers::{self, LoggerCall},
    syntax::{Node, PerNode, Syntax},
};
use crate::text::Text;

pub(super) struct Logging {
    calls: PerNode<Option<LoggerCall>>,
    covered: PerNode<bool>,
    /// The other calls within logging, by line and name. Not those that run only at some level, as a message lambda does.
    pub logged_calls: BTreeSet<(u32, Text)>,
}

/// What a statement does. Of several, the greatest stands for all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Does {
    Nothing,
    Log,
    Work,
}

impl Logging {
    /// Takes the `lines` on which the bytecode calls a logger.
    pub fn find(syntax: &Syntax, lines: &HashSet<u32>) -> Self {
        let calls = loggers::calls(syntax, lines);
        let mut covered = syntax.per_node(false);
        let mut logged_calls = BTreeSet::new();
        if !lines.is_empty() {
            let effects = Effects::new(syntax, &calls);
            let mut does = syntax.per_node(Does::Work);
            for node in syntax.nodes().rev() {
                (does[node], covered[node]) = match calls[node] {
                    Some(call) => (if call == LoggerCall::Message { Does::Log } else { Does::Work }, true),
                    None => judge(node, &does, &effects),
                };
            }
            let mut lazy = syntax.per_node(false);
            for node in syntax.nodes() {
                covered[node] |= covered[node.parent()];
                lazy[node] = lazy[node.parent()] || node.is_lambda() && covered[node];
                let always = covered[node] && !lazy[node] && !effects.is_guarded(node) && calls[node].is_none();
                let call = node.call().filter(|call| always && call.arguments.is_some());
                let call = call.filter(|call| !call.receiver.is_some_and(is_made_here));
                logged_calls.extend(call.map(|call| (call.name.line(), call.name.text().into())));
            }
        }
        Self { calls, covered, logged_calls }
    }

    pub fn covers(&self, node: Node) -> bool {
        self.covered[node]
    }

    pub fn is_call(&self, node: Node) -> bool {
        self.calls[node].is_some()
    }
}

/// Whether a receiver is an object for the message, as in `log.atInfo().addArgument(a)` or `new Json().put(a, b)`.
fn is_made_here(receiver: Node) -> bool {
    let makes = |call: Call| call.arguments.is_some() && !call.name.text().starts_with("get");
    receiver.kind() == "object_creation_expression" || receiver.call().is_some_and(makes)
}

/// What `node` does for the code around it, and whether it is logging as a whole.
fn judge(node: Node, does: &PerNode<Does>, effects: &Effects) -> (Does, bool) {
    let most = |parts: &mut dyn Iterator<Item = Node>| parts.map(|part| does[part]).max().unwrap_or(Does::Nothing);
    if let Some((header, bodies)) = control(node) {
        return match most(&mut bodies.into_iter()) {
            Does::Log if !header.iter().any(|&part| effects.acts(part)) => (Does::Log, true),
            // In `if (!file.delete()) log.warn(…)` the call is work, but the decision is not.
            Does::Log if (node.is_if() || node.has("?:")) && header.iter().all(|&part| effects.is_plain(part)) => {
                (Does::Work, true)
            }
            Does::Nothing if effects.is_guarded(node) && !header.iter().any(|&part| effects.acts(part)) => {
                (Does::Nothing, false)
            }
            _ if node.call().is_some() && effects.builds_message(node) => (Does::Nothing, false),
            _ => (Does::Work, false),
        };
    }
    let does = match node.kind() {
        "block"
        | "statements"
        | "control_structure_body"
        | "expression_statement"
        | "switch_rule"
        | "switch_block_statement_group" => most(&mut node.parts()),
        "lambda_literal" => most(&mut node.child("statements").into_iter()),
        "lambda_expression" => most(&mut node.field("body").into_iter()),
        "switch_label" if !node.has("guard") => Does::Nothing,
        "break_statement" if node.first().is_none() && node.parent().kind() == "switch_block_statement_group" => {
            Does::Nothing
        }
        "simple_identifier" if node.text() == "Unit" => Does::Nothing,
        _ if effects.builds_message(node) => Does::Nothing,
        _ => Does::Work,
    };
    (does, false)
}

/// The parts of an `if`, a loop, a switch, or a call or `?:` that stands for one: those that decide, and those that are run.
fn control(node: Node) -> Option<(Vec<Node>, Vec<Node>)> {
    match node.kind() {
        "switch_expression" => Some((vec![node.field("condition")?], node.field("body")?.parts().collect())),
        "when_expression" => Some(node.parts().flat_map(Node::parts).partition(|part| !part.is_body())),
        "elvis_expression" if node.parent().is_block() || node.parent().is_body() => {
            Some((vec![node.first()?], node.parts().skip(1).collect()))
        }
        _ if node.is_if() || node.is_loop() => Some(node.parts().partition(|part| !part.is_body())),
        _ => {
            let call = node.call()?;
            let argument = call.arguments?.first()?;
            let lambda = argument.child("lambda_literal").unwrap_or(argument);
            let runs_it = matches!(call.name.text(), "forEach" | "forEachIndexed" | "let" | "run" | "ifPresent");
            (runs_it && lambda.is_lambda()).then(|| (call.receiver.into_iter().collect(), vec![lambda]))
        }
    }
}
