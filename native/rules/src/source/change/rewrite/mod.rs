//! The edit that does to the source what a mutator does to the class file. Each module gives none where it could be wrong.

mod arithmetic;
pub(super) mod arms;
mod big;
mod conditions;
mod effects;
mod loops;
mod ranges;
mod removal;
mod returns;
mod smart_casts;

use super::{edit::Edit, marks::Role, method::Found, opcodes::IINC};
use crate::{
    facts::{Mutation, Operands, Stack},
    source::{lines, syntax::Node},
};

pub(super) fn edit(found: &Found, mutation: &Mutation) -> Option<Edit> {
    match mutation.mutator_name() {
        "NegateConditionals" => conditions::negate(found),
        "ConditionalsBoundary" => conditions::shift(found),
        "Math" | "Increments" | "InvertNegs" => arithmetic::replace(found),
        "VoidMethodCall" | "DroppedCall" => removal::remove(found),
        "LoggedCall" => removal::replace(found),
        "BigArithmetic" => big::replace(found, &mutation.description),
        "SkippedLoop" => loops::skip(found),
        mutator => returns::replace(found, mutator),
    }
}

pub(super) fn operands(found: &Found) -> Option<Operands> {
    let (step, node) = (found.step, found.mark.node);
    let binary = node.binary().filter(|_| matches!(found.mark.role, Role::Compare | Role::Operator))?;
    let is_zero = |it: Node| it.is_null() || it.bare().code() == "0";
    // Kotlin calls these for an operator.
    let for_operator = |name: &str| name.starts_with("compare") || name.starts_with("equals") || name == "areEqual";
    let called = found.previous_call().filter(|name| for_operator(name));
    let written = binary.left.bare().last_name().map(Node::text);
    let stack = match found.mark.role {
        Role::Operator if step.opcode == IINC => Stack::Neither,
        Role::Operator => Stack::Both,
        _ if step.compares_two() => Stack::Both,
        _ if !found.method.is_kotlin() => Stack::Left,
        _ if called.is_some() && called != written => Stack::Neither,
        _ if is_zero(binary.right) => Stack::Left,
        _ if is_zero(binary.left) => Stack::Right,
        _ => Stack::Neither,
    };
    let text = |it: Node| lines(it.code()).map(str::trim).collect::<Vec<_>>().join(" ").into();
    Some(Operands { left: text(binary.left), right: text(binary.right), stack })
}

impl Found<'_> {
    /// The name of the method that is called right before its instruction.
    fn previous_call(&self) -> Option<&str> {
        let steps = &self.method.outline.steps;
        let at = steps.partition_point(|it| it.index < self.step.index).checked_sub(1)?;
        steps[at].name.as_deref().filter(|_| self.step.follows_call())
    }
}
