//! Finds the arms of a Kotlin `when` that have neither a switch's mutant nor that of a value.

use std::collections::BTreeMap;

use super::{
    logging::Logging,
    syntax::{Node, Syntax},
};
use crate::facts::Arm;

/// By the line of each arm's arrow. An `else` has no test, and goes by the line on which its code begins.
pub(super) fn find(syntax: &Syntax, logging: &Logging) -> BTreeMap<u32, Arm> {
    let mut arms = BTreeMap::new();
    for when in syntax.nodes().filter(|node| node.kind() == "when_expression" && !logging.covers(*node)) {
        let entries = || when.parts().filter(|part| part.kind() == "when_entry");
        let else_acts = entries().any(|entry| entry.has("else") && !is_empty(first_statement(entry)));
        for entry in entries() {
            let first = first_statement(entry);
            let arm = match first {
                // Without such an `else`, passing over an empty arm mostly changes nothing.
                _ if is_empty(first) => else_acts.then_some(Arm::Bare),
                Some(first) if only_jumps(first) => (!entry.has("else")).then_some(Arm::Bare),
                _ => (!when.has("when_subject") || first.is_some_and(throws)).then_some(Arm::WithCode),
            };
            arms.extend(entry.child("->").filter(|_| !entry.has("else")).or(first).map(Node::line).zip(arm));
        }
    }
    arms
}

fn first_statement(entry: Node) -> Option<Node> {
    let body = entry.child("control_structure_body")?;
    body.child("statements").unwrap_or(body).first()
}

fn is_empty(first: Option<Node>) -> bool {
    first.is_none_or(|statement| statement.text() == "Unit")
}

fn throws(statement: Node) -> bool {
    let fails =
        statement.call().is_some_and(|call| call.receiver.is_none() && matches!(call.name.text(), "error" | "TODO"));
    fails || statement.kind() == "jump_expression" && statement.has("throw")
}

fn only_jumps(statement: Node) -> bool {
    let leaves = ["break", "break@", "continue", "continue@"].iter().any(|word| statement.has(word));
    let bare_return = statement.has("return@") && statement.parts().all(|part| part.kind() == "label");
    statement.kind() == "jump_expression" && (leaves || bare_return)
}
