//! The shapes of expressions, in both grammars.

use std::{iter::successors, ops::Range};

use crate::source::syntax::Node;

pub(super) struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

impl<'a> Node<'a> {
    /// Its bytes, without the comment that Kotlin's grammar may end it with.
    pub(super) fn span(self) -> Range<usize> {
        let last = self.all().next_back().unwrap_or(self);
        // A literal's closing quote may be no node.
        let literal =
            last.ancestors().take_while(|it| self.holds(*it) || *it == self).filter(|it| it.is_literal()).last();
        self.offset()..literal.unwrap_or(last).bytes().end
    }

    pub(super) fn code(self) -> &'a str {
        &self.text()[..self.span().len()]
    }

    /// Its code, unless that takes several lines.
    pub(super) fn inline(self) -> Option<&'a str> {
        Some(self.code()).filter(|code| !code.contains(['\n', '\r']))
    }

    /// Also an assignment.
    pub(super) fn binary(self) -> Option<Binary<'a>> {
        let kind = self.kind().trim_end_matches("_expression");
        let kinds = ["binary", "assignment", "additive", "multiplicative", "comparison", "equality", "infix", "range"];
        if !kinds.contains(&kind) && !matches!(kind, "conjunction" | "disjunction" | "elvis") {
            return None;
        }
        let mut children = self.children();
        Some(Binary { left: children.next()?, operator: children.next()?, right: children.next()? })
    }

    pub(super) fn is_parenthesized(self) -> bool {
        self.kind() == "parenthesized_expression"
    }

    /// Without the parentheses around it.
    pub(super) fn bare(self) -> Self {
        successors(Some(self), |it| it.first().filter(|_| it.is_parenthesized())).last().unwrap_or(self)
    }

    pub(super) fn last(self) -> Option<Self> {
        self.parts().last()
    }

    pub(super) fn is_literal(self) -> bool {
        let composed = matches!(self.kind(), "lambda_literal" | "object_literal" | "collection_literal");
        (self.kind().ends_with("_literal") && !composed) || matches!(self.kind(), "true" | "false" | "null")
    }

    pub(super) fn is_number(self) -> bool {
        self.is_literal() && self.text().starts_with(|first: char| first.is_ascii_digit())
    }

    pub(super) fn is_null(self) -> bool {
        self.bare().code() == "null"
    }

    /// Whether `!` before it, or a call after it, takes all of it.
    pub(super) fn binds_tightly(self) -> bool {
        let link = |it: &Self| it.receiver().filter(|_| !it.is_parenthesized() && it.kind() != "as_expression");
        let root = successors(Some(self), link).last().unwrap_or(self);
        let closed = ["this", "this_expression", "super", "super_expression", "method_invocation"];
        let braced = ["object_creation_expression", "when_expression", "try_expression", "object_literal"];
        root.is_name()
            || root.is_literal()
            || root.is_parenthesized()
            || [&closed[..], &braced].concat().contains(&root.kind())
    }

    /// Whether a capital begins it, as it does a type or a constant.
    pub(super) fn is_capitalized(self) -> bool {
        self.text().starts_with(char::is_uppercase)
    }

    /// The name that `a`, `a.b` or `a.b()` ends with.
    pub(super) fn last_name(self) -> Option<Self> {
        match self.kind() {
            _ if self.is_name() => Some(self),
            "field_access" => self.field("field"),
            _ => self.call().map(|call| call.name),
        }
    }

    /// The expressions that a call passes, without a trailing lambda.
    pub(super) fn arguments(self) -> Vec<Self> {
        let Some(list) = self.call().and_then(|call| call.arguments) else { return Vec::new() };
        if list.kind() == "argument_list" {
            return list.parts().collect();
        }
        let lists = [self.first().and_then(|callee| callee.child("call_suffix")), Some(list)];
        let lists = lists.into_iter().flatten().filter_map(|suffix| suffix.child("value_arguments"));
        lists.flat_map(Self::parts).filter_map(Self::last).collect()
    }
}
