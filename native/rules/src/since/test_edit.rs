//! What an edit did to a file of tests.
//!
//! Only today's coverage is known. It speaks for the old tests if they still run the same code, so the few edits that
//! keep to that are listed here, and every other one may have lost a test.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::{
    Change,
    assertions::{asserts, runs},
    members::TYPE_BODIES,
    shape::{self, Shape, shape, words},
};
use crate::source::{
    property,
    tree::parse,
    walk::{nodes, part, parts, spelling, tokens},
};

/// Beside those whose name ends in `Test`.
const TEST_ANNOTATIONS: [&str; 4] = ["TestFactory", "TestTemplate", "Theory", "Property"];
const SUPERTYPES: [&str; 3] = ["superclass", "super_interfaces", "extends_interfaces"];

#[derive(Debug, PartialEq)]
pub(super) enum TestEdit {
    Unreadable,
    /// Only comments and layout changed.
    Cosmetic,
    /// Tests were added, or assert something else of the same values.
    KeepsReach,
    /// With the declaration that is the first to say so.
    MayLoseReach(String),
}

impl TestEdit {
    pub fn of(change: &Change) -> Self {
        let [old, new] = [&change.old, &change.new].map(|it| it.as_deref().unwrap_or_default().replace("\r\n", "\n"));
        match [&old, &new].map(|text| shape::of_file(&change.path, text)) {
            [None, _] | [_, None] => return Self::Unreadable,
            [old, new] if old == new => return Self::Cosmetic,
            _ if change.old.is_none() => return Self::KeepsReach,
            _ => {}
        }
        let trees = [&old, &new].map(|text| parse(&change.path, text));
        let (old, new) = (Version::of(trees[0].root_node(), &old), Version::of(trees[1].root_node(), &new));
        difference(&old, &new).map_or(Self::KeepsReach, Self::MayLoseReach)
    }
}

struct Version<'a> {
    root: Node<'a>,
    text: &'a str,
    /// The words of its code and literals, without the imports.
    words: HashSet<&'a str>,
}

impl<'a> Version<'a> {
    fn of(root: Node<'a>, text: &'a str) -> Self {
        let code = parts(root).into_iter().filter(|it| !it.kind().starts_with("import_")).flat_map(tokens);
        Self { root, text, words: code.flat_map(|token| words(spelling(token, text))).collect() }
    }

    fn declarations(&self, holder: Node<'a>) -> Vec<Declaration<'a>> {
        let is_list = |it: &Node| matches!(it.kind(), "import_list" | "enum_body_declarations");
        let all = parts(holder).into_iter().flat_map(|it| if is_list(&it) { parts(it) } else { vec![it] });
        all.filter(Node::is_named).map(|node| Declaration { node, text: self.text }).collect()
    }
}

/// The first declaration by which the old tests may run other code than they did.
fn difference<'a>(old: &Version<'a>, new: &Version<'a>) -> Option<String> {
    // The bodies of the same type in both versions, and whether a new method there could override another.
    let mut open = vec![(old.root, new.root, false)];
    while let Some((before, now, inherits)) = open.pop() {
        let mut added: Vec<_> = new.declarations(now).into_iter().map(Some).collect();
        let mut by_head: HashMap<Shape, Vec<usize>> = HashMap::new();
        for (at, declaration) in added.iter().flatten().enumerate().collect::<Vec<_>>().into_iter().rev() {
            by_head.entry(declaration.head()).or_default().push(at);
        }
        // Imports come last, because another declaration says better what happened.
        let (imports, others) = old.declarations(before).into_iter().partition::<Vec<_>, _>(Declaration::is_import);
        for was in others.into_iter().chain(imports) {
            let is = by_head.get_mut(&was.head()).and_then(Vec::pop).and_then(|at| added[at].take());
            match (is, was.members().zip(is.and_then(|it| it.members()))) {
                (_, Some((before, now))) => open.push((before, now, was.inherits())),
                (Some(is), None) if was.runs_the_same_as(&is) => {}
                (None, _) if was.is_import() && was.name() != "*" && !new.words.contains(was.name()) => {}
                _ => return Some(was.label()),
            }
        }
        if let Some(intruder) = added.into_iter().flatten().find(|it| !it.is_harmless(old, inherits)) {
            return Some(intruder.label());
        }
    }
    None
}

#[derive(Clone, Copy)]
struct Declaration<'a> {
    node: Node<'a>,
    text: &'a str,
}

impl<'a> Declaration<'a> {
    fn is_import(&self) -> bool {
        self.node.kind().starts_with("import_")
    }

    fn is_method(&self) -> bool {
        matches!(self.node.kind(), "method_declaration" | "function_declaration")
    }

    /// A type's body.
    fn members(&self) -> Option<Node<'a>> {
        parts(self.node).pop().filter(|last| TYPE_BODIES.contains(&last.kind()))
    }

    /// A method's body in braces. One after Kotlin's `=` gives the method its type, and only `Unit` makes a test.
    fn block(&self) -> Option<Node<'a>> {
        let body = part(self.node, "block").or_else(|| part(self.node, "function_body"))?;
        (self.is_method() && body.child(0)?.kind() == "{").then_some(body)
    }

    /// All but its members or its block.
    fn head(&self) -> Shape<'a> {
        let body = self.members().or_else(|| self.block());
        parts(self.node).into_iter().filter(|it| Some(*it) != body).flat_map(|it| shape(it, self.text)).collect()
    }

    fn name(&self) -> &'a str {
        let node = self.node;
        let name = match node.kind() {
            _ if self.is_import() => tokens(node).filter(|token| token.kind() != ";").last(),
            "property_declaration" => property(node),
            _ => (node.child_by_field_name("declarator").unwrap_or(node).child_by_field_name("name"))
                .or_else(|| part(node, "simple_identifier").or_else(|| part(node, "type_identifier"))),
        };
        name.map_or("", |name| spelling(name, self.text))
    }

    fn label(&self) -> String {
        match self.name() {
            _ if self.is_import() => "an import".to_owned(),
            "" => "a declaration".to_owned(),
            name => name.to_owned(),
        }
    }

    fn annotations(&self) -> Vec<&'a str> {
        let all = part(self.node, "modifiers").map(parts).unwrap_or_default();
        let all = all.into_iter().filter(|it| it.kind().ends_with("annotation"));
        let name = |node: Node| words(spelling(node, self.text).split('(').next()?).last();
        all.map(|it| name(it).unwrap_or_default()).collect()
    }

    fn says(&self, modifier: &str) -> bool {
        let mut all = part(self.node, "modifiers").into_iter().flat_map(parts);
        all.any(|it| spelling(it, self.text) == modifier)
    }

    fn is_test(&self) -> bool {
        let annotations = self.annotations();
        let marks = |name: &&str| name.ends_with("Test") || TEST_ANNOTATIONS.contains(name);
        let prepares = |name: &&str| name.starts_with("Before") || name.starts_with("After");
        let marked = annotations.iter().any(marks) || annotations.is_empty() && self.name().starts_with("test");
        self.is_method() && marked && !annotations.iter().any(prepares)
    }

    /// Java lets a method override without saying so. JUnit 3's base class has no test to override.
    fn inherits(&self) -> bool {
        let supertypes = parts(self.node).into_iter().filter(|it| SUPERTYPES.contains(&it.kind()));
        supertypes.into_iter().any(|it| words(spelling(it, self.text)).last() != Some("TestCase"))
    }

    /// The statements of its block that run any code, each with that code.
    fn steps(&self) -> Vec<(Node<'a>, Shape<'a>)> {
        let list = self.block().map(|block| part(block, "statements").unwrap_or(block));
        let statements: Vec<_> = list.map(parts).unwrap_or_default().into_iter().filter(Node::is_named).collect();
        let mut locals = HashSet::new();
        let mut steps = Vec::new();
        for node in statements {
            steps.extend(runs(node, self.text, &locals).map(|code| (node, shape(code, self.text))));
            let declares = matches!(node.kind(), "local_variable_declaration" | "property_declaration");
            // Reading a delegated value runs code.
            if declares && part(node, "property_delegate").is_none() {
                locals.insert(Self { node, ..*self }.name());
            }
        }
        steps
    }

    /// A test may also go on to assert more.
    fn runs_the_same_as(&self, now: &Self) -> bool {
        let (before, after) = (self.steps(), now.steps());
        let Some((same, more)) = after.split_at_checked(before.len()) else { return false };
        before.iter().zip(same).all(|(one, other)| one.1 == other.1)
            && more.iter().all(|(statement, _)| self.is_test() && asserts(*statement, now.text))
    }

    /// Whether adding it leaves the `old` tests as they were.
    fn is_harmless(&self, old: &Version, inherits: bool) -> bool {
        // A name that was in use may now mean this.
        let unused = !self.name().is_empty() && !old.words.contains(self.name());
        let annotations = self.annotations();
        let private = self.says("private");
        let overrides = self.says("override") || self.says("operator") || inherits && !private;
        let calls = |it: Node| ["invocation", "call_", "creation"].iter().any(|kind| it.kind().contains(kind));
        match self.node.kind() {
            _ if self.is_import() => unused,
            _ if self.is_test() => !overrides,
            // Frameworks call some methods by their names alone, such as `setUp` and `suite`.
            _ if self.is_method() => unused && annotations.is_empty() && !overrides && (private || self.feeds_tests()),
            "field_declaration" | "property_declaration" => {
                unused && annotations.is_empty() && !overrides && !nodes(self.node, |_| true).any(calls)
            }
            "class_declaration" | "record_declaration" | "enum_declaration" | "interface_declaration" => {
                unused && !overrides && annotations.iter().all(|name| ["Nested", "DisplayName"].contains(name))
            }
            _ => false,
        }
    }

    fn feeds_tests(&self) -> bool {
        self.says("static") && self.name() != "suite"
    }
}
