//! Joins runs as raw facts: a mutant that several runs saw counts once, and any detection counts.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    Text,
    facts::{MethodFacts, MethodRun, Run, SourceFacts, Trait},
    policy::Policy,
    subject::{Judged, Subject},
};

/// Takes the methods and sources out of `runs`. The methods are sorted by module and id.
pub(crate) fn join(runs: &mut [Run], policy: Policy) -> (Vec<Subject>, BTreeMap<Text, SourceFacts>) {
    let sources = runs.iter_mut().flat_map(|run| std::mem::take(&mut run.sources)).collect();
    let mut joined = BTreeMap::new();
    for run in runs {
        let all_touched = run.takes_all();
        for MethodRun { mut facts, mutants } in std::mem::take(&mut run.methods) {
            if all_touched {
                facts.traits.insert(Trait::Touched);
            }
            let mutants = mutants.into_iter().map(|mutant| Judged::new(mutant, policy));
            match joined.entry((facts.module.clone(), facts.id.clone())) {
                Entry::Vacant(entry) => {
                    entry.insert(Subject { facts, mutants: mutants.collect(), ..Subject::default() });
                }
                Entry::Occupied(mut entry) => merge(entry.get_mut(), facts, mutants),
            }
        }
    }
    (joined.into_values().collect(), sources)
}

fn merge(subject: &mut Subject, mut facts: MethodFacts, mutants: impl Iterator<Item = Judged>) {
    let touched = subject.facts.traits.remove(&Trait::Touched) | facts.traits.remove(&Trait::Touched);
    // The run that measured the method knows it best.
    let rank =
        |facts: &MethodFacts| (facts.is(Trait::Untargeted), facts.is(Trait::PitExcluded), facts.complexity.is_none());
    if (rank(&facts), &facts) < (rank(&subject.facts), &subject.facts) {
        subject.facts = facts;
    }
    if touched {
        subject.facts.traits.insert(Trait::Touched);
    }
    subject.mutants.extend(mutants);
    subject
        .mutants
        .sort_by(|a, b| a.mutant.mutation.cmp_identity(&b.mutant.mutation).then_with(|| a.mutant.cmp(&b.mutant)));
    subject.mutants.dedup_by(|later, first| {
        let same = later.mutant.mutation.cmp_identity(&first.mutant.mutation).is_eq();
        if same {
            first.absorb(later.treatment, &later.mutant.outcome);
        }
        same
    });
}
