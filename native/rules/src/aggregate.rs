//! Collects one run's results, in any order and any number of blocks, into distinct mutants.

use std::collections::HashMap;

use crate::{
    facts::{MethodFacts, MethodId, MethodRun, Mutant, Mutation, Outcome, Run},
    policy::Policy,
    text::Text,
};

/// A run that is still receiving facts.
#[derive(Debug)]
pub struct Aggregator {
    /// Everything about the run but its methods.
    pub run: Run,
    positions: HashMap<MethodId, usize>,
    methods: Vec<MethodRun>,
}

impl Aggregator {
    pub fn new(module: Text) -> Self {
        Self { run: Run { module, ..Run::default() }, positions: HashMap::new(), methods: Vec::new() }
    }

    fn method(&mut self, id: &MethodId) -> &mut MethodRun {
        let position = self.positions.get(id).copied().unwrap_or_else(|| {
            let facts = MethodFacts { module: self.run.module.clone(), id: id.clone(), ..MethodFacts::default() };
            self.methods.push(MethodRun { facts, mutants: Vec::new() });
            self.positions.insert(id.clone(), self.methods.len() - 1);
            self.methods.len() - 1
        });
        &mut self.methods[position]
    }

    /// Records a method's facts, before or after its mutants. Without them its complexity is unknown.
    pub fn add_method(&mut self, facts: MethodFacts) {
        let method = self.method(&facts.id);
        method.facts = facts;
    }

    pub fn add_mutant(&mut self, method: &MethodId, mutant: Mutant) {
        let mutants = &mut self.method(method).mutants;
        // These lists are most of a run's memory, so they grow by a half rather than double.
        if mutants.len() == mutants.capacity() {
            mutants.reserve_exact(mutants.len() / 2 + 2);
        }
        mutants.push(mutant);
    }

    /// Takes back a mutant's results, so that it stands as the plan noted it.
    pub fn withdraw(&mut self, method: &MethodId, mutation: &Mutation) {
        let other = |mutant: &Mutant| mutant.mutation.cmp_identity(mutation).is_ne();
        self.method(method).mutants.retain(|mutant| other(mutant) || matches!(mutant.outcome, Outcome::NotRun(_)));
    }

    pub fn facts(&self) -> impl Iterator<Item = &MethodFacts> {
        self.methods.iter().map(|method| &method.facts)
    }

    pub fn facts_mut(&mut self) -> impl Iterator<Item = &mut MethodFacts> {
        self.methods.iter_mut().map(|method| &mut method.facts)
    }

    /// Decides each mutant's outcome. A broken run keeps no methods: nothing in it was measured reliably.
    pub fn finish(mut self, policy: Policy) -> Run {
        if self.run.broken.is_some() {
            return self.run;
        }
        self.methods.sort_by(|a, b| a.facts.id.cmp(&b.facts.id));
        for method in &mut self.methods {
            method.mutants = distinct(std::mem::take(&mut method.mutants), policy);
        }
        Run { methods: self.methods, ..self.run }
    }
}

/// One mutant for each identity among those `seen` in one method of one run.
pub(crate) fn distinct(mut seen: Vec<Mutant>, policy: Policy) -> Vec<Mutant> {
    let standing = |mutant: &Mutant| match &mutant.outcome {
        Outcome::Contradicted => 0,
        Outcome::Reported { status, .. } => policy.progress(status).map_or(1, |progress| 3 - progress),
        Outcome::NotRun(_) => 4,
    };
    seen.sort_by(|a, b| {
        let by_standing = || standing(a).cmp(&standing(b));
        a.mutation.cmp_identity(&b.mutation).then_with(by_standing).then_with(|| (&a.outcome, a).cmp(&(&b.outcome, b)))
    });
    seen.dedup_by(|later, first| {
        let same = later.mutation.cmp_identity(&first.mutation).is_eq();
        if let (true, Outcome::Reported { status: one, .. }, Outcome::Reported { status: other, .. }) =
            (same, &first.outcome, &later.outcome)
            && one != other
            && policy.progress(other).is_none()
        {
            first.outcome = Outcome::Contradicted;
        }
        same
    });
    seen.shrink_to_fit();
    seen
}
