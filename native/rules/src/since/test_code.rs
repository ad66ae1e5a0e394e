//! What one version of a file of tests declares and calls.

use std::{collections::BTreeSet, iter};

use tree_sitter::Node;

use crate::source::{
    self, accessor,
    tree::{damage, parse},
    walk::{code_rows, nodes, part, parts, spelling},
};

/// Beside those whose name ends in `Test`.
const TEST_ANNOTATIONS: [&str; 5] = ["TestFactory", "TestTemplate", "Theory", "Property", "Nested"];
/// The beginnings of the annotations that can keep a test from running.
const SWITCH_ANNOTATIONS: [&str; 5] = ["Disabled", "Enabled", "Ignore", "Tag", "Category"];
/// These declare a test when they are called with its name.
const TEST_BUILDERS: [&str; 3] = ["test", "it", "should"];

#[derive(Default)]
pub(super) struct TestCode<'a> {
    /// The lines that hold more than a comment.
    pub lines: Vec<&'a str>,
    /// How many things mark a test. One test can have several.
    pub tests: usize,
    /// How many things can keep a test from running.
    pub switches: usize,
    /// The names of the methods that it may call. A constructor has its class's.
    pub calls: BTreeSet<String>,
}

impl<'a> TestCode<'a> {
    /// `None` if the parser cannot read all of it.
    pub fn of(file: &str, text: &'a str) -> Option<Self> {
        let tree = parse(file, text);
        let root = Some(tree.root_node()).filter(|root| damage(*root).is_none())?;
        let lines = source::lines(text).zip(code_rows(root)).filter_map(|(line, code)| code.then_some(line)).collect();
        let mut code = Self { lines, ..Self::default() };
        let note = if source::is_kotlin(file) { Self::note_kotlin } else { Self::note_java };
        for node in nodes(root, |node| node.kind() != "import_list") {
            note(&mut code, node, text);
        }
        Some(code)
    }

    fn note_java(&mut self, node: Node, text: &str) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "annotation" | "marker_annotation" => self.annotation(last_name(field("name")?, text)),
            "method_declaration" if field("type")?.kind() == "void_type" => self.method(spelling(field("name")?, text)),
            "element_value_pair" | "assignment_expression" => self.setting(node, text),
            "method_invocation" => {
                let name = spelling(field("name")?, text);
                self.call(name, parts(field("arguments")?).get(1).copied());
                self.calls.insert(name.into());
            }
            "object_creation_expression" => _ = self.calls.insert(last_name(field("type")?, text).into()),
            "method_reference" => {
                let named = if part(node, "new").is_some() { node.child(0)? } else { parts(node).pop()? };
                self.calls.insert(last_name(named, text).into());
            }
            _ => {}
        }
        Some(())
    }

    fn note_kotlin(&mut self, node: Node, text: &str) -> Option<()> {
        match node.kind() {
            "annotation" | "file_annotation" => {
                let types = parts(node).into_iter().map(|it| part(it, "user_type").unwrap_or(it));
                types.filter(|it| it.kind() == "user_type").for_each(|it| self.annotation(last_name(it, text)));
            }
            "function_declaration" => self.method(spelling(part(node, "simple_identifier")?, text)),
            "value_argument" | "assignment" => self.setting(node, text),
            // Kotest's `"totals" { … }`.
            "call_expression" if node.child(0)?.kind() == "string_literal" => self.tests += 1,
            "call_expression" => {
                let arguments = part(part(node, "call_suffix")?, "value_arguments")?;
                let first = part(arguments, "value_argument").and_then(|it| it.child(0));
                self.call(last_name(node.child(0)?, text), first);
            }
            // Kotlin calls need no parentheses: properties, infix functions, trailing lambdas.
            "simple_identifier" | "type_identifier" | "interpolated_identifier" => {
                let name = spelling(node, text);
                self.calls.extend([name.to_owned(), accessor("get", name), accessor("set", name)]);
            }
            _ => {}
        }
        Some(())
    }

    fn annotation(&mut self, name: &str) {
        self.tests += usize::from(name.ends_with("Test") || TEST_ANNOTATIONS.contains(&name));
        self.switches += usize::from(SWITCH_ANNOTATIONS.iter().any(|start| name.starts_with(start)));
    }

    fn method(&mut self, name: &str) {
        self.tests += usize::from(name.starts_with("test"));
    }

    fn call(&mut self, name: &str, first_argument: Option<Node>) {
        // A name can be a sum of texts.
        let named = || iter::successors(first_argument, |it| it.child(0)).any(|it| it.kind() == "string_literal");
        self.tests += usize::from(TEST_BUILDERS.contains(&name) && named());
        self.switches += usize::from(name.strip_prefix("assume").is_some_and(|rest| !rest.is_empty()));
    }

    fn setting(&mut self, node: Node, text: &str) {
        if let [name, _, value] = parts(node)[..] {
            self.switches += usize::from(spelling(value, text) == "false" && last_name(name, text) == "enabled");
        }
    }
}

/// The `c` of `a.b.c`, whatever type arguments follow it.
fn last_name<'a>(mut node: Node, text: &'a str) -> &'a str {
    while let Some(last) = parts(node).into_iter().rfind(|it| it.kind() != "type_arguments") {
        node = last;
    }
    spelling(node, text)
}
