//! Which methods a change can affect. Marks them as [`MethodFlag::Touched`], or gives up and takes the whole module.

mod assertions;
mod documents;
mod edit;
mod effect;
mod members;
mod mentions;
mod role;
mod shape;
mod test_edit;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use mentions::{BuildPaths, Source, resolve};
pub use role::{Role, is_code};

use crate::{
    aggregate::Aggregator,
    baseline::{Baseline, Name},
    facts::{MethodFacts, MethodFlag, MethodId},
    layout::Layout,
    scoring_unit::roots,
    text::Text,
};
use effect::{Effect, Follower};

/// A file that differs from the merge base. Paths are relative to the top project.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub path: String,
    /// Where git has it, if `path` leads there through a link.
    pub target: Option<String>,
    /// The text at the merge base, for a source file or a baseline that existed there.
    pub old: Option<String>,
    /// Today's text, for those; `None` if it is deleted.
    pub new: Option<String>,
    /// Whether the file had another name.
    pub renamed: bool,
    pub untracked: bool,
}

/// The project as it is today, as far as that says what a change can reach.
#[derive(Debug, Default)]
pub struct Today {
    pub test_classes: Vec<TestClass>,
    /// The module's production sources.
    pub code: Vec<Source>,
    pub tests: Vec<Source>,
    pub build: BuildPaths,
    /// The paths of all modules' Kotlin files.
    pub kotlin_files: Vec<String>,
    pub baseline_file: String,
    pub baseline: Baseline,
}

/// A compiled class of test code.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct TestClass {
    pub name: Text,
    pub file: Option<Text>,
    /// Whether test code in another file refers to it.
    pub used_by_others: bool,
}

/// What PIT must look at, as far as that is known before any test has run.
#[derive(Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    /// The only classes in which to look for mutants; `None` for all.
    pub classes: Option<BTreeSet<Text>>,
    /// The changed test classes, whose coverage decides the rest.
    pub changed_tests: BTreeSet<Text>,
}

/// What the changed tests did in PIT's coverage run.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Covered {
    /// The changed classes that hold tests.
    pub tests: BTreeSet<Text>,
    pub methods: Vec<MethodId>,
}

/// A change, followed as far as the sources allow.
#[derive(Debug, Default)]
pub struct Trace {
    /// The classes of each changed test file.
    test_files: BTreeMap<String, BTreeSet<Text>>,
    /// The names whose methods compete for entries of the baseline.
    rivals: HashSet<Name>,
}

impl Trace {
    /// Marks the methods that `changes` affect, and notes in the run the files that it does not follow.
    pub fn new(run: &mut Aggregator, changes: &[Change], layout: &Layout, today: &Today) -> Self {
        let mut trace = Self { rivals: today.baseline.contested(run.facts()), ..Self::default() };
        let follower = Follower { run, layout, today };
        let (mut touched, mut whole) = (HashSet::new(), None);
        // By git's path, since links can give one file several.
        let mut followed = BTreeMap::<_, bool>::new();
        for change in changes {
            let effect = follower.effect(change);
            *followed.entry(change.target.as_ref().unwrap_or(&change.path)).or_default() |=
                !matches!(effect, Effect::Unfollowed);
            match effect {
                Effect::Unfollowed => {}
                Effect::Methods(methods) => touched.extend(methods),
                Effect::Tests(classes) => _ = trace.test_files.insert(change.path.clone(), classes),
                Effect::Whole(why) => whole = whole.or(Some(why)),
            }
        }
        run.run.whole_because = run.run.whole_because.take().or(whole);
        run.run.unfollowed = followed.into_iter().filter(|(_, followed)| !followed).map(|it| it.0.clone()).collect();
        trace.touch(run, |facts| touched.contains(&facts.id));
        trace
    }

    pub fn reach(&self, run: &Aggregator) -> Reach {
        if run.run.takes_all() {
            return Reach::default();
        }
        let touched = run.facts().filter(|facts| facts.is(MethodFlag::Touched)).map(|facts| facts.id.class.clone());
        Reach {
            classes: self.test_files.is_empty().then(|| touched.collect()),
            changed_tests: self.test_files.values().flatten().cloned().collect(),
        }
    }

    /// Marks the methods that the changed tests cover.
    pub fn add_coverage(&self, run: &mut Aggregator, covered: &Covered) {
        if run.run.takes_all() || self.test_files.is_empty() {
            return;
        }
        let methods: HashSet<_> = covered.methods.iter().collect();
        if let Some((path, _)) = self.test_files.iter().find(|(_, classes)| classes.is_disjoint(&covered.tests)) {
            run.run.whole_because = Some(format!("the test helper {path} changed"));
        }
        // A covered copy stands for the inline function behind it.
        let copied: HashSet<_> =
            run.facts().filter(|it| methods.contains(&it.id)).flat_map(|it| it.inlines.iter().cloned()).collect();
        self.touch(run, |facts| {
            methods.contains(&facts.id)
                || facts.is(MethodFlag::Inline) && facts.file_name().is_some_and(|name| copied.contains(&name))
        });
    }

    /// Marks the `chosen` methods with all that their gates depend on: their lambdas and owners, the callers that hold
    /// copies of inline functions, and their rivals for an entry of the baseline.
    fn touch(&self, run: &mut Aggregator, chosen: impl Fn(&MethodFacts) -> bool) {
        let roots = roots(run.facts());
        let methods: Vec<_> = run.facts().collect();
        let all = || 0..methods.len();
        let rival = |facts| Some(Name::of(facts)).filter(|name| self.rivals.contains(name));
        let rivals: Vec<_> = methods.iter().map(|facts| rival(facts)).collect();
        let mut families: HashSet<_> = all().filter(|&at| chosen(methods[at])).map(|at| roots[at]).collect();
        loop {
            let known = families.len();
            let inline = families.iter().map(|&root| methods[root]).filter(|it| it.is(MethodFlag::Inline));
            let inline_files: HashSet<_> = inline.filter_map(MethodFacts::file_name).collect();
            let names: HashSet<_> =
                all().filter(|&at| families.contains(&roots[at])).filter_map(|at| rivals[at].as_ref()).collect();
            let follows = |&at: &usize| {
                methods[at].inlines.iter().any(|file| inline_files.contains(file))
                    || rivals[at].as_ref().is_some_and(|name| names.contains(name))
            };
            families.extend(all().filter(follows).map(|at| roots[at]));
            if families.len() == known {
                break;
            }
        }
        for (facts, _) in run.facts_mut().zip(roots).filter(|(_, root)| families.contains(root)) {
            facts.flags.insert(MethodFlag::Touched);
        }
    }
}
