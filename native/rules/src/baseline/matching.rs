//! Finds each entry's method, after lines have moved, lambdas were renumbered or a signature changed.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Baseline, Entry, Key, following, worst_case};
use crate::{
    config::Config,
    facts::{MethodFlag, Run},
    glob::Glob,
    reason::Exclusion,
    report::{EntryName, Recorded},
    scoring_unit::ScoringUnit,
};

pub(crate) struct Matched {
    /// By unit.
    pub recorded: Vec<Option<Recorded>>,
    /// By unit: whether its entry depends on scores, because like-named lambdas compete for entries or because it may
    /// be a moved method. See [`Baseline::match_by_name`].
    pub contested: Vec<bool>,
    /// By unit: the name of its entry, if that is another.
    pub(super) recorded_as: Vec<Option<EntryName>>,
    /// Entries that this analysis says nothing about, each with its unit if it has one.
    pub(super) out_of_scope: Vec<(Entry, Option<usize>)>,
    pub(super) gone: u32,
}

/// Each entry, with the position of its unit if it has one.
pub(super) type Pairs<'a> = Vec<(&'a Entry, Option<usize>)>;

/// The entries and methods of one module, class and name.
#[derive(Default)]
struct Namesakes<'a> {
    entries: Vec<&'a Entry>,
    /// Positions and descriptors.
    methods: Vec<(usize, String)>,
}

impl Baseline {
    /// For a whole analysis: by name, and then across renames and moves.
    pub(crate) fn match_units(&self, units: &[ScoringUnit], runs: &[Run], config: &Config) -> Matched {
        let globs = |run: &Run| run.targets.iter().filter_map(|target| Glob::new(target).ok()).collect::<Vec<_>>();
        let measured: Vec<_> =
            runs.iter().filter(|run| run.broken.is_none()).map(|run| (&run.module, globs(run))).collect();
        let in_scope = |key: &Key| {
            let targeted = |targets: &[Glob]| targets.is_empty() || targets.iter().any(|it| it.matches(&key.class));
            measured.iter().any(|(module, targets)| **module == key.module && targeted(targets))
        };
        let (mut pairs, contested) = self.pairs_by_name(units);
        let mut recorded_as = vec![None; units.len()];
        // An entry whose method may still be where this analysis does not look must not go to a copy of it.
        let is_lost = |key: &Key| in_scope(key) || config.vanished.contains(&key.module);
        for (at, heir) in following::heirs(&pairs, is_lost, units) {
            pairs[at].1 = Some(heir);
            recorded_as[heir] = Some(pairs[at].0.key.shown());
        }
        Matched { recorded_as, ..Matched::of(pairs, contested, units, in_scope) }
    }

    /// For the planner, which sees one module and no result. Whatever [`Self::match_units`] may give another entry for
    /// its results, or which needs results only if it gets one, is contested.
    pub(crate) fn match_by_name(&self, units: &[ScoringUnit], config: &Config) -> Matched {
        let (pairs, mut contested) = self.pairs_by_name(units);
        following::possible_heirs(&pairs, units, config).for_each(|position| contested[position] = true);
        Matched::of(pairs, contested, units, |_| true)
    }

    /// Also says of each unit whether it competes with like-named lambdas.
    fn pairs_by_name(&self, units: &[ScoringUnit]) -> (Pairs<'_>, Vec<bool>) {
        let mut groups: BTreeMap<_, Namesakes> = BTreeMap::new();
        for entry in &self.entries {
            groups.entry(entry.key.name()).or_default().entries.push(entry);
        }
        let mut contested = vec![false; units.len()];
        // A bridge shares its target's name, and must not keep that from being unique.
        for (position, unit) in units.iter().enumerate().filter(|(_, it)| !it.facts.is(MethodFlag::Bridge)) {
            let key = Key::of(&unit.facts);
            if let Some(group) = groups.get_mut(&key.name()) {
                contested[position] = key.is_numbered();
                group.methods.push((position, key.descriptor));
            }
        }
        (groups.into_values().flat_map(|group| pair(group, units)).collect(), contested)
    }
}

impl Matched {
    fn of(pairs: Pairs, contested: Vec<bool>, units: &[ScoringUnit], in_scope: impl Fn(&Key) -> bool) -> Self {
        let (recorded, recorded_as) = (vec![None; units.len()], vec![None; units.len()]);
        let mut matched = Self { recorded, contested, recorded_as, out_of_scope: Vec::new(), gone: 0 };
        for (entry, position) in pairs {
            match position.map(|position| (position, units[position].excluded)) {
                Some((position, None)) => matched.recorded[position] = Some(entry.recorded),
                Some((_, Some(Exclusion::OutOfScope))) => matched.out_of_scope.push((entry.clone(), position)),
                None if !in_scope(&entry.key) => matched.out_of_scope.push((entry.clone(), None)),
                _ => matched.gone += 1,
            }
        }
        matched
    }
}

/// Pairs each entry with at most one method. Among lambdas, the worst entry goes to the worst method.
fn pair<'a>(group: Namesakes<'a>, units: &[ScoringUnit]) -> Pairs<'a> {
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
