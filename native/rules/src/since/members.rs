//! Cuts a Java or Kotlin source file into its declarations.
//!
//! The bytecode's line table cannot do this: it leaves out signatures, constants and most continuation lines.

use std::{collections::HashSet, ops::Range};

use tree_sitter::Node;

use crate::source::{
    property,
    tree::{damage, parse},
    walk::{part, parts, spelling, tokens},
};

/// A method, a field, an import, or a type's header without the members of its body.
#[derive(Debug)]
pub(super) struct Member<'a> {
    pub kind: Kind<'a>,
    /// From its first annotation to its last line of code, counted from 0.
    pub lines: Range<usize>,
    /// The headers of the types around it.
    pub within: Vec<Range<usize>>,
    /// The words of its code and literals.
    pub words: HashSet<&'a str>,
}

#[derive(Debug)]
pub(super) enum Kind<'a> {
    /// The package, or an annotation of the whole file.
    Package,
    /// An import, a field, a property or a type alias, with the words by which other members use it.
    Names(Vec<&'a str>),
    Initialiser,
    /// A method or a constructor with a body.
    Body,
    /// A type's header or closing brace, an abstract method, enum constants.
    Other,
}

pub(super) const TYPE_BODIES: [&str; 5] =
    ["class_body", "enum_body", "enum_class_body", "interface_body", "annotation_type_body"];

/// The members of a file in source order; `None` if the parser cannot read all of it.
pub(super) fn members<'a>(file: &str, text: &'a str) -> Option<Vec<Member<'a>>> {
    let tree = parse(file, text);
    if damage(tree.root_node()).is_some() {
        return None;
    }
    let mut members: Vec<Member> = Vec::new();
    let mut within = Vec::new();
    // The nodes still to read, last first.
    let mut open = parts(tree.root_node());
    open.reverse();
    let mut previous = "";
    while let Some(node) = open.pop() {
        let mut own = vec![node];
        match node.kind() {
            ";" | "," | "shebang_line" => continue,
            "import_list" | "enum_body_declarations" => {
                open.extend(parts(node).into_iter().rev());
                continue;
            }
            _ => {}
        }
        let body = parts(node).pop().filter(|last| TYPE_BODIES.contains(&last.kind()) && !is_constant(node.kind()));
        if let Some(body) = body {
            let mut inner = parts(body).into_iter();
            own = parts(node).into_iter().filter(|it| *it != body).chain(inner.next()).collect();
            open.extend(inner.rev());
        }
        let member = Member::of(kind(node, text)?, &own, &within, text)?;
        if body.is_some() {
            within.push(member.lines.clone());
        } else if node.kind() == "}" {
            within.pop();
        }
        // Constants are one member, because their order matters. Kotlin's accessors belong to the property above.
        let continues = matches!(node.kind(), "getter" | "setter") || is_constant(node.kind()) && is_constant(previous);
        match members.last_mut().filter(|_| continues) {
            Some(last) => {
                last.lines.end = member.lines.end;
                last.words.extend(member.words);
            }
            None => members.push(member),
        }
        previous = node.kind();
    }
    Some(members)
}

impl<'a> Member<'a> {
    fn of(kind: Kind<'a>, own: &[Node], within: &[Range<usize>], text: &'a str) -> Option<Self> {
        let tokens: Vec<_> = own.iter().copied().flat_map(tokens).collect();
        let lines = tokens.first()?.start_position().row..tokens.last()?.end_position().row + 1;
        let words = tokens.iter().flat_map(|token| words(*token, text)).collect();
        Some(Self { kind, lines, within: within.to_vec(), words })
    }
}

fn is_constant(kind: &str) -> bool {
    matches!(kind, "enum_constant" | "enum_entry")
}

fn words<'a>(node: Node, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    super::shape::words(spelling(node, text))
}

/// `None` for what is no declaration. The grammars accept scripts, so they can misread a declaration as a statement.
fn kind<'a>(node: Node, text: &'a str) -> Option<Kind<'a>> {
    let names = |names: Vec<Node>| Kind::Names(names.into_iter().flat_map(|name| words(name, text)).collect());
    Some(match node.kind() {
        "package_declaration" | "package_header" | "file_annotation" => Kind::Package,
        "import_declaration" | "import_header" => {
            names(Vec::from_iter(tokens(node).filter(|token| token.kind() != ";").last()))
        }
        "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
            let declarators = parts(node).into_iter().filter(|it| it.kind() == "variable_declarator");
            names(declarators.filter_map(|it| it.child_by_field_name("name")).collect())
        }
        "property_declaration" => names(vec![property(node)?]),
        "type_alias" => names(vec![part(node, "type_identifier")?]),
        "block" | "static_initializer" | "anonymous_initializer" => Kind::Initialiser,
        "constructor_declaration" | "compact_constructor_declaration" | "secondary_constructor" => Kind::Body,
        "method_declaration" | "function_declaration" => {
            part(node, "block").or_else(|| part(node, "function_body")).map_or(Kind::Other, |_| Kind::Body)
        }
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration" => Kind::Other,
        "annotation_type_declaration" | "annotation_type_element_declaration" => Kind::Other,
        "object_declaration" | "companion_object" | "enum_constant" | "enum_entry" => Kind::Other,
        "getter" | "setter" | "}" => Kind::Other,
        _ => return None,
    })
}
