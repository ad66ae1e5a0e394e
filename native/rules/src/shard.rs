//! Splits an analysis between machines, and joins the parts again.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt,
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{
    Text,
    aggregate::distinct,
    facts::{MethodRun, Mutant, Run},
    policy::Policy,
    report::ModuleNote,
    settings::RawSettings,
    text::stable_hash,
};

/// One part of several, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    part: u32,
    of: u32,
}

impl FromStr for Shard {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text
            .split_once('/')
            .and_then(|(part, of)| Some(Self { part: part.trim().parse().ok()?, of: of.trim().parse().ok()? }));
        let valid = parsed.filter(|shard| (1..=shard.of).contains(&shard.part) && shard.of <= 10_000);
        valid.ok_or_else(|| "this machine's part and the number of parts, counted from 1, such as 2/4".to_owned())
    }
}

impl TryFrom<String> for Shard {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.of)
    }
}

impl Shard {
    /// Which of the items with these `weights` are this shard's: the heaviest goes to the lightest shard so far.
    /// Each module starts at another shard, so that small modules do not pile up on the first.
    pub(crate) fn takes(self, module: &str, weights: &[u32]) -> Vec<bool> {
        let mut heaviest_first: Vec<_> = (0..weights.len()).collect();
        heaviest_first.sort_by_key(|&item| Reverse(weights[item]));
        let own = (u64::from(self.part) + stable_hash([module]) % u64::from(self.of)) % u64::from(self.of);
        let mut loads: BTreeSet<(u64, u64)> = (0..u64::from(self.of)).map(|shard| (0, shard)).collect();
        let mut taken = vec![false; weights.len()];
        for item in heaviest_first {
            let (load, shard) = loads.pop_first().expect("there is at least one shard");
            loads.insert((load + u64::from(weights[item]), shard));
            taken[item] = shard == own;
        }
        taken
    }
}

/// What a shard's report carries for `merge`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShardFacts {
    /// The settings that decide the report.
    pub settings: RawSettings,
    pub modules: BTreeMap<Text, RawSettings>,
    pub skipped: Vec<ModuleNote>,
    /// The text of the baseline that it used.
    pub baseline: Option<String>,
    /// Sorted by module. Each lists all mutants, also those of other shards.
    pub runs: Vec<Run>,
}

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
    for (run, other) in merged.runs.iter_mut().zip(other.runs) {
        if run.broken.is_some() || other.broken.is_some() {
            run.broken = run.broken.take().or(other.broken);
            run.methods.clear();
            continue;
        }
        if (&run.pit, &run.targets, &run.since, run.fast) != (&other.pit, &other.targets, &other.since, other.fast) {
            return Err("PIT's version, its targets, since or fast".to_owned());
        }
        let same_code = run.methods.len() == other.methods.len()
            && run.methods.iter().zip(&other.methods).all(|(a, b)| same_code(a, b));
        if !same_code || run.sources != other.sources {
            return Err(format!("the code of module {}", run.module));
        }
        if run.tests != other.tests {
            return Err(format!("the tests of module {}", run.module));
        }
        run.warnings.extend(other.warnings);
        for (method, other) in run.methods.iter_mut().zip(other.methods) {
            method.mutants.extend(other.mutants);
            // Shards do not overlap, and every policy prefers a result to none.
            method.mutants = distinct(std::mem::take(&mut method.mutants), Policy::default());
        }
    }
    Ok(())
}

fn same_code(one: &MethodRun, other: &MethodRun) -> bool {
    let same = |(a, b): (&Mutant, &Mutant)| {
        a.mutation.cmp_identity(&b.mutation).is_eq() && a.mutation.description == b.mutation.description
    };
    one.facts == other.facts
        && one.mutants.len() == other.mutants.len()
        && one.mutants.iter().zip(&other.mutants).all(same)
}
