//! The parts of a file that the grammar did not understand.

use tree_sitter::Tree;

use super::{
    matching::is_copy,
    misreading::is_misread,
    scopes::{Kind, Scopes},
    syntax::Syntax,
};
use crate::{facts::MethodFacts, source::tree};

pub(super) struct Damage {
    pub first: Option<u32>,
    lines: Vec<bool>,
}

impl Damage {
    pub fn find(tree: &Tree, syntax: &Syntax, scopes: &Scopes, methods: &[&MethodFacts]) -> Self {
        let reported =
            tree::damage(tree.root_node()).map(|node| (node.start_position().row as u32 + 1).min(syntax.lines));
        let mut damage = Self { first: reported, lines: syntax.per_line(false) };
        let mut spans = Vec::new();
        for node in syntax.nodes().filter(|&node| node.is_broken() || syntax.kotlin && is_misread(node)) {
            damage.first = Some(damage.first.map_or(node.line(), |first| first.min(node.line())));
            let scope = &scopes.all[scopes.of_node[node]];
            let in_code = scope.kind != Kind::Type || scope.outer.is_some();
            spans.push(if in_code { scope.member.clone() } else { node.lines() }.into_inner());
        }
        spans.sort_unstable();
        let mut next = 0;
        for (first, last) in spans {
            (first.max(next)..=last).for_each(|line| damage.lines[line as usize] = true);
            next = next.max(last + 1);
        }
        if damage.first.is_some() {
            damage.add_torn(scopes, methods);
        }
        damage
    }

    /// To recover, the parser may end a function early and take its rest for members of the class.
    fn add_torn(&mut self, scopes: &Scopes, methods: &[&MethodFacts]) {
        let member = |line: &u32| {
            let code = scopes.on(*line).iter().map(|&at| &scopes.all[at]).find(|scope| scope.kind != Kind::Type);
            code.map(|scope| scope.member.clone())
        };
        for method in methods.iter().filter(|method| !method.id.name.starts_with('<') && !is_copy(method)) {
            let first = method.lines.iter().find_map(member);
            if first.is_some_and(|first| !method.lines.iter().all(|line| first.contains(line))) {
                for &line in &method.lines {
                    self.lines.get_mut(line as usize).into_iter().for_each(|damaged| *damaged = true);
                }
            }
        }
    }

    pub fn has(&self, line: u32) -> bool {
        self.lines.get(line as usize) == Some(&true)
    }
}
