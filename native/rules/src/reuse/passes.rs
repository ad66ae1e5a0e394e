//! The tests that a stale survivor need not face again, since they would pass under it as they did.
//!
//! Tests that cover it have run by themselves, so they need only be unchanged. From a run of all tests, a class is spared
//! only if it makes no difference to the others, nor they to it: it made nothing once with the mutant, left nothing,
//! and read nothing that another left.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{
    earlier::Earlier,
    facts::{Entry, Finding, Footprint, Id, Passes, Share},
    flows::Output,
    index::Index,
};

/// What each trace uses in the profile, sorted.
pub(super) type Uses = HashMap<Id, Vec<Id>>;

fn unite(list: &mut Vec<Id>, more: impl IntoIterator<Item = Id>) {
    *list = list.iter().copied().chain(more).collect::<BTreeSet<_>>().into_iter().collect();
}

fn add(footprint: &mut Footprint, more: &Footprint) {
    unite(&mut footprint.uses, more.uses.iter().copied());
    unite(&mut footprint.leaves, more.leaves.iter().copied());
}

/// Adds those of `earlier` that no new share replaces.
fn inherit(shares: &mut Vec<Share>, earlier: &[Share]) {
    let ran: HashSet<_> = shares.iter().flat_map(|share| &share.tests).copied().collect();
    shares.extend(earlier.iter().filter(|share| !share.tests.iter().any(|test| ran.contains(test))).cloned());
}

impl Entry {
    /// Whether it may have been in code that runs only once in a JVM.
    fn is_once(self) -> bool {
        self.directly && (!self.in_profile || self.runs_code_once)
    }
}

fn output(shares: &[Share], index: &Index) -> Output {
    let left: Vec<_> = shares.iter().flat_map(|share| &share.footprint.leaves).copied().collect();
    Output::new(&left, shares.iter().any(|share| share.changes_jdk), index)
}

/// With every variable that they read, since the mutant may keep a test from setting one itself.
fn input<'a>(uses: impl IntoIterator<Item = &'a Id>, index: &'a Index) -> HashSet<Id> {
    uses.into_iter().flat_map(|id| index.part(*id).reads.iter().chain([id])).copied().collect()
}

impl Passes {
    /// Those that would go as they did.
    pub(super) fn holding(&self, earlier: &Earlier, index: &Index) -> Option<Self> {
        let holds = |share: &&Share| earlier.are_fresh(&share.tests) && earlier.repeats(&share.footprint, index);
        let covering = self.covering.iter().filter(holds).cloned().collect();
        let mut passes = Self { method: self.method, basis: self.basis.clone(), covering, ..Self::default() };
        if holds(&&self.cause) {
            passes.whole = self.whole.iter().filter(holds).cloned().collect();
            passes.cause = self.cause.clone();
        }
        (earlier.holds(self.method) && earlier.repeats(&self.basis, index)).then_some(passes)
    }

    pub(super) fn passed(&self) -> Vec<Id> {
        self.covering.iter().flat_map(|share| &share.tests).copied().collect()
    }

    /// The traces of the classes that a run of all tests can do without.
    pub(super) fn spared(&self) -> Vec<Id> {
        self.whole.iter().flat_map(|share| &share.tests).copied().collect()
    }

    /// Whether those classes hold beside a run of the others, which may leave or make other things than before.
    pub(super) fn hold_beside(&self, others: &[Share], profile: &Uses, index: &Index) -> bool {
        let in_profile = self.whole.iter().flat_map(|share| &share.tests).filter_map(|test| profile.get(test));
        let uses = self.whole.iter().map(|share| &share.footprint.uses).chain(in_profile);
        let mut entering = others.iter().filter(|share| share.entry.is_once()).flat_map(|share| &share.tests);
        !self.whole.is_empty()
            && entering.all(|test| self.cause.tests.contains(test))
            && !output(others, index).feeds(&input(uses.flatten(), index))
    }

    /// Drops the classes that a run of all tests always needs.
    fn sift(&mut self, index: &Index) {
        // Any class may get what came of the mutant. An initialiser has a footprint of its own.
        for share in self.whole.iter().filter(|share| share.entry.is_once()) {
            unite(&mut self.cause.tests, share.tests.iter().copied());
            add(&mut self.cause.footprint, &share.footprint);
        }
        let left = output(&self.whole, index);
        self.whole.retain(|Share { tests, entry, footprint, .. }| {
            let reads_nothing = !left.feeds(&input(&footprint.uses, index));
            let is_repeatable = !entry.is_once() && !entry.by_initialiser;
            !tests.is_empty() && is_repeatable && footprint.leaves.is_empty() && reads_nothing
        });
    }

    /// Drops from each share what its tests use in the profile too, which is nearly all. What reads a variable stays,
    /// since the mutant may keep a test from setting that first.
    fn shrink(&mut self, profile: &Uses, index: &Index) {
        for Share { tests, footprint, .. } in self.covering.iter_mut().chain(&mut self.whole) {
            let known: Vec<_> = tests.iter().filter_map(|test| profile.get(test)).collect();
            let is_known = |id: &Id| known.iter().any(|uses| uses.binary_search(id).is_ok());
            footprint.uses.retain(|id| !index.part(*id).reads.is_empty() || !is_known(id));
        }
    }
}

/// Makes a survivor rest on the `earlier` passes that took the place of runs, and readies its own for the cache.
pub(super) fn complete(finding: &mut Finding, earlier: Option<&Passes>, profile: &Uses, index: &Index) {
    let Some(passes) = &mut finding.passes else { return };
    if let Some(earlier) = earlier {
        let whole = if passes.whole.is_empty() { &[][..] } else { &earlier.whole };
        add(&mut passes.basis, &earlier.basis);
        inherit(&mut passes.covering, &earlier.covering);
        inherit(&mut passes.whole, whole);
        if !whole.is_empty() {
            passes.cause = earlier.cause.clone();
        }
        let shares = earlier.covering.iter().chain(whole);
        unite(&mut finding.tests, shares.clone().flat_map(|share| &share.tests).copied());
        let runs = shares.map(|share| &share.footprint).chain([&passes.basis, &passes.cause.footprint]);
        unite(&mut finding.footprint.uses, runs.clone().flat_map(|run| &run.uses).copied());
        unite(&mut finding.footprint.leaves, runs.flat_map(|run| &run.leaves).copied());
    }
    passes.sift(index);
    passes.shrink(profile, index);
}
