//! What the JVM's instructions mean for the source.

use crate::{facts::Step, names};

pub(super) const ICONST_0: u8 = 3;
pub(super) const ICONST_1: u8 = 4;
pub(super) const IINC: u8 = 132;
pub(super) const CHECKCAST: u8 = 192;
const INVOKEDYNAMIC: u8 = 186;

/// Instructions that could be taken for each other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family<'a> {
    Jumps,
    Arithmetic,
    Returns,
    Lambdas,
    /// Of the methods with this name.
    Calls(&'a str),
}

/// What a conditional jump asks. A compiler may jump on either answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asks {
    /// `==` or `!=`, or whether a boolean is true.
    Equal,
    Null,
    /// `<` or `>=`.
    Less,
    /// `>` or `<=`.
    Greater,
}

impl Asks {
    pub fn of(operator: &str) -> Option<Self> {
        match operator {
            "==" | "!=" | "===" | "!==" => Some(Self::Equal),
            "<" | ">=" => Some(Self::Less),
            ">" | "<=" => Some(Self::Greater),
            _ => None,
        }
    }
}

impl Step {
    pub(super) fn family(&self, kotlin: bool) -> Option<Family<'_>> {
        match self.opcode {
            _ if self.asks().is_some() => Some(Family::Jumps),
            96..=IINC => Some(Family::Arithmetic),
            172..=176 => Some(Family::Returns),
            INVOKEDYNAMIC => self.name.is_some().then_some(Family::Lambdas),
            _ => self.name.as_deref().map(|name| Family::Calls(if kotlin { names::plain(name) } else { name })),
        }
    }

    pub(super) fn asks(&self) -> Option<Asks> {
        match self.opcode {
            153 | 154 | 159 | 160 | 165 | 166 => Some(Asks::Equal),
            155 | 156 | 161 | 162 => Some(Asks::Less),
            157 | 158 | 163 | 164 => Some(Asks::Greater),
            198 | 199 => Some(Asks::Null),
            _ => None,
        }
    }

    /// Whether it is a jump on two values, by itself or with an `lcmp` or its like before it.
    pub(super) fn compares_two(&self) -> bool {
        (159..=166).contains(&self.opcode) || (148..=152).contains(&self.previous)
    }

    pub(super) fn compares_floats(&self) -> bool {
        (149..=152).contains(&self.previous)
    }

    pub(super) fn tests_boolean(&self) -> bool {
        matches!(self.opcode, 153 | 154) && !self.compares_two()
    }

    pub(super) fn follows_call(&self) -> bool {
        (182..=185).contains(&self.previous)
    }

    /// Whether it is a call such as `intValue`, which fails for null.
    pub(super) fn unboxes(&self) -> bool {
        let primitive = self.name.as_deref().and_then(|name| name.strip_suffix("Value"));
        matches!(primitive, Some("boolean" | "byte" | "char" | "short" | "int" | "long" | "float" | "double"))
    }

    /// Java's operator for it, with `neg` for a minus sign.
    pub(super) fn operator(&self) -> Option<&'static str> {
        match self.opcode {
            96..=119 => Some(["+", "-", "*", "/", "%", "neg"][usize::from(self.opcode - 96) / 4]),
            120..=131 => Some(["<<", ">>", ">>>", "&", "|", "^"][usize::from(self.opcode - 120) / 2]),
            _ => None,
        }
    }
}
