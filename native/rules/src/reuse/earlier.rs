//! One earlier run's cache, and what of it still holds.

use std::collections::{HashMap, HashSet};

use super::{
    facts::{ClassProfile, Finding, Footprint, Fork, ForkProfile, Id, Record, Trace},
    index::{GONE, Index},
};

/// A cache's records as one.
pub(super) fn join(records: Vec<Record>) -> Record {
    let mut findings = HashMap::new();
    let mut all = Record::default();
    for record in records {
        all.context.extend(record.context);
        all.parts.extend(record.parts);
        all.forks.extend(record.forks);
        all.initialisers.extend(record.initialisers);
        record.withdrawn.iter().for_each(|key| _ = findings.remove(key));
        findings.extend(record.findings.into_iter().map(|finding| (finding.key.clone(), finding)));
    }
    Record { findings: findings.into_values().collect(), ..all }
}

/// The static initialisers that fill anything, each with its own method.
fn filling(initialisers: &[Footprint]) -> impl Iterator<Item = (Id, &Footprint)> {
    initialisers.iter().filter(|it| it.leaves.len() > 1).map(|it| (it.leaves[0], it))
}

#[derive(Debug)]
pub(super) struct Earlier {
    /// With today's numbers for its parts.
    pub(super) record: Record,
    /// The names of its parts that differ now, or are gone.
    pub(super) changed: Vec<String>,
    /// The parts that are as they were, with all that they need, and into which only unchanged runs put anything.
    holds: Vec<bool>,
    /// The parts of the traces that would run as they did.
    fresh: HashSet<Id>,
    has_all_classes: bool,
}

impl Earlier {
    pub(super) fn new(mut record: Record, index: &Index, forks: &[Fork]) -> Self {
        let mut holds = vec![false; index.len()];
        let (mut ids, mut changed) = (HashMap::new(), Vec::new());
        for (old, name, digest) in std::mem::take(&mut record.parts) {
            let id = index.id(&name);
            ids.extend(id.map(|id| (old, id)));
            match id.filter(|&id| index.part(id).digest == digest) {
                Some(id) => holds[id as usize] = true,
                None => changed.push(name),
            }
        }
        record.each_list(|list| list.iter_mut().for_each(|id| *id = ids.get(id).copied().unwrap_or(GONE)));
        let mut fresh: HashSet<_> = record.traces().map(|trace| trace.part).collect();
        let mut spoilt: Vec<_> = (0..index.len() as Id).filter(|&id| !holds[id as usize]).collect();
        for profile in &record.forks {
            let now = forks.iter().find(|fork| fork.name == profile.name);
            let names: HashSet<_> = now.iter().flat_map(|fork| &fork.classes).collect();
            // A fork that names no class finds them itself.
            let runs = |name: &String| now.is_some() && (name.is_empty() || names.is_empty() || names.contains(name));
            for trace in profile.classes.iter().filter(|class| !runs(&class.name)).flat_map(|class| &class.traces) {
                fresh.remove(&trace.part);
                spoilt.extend(&trace.footprint.leaves);
            }
        }
        let has_all_classes = forks.iter().all(|fork| {
            let profile = record.forks.iter().find(|profile| profile.name == fork.name);
            let known: HashSet<_> = profile.iter().flat_map(|it| &it.classes).map(|class| &class.name).collect();
            profile.is_some() && fork.classes.iter().all(|name| known.contains(name))
        });
        let mut earlier = Self { record, changed, holds, fresh, has_all_classes };
        earlier.spoil(spoilt, index);
        earlier
    }

    /// Takes traces that have just been made, and their static initialisers. Those that it lacks, or has otherwise, may leave
    /// other things than before.
    pub(super) fn learn(&mut self, profile: &ForkProfile, initialisers: &[Footprint], index: &Index) {
        self.spoil(self.filled_otherwise(profile, initialisers, index), index);
        if profile.traces().any(|trace| trace.changes_jdk && !self.fresh.contains(&trace.part)) {
            let same = self.record.forks.iter().filter(|fork| fork.name == profile.name);
            same.flat_map(ForkProfile::traces).for_each(|trace| _ = self.fresh.remove(&trace.part));
        }
        let new = profile.traces().filter(|trace| !self.fresh.contains(&trace.part));
        let outside = profile.class("").into_iter().flat_map(|class| &class.traces);
        let before: HashSet<_> =
            self.record.traces().filter(|it| !it.is_test).flat_map(|it| &it.footprint.leaves).collect();
        // What runs outside all classes belongs to any of them, a new one too.
        let besides = outside.flat_map(|trace| &trace.footprint.leaves).filter(|id| !before.contains(id));
        let left = new.flat_map(|trace| &trace.footprint.leaves).chain(besides).copied().collect();
        self.spoil(left, index);
    }

    /// What is filled by a static initialiser that a class runs and did not need before, or that a stale one no longer runs.
    fn filled_otherwise(&self, profile: &ForkProfile, initialisers: &[Footprint], index: &Index) -> Vec<Id> {
        let Some(old) = self.record.forks.iter().find(|it| it.name == profile.name) else { return Vec::new() };
        let steady = filling(&self.record.initialisers).filter(|(_, it)| self.repeats(it, index));
        let (steady, now): (HashMap<_, _>, HashMap<_, _>) = (steady.collect(), filling(initialisers).collect());
        let needed_before = |class: &str, own: Id| {
            let users = index.with_users(&[own]);
            let mut uses = old.class(class).into_iter().flat_map(|it| &it.traces).flat_map(|it| &it.footprint.uses);
            steady.contains_key(&own) && uses.any(|id| users.contains(id))
        };
        let new = profile.classes.iter().flat_map(|class| {
            let uses = class.traces.iter().flat_map(|trace| &trace.footprint.uses);
            uses.filter_map(|id| now.get(id).filter(|_| !needed_before(&class.name, *id)))
        });
        let stale = old.traces().filter(|trace| !self.fresh.contains(&trace.part)).flat_map(|it| &it.footprint.uses);
        let gone = stale.filter(|id| !now.contains_key(id)).filter_map(|id| steady.get(id));
        new.chain(gone).flat_map(|it| &it.leaves[1..]).copied().collect()
    }

    /// Follows a change through the parts that need it, the runs that use those, and what these runs leave.
    fn spoil(&mut self, mut waiting: Vec<Id>, index: &Index) {
        loop {
            while let Some(id) = waiting.pop() {
                if let Some(holds) = self.holds.get_mut(id as usize) {
                    *holds = false;
                    let users = index.users(id).iter().copied();
                    waiting.extend(users.filter(|&user| self.holds.get_mut(user as usize).is_some_and(std::mem::take)));
                }
            }
            let traces: Vec<_> = self.record.forks.iter().flat_map(|fork| self.stale_in(fork, index)).collect();
            let initialisers = self.record.initialisers.iter().filter(|it| !self.repeats(it, index));
            let left = traces.iter().map(|trace| &trace.footprint).chain(initialisers).flat_map(|it| &it.leaves);
            waiting.extend(left.filter(|&&id| self.holds(id)));
            let stale: Vec<_> = traces.iter().map(|trace| trace.part).collect();
            stale.iter().for_each(|part| _ = self.fresh.remove(part));
            if waiting.is_empty() && stale.is_empty() {
                return;
            }
        }
    }

    /// The traces that were fresh so far and are not. A test rests on its class's own code, and both on what its JVM shares.
    fn stale_in<'a>(&self, fork: &'a ForkProfile, index: &Index) -> Vec<&'a Trace> {
        let frame_holds = |class: &ClassProfile| {
            let mut own = class.traces.iter().filter(|trace| !trace.is_test);
            self.all_hold(&class.declarations) && own.all(|trace| self.repeats(&trace.footprint, index))
        };
        let leaves_same =
            |trace: &Trace| self.all_hold(&trace.once) && (!trace.changes_jdk || self.fresh.contains(&trace.part));
        let shared = fork.class("").is_none_or(frame_holds) && fork.traces().all(leaves_same);
        let of_class = |class: &'a ClassProfile| {
            let frame = shared && frame_holds(class);
            let fresh = class.traces.iter().filter(|trace| self.fresh.contains(&trace.part));
            fresh.filter(|trace| !(frame && self.repeats(&trace.footprint, index))).collect::<Vec<_>>()
        };
        fork.classes.iter().flat_map(of_class).collect()
    }

    pub(super) fn holds(&self, id: Id) -> bool {
        self.holds.get(id as usize).is_some_and(|holds| *holds)
    }

    fn all_hold(&self, ids: &[Id]) -> bool {
        ids.iter().all(|&id| self.holds(id))
    }

    /// Whether a run with this footprint would go as it did.
    pub(super) fn repeats(&self, run: &Footprint, index: &Index) -> bool {
        let finds_same = |id: &Id| self.holds(*id) || run.leaves.contains(id);
        run.uses.iter().all(|&id| self.holds(id) && index.part(id).reads.iter().all(finds_same))
    }

    pub(super) fn keeps_class(&self, class: &ClassProfile) -> bool {
        self.all_hold(&class.declarations) && class.traces.iter().all(|trace| self.fresh.contains(&trace.part))
    }

    pub(super) fn keeps(&self, finding: &Finding, index: &Index) -> bool {
        // A test that does not enter the mutant may still read what it made once.
        let unchallenged = finding.detected || !finding.all_tests || self.has_all_classes;
        unchallenged && self.are_fresh(&finding.tests) && self.repeats(&finding.footprint, index)
    }

    pub(super) fn are_fresh(&self, traces: &[Id]) -> bool {
        traces.iter().all(|trace| self.fresh.contains(trace))
    }
}
