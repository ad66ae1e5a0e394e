//! Which methods a change can affect. Marks them as [`MethodFlag::Touched`], or gives up and takes the whole module.

mod edit;
mod members;
mod role;
mod test_code;
mod test_edit;

use std::collections::{BTreeSet, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use role::Role;

use crate::{
    aggregate::Aggregator,
    facts::{MethodFacts, MethodFlag, MethodId},
    layout::Layout,
    scoring_unit::roots,
    text::Text,
};
use test_edit::{TestEdit, called_name};

/// A file that differs from the merge base. Paths are relative to the top project.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub path: String,
    /// The text at the merge base, for a source file that existed there.
    pub old: Option<String>,
    /// Today's text, for a source file; `None` if it is deleted.
    pub new: Option<String>,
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
    test_files: Vec<TestFile>,
}

#[derive(Debug)]
struct TestFile {
    path: String,
    classes: BTreeSet<Text>,
    lost_calls: BTreeSet<String>,
}

impl Trace {
    /// Marks the methods with changed lines and the callers of changed inline functions.
    pub fn new(run: &mut Aggregator, changes: &[Change], layout: &Layout, tests: &[TestClass]) -> Self {
        let mut trace = Self::default();
        let mut touched = HashSet::new();
        let mut changed_kotlin = HashSet::new();
        for change in changes {
            let path = &change.path;
            let untraceable = match layout.role(path) {
                Role::Unrelated => None,
                Role::Build => Some("the build file"),
                Role::Resource => Some("the resource"),
                Role::Submodule => Some("the git submodule"),
                Role::Helper => Some("the test helper"),
                Role::OtherInput => Some("crossModule is on and"),
                role @ (Role::Source | Role::OtherSource) => {
                    let in_file: Vec<_> = run.facts().filter(|facts| facts.file.as_deref() == Some(path)).collect();
                    touched.extend(edit::touches(change, &in_file).into_iter().map(|facts| facts.id.clone()));
                    if role == Role::OtherSource {
                        changed_kotlin.extend(path.rsplit('/').next().map(Text::from));
                    } else if in_file.is_empty() {
                        // Its classes may be those whose source was not found.
                        touched.extend(run.facts().filter(|it| it.file.is_none()).map(|facts| facts.id.clone()));
                    }
                    None
                }
                Role::Test => trace.follow_test(change, tests).err(),
            };
            if let Some(what) = untraceable {
                run.run.whole_because.get_or_insert(format!("{what} {path} changed"));
            }
        }
        touch(run, |facts| {
            touched.contains(&facts.id) || facts.inlines.iter().any(|file| changed_kotlin.contains(file))
        });
        trace
    }

    /// On failure, says what kind of file this is that cannot be followed.
    fn follow_test(&mut self, change: &Change, tests: &[TestClass]) -> Result<(), &'static str> {
        let edit = TestEdit::of(change).ok_or("the unparsable test file")?;
        if change.new.is_none() || edit.loses_a_test() {
            return Err("a test was deleted or disabled when");
        }
        if !edit.changes_code {
            return Ok(());
        }
        let classes: Vec<_> = tests.iter().filter(|class| class.file.as_deref() == Some(&change.path)).collect();
        if classes.is_empty() || classes.iter().any(|class| class.used_by_others) {
            return Err("the test helper");
        }
        let classes = classes.into_iter().map(|class| class.name.clone()).collect();
        self.test_files.push(TestFile { path: change.path.clone(), classes, lost_calls: edit.lost_calls() });
        Ok(())
    }

    pub fn reach(&self, run: &Aggregator) -> Reach {
        if run.run.takes_all() {
            return Reach::default();
        }
        let touched = run.facts().filter(|facts| facts.is(MethodFlag::Touched)).map(|facts| facts.id.class.clone());
        Reach {
            classes: self.test_files.is_empty().then(|| touched.collect()),
            changed_tests: self.test_files.iter().flat_map(|file| file.classes.iter().cloned()).collect(),
        }
    }

    /// Marks the methods that the changed tests cover.
    pub fn add_coverage(&self, run: &mut Aggregator, covered: &Covered) {
        if run.run.takes_all() || self.test_files.is_empty() {
            return;
        }
        let methods: HashSet<_> = covered.methods.iter().collect();
        for file in &self.test_files {
            // What a test no longer calls, and whatever lies behind that, is missing from its coverage.
            let called = |facts: &MethodFacts| file.lost_calls.contains(called_name(facts));
            let still_covered: HashSet<_> =
                run.facts().filter(|it| called(it) && methods.contains(&it.id)).map(called_name).collect();
            let lost = run
                .facts()
                .filter(|it| called(it) && !it.is(MethodFlag::Test))
                .map(called_name)
                .filter(|name| !still_covered.contains(name))
                .min();
            let why = match lost {
                _ if file.classes.is_disjoint(&covered.tests) => Some(format!("the test helper {} changed", file.path)),
                Some(name) => Some(format!("{} no longer calls {name}", file.path)),
                None => None,
            };
            run.run.whole_because = run.run.whole_because.take().or(why);
        }
        touch(run, |facts| methods.contains(&facts.id));
        // A covered copy stands for the inline function behind it.
        let copied: HashSet<_> =
            run.facts().filter(|it| methods.contains(&it.id)).flat_map(|it| it.inlines.iter().cloned()).collect();
        touch(run, |facts| {
            facts.is(MethodFlag::Inline) && facts.file_name().is_some_and(|name| copied.contains(&name))
        });
    }
}

/// Marks the `chosen` methods, the callers that hold copies of chosen inline functions, and the lambdas and owners of both.
fn touch(run: &mut Aggregator, chosen: impl Fn(&MethodFacts) -> bool) {
    let roots = roots(run.facts());
    let methods: Vec<_> = run.facts().collect();
    let mut families: HashSet<_> = (0..methods.len()).filter(|&at| chosen(methods[at])).map(|at| roots[at]).collect();
    let mut inline_files = HashSet::new();
    loop {
        let known = inline_files.len();
        inline_files.extend(
            families
                .iter()
                .map(|&root| methods[root])
                .filter(|it| it.is(MethodFlag::Inline))
                .filter_map(MethodFacts::file_name),
        );
        if inline_files.len() == known {
            break;
        }
        let holds_copy = |&at: &usize| methods[at].inlines.iter().any(|file| inline_files.contains(file));
        families.extend((0..methods.len()).filter(holds_copy).map(|at| roots[at]));
    }
    for (facts, _) in run.facts_mut().zip(roots).filter(|(_, root)| families.contains(root)) {
        facts.flags.insert(MethodFlag::Touched);
    }
}
