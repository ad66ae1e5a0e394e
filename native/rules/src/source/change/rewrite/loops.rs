//! Loops whose condition the compiler writes.

use super::{Edit, Found, Role};
use crate::source::change::opcodes::Asks;

pub(super) fn skip(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    match found.mark.role {
        Role::Loop => {
            let body = node.last()?;
            // Java refuses the code behind a bare `break`.
            let leave = if found.method.is_kotlin() { "break;" } else { "if (true) break;" };
            Some(match body.child("{") {
                Some(brace) if body.is_body() && brace.offset() == body.offset() => {
                    Edit::wrap(brace, "", &format!(" {leave}"))
                }
                _ => Edit::wrap(
                    node.child(")")?,
                    "",
                    if found.method.is_kotlin() { " if (true) break else" } else { " if (true) break; else" },
                ),
            })
        }
        Role::Test | Role::Compare => {
            let around = node.ancestors().find(|it| !it.is_parenthesized())?;
            matches!(around.kind(), "while_statement" | "for_statement").then(|| Edit::wrap(node, "", " && false"))
        }
        _ => None,
    }
}

/// One more round of Kotlin's `for (i in 0 until n)`.
pub(super) fn shift(found: &Found) -> Option<Edit> {
    let range = found.mark.node.parts().filter(|part| !part.is_body()).last()?;
    if !found.method.is_kotlin() || found.step.asks() != Some(Asks::Less) {
        return None;
    }
    if let Some(indices) = range.last_name().filter(|it| it.text() == "indices") {
        let size = if found.method.calls(found.step.line, "length") { "length" } else { "size" };
        return Some(Edit::wrap(range, "0..", "").and(Edit::replace(indices, size)));
    }
    let binary = range.binary().filter(|it| matches!(it.operator.text(), "until" | "..<"))?;
    Some(Edit::new(binary.left.span().end..binary.right.offset(), ".."))
        .filter(|_| binary.left.kind() != "infix_expression")
}
