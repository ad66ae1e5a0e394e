//! Divides a file into the parts that a compiler may turn into methods.

use std::ops::RangeInclusive;

use super::{
    logging::Logging,
    syntax::{Node, PerNode, Syntax},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The file, or a class without its members.
    Type,
    /// A method, a function or an accessor.
    Function,
    /// Kotlin's parameters, for their default values.
    Defaults,
    /// A constructor or an initialiser, or part of one.
    Initializer,
    /// Also a reference to a method, for which compilers may make a lambda.
    Lambda,
}

pub(super) struct Scope<'a> {
    pub kind: Kind,
    pub node: Node<'a>,
    /// `None` if its method may have any name.
    pub name: Option<&'a str>,
    /// The nearest scope around it that is code.
    pub outer: Option<usize>,
    /// Itself, or for a lambda the nearest scope around it that is none.
    pub host: usize,
    /// The lines of the outermost code around it.
    pub member: RangeInclusive<u32>,
    /// Without those of the scopes within it.
    pub decisions: u32,
    pub calls_logger: bool,
    pub is_logging: bool,
}

pub(super) struct Scopes<'a> {
    /// Each before those within it.
    pub all: Vec<Scope<'a>>,
    pub of_node: PerNode<usize>,
    pub kotlin: bool,
    by_line: Vec<Vec<usize>>,
}

impl<'a> Scopes<'a> {
    pub fn new(syntax: &'a Syntax, decisions: &PerNode<u32>, logging: &Logging) -> Self {
        let mut scopes = Self {
            all: Vec::new(),
            of_node: syntax.per_node(0),
            kotlin: syntax.kotlin,
            by_line: syntax.per_line(Vec::new()),
        };
        // Compilers give some generated members the line of an annotation, so modifiers are no part of a function.
        let mut modifier = syntax.per_node(false);
        for node in syntax.nodes() {
            let around = scopes.of_node[node.parent()];
            let at = kind(node).map_or(around, |kind| scopes.open(kind, node, around, logging));
            scopes.of_node[node] = at;
            scopes.all[at].decisions += decisions[node];
            scopes.all[at].calls_logger |= logging.is_call(node);
            modifier[node] = node.kind() == "modifiers" || modifier[node.parent()];
            if node.is_lambda() {
                scopes.by_line[node.line() as usize].push(around);
            } else if node.is_token() {
                let at = if modifier[node] { 0 } else { at };
                node.lines().for_each(|line| scopes.by_line[line as usize].push(at));
            }
        }
        for line in &mut scopes.by_line {
            line.sort_unstable();
            line.dedup();
        }
        scopes
    }

    fn open(&mut self, kind: Kind, node: Node<'a>, around: usize, logging: &Logging) -> usize {
        let parent = self.all.get(around);
        let outer = parent.and_then(|parent| if parent.kind == Kind::Type { parent.outer } else { Some(around) });
        self.all.push(Scope {
            kind,
            node,
            name: if kind == Kind::Defaults { parent.and_then(|parent| parent.name) } else { name(node) },
            outer,
            host: parent.filter(|_| kind == Kind::Lambda).map_or(self.all.len(), |parent| parent.host),
            member: outer.map_or(node.lines(), |outer| self.all[outer].member.clone()),
            decisions: 0,
            calls_logger: false,
            is_logging: logging.covers(node),
        });
        self.all.len() - 1
    }

    /// The scopes that have code of their own on that line.
    pub fn on(&self, line: u32) -> &[usize] {
        self.by_line.get(line as usize).map_or(&[], Vec::as_slice)
    }
}

fn kind(node: Node) -> Option<Kind> {
    let parent = node.parent();
    let is_member =
        matches!(parent.kind(), "source_file" | "class_body" | "enum_class_body" | "enum_body_declarations");
    Some(match node.kind() {
        _ if node.at == 0 => Kind::Type,
        "class_declaration" | "object_declaration" | "record_declaration" | "class_body" | "enum_class_body" => {
            Kind::Type
        }
        "method_declaration" | "function_declaration" => Kind::Function,
        "getter" | "setter" if node.has("function_body") => Kind::Function,
        "function_value_parameters" if !parent.is_lambda() => Kind::Defaults,
        "primary_constructor" => Kind::Defaults,
        "constructor_declaration"
        | "compact_constructor_declaration"
        | "secondary_constructor"
        | "static_initializer"
        | "anonymous_initializer"
        | "field_declaration"
        | "constant_declaration"
        | "enum_constant"
        | "enum_entry"
        | "delegation_specifier" => Kind::Initializer,
        "block" | "property_declaration" if is_member => Kind::Initializer,
        "::" => Kind::Lambda,
        _ if node.is_lambda() => Kind::Lambda,
        _ => return None,
    })
}

fn name(node: Node<'_>) -> Option<&str> {
    let renamed = node.child("modifiers").is_some_and(|modifiers| modifiers.text().contains("JvmName"));
    let name = node.field("name").or(node.child("simple_identifier")).filter(|_| !renamed)?;
    Some(name.text().trim_matches('`'))
}
