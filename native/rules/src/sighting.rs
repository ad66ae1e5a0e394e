//! Chooses a mutant's witnesses among all the tests that the profile has seen at it.

use std::collections::{HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    facts::{MethodId, Nearness, Status, Ways, Witness, Witnesses},
    names,
    text::Text,
};

/// A test, or what a test class does outside its tests.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct TestFacts {
    pub class: Text,
    /// As the build's report has it; empty outside a test.
    pub name: Text,
    /// How much code it runs, in no fixed unit.
    pub breadth: u32,
}

/// What the profile has seen of one mutant's place. A test goes by its position in the [`Tests`].
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Sighting {
    /// If the mutant is detected, nothing else is given.
    pub killers: Vec<usize>,
    pub reaching: Vec<usize>,
    /// If none reaches it, those that get closest within its method.
    pub in_method: Vec<usize>,
    /// If none enters that, those that reach another mutant of its class.
    pub in_class: Vec<usize>,
    /// Those in which it computes another value. Absent if no probe has looked.
    pub differing: Option<Vec<usize>>,
    /// For a part of a longer condition, those in which the later parts leave the decision to it.
    pub deciding: Option<Vec<usize>>,
    pub ways: Option<Ways>,
    pub samples: Vec<Sample>,
}

/// The operands that one test gave to an instruction.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Sample {
    pub test: usize,
    pub values: Vec<Vec<Text>>,
}

/// The tests of one run.
#[derive(Debug, Default)]
pub struct Tests(Vec<Test>);

#[derive(Debug)]
struct Test {
    witness: Witness,
    /// Its name in lower case.
    topic: String,
    breadth: u32,
}

impl Tests {
    pub fn new(tests: Vec<TestFacts>) -> Self {
        let test = |TestFacts { class, name, breadth }| {
            let name = without_case(&name);
            Test {
                topic: name.to_lowercase(),
                witness: Witness { class, name: name.into(), samples: Vec::new() },
                breadth,
            }
        };
        Self(tests.into_iter().map(test).collect())
    }

    pub fn witnesses(&self, method: &MethodId, seen: &Sighting, status: &Status) -> Option<Witnesses> {
        if !matches!(status, Status::Survived | Status::NoCoverage) {
            let killer = self.0.get(*seen.killers.first()?)?;
            return Some(Witnesses { tests: vec![killer.witness.clone()], ..Witnesses::default() });
        }
        let places =
            [(Nearness::There, &seen.reaching), (Nearness::Method, &seen.in_method), (Nearness::Class, &seen.in_class)];
        let Some((nearness, candidates)) = places.into_iter().find(|(_, tests)| !tests.is_empty()) else {
            return Some(Witnesses { nearness: Nearness::Nowhere, ..Witnesses::default() });
        };
        let any = |tests: &Option<Vec<usize>>| tests.as_ref().map(|tests| !tests.is_empty());
        Some(Witnesses {
            tests: self.best(method, seen, candidates),
            nearness,
            differs: any(&seen.differing),
            decides: any(&seen.deciding),
            ways: seen.ways,
        })
    }

    /// Those in which it makes a difference; then those written for its class and its method; then the narrowest.
    fn best(&self, method: &MethodId, seen: &Sighting, candidates: &[usize]) -> Vec<Witness> {
        let set = |tests: &Option<Vec<usize>>| HashSet::<usize>::from_iter(tests.iter().flatten().copied());
        let (differing, deciding) = (set(&seen.differing), set(&seen.deciding));
        let samples: HashMap<_, _> = seen.samples.iter().map(|sample| (sample.test, &sample.values)).collect();
        let subject = outermost(&method.class);
        let topic = names::plain(method.name.strip_prefix("lambda$").unwrap_or(&method.name)).to_lowercase();
        let mut ranked: Vec<_> = candidates
            .iter()
            .filter(|at| differing.is_empty() || differing.contains(at))
            .filter_map(|at| {
                let test = self.0.get(*at)?;
                let Witness { class, name, .. } = &test.witness;
                let fits = [
                    deciding.contains(at),
                    outermost(class).contains(subject),
                    !name.is_empty(),
                    samples.contains_key(at),
                    test.topic.contains(&topic),
                ];
                Some((fits.map(|fits| !fits), test.breadth, &test.witness, samples.get(at)))
            })
            .collect();
        ranked.sort_unstable();
        let mut best: Vec<Witness> = Vec::new();
        for (_, _, witness, values) in ranked {
            let position = best.iter().position(|known| known.is_same_test(witness)).unwrap_or(best.len());
            if position == Witnesses::MOST {
                break;
            }
            best.extend((position == best.len()).then(|| witness.clone()));
            for turn in values.into_iter().copied().flatten() {
                if best[position].samples.len() < 2 && !best[position].samples.contains(turn) {
                    best[position].samples.push(turn.clone());
                }
            }
        }
        best
    }
}

/// `Cart` for `shop.Cart$Line` and for `shop.CartKt`.
fn outermost(class: &str) -> &str {
    let simple = class.rsplit('.').next().unwrap_or(class);
    let outer = simple.split('$').find(|part| !part.is_empty()).unwrap_or(simple);
    outer.strip_suffix("Kt").unwrap_or(outer)
}

/// `ships` for JUnit's `ships(int)[2]` and `ships[2: a value]`. Brackets after a space are part of a sentence.
fn without_case(name: &str) -> &str {
    let opens = |&(at, c): &(usize, char)| "([".contains(c) && at > 0 && !name[..at].ends_with(' ');
    name.char_indices().find(opens).filter(|_| name.ends_with([')', ']'])).map_or(name, |(at, _)| &name[..at])
}
