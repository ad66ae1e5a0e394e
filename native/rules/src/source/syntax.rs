//! A syntax tree as a list in source order, without comments. A pass from the top is a loop over it, and a pass from the
//! leaves is that loop reversed, so no nesting can overflow the stack.

use std::{
    iter::successors,
    ops::{Index, IndexMut, Range, RangeInclusive},
};

use tree_sitter::Tree;

pub(super) struct Syntax<'a> {
    entries: Vec<Entry<'a>>,
    text: &'a str,
    pub kotlin: bool,
    /// The number of the last line.
    pub lines: u32,
}

struct Entry<'a> {
    kind: &'a str,
    field: Option<&'a str>,
    named: bool,
    broken: bool,
    parent: usize,
    /// The position after its last descendant.
    end: usize,
    lines: RangeInclusive<u32>,
    bytes: Range<usize>,
}

impl<'a> Syntax<'a> {
    pub fn new(tree: &'a Tree, text: &'a str, kotlin: bool, lines: usize) -> Self {
        let last = lines.max(1) as u32;
        let line = |row: usize| (row as u32 + 1).min(last);
        let mut entries: Vec<Entry> = Vec::new();
        let mut cursor = tree.walk();
        let mut parent = 0;
        loop {
            let node = cursor.node();
            if !node.kind().ends_with("_comment") {
                entries.push(Entry {
                    kind: node.kind(),
                    field: cursor.field_name(),
                    named: node.is_named(),
                    broken: node.is_error() || node.is_missing(),
                    parent,
                    end: entries.len() + 1,
                    lines: line(node.start_position().row)..=line(node.end_position().row),
                    bytes: node.byte_range(),
                });
                if cursor.goto_first_child() {
                    parent = entries.len() - 1;
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return Self { entries, text, kotlin, lines: last };
                }
                entries[parent].end = entries.len();
                parent = entries[parent].parent;
            }
        }
    }

    /// Each node before its descendants.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|at| Node { syntax: self, at })
    }

    pub fn node(&self, at: usize) -> Option<Node<'_>> {
        (at < self.entries.len()).then_some(Node { syntax: self, at })
    }

    pub fn per_node<T: Clone>(&self, initial: T) -> PerNode<T> {
        PerNode(vec![initial; self.entries.len()])
    }

    /// To be indexed by line numbers.
    pub fn per_line<T: Clone>(&self, initial: T) -> Vec<T> {
        vec![initial; self.lines as usize + 1]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    syntax: &'a Syntax<'a>,
    pub at: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry<'a> {
        &self.syntax.entries[self.at]
    }

    /// The grammar's name for it. A keyword or an operator is its own kind.
    pub fn kind(self) -> &'a str {
        self.entry().kind
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.entry().bytes.clone()).unwrap_or_default()
    }

    pub fn offset(self) -> usize {
        self.entry().bytes.start
    }

    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub fn lines(self) -> RangeInclusive<u32> {
        self.entry().lines.clone()
    }

    pub fn line(self) -> u32 {
        *self.entry().lines.start()
    }

    /// Whether `other` is one of its descendants.
    pub fn holds(self, other: Self) -> bool {
        (self.at + 1..self.entry().end).contains(&other.at)
    }

    pub fn is_broken(self) -> bool {
        self.entry().broken
    }

    /// Whether it is more than a keyword or punctuation.
    pub fn is_named(self) -> bool {
        self.entry().named
    }

    pub fn is_token(self) -> bool {
        self.entry().end == self.at + 1
    }

    pub fn is_name(self) -> bool {
        matches!(self.kind(), "identifier" | "simple_identifier")
    }

    /// The grammar's name for its place in its parent.
    pub fn role(self) -> Option<&'a str> {
        self.entry().field
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        Self { at: self.entry().parent, ..self }
    }

    /// The nodes around it, from its parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| (node.at > 0).then(|| node.parent())).skip(1)
    }

    /// Itself and its descendants, in source order.
    pub fn all(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.at..self.entry().end).map(move |at| Self { at, ..self })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let within = move |at: usize| (at < self.entry().end).then_some(Self { at, ..self });
        successors(within(self.at + 1), move |child| within(child.entry().end))
    }

    /// Its children without keywords and punctuation.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.is_named())
    }

    pub fn first(self) -> Option<Self> {
        self.parts().next()
    }

    pub fn child(self, kind: &str) -> Option<Self> {
        self.children().find(|child| child.kind() == kind)
    }

    pub fn has(self, kind: &str) -> bool {
        self.child(kind).is_some()
    }

    pub fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == Some(role))
    }
}

/// A value for each node.
pub(super) struct PerNode<T>(Vec<T>);

impl<T> Index<Node<'_>> for PerNode<T> {
    type Output = T;

    fn index(&self, node: Node) -> &T {
        &self.0[node.at]
    }
}

impl<T> IndexMut<Node<'_>> for PerNode<T> {
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node.at]
    }
}
