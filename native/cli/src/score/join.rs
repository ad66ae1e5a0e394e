//! Joins JaCoCo's methods to PIT's runs, and says where they do not fit.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use mutcrap_engine::sources;
use mutcrap_rules::{
    Text,
    facts::{MethodFacts, MethodFlag, MethodId, MethodRun, Run},
    report::ModuleNote,
};

use super::{
    owners,
    placement::{self, Placed},
    project::Project,
    reading::{Catalogue, Results},
    revision,
};

pub struct Joined {
    pub runs: Vec<Run>,
    pub skipped: Vec<ModuleNote>,
}

pub fn join(project: &Project, catalogue: Catalogue, results: Results, encoding: Option<&str>) -> Joined {
    let placement = placement::place(project, catalogue, &results);
    let classes = || placement.iter().flat_map(|(name, homes)| homes.iter().map(move |home| (name, home)));
    let mutated = classes().filter(|(_, (_, placed))| !placed.mutated.is_empty()).map(|(_, (module, _))| module);
    // One more run for each module holds its sources and its methods without mutants.
    let mut modules: BTreeMap<Text, Run> = (mutated.chain(results.runs.iter().map(|run| &run.module)))
        .map(|module| (module.clone(), Run { module: module.clone(), ..Run::default() }))
        .collect();
    for (module, rest) in &mut modules {
        let declared = encoding.map(str::to_owned).or_else(|| project.encoding(module));
        declared.iter().for_each(|name| sources::declare(rest, module, name));
    }
    let mut skipped: BTreeSet<_> = project.modules.iter().filter(|module| !modules.contains_key(*module)).collect();
    let mut joiner = Joiner { project, results, doubts: Doubts::default() };
    for (name, (module, placed)) in classes() {
        match modules.get_mut(module) {
            Some(rest) => joiner.add_class(name, placed, rest),
            None => _ = skipped.insert(module),
        }
    }

    let Joiner { results: Results { mut runs, .. }, doubts, .. } = joiner;
    for run in &mut runs {
        if run.methods.is_empty() {
            run.warnings.insert(format!("A mutations.xml of module {} holds no mutant.", run.module));
        }
    }
    runs.extend(modules.into_values());
    if let Some(run) = runs.first_mut() {
        run.warnings.extend(doubts.warnings(project));
    }
    let note = |module: &Text| ModuleNote { module: module.clone(), reason: "no mutations.xml was read for it".into() };
    Joined { runs, skipped: skipped.into_iter().map(note).collect() }
}

struct Joiner<'a> {
    project: &'a Project,
    results: Results,
    doubts: Doubts,
}

impl Joiner<'_> {
    /// Gives the mutated methods of a class their facts, and adds its other methods to `rest`.
    fn add_class(&mut self, name: &Text, placed: &Placed, rest: &mut Run) {
        let trusted = self.check(name, placed);
        let listed_file = placed.class.as_ref().and_then(|class| class.source_file.as_ref());
        let kotlin = listed_file.or(self.results.source_files.get(name)).is_some_and(|file| file.ends_with(".kt"));
        self.doubts.kotlin |= kotlin;
        let module = rest.module.clone();
        placed.source.iter().for_each(|source| sources::add(rest, &self.project.root, &module, &source.path));

        let mut facts_of = |id: MethodId, trusted: bool| {
            let listed = placed.class.as_ref().and_then(|class| revision::find(class, &id));
            let line = listed.and_then(|method| method.line);
            let owner = placed.class.as_ref().and_then(|class| owners::owner(class, &id.name, line));
            let ambiguous = self.results.ambiguous.contains(&(name.clone(), id.name.clone()));
            if ambiguous {
                self.doubts.ambiguous.insert(format!("{name}.{}", id.name));
            }
            let flags = [
                (MethodFlag::Kotlin, kotlin),
                (MethodFlag::Generated, placed.source.is_some_and(|source| source.generated)),
                (MethodFlag::Filtered, trusted && listed.is_none()),
            ];
            MethodFacts {
                module: module.clone(),
                file: placed.source.map(|source| source.path.clone()),
                line,
                complexity: listed.filter(|_| trusted && !ambiguous).map(|method| method.complexity),
                flags: flags.into_iter().filter_map(|(it, holds)| holds.then_some(it)).collect(),
                owner: owner.map(|owner| id_of(name, owner)),
                id,
                ..MethodFacts::default()
            }
        };
        let mut mutated = HashSet::new();
        for &(run, position) in &placed.mutated {
            let method = &mut self.results.runs[run].methods[position];
            mutated.insert(method.facts.id.clone());
            method.facts = facts_of(method.facts.id.clone(), trusted);
        }
        let listed = placed.class.iter().flat_map(|class| &class.methods).map(|method| id_of(name, method));
        let others = listed.filter(|id| !mutated.contains(id));
        rest.methods.extend(others.map(|id| MethodRun { facts: facts_of(id, true), mutants: Vec::new() }));
    }

    /// Whether JaCoCo measured the class that PIT mutated. Notes why not.
    fn check(&mut self, name: &Text, placed: &Placed) -> bool {
        let generated = placed.source.is_some_and(|source| source.generated);
        let Some(class) = &placed.class else {
            self.doubts.unknown.extend((!generated).then(|| name.to_string()));
            return false;
        };
        let branches = class.methods.iter().any(|method| method.complexity > 1 && method.name != "<clinit>");
        if placed.mutated.is_empty() {
            self.doubts.unmutated.extend((branches && !generated).then(|| name.to_string()));
            return true;
        }
        let mutated: Vec<_> = placed.mutated.iter().map(|&(run, at)| &self.results.runs[run].methods[at]).collect();
        let difference = match placed.disputed {
            true => Some("two JaCoCo reports list it differently".to_owned()),
            false => revision::difference(class, &mutated, || self.project.text(placed.source?)),
        };
        self.doubts.different.extend(difference.iter().filter(|_| !generated).map(|how| format!("{name} ({how})")));
        difference.is_none()
    }
}

fn id_of(class: &Text, method: &mutcrap_formats::xml::jacoco::Method) -> MethodId {
    MethodId { class: class.clone(), name: method.name.clone(), descriptor: method.descriptor.clone() }
}

/// What the user should know about how the reports fit, by class or method.
#[derive(Default)]
struct Doubts {
    unknown: BTreeSet<String>,
    different: BTreeSet<String>,
    unmutated: BTreeSet<String>,
    ambiguous: BTreeSet<String>,
    kotlin: bool,
}

impl Doubts {
    fn warnings(self, project: &Project) -> impl Iterator<Item = String> {
        let warning = |what: &str, items: BTreeSet<String>, fix: &str| {
            let shown: Vec<_> = items.iter().take(5).map(String::as_str).collect();
            let more = items.len() - shown.len();
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            (!items.is_empty()).then(|| format!("{what}: {}{more}. {fix}", shown.join(", ")))
        };
        let kotlin = "JaCoCo's XML understates Kotlin's complexity: it gives 1 for an inline function that is used. \
                      Mutants in code that the compiler made count too. The Maven and Gradle plugins score Kotlin as written.";
        let warnings = [
            warning(
                "Classes have mutants but are in no JaCoCo report",
                self.unknown,
                "The reports come from different revisions, or JaCoCo left these out: make both from one build, or pass --exclude.",
            ),
            warning(
                "PIT's and JaCoCo's reports seem to come from different revisions",
                self.different,
                "Make both from one build, and score them beside their sources.",
            ),
            warning(
                "Classes have branches but no mutant",
                self.unmutated,
                "If PIT was meant to leave them out, pass --exclude; if they are newer than its report, run it again.",
            ),
            warning(
                "This old mutations.xml has no descriptors, so overloads cannot be told apart",
                self.ambiguous,
                "Run a newer PIT.",
            ),
            warning(
                "Folders could not be searched for reports and sources",
                project.unreadable.iter().cloned().collect(),
                "Check their permissions.",
            ),
            self.kotlin.then(|| kotlin.to_owned()),
        ];
        warnings.into_iter().flatten()
    }
}
