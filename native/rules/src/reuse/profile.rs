//! Which test classes must be profiled again.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    earlier::Earlier,
    facts::{ClassProfile, Fork, ForkProfile},
};

/// A class of an earlier profile.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct KnownClass {
    pub name: String,
    pub data: String,
    /// If not, it only tells what was covered before.
    pub kept: bool,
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
    pub(super) fn of(fork: &Fork, caches: &[Earlier]) -> Option<Self> {
        let each = caches.iter().enumerate().filter_map(|(cache, earlier)| {
            let classes = kept_classes(fork, earlier)?;
            Some(Self { cache, fork: fork.name.clone(), classes })
        });
        each.max_by_key(|kept| kept.classes.len())
    }

    fn profile<'a>(&self, caches: &'a [Earlier]) -> &'a ForkProfile {
        profile_of(&self.fork, &caches[self.cache]).expect("it was chosen for this fork")
    }

    pub(super) fn known(&self, caches: &[Earlier]) -> Vec<KnownClass> {
        let known = |ClassProfile { name, data, .. }: &ClassProfile| KnownClass {
            name: name.clone(),
            data: data.clone(),
            kept: self.classes.contains(name),
        };
        self.profile(caches).classes.iter().map(known).collect()
    }

    /// Whether the kept classes still hold beside the others, which have just run as `rest`.
    pub(super) fn goes_with(&self, rest: &ForkProfile, caches: &[Earlier]) -> bool {
        let mut kept = self.profile(caches).classes.iter().filter(|class| self.classes.contains(&class.name));
        !rest.traces().any(|trace| trace.changes_jdk) && kept.all(|class| caches[self.cache].keeps_class(class))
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

fn profile_of<'a>(fork: &str, earlier: &'a Earlier) -> Option<&'a ForkProfile> {
    earlier.record.forks.iter().find(|profile| profile.name == fork)
}

fn kept_classes(fork: &Fork, earlier: &Earlier) -> Option<HashSet<String>> {
    let profile = profile_of(&fork.name, earlier)?;
    let wanted: HashSet<_> = fork.classes.iter().collect();
    let runs = |class: &ClassProfile| class.name.is_empty() || wanted.is_empty() || wanted.contains(&class.name);
    let (kept, stale): (Vec<_>, Vec<_>) = profile.classes.iter().partition(|it| runs(it) && earlier.keeps_class(it));
    let kept: HashSet<_> = kept.into_iter().map(|class| class.name.clone()).collect();
    let is_whole = stale.is_empty() && wanted.iter().all(|name| kept.contains(*name));
    let changed_jdk = stale.iter().flat_map(|class| &class.traces).any(|trace| trace.changes_jdk);
    let is_of_use = fork.divisible && !changed_jdk && kept.len() > 1;
    (kept.contains("") && (is_whole || is_of_use)).then_some(kept)
}
