//! Joins runs as raw facts: a mutant that several runs saw counts once, and any detection counts.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    facts::{MethodFacts, MethodFlag, MethodRun, Run, SourceFacts},
    policy::Policy,
    scoring_unit::{Judged, ScoringUnit},
    text::Text,
};

/// Takes the methods and sources out of `runs`. The methods are sorted by module and id.
pub(crate) fn join(runs: &mut [Run], policy: Policy) -> (Vec<ScoringUnit>, BTreeMap<Text, SourceFacts>) {
    let sources: BTreeMap<_, _> = runs.iter_mut().flat_map(|run| std::mem::take(&mut run.sources)).collect();
    let mut joined = BTreeMap::new();
    for run in runs {
        let all_touched = run.takes_all();
        for MethodRun { mut facts, mutants } in std::mem::take(&mut run.methods) {
            if all_touched {
                facts.flags.insert(MethodFlag::Touched);
            }
            let mutants = mutants.into_iter().map(|mutant| Judged::new(mutant, policy));
            match joined.entry((facts.module.clone(), facts.id.clone())) {
                Entry::Vacant(entry) => {
                    entry.insert(ScoringUnit { facts, mutants: mutants.collect(), ..ScoringUnit::default() });
                }
                Entry::Occupied(mut entry) => merge(entry.get_mut(), facts, mutants),
            }
        }
    }
    for unit in joined.values_mut() {
        let shapes = unit.facts.file.as_ref().and_then(|file| sources.get(file)).map_or(&[][..], |it| &it.shapes);
        unit.shape = shapes.binary_search_by(|(id, _)| id.cmp(&unit.facts.id)).ok().map(|at| shapes[at].1.clone());
    }
    (joined.into_values().collect(), sources)
}

fn merge(unit: &mut ScoringUnit, mut facts: MethodFacts, mutants: impl Iterator<Item = Judged>) {
    let touched = unit.facts.flags.remove(&MethodFlag::Touched) | facts.flags.remove(&MethodFlag::Touched);
    // The run that measured the method knows it best.
    let rank = |facts: &MethodFacts| {
        (facts.is(MethodFlag::Untargeted), facts.is(MethodFlag::PitExcluded), facts.complexity.is_none())
    };
    if (rank(&facts), &facts) < (rank(&unit.facts), &unit.facts) {
        unit.facts = facts;
    }
    if touched {
        unit.facts.flags.insert(MethodFlag::Touched);
    }
    unit.mutants.extend(mutants);
    unit.mutants
        .sort_by(|a, b| a.mutant.mutation.cmp_identity(&b.mutant.mutation).then_with(|| a.mutant.cmp(&b.mutant)));
    unit.mutants.dedup_by(|later, first| {
        let same = later.mutant.mutation.cmp_identity(&first.mutant.mutation).is_eq();
        if same {
            first.absorb(later);
        }
        same
    });
}
