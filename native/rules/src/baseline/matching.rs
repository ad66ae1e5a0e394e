//! Finds each entry's method, after lines have moved, lambdas were renumbered or a signature changed.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Baseline, Entry, Key, worst_case};
use crate::{
    facts::{MethodFlag, Run},
    glob::Glob,
    reason::Exclusion,
    report::{BaselineSummary, DebtStatus, Method, Recorded},
    score::Score,
    scoring_unit::ScoringUnit,
};

pub(crate) struct Matched {
    /// By unit.
    pub recorded: Vec<Option<Recorded>>,
    /// By unit: whether its entry depends on scores, because like-named lambdas compete for entries.
    pub contested: Vec<bool>,
    /// Entries that this analysis says nothing about.
    pub(super) out_of_scope: Vec<Entry>,
    gone: u32,
}

impl Matched {
    pub fn limit(&self, unit: usize, limit: Score) -> Score {
        self.recorded[unit].map_or(limit, |recorded| recorded.score().max(limit))
    }

    pub fn summary(&self, methods: &[Method]) -> BaselineSummary {
        let count = |status| {
            methods.iter().filter(|it| it.baseline.as_ref().is_some_and(|debt| debt.status == status)).count() as u32
        };
        BaselineSummary {
            new: count(DebtStatus::New),
            worse: count(DebtStatus::Worse),
            known: count(DebtStatus::Known),
            fixed: count(DebtStatus::Fixed),
            gone: self.gone,
        }
    }
}

/// The entries and methods of one module, class and name.
#[derive(Default)]
struct Namesakes<'a> {
    entries: Vec<&'a Entry>,
    /// Positions and descriptors.
    methods: Vec<(usize, String)>,
}

impl Baseline {
    pub(crate) fn match_units(&self, units: &[ScoringUnit], runs: &[Run]) -> Matched {
        let mut groups: BTreeMap<_, Namesakes> = BTreeMap::new();
        for entry in &self.entries {
            groups.entry(entry.key.name()).or_default().entries.push(entry);
        }
        let mut matched = Matched {
            recorded: vec![None; units.len()],
            contested: vec![false; units.len()],
            out_of_scope: Vec::new(),
            gone: 0,
        };
        // A bridge shares its target's name, and must not keep that from being unique.
        for (position, unit) in units.iter().enumerate().filter(|(_, it)| !it.facts.is(MethodFlag::Bridge)) {
            let key = Key::of(&unit.facts);
            if let Some(group) = groups.get_mut(&key.name()) {
                matched.contested[position] = key.is_numbered();
                group.methods.push((position, key.descriptor));
            }
        }
        let globs = |run: &Run| run.targets.iter().filter_map(|target| Glob::new(target).ok()).collect::<Vec<_>>();
        let measured: Vec<_> =
            runs.iter().filter(|run| run.broken.is_none()).map(|run| (&run.module, globs(run))).collect();
        let in_scope = |key: &Key| {
            let targeted = |targets: &[Glob]| targets.is_empty() || targets.iter().any(|it| it.matches(&key.class));
            measured.iter().any(|(module, targets)| **module == key.module && targeted(targets))
        };
        for (entry, position) in groups.into_values().flat_map(|group| pair(group, units)) {
            match position.map(|position| (position, units[position].excluded)) {
                Some((position, None)) => matched.recorded[position] = Some(entry.recorded),
                Some((_, Some(Exclusion::OutOfScope))) => matched.out_of_scope.push(entry.clone()),
                None if !in_scope(&entry.key) => matched.out_of_scope.push(entry.clone()),
                _ => matched.gone += 1,
            }
        }
        matched
    }
}

/// Pairs each entry with at most one method. Among lambdas, the worst entry goes to the worst method.
fn pair<'a>(group: Namesakes<'a>, units: &[ScoringUnit]) -> Vec<(&'a Entry, Option<usize>)> {
    let Namesakes { mut entries, mut methods } = group;
    let numbered = entries.iter().any(|entry| entry.key.is_numbered());
    let unique = entries.len() == 1 && methods.len() == 1;
    entries.sort_by_key(|entry| Reverse(entry.recorded.score()));
    methods.sort_by_cached_key(|(position, _)| Reverse(worst_case(&units[*position]).map(Recorded::score)));

    let mut pairs: Vec<_> = entries.into_iter().map(|entry| (entry, None)).collect();
    let mut pass = |fits: &dyn Fn(&Entry, &(usize, String)) -> bool| {
        for (entry, found) in pairs.iter_mut().filter(|(_, found)| found.is_none()) {
            *found = methods.iter().position(|method| fits(entry, method)).map(|at| methods.remove(at).0);
        }
    };
    if numbered {
        // A lambda's descriptor changes with what it captures, so unchanged numbers say more than the descriptor.
        pass(&|entry, (position, _)| worst_case(&units[*position]) == Some(entry.recorded));
    } else {
        pass(&|entry, (_, descriptor)| entry.key.descriptor == *descriptor);
    }
    pass(&|_, _| numbered || unique);
    pairs
}
