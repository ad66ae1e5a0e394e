//! What a runner knows of the code, and of what each run rested on.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A part's position among all that the runner has sent.
pub type Id = u32;

/// Something that a result can rest on: a method, a class's declarations, a file, a static field, a test.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Part {
    /// The same in every run and every clone.
    pub name: String,
    pub digest: String,
    /// What rests on this part rests on these too.
    pub needs: Vec<Id>,
    /// The variables that it reads. Only a run that does not set one itself rests on those that do.
    pub reads: Vec<Id>,
}

/// What a run used, and where it left something for later ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Footprint {
    pub uses: Vec<Id>,
    pub leaves: Vec<Id>,
}

/// One test's run in the profile, or that of a class or a JVM outside its tests.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// The part that stands for it.
    pub part: Id,
    pub is_test: bool,
    pub footprint: Footprint,
    /// What it used only the first time that it ran in its JVM. Any cache may hold what came of that.
    pub once: Vec<Id>,
    /// The static initialisers of the tests' own that it was the first to run, if they ran any of the module's code.
    pub fixtures: Vec<Id>,
    /// Whether it may have left a default of the JDK changed, which any later test may read.
    pub changes_jdk: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct ClassProfile {
    /// Empty for what ran outside all classes.
    pub name: String,
    /// The parts that say which tests it has.
    pub declarations: Vec<Id>,
    pub traces: Vec<Trace>,
    /// The runner's own account of it.
    pub data: String,
}

/// The classes that ran in one JVM.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct ForkProfile {
    pub name: String,
    pub classes: Vec<ClassProfile>,
}

/// One of the JVMs that the build would start now.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Fork {
    pub name: String,
    pub classes: Vec<String>,
    /// Whether its classes run the same without the others.
    pub divisible: bool,
}

/// How a test class came upon a mutant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Outside all static initialisers.
    pub directly: bool,
    pub by_initialiser: bool,
    /// Whether any of its tests enters the mutant's code in the profile.
    pub in_profile: bool,
    /// Whether one of those runs some code only once in a JVM.
    pub runs_code_once: bool,
}

/// What some tests of one class did in a run under a mutant, or what ran outside all classes.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Share {
    /// Its traces.
    pub tests: Vec<Id>,
    pub entry: Entry,
    /// As for a [`Trace`].
    pub changes_jdk: bool,
    pub footprint: Footprint,
}

/// The tests that have passed under a survivor beyond doubt.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Passes {
    /// The mutant's own. What it reads matters only to the tests that run it.
    pub method: Id,
    /// What they all rest on besides.
    pub basis: Footprint,
    /// Tests that cover it, and their classes.
    pub covering: Vec<Share>,
    /// The classes in a run of a whole JVM's tests, if they can run apart.
    pub whole: Vec<Share>,
    /// What those rest on besides: the classes that entered the mutant once. A runner leaves it empty.
    pub cause: Share,
}

/// A mutant's result, with all that it rests on.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// Free of line numbers.
    pub key: String,
    pub detected: bool,
    /// Whether it is open, or tests gave two answers on the way.
    pub unsure: bool,
    /// The traces that detected it; if none did, all that cover it or ran.
    pub tests: Vec<Id>,
    /// Whether it needed all tests of a JVM.
    pub all_tests: bool,
    /// Of those tests' runs under the mutant.
    pub footprint: Footprint,
    /// Unless it was detected.
    pub passes: Option<Passes>,
    /// The runner's own account of it.
    pub data: String,
}

/// Digests of all that every result rests on, each under the words that say it has changed.
pub type Context = BTreeMap<String, String>;

/// A piece of a cache. Those up to any one of them are a cache too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Only the first has it, and the profile.
    pub context: Context,
    /// The name and digest of each part that no earlier record has.
    pub parts: Vec<(Id, String, String)>,
    pub forks: Vec<ForkProfile>,
    /// What each static initialiser used. It leaves its own method, and after that what it has filled.
    pub initialisers: Vec<Footprint>,
    /// The keys of earlier records' findings that are void.
    pub withdrawn: Vec<String>,
    pub findings: Vec<Finding>,
}

impl Record {
    pub(super) fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.forks.iter().flat_map(ForkProfile::traces)
    }

    /// Calls `visit` with each list of parts.
    pub(super) fn each_list(&mut self, mut visit: impl FnMut(&mut [Id])) {
        for class in self.forks.iter_mut().flat_map(|fork| &mut fork.classes) {
            visit(&mut class.declarations);
            for Trace { part, footprint, once, fixtures, .. } in &mut class.traces {
                let lists = [std::slice::from_mut(part), &mut footprint.uses, &mut footprint.leaves, once, fixtures];
                lists.into_iter().for_each(&mut visit);
            }
        }
        for Finding { tests, footprint, passes, .. } in &mut self.findings {
            visit(tests);
            let mut runs = vec![footprint];
            if let Some(Passes { method, basis, covering, whole, cause }) = passes {
                visit(std::slice::from_mut(method));
                runs.push(basis);
                for Share { tests, footprint, .. } in covering.iter_mut().chain(whole).chain([cause]) {
                    visit(tests);
                    runs.push(footprint);
                }
            }
            runs.into_iter().flat_map(|run| [&mut run.uses, &mut run.leaves]).for_each(|list| visit(list));
        }
        for Footprint { uses, leaves } in &mut self.initialisers {
            [uses, leaves].into_iter().for_each(|list| visit(list));
        }
    }
}

impl ForkProfile {
    pub(super) fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.classes.iter().flat_map(|class| &class.traces)
    }

    pub(super) fn class(&self, name: &str) -> Option<&ClassProfile> {
        self.classes.iter().find(|class| class.name == name)
    }
}
