//! Finds the method of an entry after it, its class or its module was renamed or moved.
//!
//! A pairing needs evidence that the code is the same, and no second entry or method with as good a claim.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{Key, matching::Pairs};
use crate::{config::Config, gate::Tally, reason::Exclusion, score::Score, scoring_unit::ScoringUnit, text::Text};

/// An entry without a method, or a method without an entry.
struct Single<'a> {
    /// Among the pairs, or among the units.
    position: usize,
    key: Key,
    shape: Option<&'a Text>,
    complexity: u32,
    /// Detected and counted.
    fraction: (u32, u32),
}

/// What two must have in common, beyond their complexity.
#[derive(Clone, Copy)]
enum Trait {
    Shape,
    Name,
    /// Without the package.
    Class,
    /// With the package.
    FullClass,
    /// Without packages, and without the name of its own class.
    Signature,
    Counted,
    Detected,
}

use Trait::*;

/// Strongest first. Later rounds pair what the earlier ones have left.
const ROUNDS: [&[Trait]; 7] = [
    &[Shape, Class, Name, Signature],
    &[Shape, Name, Signature],
    &[Shape, FullClass],
    &[Shape, Name],
    &[Shape],
    &[Class, Name, Signature, Counted],
    &[Name, Signature, Counted, Detected],
];

impl Single<'_> {
    fn class(&self) -> &str {
        self.key.class.rsplit('.').next().unwrap_or_default()
    }

    fn value(&self, of: Trait) -> Option<String> {
        Some(match of {
            Shape => self.shape?.to_string(),
            Name => self.key.name.clone(),
            Class => self.class().to_owned(),
            FullClass => self.key.class.clone(),
            Signature => signature(&self.key.descriptor, self.class()),
            Counted => self.fraction.1.to_string(),
            Detected => self.fraction.0.to_string(),
        })
    }
}

fn signature(descriptor: &str, own: &str) -> String {
    let part = |part: &str| match part.split_once('L') {
        Some((primitives, class)) => {
            format!("{primitives}L{}", class.rsplit('/').next().filter(|simple| *simple != own).unwrap_or_default())
        }
        None => part.to_owned(),
    };
    descriptor.split(';').map(part).collect::<Vec<_>>().join(";")
}

/// The units without an entry. Those out of scope take part, so that a partial run sees the rivals that a full one does.
fn unpaired<'a>(pairs: &Pairs, units: &'a [ScoringUnit]) -> impl Iterator<Item = (usize, &'a ScoringUnit, u32)> {
    let paired: HashSet<_> = pairs.iter().filter_map(|(_, position)| *position).collect();
    let takes_part = move |(position, unit): &(usize, &ScoringUnit)| {
        !paired.contains(position) && matches!(unit.excluded, None | Some(Exclusion::OutOfScope))
    };
    units.iter().enumerate().filter(takes_part).filter_map(|(at, unit)| Some((at, unit, unit.facts.complexity?)))
}

/// Positions in `pairs`, each with the unit that the entry there goes to. Only entries that are `lost` go anywhere.
pub(super) fn heirs(pairs: &Pairs, is_lost: impl Fn(&Key) -> bool, units: &[ScoringUnit]) -> Vec<(usize, usize)> {
    let lost = pairs.iter().enumerate().filter(|(_, (entry, unit))| unit.is_none() && is_lost(&entry.key));
    let entries = lost.map(|(position, (entry, _))| Single {
        position,
        key: entry.key.clone(),
        shape: entry.shape.as_ref(),
        complexity: entry.recorded.complexity,
        fraction: (entry.recorded.detected, entry.recorded.counted),
    });
    let mut entries: Vec<_> = entries.collect();
    let complexities: HashSet<_> = entries.iter().map(|entry| entry.complexity).collect();
    let candidates = unpaired(pairs, units).filter(|(.., complexity)| complexities.contains(complexity));
    let methods = candidates.map(|(position, unit, complexity)| {
        let tally = Tally::of(unit);
        let (key, shape) = (Key::of(&unit.facts), unit.shape.as_ref());
        Single { position, key, shape, complexity, fraction: (tally.detected, tally.total()) }
    });
    let mut methods: Vec<_> = methods.collect();

    let mut heirs = Vec::new();
    for traits in ROUNDS {
        let found = unique_pairs(&entries, &methods, traits);
        let (paired_entries, paired_methods): (HashSet<_>, HashSet<_>) = found.iter().copied().unzip();
        entries.retain(|entry| !paired_entries.contains(&entry.position));
        methods.retain(|method| !paired_methods.contains(&method.position));
        heirs.extend(found);
    }
    heirs
}

/// The positions of each entry and method that have `traits` in common with each other, and with no third.
fn unique_pairs(entries: &[Single], methods: &[Single], traits: &[Trait]) -> Vec<(usize, usize)> {
    let mut groups = BTreeMap::<_, [Vec<&Single>; 2]>::new();
    for (side, singles) in [entries, methods].into_iter().enumerate() {
        for single in singles {
            if let Some(values) = traits.iter().map(|&it| single.value(it)).collect::<Option<Vec<_>>>() {
                groups.entry((single.complexity, values)).or_default()[side].push(single);
            }
        }
    }
    let pair = |[entries, methods]: [Vec<&Single>; 2]| match (&entries[..], &methods[..]) {
        // Where the name of the class is no evidence, figures cannot make up for a shape that differs.
        ([entry], [method])
            if entry.class() == method.class() || entry.shape.is_none() || entry.shape == method.shape =>
        {
            Some((entry.position, method.position))
        }
        _ => None,
    };
    groups.into_values().filter_map(pair).collect()
}

/// The units for which `fast` must not spare a mutant: the results of some may decide whether an entry goes to them, and
/// others could not pass without one.
pub(super) fn possible_heirs(pairs: &Pairs, units: &[ScoringUnit], config: &Config) -> impl Iterator<Item = usize> {
    let lost = || pairs.iter().filter(|(_, unit)| unit.is_none()).map(|(entry, _)| entry);
    let named: BTreeSet<_> = lost().map(|entry| (entry.recorded.complexity, entry.key.name.clone())).collect();
    let shaped: BTreeSet<_> = lost().filter(|entry| entry.shape.is_some()).map(|it| it.recorded.complexity).collect();
    let possible = move |(_, unit, complexity): &(usize, &ScoringUnit, u32)| {
        named.contains(&(*complexity, Key::of(&unit.facts).name))
            || (shaped.contains(complexity) && Score::whole(*complexity) > config.of(&unit.facts.module).limit)
    };
    unpaired(pairs, units).filter(possible).map(|(position, ..)| position)
}
