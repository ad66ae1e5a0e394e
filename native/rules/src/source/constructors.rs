//! Where the code of a constructor stands. A compiler gathers it from all over its class.

use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::{
    functions::lines_of,
    tree::damage,
    walk::{nodes, part, parts, spelling},
};

#[derive(Default)]
pub struct Constructors {
    /// The lines of the members whose code goes into a constructor. Each comes before those within it.
    initialisers: Vec<RangeInclusive<usize>>,
    /// Java's only. The code of Kotlin's primary constructor begins at its declaration.
    signatures: Vec<Signature>,
}

struct Signature {
    class: String,
    class_lines: RangeInclusive<usize>,
    /// By their simple names, as in `String[]`.
    parameters: Vec<String>,
    line: usize,
}

const BODIES: [&str; 6] =
    ["source_file", "class_body", "interface_body", "enum_body", "enum_body_declarations", "enum_class_body"];
const INITIALISERS: [&str; 7] = [
    "field_declaration",
    "constant_declaration",
    "enum_constant",
    "block",
    "property_declaration",
    "enum_entry",
    "anonymous_initializer",
];

impl Constructors {
    /// Takes note of the members of `node`, if it has any.
    pub(super) fn visit(&mut self, node: Node, text: &str) {
        if node.kind() == "class_declaration" {
            self.initialisers.extend(part(node, "primary_constructor").map(lines_of));
        }
        if !BODIES.contains(&node.kind()) {
            return;
        }
        for member in parts(node) {
            if INITIALISERS.contains(&member.kind()) && damage(member).is_none() {
                self.initialisers.push(lines_of(member));
            } else if member.kind() == "constructor_declaration" {
                self.signatures.extend(signature(member, node, text));
            }
        }
    }

    /// The lines of the field, property, enum constant, initialiser block or primary constructor on `line`.
    pub fn initialiser(&self, line: usize) -> Option<RangeInclusive<usize>> {
        self.initialisers.iter().rfind(|lines| lines.contains(&line)).cloned()
    }

    /// The line of the constructor with exactly these simple `parameters`, in the `class` that has code on `line`.
    pub fn declared(&self, class: &str, line: usize, parameters: &[&str]) -> Option<usize> {
        let mut alike = (self.signatures.iter())
            .filter(|it| it.class == class && it.class_lines.contains(&line) && it.parameters == parameters);
        alike.next().filter(|_| alike.next().is_none()).map(|it| it.line)
    }
}

fn signature(constructor: Node, body: Node, text: &str) -> Option<Signature> {
    let name = constructor.child_by_field_name("name")?;
    let parameters = parts(constructor.child_by_field_name("parameters")?).into_iter().filter(Node::is_named);
    Some(Signature {
        class: spelling(name, text).to_owned(),
        class_lines: lines_of(body),
        parameters: parameters.map(|parameter| simple_type(parameter, text)).collect(),
        line: *lines_of(name).start(),
    })
}

fn simple_type(parameter: Node, text: &str) -> String {
    let mut simple = String::new();
    for node in nodes(parameter, |it| !matches!(it.kind(), "modifiers" | "type_arguments")) {
        match node.kind() {
            "type_identifier" | "integral_type" | "floating_point_type" | "boolean_type" => {
                spelling(node, text).clone_into(&mut simple);
            }
            "[" | "..." => simple += "[]",
            _ => {}
        }
    }
    simple
}
