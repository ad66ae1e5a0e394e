//! Guesses whether code near logging does anything that outlasts the message.

use std::collections::HashSet;

use super::{
    loggers::LoggerCall,
    syntax::{Node, PerNode, Syntax},
};

/// First words of methods that are taken to change nothing.
const QUERIES: &[&str] = &[
    "is", "has", "get", "to", "as", "can", "contains", "equals", "size", "length", "count", "exists", "matches",
    "starts", "ends", "compare", "any", "all", "none", "key", "keys", "values", "entry", "stream", "filter", "name",
    "with",
];

pub(super) struct Effects<'a> {
    /// The outermost `if` that runs a node only if a level is on.
    guard: PerNode<Option<usize>>,
    /// The variables that are declared below each such `if`.
    locals: HashSet<(usize, &'a str)>,
    within: PerNode<Within<'a>>,
}

/// What a node or its descendants hold.
#[derive(Clone, Copy, Default)]
struct Within<'a> {
    /// The name that its chain begins with.
    root: &'a str,
    /// A call that is no query.
    command: bool,
    /// A jump, or a change to a variable that outlives the logging.
    escape: bool,
    /// Anything beyond calls, comparisons and `!` that a mutant could change.
    logic: bool,
}

impl<'a> Effects<'a> {
    pub fn new(syntax: &'a Syntax, calls: &PerNode<Option<LoggerCall>>) -> Self {
        let mut effects =
            Self { guard: guards(syntax, calls), locals: HashSet::new(), within: syntax.per_node(Within::default()) };
        for node in syntax.nodes() {
            let declares = matches!(node.kind(), "variable_declarator" | "variable_declaration");
            let name = node.parts().find(|part| declares && part.is_name());
            effects.locals.extend(effects.guard[node].zip(name.map(Node::text)));
        }
        for node in syntax.nodes().rev().filter(|&node| calls[node].is_none()) {
            effects.within[node] = effects.sum_up(node);
        }
        effects
    }

    fn sum_up(&self, node: Node<'a>) -> Within<'a> {
        let any = |holds: fn(&Within) -> bool| node.parts().any(|part| holds(&self.within[part]));
        let command = node.call().is_some_and(|call| call.arguments.is_some() && !is_query(call.name.text()));
        let jumps = match node.kind() {
            "jump_expression" => !node.has("return@"),
            kind => matches!(kind, "return_statement" | "throw_statement"),
        };
        let changes = node.role() != Some("update") && node.assigned().is_some_and(|target| !self.is_local(target));
        let computes = ["+", "-", "*", "/", "%", "?", "?:", "?."].iter().any(|operator| node.has(operator));
        Within {
            root: if node.is_name() { node.text() } else { node.receiver().map_or("", |it| self.within[it].root) },
            command: command || any(|it| it.command),
            escape: jumps || changes || node.kind() != "lambda_expression" && any(|it| it.escape),
            logic: computes || node.is_logical() || node.is_lambda() || any(|it| it.logic),
        }
    }

    fn is_local(&self, chain: Node) -> bool {
        self.guard[chain].is_some_and(|guard| self.locals.contains(&(guard, self.within[chain].root)))
    }

    pub fn is_guarded(&self, node: Node) -> bool {
        self.guard[node].is_some()
    }

    /// Whether a condition may do more than answer. What runs only at some level of logging is taken not to.
    pub fn acts(&self, condition: Node) -> bool {
        let within = self.within[condition];
        within.escape || within.command && !self.is_guarded(condition)
    }

    /// Whether a condition only tests what one call answers.
    pub fn is_plain(&self, condition: Node) -> bool {
        !self.within[condition].escape && !self.within[condition].logic
    }

    /// Whether a statement below a level guard only declares, changes or calls the variables of that block.
    pub fn builds_message(&self, statement: Node) -> bool {
        let local = match statement.kind() {
            "local_variable_declaration" | "property_declaration" => self.is_guarded(statement),
            "method_invocation" | "call_expression" => self.is_local(statement),
            _ => statement.assigned().is_some_and(|target| self.is_local(target)),
        };
        local && !self.within[statement].escape
    }
}

fn guards(syntax: &Syntax, calls: &PerNode<Option<LoggerCall>>) -> PerNode<Option<usize>> {
    let mut needs_level = syntax.per_node(false);
    for node in syntax.nodes().rev() {
        let needs_parts = node.kind() == "parenthesized_expression" || node.has("&&");
        needs_level[node] =
            calls[node] == Some(LoggerCall::Guard) || needs_parts && node.parts().any(|it| needs_level[it]);
    }
    let mut guard = syntax.per_node(None);
    for node in syntax.nodes() {
        guard[node] = guard[node.parent()].or(guard[node]);
        if (node.is_if() || node.has("&&")) && node.first().is_some_and(|condition| needs_level[condition]) {
            let guarded = node.parts().skip(1).filter(|part| part.role() != Some("alternative"));
            guarded.for_each(|part| guard[part] = Some(node.at));
        }
    }
    guard
}

fn is_query(name: &str) -> bool {
    QUERIES.contains(&name.split(|letter: char| !letter.is_lowercase()).next().unwrap_or(name))
}
