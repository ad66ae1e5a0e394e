//! Removed calls. The mutant still evaluates the receiver and the arguments.

use super::{Edit, Found, Node, Role, effects};

/// Exceptions that Java lets a `catch` name although nothing is declared to throw them.
const UNCHECKED: &[&str] = &[
    "Throwable",
    "Exception",
    "Error",
    "RuntimeException",
    "ArithmeticException",
    "ClassCastException",
    "IllegalArgumentException",
    "IllegalStateException",
    "IndexOutOfBoundsException",
    "NullPointerException",
    "NumberFormatException",
    "UnsupportedOperationException",
];

pub(super) fn remove(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    let inputs = match found.mark.role {
        Role::Call => node.call()?.receiver.into_iter().chain(node.arguments()).collect(),
        Role::Convention => assigned_from(found, node)?,
        _ => return None,
    };
    let effects: Vec<_> = inputs.into_iter().flat_map(|it| effects::of(found, it)).collect();
    if found.method.is_kotlin() { in_kotlin(found, node, &effects) } else { in_java(found, node, &effects) }
}

/// A call whose result is used gives way to zero.
pub(super) fn replace(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    let zero = match found.step.gives.as_deref()? {
        "Z" => "false",
        "I" => "0",
        "J" => "0L",
        _ => return None,
    };
    let mut inputs =
        node.call().filter(|_| found.mark.role == Role::Call)?.receiver.into_iter().chain(node.arguments());
    inputs.all(|it| effects::of(found, it).is_empty()).then(|| Edit::replace(node, zero))
}

/// What Kotlin's `a.b = c`, `a[b] = c` or `a += b` evaluates before its call.
fn assigned_from<'a>(found: &Found, assignment: Node<'a>) -> Option<Vec<Node<'a>>> {
    let binary = assignment.binary().filter(|_| assignment.kind() == "assignment")?;
    let mut target: Vec<_> = binary.left.parts().collect();
    let last = target.pop()?;
    let sets = found.step.name.as_deref().is_some_and(|name| name.starts_with("set") || name == "put");
    match (binary.operator.text(), last.kind()) {
        // The grammar does not nest the links of `a.b.c`.
        _ if target.len() > 1 => return None,
        ("=", "indexing_suffix") => target.extend(last.parts()),
        ("=", _) => {}
        (_, "simple_identifier") if !sets => target.push(last),
        _ => return None,
    }
    Some(target.into_iter().chain([binary.right]).collect())
}

fn in_java(found: &Found, call: Node, effects: &[Node]) -> Option<Edit> {
    let around = call.parent();
    let (whole, listed) = match around.kind() {
        "expression_statement" => (around, around.parent().is_block()),
        "lambda_expression" => (call, false),
        _ => return None,
    };
    if effects::unboxes(found, whole) {
        return None;
    }
    let keeps_catch = may_need_call(call);
    if let Some(rest) = rest_of_chain(call, effects).filter(|_| !keeps_catch && whole != call) {
        return Some(Edit::new(rest..call.span().end, ""));
    }
    let mut statements = effects::statements(found, effects)?;
    if keeps_catch || call.inline().is_none() {
        statements.push("if (false) ".into());
        let (before, end) = (statements.join(" "), if whole == call { "; }" } else { " }" });
        return Some(if listed {
            Edit::wrap(whole, &before, "")
        } else {
            Edit::wrap(whole, &format!("{{ {before}"), end)
        });
    }
    let text = statements.join(" ");
    Some(Edit::replace(
        whole,
        match &statements[..] {
            _ if listed => text,
            [] => "{ }".into(),
            [_] if whole != call && effects::is_statement(effects[0]) && around.parent().kind() != "switch_rule" => {
                text
            }
            _ => format!("{{ {text} }}"),
        },
    ))
}

/// Where the last link of `a.b().c(d)` begins, if the links before it are all that must stay.
fn rest_of_chain(call: Node, effects: &[Node]) -> Option<usize> {
    let receiver =
        call.call()?.receiver.filter(|&it| effects == [it] && (it.call().is_some() || effects::is_statement(it)))?;
    let dot = call.all().find(|it| it.offset() >= receiver.span().end && matches!(it.kind(), "." | "?."))?;
    Some(dot.offset()).filter(|_| dot.line() == *call.lines().end())
}

/// Whether it may be the only call that throws what a `catch` around it names. Java would then refuse that `catch`.
pub(super) fn may_need_call(call: Node) -> bool {
    let within = call.ancestors().take_while(|it| !it.is_lambda() && it.kind() != "class_body");
    let catches = within.filter(|it| it.role() == Some("body")).flat_map(|it| it.parent().parts());
    let types = catches.filter_map(|it| it.child("catch_formal_parameter")?.child("catch_type")).flat_map(Node::parts);
    types.into_iter().any(|it| !UNCHECKED.contains(&it.text()))
}

fn in_kotlin(found: &Found, node: Node, effects: &[Node]) -> Option<Edit> {
    if found.step.gives.as_deref() == Some("Ljava/lang/Void;") {
        return never_returning(node, effects);
    }
    let parent = node.parent();
    let is_unit = matches!(found.step.gives.as_deref(), Some("V"))
        || found.method.facts.id.descriptor.ends_with("Continuation;)Ljava/lang/Object;");
    let unused = is_unused(node);
    if let Some(rest) = rest_of_chain(node, effects).filter(|_| unused) {
        return Some(Edit::new(rest..node.span().end, ""));
    }
    let safe = node.first().and_then(Node::last).is_some_and(|it| it.has("?."));
    let receiver = node.call().and_then(|it| it.receiver);
    if safe && effects.iter().any(|&it| !receiver.is_some_and(|receiver| receiver == it || receiver.holds(it))) {
        return None;
    }
    let mut parts: Vec<_> = effects.iter().map(|it| it.inline().map(str::to_owned)).collect::<Option<_>>()?;
    let listed = parent.kind() == "statements";
    let is_arm = parent.kind() == "control_structure_body";
    if node.inline().is_none() {
        parts.push("if (false) ".into());
        return (listed && unused).then(|| Edit::wrap(node, &parts.join("; "), ""));
    }
    if !unused {
        // With `?.` the value could be null, and `a?.b() ?: c` depends on that.
        let ends_lambda = listed && parent.parent().kind() == "lambda_literal";
        parts.push("Unit".into());
        if safe || !(is_unit || ends_lambda || listed || is_arm) {
            return None;
        }
    }
    let text = parts.join("; ");
    Some(Edit::replace(
        node,
        match parts.len() {
            _ if listed => text,
            0 => "{ }".into(),
            1 => text,
            _ if is_arm => format!("{{ {text} }}"),
            _ => format!("run {{ {text} }}"),
        },
    ))
}

/// Behind a call that returns `Nothing`, the compiler throws a `RuntimeException` of a class that no source can name.
fn never_returning(call: Node, effects: &[Node]) -> Option<Edit> {
    let parent = call.parent();
    let ends = matches!(parent.kind(), "statements" | "control_structure_body" | "function_body" | "elvis_expression");
    let mut parts: Vec<_> = effects.iter().map(|it| it.inline()).collect::<Option<_>>()?;
    parts.push("throw RuntimeException()");
    let text = parts.join("; ");
    let safe = call.first().and_then(Node::last).is_some_and(|it| it.has("?."));
    (ends && !safe).then(|| Edit::replace(call, if effects.is_empty() { text } else { format!("run {{ {text} }}") }))
}

/// Whether Kotlin takes it as a statement, and not as the value of the code around it.
fn is_unused(mut node: Node) -> bool {
    loop {
        let parent = node.parent();
        match parent.kind() {
            "statements" if parent.last() != Some(node) => return true,
            "function_body" => return parent.has("{"),
            "anonymous_initializer" | "secondary_constructor" | "finally_block" => return true,
            _ if parent.is_loop() => return node.is_body(),
            "if_expression" if !node.is_body() => return false,
            "if_expression" if !parent.has("else") => return true,
            "statements"
            | "control_structure_body"
            | "if_expression"
            | "when_entry"
            | "when_expression"
            | "try_expression"
            | "catch_block" => node = parent,
            _ => return false,
        }
    }
}
