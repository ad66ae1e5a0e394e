//! The mutants of arms. They stand on no operator, so their line alone tells the arm.

use super::{Edit, Node, removal::may_need_call, returns::declared_type, smart_casts};
use crate::{
    facts::Mutation,
    source::change::{
        method::Method,
        opcodes::{ICONST_0, ICONST_1},
    },
};

/// In bytes. More code than this, from elsewhere and on one line, would explain nothing.
const LONGEST_STAND_IN: usize = 160;

/// `all` are the mutants of its method.
pub(in super::super) fn edit(method: &Method, mutation: &Mutation, all: &[&Mutation]) -> Option<Edit> {
    let site = mutation.site.as_deref().filter(|site| site.origin.is_none() && site.ignored_by.is_none())?;
    let description = &*mutation.description;
    if description == "skipped this arm" {
        return skip(method, mutation.line, site.branches());
    }
    let arm = beginning_on(method, mutation.line)?;
    let arms: Vec<_> = arm.parent().parts().filter(|it| it.is_arm()).collect();
    let other = match description.strip_prefix("replaced this arm with ") {
        None => return other_value(method, arm, mutation, all),
        Some("the default") => arms.iter().skip_while(|&&it| !is_default(it)).find(|&&it| is_entered(it)).copied(),
        Some("another") => {
            let line = method.outline.stand_ins.iter().find(|it| mutation.indexes.contains(&it.index))?.line;
            Some(beginning_on(method, line).filter(|it| arms.contains(it))?)
        }
        Some(_) => Some(*arms.iter().take_while(|it| **it != arm).last().filter(|_| is_default(arm))?),
    };
    if method.is_kotlin() { in_kotlin(method, arm, other) } else { in_java(arm, other, &arms) }
}

fn is_default(arm: Node) -> bool {
    arm.has("else") || arm.parts().any(|it| it.kind() == "switch_label" && it.has("default"))
}

/// Whether it is more than a label for the next.
fn is_entered(arm: Node) -> bool {
    arm.kind() != "switch_block_statement_group" || arm.parts().any(|it| it.kind() != "switch_label")
}

fn statements(arm: Node) -> Vec<Node> {
    let own: Vec<_> = match arm.child("control_structure_body") {
        Some(body) => body.child("statements").unwrap_or(body).parts().collect(),
        None => arm.parts().filter(|it| it.kind() != "switch_label").collect(),
    };
    match own[..] {
        [only] if only.kind() == "block" => only.parts().collect(),
        _ => own,
    }
}

/// The one arm whose code begins on that line.
fn beginning_on<'a>(method: &Method<'a>, line: u32) -> Option<Node<'a>> {
    let begins = |arm: &&Node| statements(**arm).first().unwrap_or(arm).line() == line && is_entered(**arm);
    let mut arms = method.file.arms.iter().filter(begins);
    let arm = *arms.next().filter(|_| arms.next().is_none())?;
    (!method.file.is_damaged(arm.parent())).then_some(arm)
}

/// Statements on one line.
fn joined(statements: &[Node], separator: &str) -> Option<String> {
    let code: Vec<_> = statements.iter().map(|it| it.inline()).collect::<Option<_>>()?;
    Some(code.join(separator)).filter(|it| it.len() <= LONGEST_STAND_IN)
}

fn braced(code: &str) -> String {
    if code.is_empty() { "{ }".into() } else { format!("{{ {code} }}") }
}

fn jumps(statement: &Node) -> bool {
    let kind = statement.kind().strip_suffix("_statement");
    matches!(kind, Some("break" | "continue" | "return" | "throw" | "yield"))
}

/// Without an `other`, the code after the switch takes its place.
fn in_java(arm: Node, other: Option<Node>, arms: &[Node]) -> Option<Edit> {
    let own = statements(arm);
    let (first, others) = (*own.first()?, other.map(statements).unwrap_or_default());
    let binds = |it: Node| it.parts().any(|label| label.kind() == "switch_label" && label.has("pattern"));
    let declares = others.iter().any(|it| it.kind() == "local_variable_declaration");
    if declares || binds(arm) || other.is_some_and(binds) {
        return None;
    }
    let mut code = joined(&others, " ")?;
    let ends = others.last().is_some_and(jumps);
    if arm.kind() == "switch_rule" {
        let body = arm.last()?;
        if body.inline().is_some() && !may_need_call(arm) {
            let short = other.and_then(|it| it.last()?.inline());
            return Some(Edit::replace(body, short.map_or_else(|| braced(&code), str::to_owned)));
        }
        let gives = other.and_then(Node::last).is_some_and(|it| it.kind() == "expression_statement");
        if gives && arm.parent().parent().is_value_switch() {
            code = format!("yield {code}");
        } else if !ends {
            code += " break;";
        }
        return (body.kind() == "block").then(|| Edit::wrap(first, &format!("if (true) {{ {} }} ", code.trim()), ""));
    }
    // The mutant leaves an arm alone that is reached from the one above.
    let above = arms.iter().take_while(|it| **it != arm).filter(|it| is_entered(**it)).last();
    let falls_on = other.is_some_and(|it| !ends && Some(&it) != arms.last());
    if falls_on || above.is_some_and(|&it| !statements(it).last().is_some_and(jumps)) {
        return None;
    }
    if !ends {
        code = format!("{code} break;").trim_start().into();
    }
    let last = *own.last()?;
    let replaceable = !may_need_call(arm) && own.iter().all(|it| it.kind() != "local_variable_declaration");
    Some(match (code.strip_suffix("break;"), &own[..]) {
        _ if replaceable && *last.lines().end() == first.line() => Edit::new(first.offset()..last.span().end, code),
        (Some(work), [only, _]) if replaceable && last.code() == "break;" && only.inline().is_some() => {
            Edit::replace(first, work.trim_end())
        }
        _ => Edit::wrap(first, &format!("if (true) {{ {code} }} "), ""),
    })
}

fn in_kotlin(method: &Method, arm: Node, other: Option<Node>) -> Option<Edit> {
    let tests = |it: Node| {
        it.parts().filter(|it| it.kind() != "control_structure_body").any(|it| smart_casts::tells(method, it))
    };
    let own = statements(arm);
    // The mutant of an arm that only jumps is in its test.
    let is_bare = |it: Node| {
        statements(it).first().is_none_or(|it| it.kind() == "jump_expression" && !it.has("throw") && !it.has("return"))
    };
    if arm.parent().parts().any(|it| it.is_arm() && tests(it))
        || is_bare(arm)
        || (is_default(arm) && other.is_none_or(is_bare))
    {
        return None;
    }
    let others = other.map(statements).unwrap_or_default();
    let code = joined(&others, "; ")?;
    let in_braces = arm.last()?.has("{");
    let bare = in_braces || matches!(others[..], [only] if only.kind() != "property_declaration");
    Some(Edit::new(own[0].offset()..own.last()?.span().end, if bare { code } else { braced(&code) }))
}

/// `turned` if the mutant only turns the last jump of the condition round.
fn skip(method: &Method, line: u32, turned: bool) -> Option<Edit> {
    let mut arms = method.file.arms.iter().filter(|it| it.child("->").is_some_and(|arrow| arrow.line() == line));
    let arm = *arms.next().filter(|it| arms.next().is_none() && !it.parent().has("when_subject"))?;
    let condition = arm.child("when_condition")?.first()?;
    let either = condition.kind() == "disjunction_expression";
    if method.file.is_damaged(arm.parent())
        || smart_casts::tells(method, condition)
        || (turned && condition.all().any(|it| it.has("||")))
    {
        return None;
    }
    Some(if either || !condition.binds_tightly() && condition.kind() == "if_expression" {
        Edit::wrap(condition, "(", ") && false")
    } else {
        Edit::wrap(condition, "", " && false")
    })
}

/// For an arm of Kotlin's whose value the function returns, which tells its type.
fn other_value(method: &Method, arm: Node, mutation: &Mutation, all: &[&Mutation]) -> Option<Edit> {
    let &[value] = &statements(arm)[..] else { return None };
    let passes = |it: &Node| {
        it.is_parenthesized() || matches!(it.kind(), "when_expression" | "if_expression" | "control_structure_body")
    };
    let user = arm.ancestors().find(|it| !passes(it))?;
    let returned = user.has("return") || (user.kind() == "function_body" && user.has("="));
    let branches = value.all().any(|it| matches!(it.kind(), "if_expression" | "when_expression" | "?:" | "?."));
    let function = method.file.scope(arm).filter(|it| !it.is_lambda())?;
    // A value class has the descriptor of what it wraps.
    let returns = |name: &str| declared_type(function).is_some_and(|it| it.code() == name);
    if !returned || branches || value.inline().is_none() {
        return None;
    }
    let alike = all.iter().filter(|it| (it.line, &it.description) == (mutation.line, &mutation.description)).count();
    let then = |call: &str| {
        if value.binds_tightly() { Edit::wrap(value, "", call) } else { Edit::wrap(value, "(", &format!("){call}")) }
    };
    let is_condition = value.is_logical() || matches!(value.kind(), "equality_expression" | "comparison_expression");
    let (_, kind) = method.facts.id.descriptor.rsplit_once(')')?;
    Some(match (kind, alike, mutation.site.as_ref()?.opcode) {
        // Each answer of a condition is a constant of its own, and has a mutant of its own.
        ("Z", 2, ICONST_1) if is_condition => then(".let { false }"),
        ("Z", 2, ICONST_0) if is_condition => then(".let { true }"),
        ("Z", 1, _) if value.kind() == "boolean_literal" => {
            Edit::replace(value, if value.text() == "true" { "false" } else { "true" })
        }
        ("Z", 1, _)
            if value.binds_tightly()
                && method.near(mutation.line).iter().filter(|it| it.asks().is_some()).count() < 2 =>
        {
            Edit::wrap(value, "!", "")
        }
        ("I", 1, _) if returns("Int") => then(" xor 1"),
        _ if !returns("String") => return None,
        (_, 1, _) if value.is_literal() && !value.text().contains('$') => Edit::replace(value, "\"83\""),
        (_, 1, _) => then(".let { \"83\" }"),
        _ => return None,
    })
}
