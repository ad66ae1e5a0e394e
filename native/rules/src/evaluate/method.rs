//! Each unit's entry in the report.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    baseline::Matched,
    config::Config,
    facts::SourceFacts,
    gate::{self, Bar, Ruling, Tally},
    names::{Fingerprints, unnumbered},
    policy::Treatment,
    report::Method,
    scoring_unit::ScoringUnit,
    text::Text,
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
        let bar = Bar::of(&unit, &tally, matched.and_then(|matched| matched.recorded[position]), config);
        let Ruling { state, reasons, gate, too_complex, advice, passes_only_by } = gate::rule(&unit, &tally, bar);
        let debt = matched.and_then(|it| it.debt(position, &unit, &tally, config.of(&unit.facts.module).limit));

        let ScoringUnit { facts, mutants, label, adjustments, excluded, .. } = unit;
        let length = facts.file.as_ref().and_then(|file| sources.get(file)).map_or(u32::MAX, |source| source.lines);
        let exists = |line: &u32| (1..=length).contains(line);
        let lines =
            || facts.lines.iter().copied().chain(mutants.iter().map(|it| it.mutant.mutation.line)).filter(exists);
        let line = facts.line.filter(exists).or_else(|| lines().min());
        let last_line = lines().chain(line).max();
        let scattered = if facts.id.name.starts_with('<') {
            facts.lines.iter().copied().filter(exists).collect()
        } else {
            Vec::new()
        };
        let changed = |line: &u32| config.diff.as_ref().is_some_and(|diff| diff.touches(&facts, *line));
        let changed_lines = Vec::from_iter(lines().filter(changed).collect::<BTreeSet<_>>());
        let listed =
            mutants.into_iter().filter(|judged| excluded.is_none() || judged.treatment != Treatment::Elsewhere);
        let mut mutants: Vec<_> = listed.map(super::mutant::describe).collect();
        mutants.iter_mut().for_each(|mutant| mutant.in_diff = changed(&mutant.line));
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
            lines: scattered,
            changed_lines,
            state,
            reasons,
            complexity: facts.complexity,
            detected: tally.detected,
            counted: tally.detected + tally.undetected,
            open: if excluded.is_some() { 0 } else { tally.open() },
            skipped: tally.skipped,
            limit: bar.limit.to_f64(),
            gate,
            too_complex,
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
    let mut seen = Fingerprints::default();
    let mut fingerprints = vec![String::new(); units.len()];
    for position in in_source_order {
        let facts = &units[position].facts;
        fingerprints[position] = seen.next(&facts.module, &unnumbered(&facts.id));
    }
    fingerprints
}
