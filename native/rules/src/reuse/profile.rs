//! Which test classes must be profiled again.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    earlier::Earlier,
    facts::{ClassProfile, Footprint, Fork, ForkProfile, Id},
    index::Index,
    left::Left,
};

/// A class of an earlier profile.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct KnownClass {
    pub name: String,
    pub data: String,
    /// If not, it only tells what was covered before.
    pub kept: bool,
    /// Whether it kept to itself, and so may be profiled in a JVM beside the others.
    pub loner: bool,
}

/// The classes of one fork that one cache can stand for.
#[derive(Debug)]
pub(super) struct Kept {
    /// A position among the caches.
    pub(super) cache: usize,
    pub(super) fork: String,
    pub(super) classes: HashSet<String>,
}

impl Kept {
    /// From the cache that has most of them. `None` if the whole fork must run.
    pub(super) fn of(fork: &Fork, caches: &[Earlier], index: &Index) -> Option<Self> {
        let each = caches.iter().enumerate().filter_map(|(cache, earlier)| {
            let classes = kept_classes(fork, earlier, index)?;
            Some(Self { cache, fork: fork.name.clone(), classes })
        });
        each.max_by_key(|kept| kept.classes.len())
    }

    fn profile<'a>(&self, caches: &'a [Earlier]) -> &'a ForkProfile {
        profile_of(&self.fork, &caches[self.cache]).expect("it was chosen for this fork")
    }

    pub(super) fn known(&self, caches: &[Earlier], index: &Index) -> Vec<KnownClass> {
        let loners = loners(self.profile(caches), &caches[self.cache].record.initialisers, index);
        let known = |ClassProfile { name, data, .. }: &ClassProfile| KnownClass {
            name: name.clone(),
            data: data.clone(),
            kept: self.classes.contains(name),
            loner: loners.contains(name),
        };
        self.profile(caches).classes.iter().map(known).collect()
    }

    /// Whether the kept classes hold after all that the caches have learnt.
    pub(super) fn still_holds(&self, caches: &[Earlier]) -> bool {
        let mut kept = self.profile(caches).classes.iter().filter(|class| self.classes.contains(&class.name));
        kept.all(|class| caches[self.cache].keeps_class(class))
    }

    /// The whole fork's profile.
    pub(super) fn with(&self, rest: ForkProfile, caches: &[Earlier]) -> ForkProfile {
        let old = self.profile(caches);
        let (mut classes, replaced): (Vec<_>, Vec<_>) =
            old.classes.iter().cloned().partition(|class| self.classes.contains(&class.name));
        let (outside, new): (Vec<_>, Vec<_>) = rest.classes.into_iter().partition(|class| class.name.is_empty());
        let shared = classes.iter_mut().filter(|class| class.name.is_empty()).flat_map(|class| &mut class.traces);
        for trace in shared {
            // A kept test may use what one of the replaced made once, and would now make it itself.
            trace.once.extend(replaced.iter().flat_map(|class| &class.traces).flat_map(|it| &it.once));
            for again in outside.iter().flat_map(|class| &class.traces) {
                trace.footprint.uses.extend(&again.footprint.uses);
                trace.footprint.leaves.extend(&again.footprint.leaves);
            }
            for list in [&mut trace.once, &mut trace.footprint.uses, &mut trace.footprint.leaves] {
                list.sort_unstable();
                list.dedup();
            }
        }
        classes.extend(new);
        ForkProfile { name: rest.name, classes }
    }
}

/// The classes that leave nothing, and read nothing that another or a static initialiser leaves, nor a static fixture.
pub(super) fn loners<'a>(profile: &'a ForkProfile, initialisers: &[Footprint], index: &Index) -> HashSet<&'a String> {
    let of_tests = profile.traces().map(|trace| (&trace.footprint.leaves[..], trace.changes_jdk));
    let besides = initialisers.iter().map(Footprint::filled).chain(profile.traces().map(|trace| &trace.fixtures[..]));
    let left = Left::by(of_tests.chain(besides.map(|leaves| (leaves, false))), index);
    // All classes rest on what runs outside them.
    let outside = || profile.class("").into_iter().flat_map(|class| &class.traces);
    let Some(left) = left.filter(|left| !outside().any(|trace| left.reaches(&trace.footprint.uses))) else {
        return HashSet::new();
    };
    let is_loner = |class: &&ClassProfile| class.traces.iter().all(|trace| left.passes_by(&trace.footprint));
    profile.classes.iter().filter(is_loner).map(|class| &class.name).collect()
}

/// Whether it makes a static fixture for a `stale` class. Without it, that class would seem to fill a cache.
fn serves(class: &ClassProfile, stale: &HashSet<Id>, index: &Index) -> bool {
    class.traces.iter().any(|trace| !index.with_users(&trace.fixtures).is_disjoint(stale))
}

fn profile_of<'a>(fork: &str, earlier: &'a Earlier) -> Option<&'a ForkProfile> {
    earlier.record.forks.iter().find(|profile| profile.name == fork)
}

fn kept_classes(fork: &Fork, earlier: &Earlier, index: &Index) -> Option<HashSet<String>> {
    let profile = profile_of(&fork.name, earlier)?;
    let wanted: HashSet<_> = fork.classes.iter().collect();
    let runs = |class: &ClassProfile| class.name.is_empty() || wanted.is_empty() || wanted.contains(&class.name);
    let (kept, stale): (Vec<_>, Vec<_>) = profile.classes.iter().partition(|it| runs(it) && earlier.keeps_class(it));
    let traces = stale.iter().filter(|class| runs(class)).flat_map(|class| &class.traces);
    let wanted_by_stale = traces.flat_map(|trace| &trace.footprint.uses).copied().collect();
    let kept = kept.into_iter().filter(|class| class.name.is_empty() || !serves(class, &wanted_by_stale, index));
    let kept: HashSet<_> = kept.map(|class| class.name.clone()).collect();
    let is_whole = stale.is_empty() && wanted.iter().all(|name| kept.contains(*name));
    let is_of_use = fork.divisible && kept.len() > 1;
    (kept.contains("") && (is_whole || is_of_use)).then_some(kept)
}
