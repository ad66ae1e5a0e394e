//! What each piece of a source must or may compile to.

mod java;
mod kotlin;

pub(super) use self::kotlin::{CONVERSIONS, is_accessor};
use super::{
    file::File,
    opcodes::{Asks, Family, IINC},
};
use crate::{facts::Step, source::syntax::Node};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark<'a> {
    pub node: Node<'a>,
    pub role: Role,
    pub need: Need,
}

/// How many instructions a mark stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Always,
    /// None or one.
    Maybe,
    Any,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// The jump of `<`, `==` and their like.
    Compare,
    /// The jump on a boolean that the node has given.
    Test,
    /// The jump by which Kotlin's library computes `isEmpty()` or its like in place.
    Emptiness,
    /// The jumps of `x in low..high`.
    Low,
    High,
    /// The jump of a `when`'s arm that compares the subject with a value.
    Case,
    /// The jump that leaves a for-each loop.
    Loop,
    /// A test for null that has no condition in the source, as of `?.`.
    HiddenNull,
    HiddenJump,
    Operator,
    HiddenArithmetic,
    /// A call by its name.
    Call,
    /// An assignment or an operator that Kotlin may turn into a call.
    Convention,
    /// The `append` of a string concatenation.
    Concatenation,
    /// The node is the value.
    Return,
    Lambda,
    /// A call that may be to an inline function whose copy has no lines of its own. It could hold anything.
    Inlined,
}

impl Need {
    fn unless(doubt: bool) -> Self {
        if doubt { Self::Maybe } else { Self::Always }
    }
}

impl<'a> Mark<'a> {
    pub fn callee(&self) -> Option<&'a str> {
        let name = self.node.call().map(|call| call.name).filter(|_| matches!(self.role, Role::Call | Role::Inlined));
        name.map(|name| name.text().trim_matches('`'))
    }

    pub fn is_of(&self, family: Family) -> bool {
        use Role::*;
        match family {
            Family::Jumps => {
                matches!(
                    self.role,
                    Compare | Test | Emptiness | Low | High | Case | Loop | HiddenNull | HiddenJump | Inlined
                )
            }
            Family::Arithmetic => matches!(self.role, Operator | HiddenArithmetic | Inlined),
            Family::Returns => self.role == Return,
            Family::Lambdas => self.role == Lambda,
            Family::Calls(name) => match self.role {
                Call => self.callee() == Some(name),
                Convention => kotlin::may_call(self.node, name),
                Concatenation => name == "append",
                _ => false,
            },
        }
    }

    /// Whether `step`, which is of its family, can be its instruction.
    pub fn fits(&self, step: &Step) -> bool {
        match self.role {
            Role::Compare => self.node.binary().is_some_and(|it| match Asks::of(it.operator.text()) {
                Some(Asks::Equal) if step.asks() == Some(Asks::Null) => it.left.is_null() || it.right.is_null(),
                asks => asks == step.asks(),
            }),
            Role::Test => step.tests_boolean(),
            // As `low <= x`, or as `x.compareTo(low) >= 0`.
            Role::Low => step.asks() == Some(if step.compares_two() { Asks::Greater } else { Asks::Less }),
            Role::High => matches!(step.asks(), Some(Asks::Less | Asks::Greater)),
            Role::Case => step.asks() == Some(if self.node.is_null() { Asks::Null } else { Asks::Equal }),
            Role::HiddenNull => step.asks() == Some(Asks::Null),
            Role::Operator => operator(self.node).is_some_and(|(token, meaning)| match (meaning, step.operator()) {
                ("++", _) => step.opcode == IINC || matches!(step.operator(), Some("+" | "-")),
                ("+" | "-", None) => token.text().ends_with('=') || self.node.parent().kind() == "assignment",
                ("~", compiled) => compiled == Some("^"),
                (_, compiled) => compiled == Some(meaning),
            }),
            _ => true,
        }
    }
}

/// The token of an arithmetic operator, and what it means in the words of [`Step::operator`]. `--` counts as `++`.
pub(super) fn operator(node: Node<'_>) -> Option<(Node<'_>, &str)> {
    if let Some(binary) = node.binary() {
        let meaning = match binary.operator.text().trim_end_matches('=') {
            "shl" => "<<",
            "shr" => ">>",
            "ushr" => ">>>",
            "and" => "&",
            "or" => "|",
            "xor" => "^",
            same @ ("+" | "-" | "*" | "/" | "%" | "<<" | ">>" | ">>>" | "&" | "|" | "^") => same,
            _ => return None,
        };
        return Some((binary.operator, meaning));
    }
    let unary =
        matches!(node.kind(), "unary_expression" | "update_expression" | "prefix_expression" | "postfix_expression");
    let meanings = [("-", "neg"), ("~", "~"), ("++", "++"), ("--", "++")];
    meanings.into_iter().filter(|_| unary).find_map(|(token, meaning)| Some((node.child(token)?, meaning)))
}

/// In the order in which their instructions are laid out.
pub(super) fn of_file<'a>(file: &File<'a>) -> Vec<Mark<'a>> {
    let (in_order, own): (fn(_) -> _, fn(_, _, &mut _)) =
        if file.syntax.kotlin { (kotlin::in_order, kotlin::own) } else { (java::in_order, java::own) };
    let mut marks = Marks { all: Vec::new(), text: file.syntax.per_node(false) };
    let mut open: Vec<_> = file.syntax.nodes().take(1).map(|root| (root, false)).collect();
    while let Some((node, left)) = open.pop() {
        if left || node.is_token() {
            own(node, file, &mut marks);
        } else {
            open.push((node, true));
            open.extend(Vec::into_iter(in_order(node)).rev().map(|child| (child, false)));
        }
    }
    marks.all
}

struct Marks<'a> {
    all: Vec<Mark<'a>>,
    /// Whether a node is known to be a string.
    text: crate::source::syntax::PerNode<bool>,
}

impl<'a> Marks<'a> {
    fn add(&mut self, node: Node<'a>, role: Role, need: Need) {
        self.all.push(Mark { node, role, need });
    }

    /// Notes whether `node` joins strings for certain, and marks it if it may.
    fn concatenates(&mut self, node: Node<'a>) -> bool {
        let sum = node.binary().filter(|it| matches!(it.operator.text(), "+" | "+="));
        if sum.is_some() || node.kind() == "string_literal" {
            self.add(node, Role::Concatenation, Need::Any);
        }
        let joins = sum.is_some_and(|it| self.text[it.left.bare()] || self.text[it.right.bare()]);
        self.text[node] = joins || node.kind() == "string_literal";
        joins
    }
}

/// Whether it leaves the jumps on its value to its parts.
fn passes_on(node: Node) -> bool {
    node.is_parenthesized() || node.is_negation() || node.is_logical()
}
