//! Joins the shards of one analysis again.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    aggregate::distinct,
    facts::{MethodRun, Mutant, SourceFacts},
    policy::Policy,
    report::ShardFacts,
    shard::Shard,
    text::Text,
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    #[error("There are no shard reports to merge. Name the report.json of every shard.")]
    Nothing,
    #[error("{0} is not a shard's report. Merge only reports that were made with the shard setting.")]
    NotAShard(String),
    #[error("Shard {shard} is repeated, in {first} and {second}. Name each shard's report once.")]
    Repeated { shard: Shard, first: String, second: String },
    #[error("Missing shards: {0}. Run them, and name their reports too.")]
    Missing(String),
    #[error(
        "{first} and {second} do not belong together: they differ in {what}. Run all shards on the same commit with the same settings."
    )]
    Mismatched { first: String, second: String, what: String },
}

/// Joins the shards of one analysis, each given with a name for messages, into the facts of a single run.
pub fn merge(shards: Vec<(String, ShardFacts)>) -> Result<ShardFacts, MergeError> {
    let mut by_part: BTreeMap<Shard, (String, ShardFacts)> = BTreeMap::new();
    for (name, facts) in shards {
        let shard = facts.runs.iter().find_map(|run| run.shard).ok_or_else(|| MergeError::NotAShard(name.clone()))?;
        if let Some((first, _)) = by_part.get(&shard) {
            return Err(MergeError::Repeated { shard, first: first.clone(), second: name });
        }
        by_part.insert(shard, (name, facts));
    }
    let present: BTreeSet<_> = by_part.keys().copied().collect();
    let (Shard { of, .. }, (first, mut merged)) = by_part.pop_first().ok_or(MergeError::Nothing)?;
    for (shard, (second, facts)) in by_part {
        let joined = if shard.of == of { absorb(&mut merged, facts) } else { Err("the number of shards".to_owned()) };
        joined.map_err(|what| MergeError::Mismatched { first: first.clone(), second, what })?;
    }
    let missing: Vec<_> =
        (1..=of).map(|part| Shard { part, of }).filter(|it| !present.contains(it)).map(String::from).collect();
    if !missing.is_empty() {
        return Err(MergeError::Missing(missing.join(", ")));
    }
    for run in &mut merged.runs {
        run.shard = None;
        // PIT judged its thresholds by one shard's mutants.
        run.missed_thresholds.clear();
    }
    Ok(merged)
}

/// On failure, says what differs.
fn absorb(merged: &mut ShardFacts, other: ShardFacts) -> Result<(), String> {
    if (&merged.settings, &merged.modules) != (&other.settings, &other.modules) {
        return Err("their settings".to_owned());
    }
    if merged.baseline != other.baseline {
        return Err("their baselines".to_owned());
    }
    if !merged.runs.iter().map(|run| &run.module).eq(other.runs.iter().map(|run| &run.module)) {
        return Err("their modules".to_owned());
    }
    let mut changes_differ = false;
    let broke = merged.runs.iter().chain(&other.runs).any(|run| run.broken.is_some());
    match (&mut merged.diff, other.diff) {
        // A shard knows no changed lines of a module that broke in it.
        (Some(one), Some(other)) if broke && one.revision == other.revision => one.lines.extend(other.lines),
        (one, other) => changes_differ = *one != other,
    }
    for (run, other) in merged.runs.iter_mut().zip(other.runs) {
        if run.broken.is_some() || other.broken.is_some() {
            run.broken = run.broken.take().or(other.broken);
            run.methods.clear();
            continue;
        }
        if (&run.pit, &run.targets, &run.since, run.fast) != (&other.pit, &other.targets, &other.since, other.fast) {
            return Err("PIT's version, its targets, since or fast".to_owned());
        }
        if run.measure != other.measure {
            return Err("their measure".to_owned());
        }
        if let (Some(one), Some(other)) = (&run.digest, &other.digest)
            && one != other
        {
            return Err(format!("{} of module {}", one.differences(other).join(" and "), run.module));
        }
        let same_code = run.methods.len() == other.methods.len()
            && run.methods.iter().zip(&other.methods).all(|(a, b)| same_code(a, b));
        if !same_code || !same_sources(&mut run.sources, other.sources) {
            return Err(format!("the code of module {}", run.module));
        }
        if run.tests != other.tests {
            return Err(format!("the tests of module {}", run.module));
        }
        run.digest = run.digest.take().or(other.digest);
        run.unfollowed.extend(other.unfollowed);
        run.encodings.extend(other.encodings);
        run.warnings.extend(other.warnings);
        for (method, other) in run.methods.iter_mut().zip(other.methods) {
            method.mutants.extend(other.mutants);
            // Shards do not overlap, and every policy prefers a result to none.
            method.mutants = distinct(std::mem::take(&mut method.mutants), Policy::default());
        }
    }
    // Last, because other code is the likelier cause and the better message.
    if changes_differ { Err("diff, or the lines that have changed".to_owned()) } else { Ok(()) }
}

/// A shard in which some module broke may not have needed the shapes, so those are taken from any that has them.
fn same_sources(merged: &mut BTreeMap<Text, SourceFacts>, other: BTreeMap<Text, SourceFacts>) -> bool {
    merged.len() == other.len()
        && merged.iter_mut().zip(other).all(|((file, one), (other_file, mut other))| {
            if one.shapes.is_empty() {
                one.shapes.clone_from(&other.shapes);
            }
            other.shapes.clone_from(&one.shapes);
            (file, &*one) == (&other_file, &other)
        })
}

fn same_code(one: &MethodRun, other: &MethodRun) -> bool {
    let same = |(a, b): (&Mutant, &Mutant)| {
        a.mutation.cmp_identity(&b.mutation).is_eq() && a.mutation.description == b.mutation.description
    };
    one.facts == other.facts
        && one.mutants.len() == other.mutants.len()
        && one.mutants.iter().zip(&other.mutants).all(same)
}
