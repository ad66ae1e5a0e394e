//! What runs in one JVM leave for each other.

use std::collections::HashSet;

use super::{
    facts::{Footprint, Id},
    index::{GONE, Index},
};

/// What some runs have left, with all parts that need any of it.
pub(super) struct Left<'a> {
    parts: HashSet<Id>,
    index: &'a Index,
}

impl<'a> Left<'a> {
    /// Takes what each run left, and whether it changed the JDK's defaults. `None` if one did, since any test may read those.
    pub(super) fn by<'b>(runs: impl Iterator<Item = (&'b [Id], bool)>, index: &'a Index) -> Option<Self> {
        let left: Vec<_> = runs.map(|(leaves, changes_jdk)| (!changes_jdk).then_some(leaves)).collect::<Option<_>>()?;
        Some(Self { parts: index.with_users(&left.concat()), index })
    }

    pub(super) fn reaches(&self, uses: &[Id]) -> bool {
        let mut read =
            uses.iter().filter(|&&id| id != GONE).flat_map(|id| self.index.part(*id).reads.iter().chain([id]));
        read.any(|id| self.parts.contains(id))
    }

    /// Whether a run neither adds to it nor reads any of it.
    pub(super) fn passes_by(&self, run: &Footprint) -> bool {
        run.leaves.is_empty() && !self.reaches(&run.uses)
    }
}
