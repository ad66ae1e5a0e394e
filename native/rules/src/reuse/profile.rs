//! Which test classes must be profiled again.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    earlier::Earlier,
    facts::{ClassProfile, Fork, ForkProfile},
    flows::Flows,
    index::Index,
};

/// A class of an earlier profile.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct KnownClass {
    pub name: String,
    pub data: String,
    /// If not, it only tells what was covered before.
    pub kept: bool,
    /// Whether it kept to itself, and so may be profiled in a JVM beside the others. False if all are kept.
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
        let profile = self.profile(caches);
        let loners = if self.classes.len() < profile.classes.len() {
            Flows::new(profile, &caches[self.cache].record.initialisers, index).loners(profile)
        } else {
            HashSet::new()
        };
        let known = |ClassProfile { name, data, .. }: &ClassProfile| KnownClass {
            name: name.clone(),
            data: data.clone(),
            kept: self.classes.contains(name),
            loner: loners.contains(name),
        };
        profile.classes.iter().map(known).collect()
    }

    /// Whether the kept classes hold after all that the caches have learnt, and the `rest` has missed nothing of theirs.
    pub(super) fn goes_with(&self, rest: &ForkProfile, caches: &[Earlier], index: &Index) -> bool {
        let (earlier, profile) = (&caches[self.cache], self.profile(caches));
        let flows = Flows::new(profile, &earlier.record.initialisers, index);
        let (input, has_run) = (flows.input(&rest.classes), rest.classes.iter().any(|class| !class.name.is_empty()));
        let mut kept = profile.classes.iter().filter(|class| self.classes.contains(&class.name));
        kept.all(|class| earlier.keeps_class(class) && !(has_run && flows.output(class).feeds(&input)))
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

fn kept_classes(fork: &Fork, earlier: &Earlier, index: &Index) -> Option<HashSet<String>> {
    let profile = profile_of(&fork.name, earlier)?;
    let wanted: HashSet<_> = fork.classes.iter().collect();
    let runs = |class: &ClassProfile| class.name.is_empty() || wanted.is_empty() || wanted.contains(&class.name);
    let (mut kept, stale): (Vec<_>, Vec<_>) =
        profile.classes.iter().partition(|it| runs(it) && earlier.keeps_class(it));
    let names = |classes: &[&ClassProfile]| classes.iter().map(|class| class.name.clone()).collect::<HashSet<_>>();
    let has_all = names(&kept).iter().collect::<HashSet<_>>().is_superset(&wanted);
    if !has_all {
        let flows = Flows::new(profile, &earlier.record.initialisers, index);
        drop_feeders(&mut kept, stale.iter().copied().filter(|class| runs(class)).collect(), &flows);
    }
    let kept = names(&kept);
    let is_of_use = fork.divisible && kept.len() > 1;
    (kept.contains("") && ((has_all && stale.is_empty()) || is_of_use)).then_some(kept)
}

/// A class that feeds one which has to run must run too.
fn drop_feeders<'a>(kept: &mut Vec<&'a ClassProfile>, mut running: Vec<&'a ClassProfile>, flows: &Flows) {
    loop {
        let input = flows.input(running);
        (running, *kept) = kept.iter().partition(|class| flows.output(class).feeds(&input));
        if running.is_empty() {
            return;
        }
    }
}
