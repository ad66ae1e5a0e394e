//! What Java and Kotlin both have, under the different names that their grammars give it.

use super::syntax::Node;

pub(super) struct Call<'a> {
    pub name: Node<'a>,
    pub receiver: Option<Node<'a>>,
    /// `None` where Kotlin reads a property.
    pub arguments: Option<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn call(self) -> Option<Call<'a>> {
        let member = |access: Self, arguments| {
            let name = access.child("navigation_suffix")?.child("simple_identifier")?;
            Some(Call { name, receiver: access.first(), arguments })
        };
        match self.kind() {
            "method_invocation" => Some(Call {
                name: self.field("name")?,
                receiver: self.field("object"),
                arguments: self.field("arguments"),
            }),
            "call_expression" => {
                // The grammar may read `f(a) { }` as a call of `f(a)`.
                let first = self.first()?;
                let callee = if first.kind() == "call_expression" { first.first()? } else { first };
                let arguments = self.child("call_suffix");
                if callee.is_name() {
                    Some(Call { name: callee, receiver: None, arguments })
                } else {
                    member(callee, arguments)
                }
            }
            "navigation_expression" => member(self, None),
            _ => None,
        }
    }

    /// The link before this one in a chain such as `a.b()[c]!!`.
    pub fn receiver(self) -> Option<Self> {
        match self.kind() {
            "method_invocation" | "field_access" => self.field("object"),
            "call_expression"
            | "navigation_expression"
            | "indexing_expression"
            | "postfix_expression"
            | "as_expression"
            | "array_access"
            | "directly_assignable_expression"
            | "parenthesized_expression" => self.first(),
            _ => None,
        }
    }

    pub fn is_lambda(self) -> bool {
        matches!(self.kind(), "lambda_expression" | "lambda_literal" | "anonymous_function")
    }

    /// `&&` or `||`.
    pub fn is_logical(self) -> bool {
        self.has("&&") || self.has("||")
    }

    pub fn is_negation(self) -> bool {
        matches!(self.kind(), "unary_expression" | "prefix_expression") && self.has("!")
    }

    pub fn is_if(self) -> bool {
        matches!(self.kind(), "if_statement" | "if_expression")
    }

    pub fn is_loop(self) -> bool {
        matches!(
            self.kind(),
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" | "do_while_statement"
        )
    }

    /// Whether its parts are statements.
    pub fn is_block(self) -> bool {
        matches!(self.kind(), "block" | "constructor_body" | "statements" | "switch_block_statement_group")
    }

    /// Whether it is what an `if`, a loop or an arm runs.
    pub fn is_body(self) -> bool {
        let parent = self.parent();
        self.kind() == "control_structure_body"
            || parent.kind() == "switch_rule" && self.kind() != "switch_label"
            || (parent.is_if() || parent.is_loop())
                && matches!(self.role(), Some("consequence" | "alternative" | "body"))
    }

    pub fn begins_statement(self) -> bool {
        let parent = self.parent();
        let lists = matches!(
            parent.kind(),
            "program"
                | "source_file"
                | "class_body"
                | "interface_body"
                | "enum_body"
                | "enum_body_declarations"
                | "enum_class_body"
        );
        lists
            || parent.is_block()
            || self.is_body()
            || matches!(self.kind(), "block" | "switch_label" | "function_body")
    }

    /// Whether a Java switch is an expression.
    pub fn is_value_switch(self) -> bool {
        let statement = if self.parent().kind() == "expression_statement" { self.parent() } else { self };
        let around = statement.parent();
        around.kind() == "switch_rule"
            || !(around.is_block() || statement.is_body() || around.kind() == "labeled_statement")
    }

    pub fn is_arm(self) -> bool {
        matches!(self.kind(), "switch_block_statement_group" | "switch_rule" | "when_entry")
    }

    /// What an assignment, `++` or `--` changes.
    pub fn assigned(self) -> Option<Self> {
        let changes = match self.kind() {
            "assignment" | "assignment_expression" | "update_expression" => true,
            "prefix_expression" | "postfix_expression" => self.has("++") || self.has("--"),
            _ => false,
        };
        self.first().filter(|_| changes)
    }
}
