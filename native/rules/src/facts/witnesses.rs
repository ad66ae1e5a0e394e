//! What the tests had to do with a mutant.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// The test that killed a mutant; or the few that are best placed to, with what all tests did at its instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Witnesses {
    /// The best first.
    pub tests: Vec<Witness>,
    #[serde(skip_serializing_if = "Nearness::is_there")]
    pub nearness: Nearness,
    /// Whether it computes another value in any test. Absent if no probe has looked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs: Option<bool>,
    /// For a part of a longer condition: whether the other parts leave the decision to it in any test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decides: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ways: Option<Ways>,
}

impl Witnesses {
    /// How many tests a mutant names.
    pub(crate) const MOST: usize = 3;

    /// Takes in those of a copy of the same mutant, which had the same fate.
    pub(crate) fn add(&mut self, mut other: Self) {
        let promise = |it: &Self| (std::cmp::Reverse(it.nearness), it.differs, it.decides);
        if promise(&other) > promise(self) {
            std::mem::swap(self, &mut other);
        }
        if other.nearness != self.nearness {
            return;
        }
        self.ways = self.ways.zip(other.ways).map(|(one, two)| Ways {
            equal: one.equal || two.equal,
            jumps: one.jumps || two.jumps,
            falls: one.falls || two.falls,
        });
        // What is unknown of one copy is unknown of all, unless another settles it.
        self.differs = self.differs.filter(|&differs| differs || other.differs.is_some());
        self.decides = self.decides.filter(|&decides| decides || other.decides.is_some());
        for test in other.tests {
            if self.tests.len() < Self::MOST && !self.tests.iter().any(|known| known.is_same_test(&test)) {
                self.tests.push(test);
            }
        }
    }
}

/// A test, with all its cases.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Witness {
    pub class: Text,
    /// Empty for a class's set-up, and where the framework runs a class only as a whole.
    pub name: Text,
    /// The instruction's operands in up to two of its turns. They are numbers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub samples: Vec<Vec<Text>>,
}

impl Witness {
    pub(crate) fn is_same_test(&self, other: &Self) -> bool {
        self.class == other.class && self.name == other.name
    }

    /// As in `shop.CartTest.shipping`.
    pub(crate) fn full_name(&self) -> String {
        self.named_in(&self.class)
    }

    /// As in `CartTest.shipping`.
    pub(crate) fn short_name(&self) -> String {
        self.named_in(self.class.rsplit('.').next().unwrap_or_default())
    }

    fn named_in(&self, class: &str) -> String {
        let dot = if class.is_empty() || self.name.is_empty() { "" } else { "." };
        format!("{}{dot}{}", class.replace('$', "."), self.name)
    }
}

/// How close its witnesses get to a mutant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Nearness {
    #[default]
    There,
    Method,
    Class,
    Nowhere,
}

impl Nearness {
    fn is_there(&self) -> bool {
        *self == Self::There
    }
}

/// What a conditional jump did, in all tests together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Ways {
    /// Its operands were equal; or its only one was zero, false or null.
    pub equal: bool,
    pub jumps: bool,
    pub falls: bool,
}
