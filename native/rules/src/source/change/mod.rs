//! Finds where each mutant stands in its source, and writes that line as the mutant behaves.
//!
//! The source gives `marks`: what each piece of code must or may compile to. `method` lays a statement's marks over its
//! instructions. Where that leaves a mutant one mark, a module of `rewrite` makes the `edit`.

mod align;
mod edit;
mod expression;
mod file;
mod marks;
mod method;
mod opcodes;
mod rewrite;

use std::collections::HashMap;

use self::{file::File, method::Method};
use super::{is_kotlin, lines, misreading, syntax::Syntax, tree};
use crate::{
    facts::{MethodId, MethodRun, Mutation, Outline, Spot},
    settings::Measure,
};

pub type Outlines = HashMap<MethodId, Outline>;

/// Takes all `methods` that were compiled from `file`, and gives a spot to those of their mutants that have one.
pub fn spot(file: &str, text: &str, methods: &mut [&mut MethodRun], outlines: &Outlines, measure: Measure) {
    let (kotlin, lines) = (is_kotlin(file), lines(text).count());
    let tree = tree::parse(file, text);
    let syntax = Syntax::new(&tree, text, kotlin, lines);
    match misreading::clarified(&syntax, text) {
        None => apply(&File::new(&syntax, text), methods, outlines, measure),
        Some(clarified) => {
            let tree = tree::parse(file, &clarified);
            apply(&File::new(&Syntax::new(&tree, &clarified, kotlin, lines), text), methods, outlines, measure);
        }
    }
}

fn apply(file: &File, runs: &mut [&mut MethodRun], outlines: &Outlines, measure: Measure) {
    let all: Vec<_> = runs.iter().map(|run| &run.facts).collect();
    let of_method = |run: &&mut MethodRun| {
        let method = Method::new(file, &run.facts, &all, outlines)?;
        let mutations: Vec<_> = run.mutants.iter().map(|it| &it.mutation).collect();
        let spot = |mutation: &&Mutation| match mutation.mutator_name() {
            "SwitchArm" | "WhenArm" => {
                let change = rewrite::arms::edit(&method, mutation, &mutations)?.apply(file, mutation.line)?;
                Some(Spot::Certain { change, operands: None }).filter(|_| !method.shares(mutation.line))
            }
            _ => of_step(&method, mutation, measure),
        };
        Some(mutations.iter().map(|it| spot(it).map(Box::new)).collect::<Vec<_>>())
    };
    let spots: Vec<_> = runs.iter().map(of_method).collect();
    for (run, spots) in runs.iter_mut().zip(spots) {
        run.mutants.iter_mut().zip(spots.unwrap_or_default()).for_each(|(mutant, spot)| mutant.spot = spot);
    }
}

fn of_step(method: &Method, mutation: &Mutation, measure: Measure) -> Option<Spot> {
    // A skipped loop stands right behind its jump.
    let index = mutation.indexes.iter().min()?.checked_sub((mutation.mutator_name() == "SkippedLoop").into())?;
    let step = method.step(index)?;
    // An edit reaches every copy of a `finally` block. Only the measure `written` joins their mutants.
    let whole = measure == Measure::Written || method.copies(step).count() <= mutation.indexes.len();
    let found = method.find(step).filter(|_| whole && !method.shares(mutation.line));
    let certain = found.as_ref().and_then(|found| {
        let change = rewrite::edit(found, mutation)?.apply(method.file, mutation.line)?;
        Some(Spot::Certain { change, operands: rewrite::operands(found) })
    });
    certain.or_else(|| method.among(step).map(Spot::Among))
}
