//! Each unit's entry in the report.

use std::collections::{BTreeMap, HashMap};

use crate::{
    baseline::{self, Matched},
    config::Config,
    facts::SourceFacts,
    gate::{self, Ruling, Tally},
    names::unnumbered,
    policy::Treatment,
    report::Method,
    scoring_unit::ScoringUnit,
    text::{Text, stable_hash},
};

pub(super) fn describe_all(
    units: Vec<ScoringUnit>,
    matched: Option<&Matched>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
) -> Vec<Method> {
    let fingerprints = fingerprints(&units);
    let describe = |(position, (unit, fingerprint)): (usize, (ScoringUnit, String))| {
        let tally = Tally::of(&unit);
        let plain_limit = config.of(&unit.facts.module).limit;
        let limit = matched.map_or(plain_limit, |matched| matched.limit(position, plain_limit));
        let Ruling { state, reasons, gate, advice, passes_only_by } = gate::rule(&unit, &tally, limit);
        let debt = matched.and_then(|matched| baseline::debt(&unit, &tally, matched.recorded[position], plain_limit));

        let ScoringUnit { facts, mutants, label, adjustments, excluded, .. } = unit;
        let length = facts.file.as_ref().and_then(|file| sources.get(file)).map_or(u32::MAX, |source| source.lines);
        let exists = |line: &u32| (1..=length).contains(line);
        let lines =
            || facts.lines.iter().copied().chain(mutants.iter().map(|it| it.mutant.mutation.line)).filter(exists);
        let line = facts.line.filter(exists).or_else(|| lines().min());
        let last_line = lines().chain(line).max();
        let listed =
            mutants.into_iter().filter(|judged| excluded.is_none() || judged.treatment != Treatment::Elsewhere);
        let mut mutants: Vec<_> = listed.map(super::mutant::describe).collect();
        mutants.iter_mut().filter(|mutant| !exists(&mutant.line)).for_each(|mutant| mutant.line = line.unwrap_or(1));
        mutants.sort_by_key(|mutant| mutant.line);
        Method {
            module: facts.module,
            class: facts.id.class,
            name: facts.id.name,
            descriptor: facts.id.descriptor,
            label,
            fingerprint,
            file: facts.file,
            line,
            last_line,
            lines: facts.lines.iter().copied().filter(exists).collect(),
            state,
            reasons,
            complexity: facts.complexity,
            detected: tally.detected,
            counted: tally.detected + tally.undetected,
            open: if excluded.is_some() { 0 } else { tally.open() },
            skipped: tally.skipped,
            limit: limit.to_f64(),
            gate,
            advice,
            passes_only_by,
            baseline: debt,
            rules: adjustments.into_iter().map(|(rule, adjustment)| (rule.to_string(), adjustment)).collect(),
            mutants,
        }
    };
    units.into_iter().zip(fingerprints).enumerate().map(describe).collect()
}

/// Lambdas that differ only in their numbers are told apart by their order in the source.
fn fingerprints(units: &[ScoringUnit]) -> Vec<String> {
    let mut in_source_order: Vec<_> = (0..units.len()).collect();
    in_source_order.sort_by_key(|&position| units[position].facts.line);
    let mut seen: HashMap<u64, u32> = HashMap::new();
    let mut fingerprints = vec![String::new(); units.len()];
    for position in in_source_order {
        let facts = &units[position].facts;
        let [class, name, descriptor] = unnumbered(&facts.id);
        let hash = stable_hash([&*facts.module, &class, &name, &descriptor]);
        let earlier = seen.entry(hash).and_modify(|count| *count += 1).or_default();
        fingerprints[position] = if *earlier == 0 { format!("{hash:016x}") } else { format!("{hash:016x}-{earlier}") };
    }
    fingerprints
}
