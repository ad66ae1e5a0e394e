//! Two mutators offer more than counts, because only the source can tell where their mutants belong.

use std::collections::{BTreeMap, HashMap};

use crate::{
    facts::{Arm, Mutation, SourceFacts},
    scoring_unit::ScoringUnit,
    text::Text,
};

/// Removes the offers that no source asks for. They are nobody's mutants, so no report lists them.
pub(in crate::attribute) fn decline(units: &mut [ScoringUnit], sources: &BTreeMap<Text, SourceFacts>) {
    let source_of = |unit: &ScoringUnit| sources.get(unit.facts.file.as_ref()?);
    let by_class: HashMap<_, _> = units.iter().map(|unit| (unit.facts.id.class.clone(), source_of(unit))).collect();
    for unit in units {
        let own = source_of(unit);
        unit.mutants.retain(|judged| {
            let mutation = &judged.mutant.mutation;
            match mutation.site.as_ref().and_then(|site| site.origin.as_ref()) {
                _ if !matches!(mutation.mutator_name(), "WhenArm" | "LoggedCall") => true,
                None => asks_for(own, mutation.line, mutation),
                Some(origin) => match by_class.get(&origin.class) {
                    Some(source) => asks_for(*source, origin.line, mutation),
                    // Another module's run has that source.
                    None => origin.project,
                },
            }
        });
    }
}

fn asks_for(source: Option<&SourceFacts>, line: u32, mutation: &Mutation) -> bool {
    source.zip(mutation.site.as_ref()).is_some_and(|(source, site)| match mutation.mutator_name() {
        "WhenArm" => source.arms.get(&line) == Some(if site.branches() { &Arm::Bare } else { &Arm::WithCode }),
        _ => site.callee.clone().is_some_and(|callee| source.logged_calls.contains(&(line, callee))),
    })
}
