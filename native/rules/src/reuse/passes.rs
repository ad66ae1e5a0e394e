//! The test classes that a survivor need not face again when it has to run with all tests.
//!
//! A class is spared only if it can make no difference to the others, nor they to it: it did not enter the mutant, left
//! nothing, and read nothing that another left.

use std::collections::{BTreeSet, HashSet};

use super::{
    earlier::Earlier,
    facts::{Entry, Finding, Footprint, Id, Passes, Share},
    index::Index,
};

fn unite(list: &mut Vec<Id>, more: impl IntoIterator<Item = Id>) {
    *list = list.iter().copied().chain(more).collect::<BTreeSet<_>>().into_iter().collect();
}

fn add(footprint: &mut Footprint, more: &Footprint) {
    unite(&mut footprint.uses, more.uses.iter().copied());
    unite(&mut footprint.leaves, more.leaves.iter().copied());
}

impl Passes {
    /// Those that would go as they did.
    pub(super) fn holding(&self, earlier: &Earlier, index: &Index) -> Option<Self> {
        let holds = |share: &&Share| earlier.are_fresh(&share.tests) && earlier.repeats(&share.footprint, index);
        let shares: Vec<_> = self.shares.iter().filter(holds).cloned().collect();
        (!shares.is_empty() && earlier.repeats(&self.basis, index)).then(|| Self {
            shares,
            basis: self.basis.clone(),
            left: self.left.clone(),
        })
    }

    /// The traces of the classes that hold none of `covering`.
    pub(super) fn spared(&self, covering: &[Id]) -> Vec<Id> {
        let covering: HashSet<_> = covering.iter().collect();
        let apart = self.shares.iter().filter(|share| !share.tests.iter().any(|test| covering.contains(test)));
        apart.flat_map(|share| &share.tests).copied().collect()
    }

    /// Whether they hold beside a run of the other classes that left these parts. They may read anything new.
    pub(super) fn hold_beside(&self, left: &[Id]) -> bool {
        left.iter().all(|id| self.left.contains(id))
    }

    /// Drops the classes that must always run.
    fn sift(&mut self, index: &Index) {
        unite(&mut self.left, self.shares.iter().flat_map(|share| &share.footprint.leaves).copied());
        // Any class may get what came of the mutant. An initialiser has a footprint of its own.
        let entering = self.shares.iter().filter(|share| share.entry == Entry::Direct);
        entering.for_each(|share| add(&mut self.basis, &share.footprint));
        let affected = index.with_users(&self.left);
        let reads_what_is_left =
            |id: &Id| affected.contains(id) || index.part(*id).reads.iter().any(|read| affected.contains(read));
        self.shares.retain(|Share { tests, entry, footprint }| {
            let keeps_to_itself = footprint.leaves.is_empty() && !footprint.uses.iter().any(reads_what_is_left);
            !tests.is_empty() && *entry == Entry::None && keeps_to_itself
        });
    }
}

/// Makes the finding of a survivor rest on the `spared` classes that did not run for it too, and readies its passes for the cache.
pub(super) fn complete(finding: &mut Finding, spared: Option<&Passes>, index: &Index) {
    let Some(passes) = &mut finding.passes else { return };
    let ran: HashSet<_> = passes.shares.iter().flat_map(|share| &share.tests).copied().collect();
    let is_spared = |share: &&Share| !share.tests.iter().any(|test| ran.contains(test));
    if let Some(earlier) = spared.filter(|earlier| earlier.shares.iter().any(|share| is_spared(&share))) {
        for share in earlier.shares.iter().filter(is_spared) {
            finding.tests.extend(&share.tests);
            finding.footprint.uses.extend(&share.footprint.uses);
            passes.shares.push(share.clone());
        }
        add(&mut finding.footprint, &earlier.basis);
        add(&mut passes.basis, &earlier.basis);
        passes.left.clone_from(&earlier.left);
    }
    passes.sift(index);
}
