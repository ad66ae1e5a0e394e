//! Where the methods of a source file are declared. A class file knows only the lines of their statements.

use std::ops::{Range, RangeInclusive};

use tree_sitter::{Node, Tree};

use super::{
    constructors::Constructors,
    tree::{damage, parse},
    walk::{nodes, part, spelling, tokens},
};

/// The methods, constructors, accessors and static initialisers of a file, at any depth, in source order.
pub struct Functions {
    declared: Vec<Function>,
    pub constructors: Constructors,
}

struct Function {
    /// As a class file spells it, before a compiler adds to it.
    name: String,
    /// From its first annotation to its end.
    lines: RangeInclusive<usize>,
    named_on: usize,
    /// The bytes from its name to its end.
    code: Range<usize>,
}

impl Functions {
    /// Leaves out those that the parser cannot read.
    pub fn of(file: &str, text: &str) -> Self {
        Self::in_tree(&parse(file, text), text)
    }

    pub(super) fn in_tree(tree: &Tree, text: &str) -> Self {
        let (mut declared, mut constructors) = (Vec::new(), Constructors::default());
        // The latest Kotlin property of each open scope, and where that scope ends.
        let mut properties: Vec<(&str, usize)> = Vec::new();
        for node in nodes(tree.root_node(), |_| true) {
            // An accessor on a line of its own is no child of its property, and a getter's locals come before the setter.
            while properties.last().is_some_and(|&(_, scope_end)| scope_end <= node.start_byte()) {
                properties.pop();
            }
            if matches!(node.kind(), "source_file" | "class_body" | "enum_class_body" | "statements") {
                properties.push(("", node.end_byte()));
            } else if let (Some(name), Some(latest)) = (property(node), properties.last_mut()) {
                latest.0 = spelling(name, text);
            }
            constructors.visit(node, text);
            let property = properties.last().map_or("", |&(name, _)| name);
            let Some((name, named_by)) = name(node, text, property) else { continue };
            if damage(node).is_none() {
                let (lines, code) = (lines_of(node), named_by.start_byte()..node.end_byte());
                declared.push(Function { name, lines, named_on: named_by.start_position().row + 1, code });
            }
        }
        Self { declared, constructors }
    }

    /// The lines from the name to the end of the method that a class file calls `name` and has code for on `lines`.
    /// A lambda has no such declaration.
    pub fn around(&self, name: &str, lines: &RangeInclusive<usize>) -> Option<RangeInclusive<usize>> {
        self.declaring(name, lines).map(|found| found.named_on.min(*lines.start())..=*found.lines.end())
    }

    /// The bytes from the name to the end of the method that a class file calls `name` and has code for on `line`.
    pub(super) fn code(&self, name: &str, line: usize) -> Option<Range<usize>> {
        self.declaring(name, &(line..=line)).map(|found| found.code.clone())
    }

    fn declaring(&self, name: &str, lines: &RangeInclusive<usize>) -> Option<&Function> {
        let is_lambda = name.contains('$') && name.split(['$', '-']).any(|part| part == "lambda");
        let before = &self.declared[..self.declared.partition_point(|it| it.lines.start() <= lines.start())];
        before.iter().rfind(|it| !is_lambda && it.lines.contains(lines.end()) && it.compiles_to(name))
    }
}

impl Function {
    /// Kotlin joins more to a name: `price$default`, `price-impl`, or `total$price` for a local function.
    fn compiles_to(&self, name: &str) -> bool {
        name.match_indices(&self.name).any(|(at, found)| {
            let (before, after) = (&name[..at], &name[at + found.len()..]);
            (before.is_empty() || before.ends_with('$')) && (after.is_empty() || after.starts_with(['$', '-']))
        })
    }
}

pub(super) fn lines_of(node: Node) -> RangeInclusive<usize> {
    node.start_position().row + 1..=node.end_position().row + 1
}

/// The name of the method that `node` declares, and the node that names it.
fn name<'t>(node: Node<'t>, text: &str, property: &str) -> Option<(String, Node<'t>)> {
    let spelled = |name: Node<'t>| (spelling(name, text).to_owned(), name);
    let (name, named_by) = match node.kind() {
        "method_declaration" => spelled(node.child_by_field_name("name")?),
        "function_declaration" => spelled(part(node, "simple_identifier")?),
        "constructor_declaration" | "compact_constructor_declaration" => {
            ("<init>".into(), node.child_by_field_name("name")?)
        }
        "secondary_constructor" => ("<init>".into(), part(node, "constructor")?),
        "static_initializer" => ("<clinit>".into(), node),
        "getter" => (accessor("get", property), part(node, "get")?),
        "setter" => (accessor("set", property), part(node, "set")?),
        _ => return None,
    };
    Some((jvm_name(node, text).map_or(name, str::to_owned), named_by))
}

/// The `net` of `@JvmName("net")`.
fn jvm_name<'a>(node: Node, text: &'a str) -> Option<&'a str> {
    let argument = tokens(part(node, "modifiers")?).skip_while(|it| spelling(*it, text) != "JvmName").nth(2)?;
    (argument.kind() == "string_content").then(|| spelling(argument, text))
}

/// The name that `node` declares, if it is a Kotlin property.
pub(crate) fn property(node: Node) -> Option<Node> {
    let declaration = Some(node).filter(|it| it.kind() == "property_declaration")?;
    part(part(declaration, "variable_declaration")?, "simple_identifier")
}

/// The name of a Kotlin property's accessor; `verb` is `get` or `set`.
pub(crate) fn accessor(verb: &str, property: &str) -> String {
    match property.strip_prefix("is").filter(|rest| rest.starts_with(|c: char| !c.is_ascii_lowercase())) {
        Some(_) if verb == "get" => property.to_owned(),
        Some(rest) => format!("{verb}{rest}"),
        None => {
            let mut rest = property.chars();
            verb.chars().chain(rest.next().map(|first| first.to_ascii_uppercase())).chain(rest).collect()
        }
    }
}
