//! A source file, divided into groups of lines. A compiler may give an instruction any line of its statement, so the
//! statements that share a line are matched together.

use std::{collections::HashSet, ops::Range};

use super::marks::{self, Mark, Role};
use crate::source::{
    misreading::is_misread,
    syntax::{Node, PerNode, Syntax},
};

pub(super) struct File<'a> {
    pub syntax: &'a Syntax<'a>,
    pub text: &'a str,
    /// Of each `switch` and `when`.
    pub arms: Vec<Node<'a>>,
    lines: Vec<Range<usize>>,
    /// For each line, the line that names its group.
    groups: Vec<u32>,
    /// By group, in the order of evaluation.
    marks: Vec<Vec<Mark<'a>>>,
    /// By group.
    misread: Vec<bool>,
    scopes: PerNode<Option<Node<'a>>>,
    damaged: PerNode<bool>,
    constant: PerNode<bool>,
}

impl<'a> File<'a> {
    pub fn new(syntax: &'a Syntax<'a>, text: &'a str) -> Self {
        let (mut statements, mut scopes) = (syntax.per_node(None), syntax.per_node(None));
        for node in syntax.nodes() {
            let parent = node.parent();
            let begins = node.begins_statement() || node.kind() == "when_entry";
            statements[node] = if begins { Some(node) } else { statements[parent] };
            scopes[node] = if is_scope(parent) { Some(parent) } else { scopes[parent] };
        }
        let mut damaged = syntax.per_node(false);
        for node in syntax.nodes().rev() {
            damaged[node] |= node.is_broken() || (syntax.kotlin && is_misread(node));
            damaged[node.parent()] |= damaged[node];
        }
        let mut file = Self {
            syntax,
            text,
            arms: syntax.nodes().filter(|it| it.is_arm()).collect(),
            lines: lines(text),
            groups: groups(syntax, &statements),
            marks: syntax.per_line(Vec::new()),
            misread: syntax.per_line(false),
            scopes,
            damaged,
            constant: constants(syntax),
        };
        for mark in marks::of_file(&file) {
            let group = file.group(statements[mark.node].unwrap_or(mark.node).line());
            file.marks[group].push(mark);
            // Kotlin gives the return of an expression body the line on which that ends.
            let last = file.group(*mark.node.lines().end());
            if mark.role == Role::Return && mark.node.parent().kind() == "function_body" && last != group {
                file.marks[last].push(mark);
            }
        }
        // Kotlin's grammar reads `a + f<T>()` as a call of `a + f`.
        for call in syntax.nodes().filter(|node| node.kind() == "call_expression") {
            let group = file.group(call.line());
            file.misread[group] |= call.first().is_some_and(|it| {
                it.binary().is_some() || it.kind() == "prefix_expression" || it.kind() == "check_expression"
            });
        }
        file
    }

    /// Its bytes, without its end.
    pub fn line(&self, number: u32) -> Option<Range<usize>> {
        self.lines.get((number as usize).checked_sub(1)?).cloned()
    }

    /// 0 for a line that the file lacks.
    pub fn group(&self, line: u32) -> usize {
        self.groups.get(line as usize).map_or(0, |&group| group as usize)
    }

    pub fn marks(&self, group: usize) -> &[Mark<'a>] {
        if self.misread[group] { &[] } else { &self.marks[group] }
    }

    /// The function, lambda or class around `node`.
    pub fn scope(&self, node: Node) -> Option<Node<'a>> {
        self.scopes[node]
    }

    /// Whether the grammar did not understand all of it.
    pub fn is_damaged(&self, node: Node) -> bool {
        self.damaged[node]
    }

    /// Whether the compiler may compute it, and leave no instruction for its operators.
    pub fn may_be_constant(&self, node: Node) -> bool {
        self.constant[node]
    }
}

fn is_scope(node: Node) -> bool {
    let named = ["method_declaration", "function_declaration", "getter", "setter", "function_value_parameters"];
    let types = ["class_declaration", "object_declaration", "class_body", "enum_body", "interface_body"];
    node.at == 0 || node.is_lambda() || named.contains(&node.kind()) || types.contains(&node.kind())
}

fn lines(text: &str) -> Vec<Range<usize>> {
    let bytes = |line: &str| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        start..start + line.len()
    };
    crate::source::lines(text).map(bytes).collect()
}

fn groups(syntax: &Syntax, statements: &PerNode<Option<Node>>) -> Vec<u32> {
    let mut groups: Vec<u32> = (0..=syntax.lines).collect();
    let root = |groups: &mut [u32], mut line: u32| {
        while groups[line as usize] != line {
            groups[line as usize] = groups[groups[line as usize] as usize];
            line = groups[line as usize];
        }
        line
    };
    for token in syntax.nodes().filter(|node| node.is_token()) {
        // These stand on the lines of other statements, and would join a whole chain of them.
        let between = matches!(token.kind(), "else" | "{" | "}");
        let Some(statement) = statements[token].filter(|_| !between) else { continue };
        for line in token.lines() {
            let (one, other) = (root(&mut groups, statement.line()), root(&mut groups, line));
            groups[one.max(other) as usize] = one.min(other);
        }
    }
    (0..=syntax.lines).map(|line| root(&mut groups, line)).collect()
}

/// A name counts if it is capitalized, or if the file declares a constant of that name.
fn constants(syntax: &Syntax) -> PerNode<bool> {
    let declared: HashSet<_> = syntax.nodes().filter_map(declared_constant).collect();
    let mut constant = syntax.per_node(false);
    for node in syntax.nodes().rev() {
        constant[node] = match node.kind() {
            _ if node.is_literal() => !node.is_null(),
            "method_invocation" | "assignment_expression" | "assignment" => false,
            // Kotlin folds `MAX.toInt()`, `'a'.code` and `"a".length`.
            "call_expression" => node.call().and_then(|call| call.receiver).is_some_and(|it| constant[it]),
            "navigation_expression" if node.first().is_some_and(|it| constant[it]) => true,
            "cast_expression" => node.field("value").is_some_and(|it| constant[it]),
            "infix_expression" => node.binary().is_some_and(|it| constant[it.left] && constant[it.right]),
            "parenthesized_expression" | "unary_expression" | "prefix_expression" | "ternary_expression" => {
                node.parts().all(|it| constant[it])
            }
            _ if node.binary().is_some() => node.parts().all(|it| constant[it]),
            _ => node.last_name().is_some_and(|name| name.is_capitalized() || declared.contains(name.text())),
        };
    }
    constant
}

fn declared_constant(node: Node<'_>) -> Option<&str> {
    let declaration = node.parent();
    let modified = |word| declaration.child("modifiers").is_some_and(|it| it.all().any(|it| it.text() == word));
    match node.kind() {
        "variable_declarator" if modified("final") || declaration.kind() == "constant_declaration" => {
            let runs =
                |it: Node| matches!(it.kind(), "method_invocation" | "object_creation_expression" | "array_access");
            Some(node.field("name")?.text()).filter(|_| node.field("value").is_some_and(|it| !it.all().any(runs)))
        }
        "variable_declaration" if modified("const") => node.first().map(Node::text),
        _ => None,
    }
}
