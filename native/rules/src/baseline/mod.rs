//! Recorded debt: which entry belongs to which method, and how the record tightens.

mod file;
mod following;
mod matching;
mod standing;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use file::BaselineError;
pub(crate) use matching::Matched;

use crate::{
    config::Config,
    facts::{MethodFacts, Run},
    gate::Tally,
    names::unnumbered,
    report::{EntryName, Recorded},
    scoring_unit::ScoringUnit,
    settings::{Counting, Measure},
    text::Text,
};

/// A method's identity in a baseline: no lines, and `#` for the compiler's numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    module: Text,
    class: String,
    name: String,
    descriptor: String,
}

impl Key {
    fn of(facts: &MethodFacts) -> Self {
        let [class, name, descriptor] = unnumbered(&facts.id);
        Self { module: facts.module.clone(), class, name, descriptor }
    }

    fn name(&self) -> Name {
        Name(self.module.clone(), self.class.clone(), self.name.clone())
    }

    fn shown(&self) -> EntryName {
        EntryName { module: self.module.clone(), class: self.class.clone(), name: self.name.clone() }
    }

    fn is_numbered(&self) -> bool {
        self.class.contains("$#") || self.name.contains("$#")
    }
}

/// A [`Key`] without its descriptor. An entry can go to any method of its name.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(Text, String, String);

impl Name {
    pub fn of(facts: &MethodFacts) -> Self {
        Key::of(facts).name()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    key: Key,
    recorded: Recorded,
    /// See [`ScoringUnit::shape`].
    shape: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Baseline {
    /// A file of 0.1.0 names none, and tightening it adds none: an upgrade changes no line of it.
    pub(crate) measure: Option<Measure>,
    pub counting: Counting,
    /// Sorted.
    entries: Vec<Entry>,
}

impl Baseline {
    pub fn measure(&self) -> Measure {
        self.measure.unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn modules(&self) -> BTreeSet<&Text> {
        self.entries.iter().map(|entry| &entry.key.module).collect()
    }

    /// Whether an entry with a shape has lost its method, so that it takes the shapes of `runs` to find that.
    pub fn needs_shapes(&self, runs: &[Run], vanished: &BTreeSet<Text>) -> bool {
        let methods = runs.iter().flat_map(|run| &run.methods);
        let mut present = HashMap::<_, usize>::new();
        methods.for_each(|method| *present.entry(Key::of(&method.facts)).or_default() += 1);
        let is_near = |module| vanished.contains(module) || runs.iter().any(|run| run.module == *module);
        let shaped: Vec<_> = self.entries.iter().filter(|it| it.shape.is_some() && is_near(&it.key.module)).collect();
        shaped.chunk_by(|a, b| a.key == b.key).any(|same| same.len() > present.get(&same[0].key).copied().unwrap_or(0))
    }

    /// The names under which one of `methods` can take another's entry: no descriptor ties the entry to one of them.
    pub(crate) fn contested<'a>(&self, methods: impl Iterator<Item = &'a MethodFacts>) -> HashSet<Name> {
        let keys: BTreeSet<_> = methods.filter(|_| !self.is_empty()).map(Key::of).collect();
        let loose = self.entries.iter().map(|entry| &entry.key).filter(|key| key.is_numbered() || !keys.contains(key));
        loose.map(Key::name).collect()
    }

    /// The names in this record whose entries are others in `newer`; `None` if that counts in another way.
    pub(crate) fn revised_in(&self, newer: &Self) -> Option<HashSet<Name>> {
        let by_name = |baseline: &Self| {
            let mut groups = HashMap::<_, Vec<_>>::new();
            for Entry { key, recorded, .. } in &baseline.entries {
                groups.entry(key.name()).or_default().push((key.clone(), *recorded));
            }
            groups
        };
        let now = by_name(newer);
        let revised = by_name(self).into_iter().filter(|(name, entries)| now.get(name) != Some(entries));
        ((self.measure(), self.counting) == (newer.measure(), newer.counting))
            .then(|| revised.map(|(name, _)| name).collect())
    }

    /// This record after a full, unbroken analysis. Entries are added or raised only with `accept`.
    pub(crate) fn renewed(&self, units: &[ScoringUnit], runs: &[Run], config: &Config, accept: bool) -> Self {
        let matched = self.match_units(units, runs, config);
        let mut entries: Vec<_> = matched.out_of_scope.into_iter().map(|(entry, _)| entry).collect();
        // Tightening a file of 0.1.0 adds nothing to its lines.
        let shaped = accept || self.measure.is_some() || self.entries.iter().any(|entry| entry.shape.is_some());
        for (unit, recorded) in units.iter().zip(matched.recorded) {
            let Some(now) = worst_case(unit) else { continue };
            let kept = match recorded {
                _ if now.score() <= config.of(&unit.facts.module).limit => None,
                Some(recorded) if !accept && recorded.score() <= now.score() => Some(recorded),
                Some(_) => Some(now),
                None => accept.then_some(now),
            };
            let shape = unit.shape.clone().filter(|_| shaped);
            entries.extend(kept.map(|recorded| Entry { key: Key::of(&unit.facts), recorded, shape }));
        }
        entries.sort();
        Self { entries, ..*self }
    }
}

fn worst_case(unit: &ScoringUnit) -> Option<Recorded> {
    unit.facts.complexity.filter(|_| unit.excluded.is_none()).map(|complexity| Tally::of(unit).worst(complexity))
}
