//! PIT's replacements of arithmetic.

use super::{Edit, Found, Node, Role};
use crate::source::change::{expression::Binary, marks::operator};

pub(super) fn replace(found: &Found) -> Option<Edit> {
    let node = found.mark.node;
    let (token, meaning) = operator(node).filter(|_| found.mark.role == Role::Operator)?;
    let narrow = matches!(found.step.takes.as_deref(), Some("B" | "C" | "S"));
    let other = match (token.text(), meaning) {
        // Both operators make an `int` of a narrower type.
        (_, "neg" | "~") => return Some(Edit::replace(token, if narrow || meaning == "~" { "+" } else { "" })),
        ("++", _) => "--",
        ("--", _) => "++",
        ("and", _) => "or",
        ("or" | "xor", _) => "and",
        ("shl", _) => "shr",
        ("shr" | "ushr", _) => "shl",
        (_, "+") => "-",
        (_, "-") => "+",
        (_, "*") => "/",
        (_, "/" | "%") => "*",
        (_, "&") => "|",
        (_, "|" | "^") => "&",
        (_, "<<") => ">>",
        _ => "<<",
    };
    let edit = Edit::replace(token, if token.text().ends_with('=') { format!("{other}=") } else { other.into() });
    match node.binary() {
        None => Some(edit),
        Some(binary) if found.method.is_kotlin() => in_kotlin(found, &binary, other).map(|more| edit.and(more)),
        Some(_) if node.kind() == "assignment_expression" => Some(edit),
        Some(binary) => Some(edit.and(parentheses(node, &binary, other))),
    }
}

/// Java's bit operators differ in precedence.
fn parentheses(node: Node, binary: &Binary, other: &str) -> Edit {
    let rank = |operator: &str| ["|", "^", "&"].iter().position(|it| *it == operator);
    let rank_of = |it: Node| it.binary().and_then(|it| rank(it.operator.text()));
    let Some(new) = rank(other) else { return Edit::default() };
    // `&`, `|` and `^` are associative, so equal ranks need none.
    let loose = [binary.left, binary.right].into_iter().filter(|&it| rank_of(it).is_some_and(|rank| rank < new));
    let whole = rank_of(node.parent()).is_some_and(|rank| rank > new).then_some(node);
    loose.chain(whole).fold(Edit::default(), |edit, it| edit.and(Edit::wrap(it, "(", ")")))
}

/// What else must change for Kotlin's types to allow the new operator.
fn in_kotlin(found: &Found, binary: &Binary, other: &str) -> Option<Edit> {
    // The mutant of an unsigned number divides and shifts as a signed one does.
    if matches!(other, "/" | "shr") && found.method.calls(found.step.line, "constructor") {
        return None;
    }
    let right = binary.right.bare();
    let converted = right.last_name().is_some_and(|it| matches!(it.text(), "code" | "toInt"));
    if binary.operator.text() != "-" || converted || right.is_number() || found.step.opcode != 100 {
        return Some(Edit::default());
    }
    // Characters can be subtracted, but not added.
    let codes = || {
        let code =
            |it: Node| if it.binds_tightly() { Edit::wrap(it, "", ".code") } else { Edit::wrap(it, "(", ").code") };
        code(binary.left).and(code(binary.right))
    };
    match found.step.takes.as_deref() {
        _ if right.kind() == "character_literal" => Some(codes()),
        Some("C") => Some(codes()),
        Some(_) => Some(Edit::default()),
        None => (binary.left.is_number() || !may_be_character(found, right)).then(Edit::default),
    }
}

/// For an operand whose type the class file does not declare.
fn may_be_character(found: &Found, operand: Node) -> bool {
    const CALOAD: u8 = 52;
    const I2C: u8 = 146;
    let declares = |it: &Node| {
        it.kind() == "property_declaration"
            && it.child("variable_declaration").and_then(Node::first).is_some_and(|name| name.text() == operand.text())
    };
    match found.step.previous {
        CALOAD | I2C => true,
        // A constant, or a variable of the compiler's.
        1..=21 => !found.method.file.syntax.nodes().find(declares).and_then(Node::last).is_some_and(Node::is_number),
        _ => matches!(operand.kind(), "if_expression" | "when_expression"),
    }
}
