//! Which earlier results and profiles provably still hold, and what the next run may take from this one.
//!
//! Everything that a run can rest on is a [`Part`] with a digest. A cache holds the digests of one state of the project,
//! and only results that were true of that state, so each cache is judged by itself.

mod earlier;
mod facts;
mod flows;
mod index;
mod passes;
mod profile;
mod words;

use std::collections::{BTreeSet, HashMap, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::{earlier::Earlier, flows::Flows, index::Index, profile::Kept, words::Cause};
pub use self::{
    facts::{
        ClassProfile, Context, Entry, Finding, Footprint, Fork, ForkProfile, Id, Part, Passes, Record, Share, Trace,
    },
    profile::KnownClass,
};

/// A mutant that needs a result.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Wanted {
    pub key: String,
    /// The traces that cover it now.
    pub tests: Vec<Id>,
}

#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Recalled {
    /// That of its finding, if that still holds.
    pub data: Option<String>,
    /// Else the trace that detected it before.
    pub first: Option<Id>,
    /// The traces that would pass under it again.
    pub passed: Vec<Id>,
    /// Whether it needed all tests. If no test now gives a reason for that, one of those that have passed may have taken over.
    pub needed_all: bool,
    /// The traces that it need not face if it has to run with all tests.
    pub spared: Vec<Id>,
}

/// What has become known of mutants since the last news.
#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct News {
    /// All that any run has used, whatever came of it.
    pub reached: Vec<Id>,
    pub initialisers: Vec<Footprint>,
    pub withdrawn: Vec<String>,
    pub findings: Vec<Finding>,
}

/// One module's dealings with the cache. Its methods stand in the order in which they are called.
#[derive(Debug, Default)]
pub struct Reuse {
    index: Index,
    context: Context,
    /// The caches of this context, until they are compared.
    loaded: Vec<Record>,
    caches: Vec<Earlier>,
    cause: Cause,
    kept: Vec<Kept>,
    holding: HashMap<String, Finding>,
    killers: HashMap<String, Id>,
    /// What still holds of the passes of each finding.
    passes: HashMap<String, Passes>,
    needed_all: HashSet<String>,
    uses: passes::Uses,
    profiled: HashSet<Id>,
    /// What only mutants have led to. A later mutant may find what came of it in a cache, and so rests on it too.
    beyond_profile: BTreeSet<Id>,
}

impl Reuse {
    /// Takes each cache's records, the newest cache first. One that cannot be read has none.
    pub fn new(context: Context, caches: Vec<Vec<Record>>) -> Self {
        let (loaded, others): (Vec<_>, Vec<_>) =
            caches.into_iter().map(earlier::join).partition(|it| it.context == context);
        let cause = match others.iter().find(|other| other.context.keys().eq(context.keys())) {
            Some(other) => {
                let changed = context.iter().filter(|(words, digest)| other.context[*words] != **digest);
                Cause::Context(changed.map(|(words, _)| words.clone()).collect())
            }
            None if others.is_empty() => Cause::NoCache,
            None => Cause::Unreadable,
        };
        Self { context, loaded, cause, ..Self::default() }
    }

    /// They are numbered on from the last.
    pub fn add_parts(&mut self, parts: Vec<Part>) {
        self.index.add(parts);
    }

    /// The names of the caches' parts that have not been added. Any that still is not by the next step is gone.
    pub fn missing(&self) -> Vec<String> {
        let names = self.loaded.iter().flat_map(|record| &record.parts).map(|(_, name, _)| name);
        names.filter(|name| self.index.id(name).is_none()).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// For each fork, what is known of its classes. Those that are not kept must be profiled.
    pub fn compare(&mut self, forks: &[Fork]) -> Vec<Vec<KnownClass>> {
        self.caches = self.loaded.drain(..).map(|record| Earlier::new(record, &self.index, forks)).collect();
        if let Some(nearest) = self.caches.iter().map(|cache| &cache.changed).min_by_key(|names| names.len()) {
            self.cause = Cause::Parts(nearest.iter().cloned().collect::<BTreeSet<_>>().into_iter().collect());
        }
        let kept: Vec<_> = forks.iter().map(|fork| Kept::of(fork, &self.caches, &self.index)).collect();
        let known = kept
            .iter()
            .map(|it| it.as_ref().map(|kept| kept.known(&self.caches, &self.index)).unwrap_or_default())
            .collect();
        self.kept = kept.into_iter().flatten().collect();
        known
    }

    /// Whether the classes that were not kept, having run as `rest`, can stand beside the kept ones. If not, all must run.
    /// Those that have run `apart` from the first JVM must still keep to themselves.
    pub fn suffices(&mut self, rest: &ForkProfile, initialisers: &[Footprint], apart: &[String]) -> bool {
        self.caches.iter_mut().for_each(|cache| cache.learn(rest, initialisers, &self.index));
        (apart.is_empty() || Flows::new(rest, initialisers, &self.index).allow_apart(rest, apart))
            && self.kept.iter().any(|kept| kept.fork == rest.name && kept.goes_with(rest, &self.caches, &self.index))
    }

    /// Takes what ran of each fork: all of it, or what goes with the kept classes. Returns the new cache's first record.
    pub fn begin(
        &mut self,
        whole: Vec<ForkProfile>,
        partial: Vec<ForkProfile>,
        initialisers: Vec<Footprint>,
    ) -> Record {
        for cache in &mut self.caches {
            whole.iter().chain(&partial).for_each(|profile| cache.learn(profile, &initialisers, &self.index));
        }
        let mut record = Record { context: self.context.clone(), forks: whole, initialisers, ..Record::default() };
        for rest in partial {
            let kept = self.kept.iter().find(|kept| kept.fork == rest.name);
            record.forks.extend(kept.map(|kept| kept.with(rest, &self.caches)));
        }
        for cache in std::mem::take(&mut self.caches) {
            let steady = cache.record.initialisers.iter().filter(|it| cache.repeats(it, &self.index));
            record.initialisers.extend(steady.cloned());
            for finding in &cache.record.findings {
                if let Some(passes) = finding.passes.as_ref().and_then(|it| it.holding(&cache, &self.index)) {
                    self.passes.entry(finding.key.clone()).or_insert(passes);
                    self.needed_all.extend(finding.all_tests.then(|| finding.key.clone()));
                }
                if cache.keeps(finding, &self.index) {
                    self.holding.entry(finding.key.clone()).or_insert_with(|| finding.clone());
                } else if let (true, &[killer]) = (finding.detected, &finding.tests[..]) {
                    self.killers.extend((killer != index::GONE).then(|| (finding.key.clone(), killer)));
                }
            }
        }
        record.initialisers = record.initialisers.into_iter().collect::<BTreeSet<_>>().into_iter().collect();
        self.uses = record.traces().map(|trace| (trace.part, trace.footprint.uses.clone())).collect();
        self.uses.values_mut().for_each(|uses| uses.sort_unstable());
        self.profiled = self.uses.values().flatten().copied().collect();
        record.findings = self.holding.values().cloned().collect();
        self.index.complete(&mut record);
        record
    }

    pub fn recall(&self, wanted: &Wanted) -> Recalled {
        let faced_all = |finding: &Finding| {
            let faced: HashSet<_> = finding.tests.iter().collect();
            wanted.tests.iter().all(|test| faced.contains(test))
        };
        match self.holding.get(&wanted.key).filter(|finding| finding.detected || faced_all(finding)) {
            Some(finding) => Recalled { data: Some(finding.data.clone()), ..Recalled::default() },
            None => Recalled {
                data: None,
                first: self.killers.get(&wanted.key).copied(),
                passed: self.passes.get(&wanted.key).map(Passes::passed).unwrap_or_default(),
                needed_all: self.needed_all.contains(&wanted.key),
                spared: self.passes.get(&wanted.key).map(Passes::spared).unwrap_or_default(),
            },
        }
    }

    /// Whether a mutant's spared classes can stand beside this run of the `others`. If not, all must run.
    pub fn spares(&self, key: &str, others: &[Share]) -> bool {
        self.passes.get(key).is_some_and(|passes| passes.hold_beside(others, &self.uses, &self.index))
    }

    /// The new cache's next record.
    pub fn keep(&mut self, News { reached, initialisers, mut withdrawn, findings }: News) -> Record {
        self.beyond_profile.extend(reached.into_iter().filter(|id| !self.profiled.contains(id)));
        let (unsure, mut findings): (Vec<_>, Vec<_>) = findings.into_iter().partition(|finding| finding.unsure);
        withdrawn.extend(unsure.into_iter().map(|finding| finding.key));
        for finding in &mut findings {
            finding.footprint.uses.extend(&self.beyond_profile);
            finding.passes.iter_mut().for_each(|passes| passes.basis.uses.extend(&self.beyond_profile));
            passes::complete(finding, self.passes.get(&finding.key), &self.uses, &self.index);
        }
        let mut record = Record { initialisers, withdrawn, findings, ..Record::default() };
        self.index.complete(&mut record);
        record
    }

    /// The console's line. `folder` is the cache's, as the user would name it.
    pub fn summary(&self, reused: u32, total: u32, folder: &str) -> String {
        words::summary(reused, total, &self.cause, folder)
    }
}
