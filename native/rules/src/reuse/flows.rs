//! Which classes of one JVM's profile feed which: by what they leave, their static fixtures, and what their initialisers fill.

use std::collections::{HashMap, HashSet};

use super::{
    facts::{ClassProfile, Footprint, ForkProfile, Id},
    index::{GONE, Index},
};

pub(super) struct Flows<'a> {
    index: &'a Index,
    /// By each static initialiser's own method.
    filled: HashMap<Id, Vec<Id>>,
    /// What runs outside all classes reads it, and all rest on that.
    read_by_all: HashSet<Id>,
}

/// What some runs leave, with all parts that need any of it. `None` for a default of the JDK, which any test may read unseen.
pub(super) struct Output(Option<HashSet<Id>>);

impl Output {
    pub(super) fn new(left: &[Id], changes_jdk: bool, index: &Index) -> Self {
        Self((!changes_jdk).then(|| index.with_users(left)))
    }

    pub(super) fn feeds(&self, input: &HashSet<Id>) -> bool {
        self.0.as_ref().is_none_or(|parts| !parts.is_disjoint(input))
    }

    fn is_empty(&self) -> bool {
        self.0.as_ref().is_some_and(HashSet::is_empty)
    }
}

impl<'a> Flows<'a> {
    pub(super) fn new(profile: &ForkProfile, initialisers: &[Footprint], index: &'a Index) -> Self {
        let mut flows = Self { index, filled: HashMap::new(), read_by_all: HashSet::new() };
        for (own, filled) in initialisers.iter().filter_map(|it| it.leaves.split_first()) {
            flows.filled.entry(*own).or_default().extend(filled);
        }
        flows.read_by_all = flows.input(profile.class(""));
        flows
    }

    /// What runs outside all classes does so in every JVM, and so has none.
    pub(super) fn output(&self, class: &ClassProfile) -> Output {
        let traces = if class.name.is_empty() { &[][..] } else { &class.traces };
        let mut left = Vec::new();
        for trace in traces {
            let filled = trace.footprint.uses.iter().filter_map(|id| self.filled.get(id)).flatten();
            left.extend(filled.chain(&trace.footprint.leaves).chain(&trace.fixtures));
        }
        Output::new(&left, traces.iter().any(|trace| trace.changes_jdk), self.index)
    }

    /// What they use, and the variables that a test reads and does not set itself.
    pub(super) fn input<'b>(&self, classes: impl IntoIterator<Item = &'b ClassProfile>) -> HashSet<Id> {
        let mut input = self.read_by_all.clone();
        for run in classes.into_iter().flat_map(|class| &class.traces).map(|trace| &trace.footprint) {
            let uses = run.uses.iter().filter(|&&id| id != GONE);
            input.extend(uses.clone().flat_map(|&id| &self.index.part(id).reads).filter(|id| !run.leaves.contains(id)));
            input.extend(uses);
        }
        input
    }

    /// The classes that leave nothing, and that no other feeds.
    pub(super) fn loners<'b>(&self, profile: &'b ForkProfile) -> HashSet<&'b String> {
        let (idle, feeding): (Vec<_>, Vec<_>) =
            profile.classes.iter().map(|class| (class, self.output(class))).partition(|(_, it)| it.is_empty());
        let is_unfed = |class: &&ClassProfile| {
            let input = self.input([*class]);
            !feeding.iter().any(|(_, output)| output.feeds(&input))
        };
        idle.into_iter().map(|(class, _)| class).filter(is_unfed).map(|class| &class.name).collect()
    }

    /// Whether none of the classes that ran `apart` feeds another of the `rest`, or is fed by one.
    pub(super) fn allow_apart(&self, rest: &ForkProfile, apart: &[String]) -> bool {
        let outputs: Vec<_> = rest.classes.iter().map(|class| (&class.name, self.output(class))).collect();
        rest.classes.iter().filter(|class| !class.name.is_empty()).all(|class| {
            let input = self.input([class]);
            let mut feeders = outputs.iter().filter(|(name, output)| **name != class.name && output.feeds(&input));
            feeders.all(|(name, _)| !apart.contains(name) && !apart.contains(&class.name))
        })
    }
}
