//! Gives each class its module, its source file and its mutants. Neither report names modules, and both can hold
//! classes of other modules than the one in which they lie.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mutcrap_formats::xml::jacoco::Class;
use mutcrap_rules::Text;

use super::{
    project::{Project, Source},
    reading::{Catalogue, Listed, Results},
};

/// Where a mutated method is: the position of its run, and its own in that run.
pub type Slot = (usize, usize);

/// One class of one module.
#[derive(Default)]
pub struct Placed<'a> {
    pub source: Option<&'a Source>,
    /// Absent if no JaCoCo report lists it.
    pub class: Option<Class>,
    /// Whether JaCoCo's reports list it in different forms.
    pub disputed: bool,
    pub mutated: Vec<Slot>,
}

/// By class name, then by module.
pub type Placement<'a> = BTreeMap<Text, BTreeMap<Text, Placed<'a>>>;

pub fn place<'a>(project: &'a Project, catalogue: Catalogue, results: &Results) -> Placement<'a> {
    let mut placement = place_listed(project, catalogue, results);
    for (run_position, run) in results.runs.iter().enumerate() {
        let mut positions = (0..).map(|position| (run_position, position));
        for methods in run.methods.chunk_by(|a, b| a.facts.id.class == b.facts.id.class) {
            let name = &methods[0].facts.id.class;
            let homes = placement.entry(name.clone()).or_default();
            let file = results.source_files.get(name).map(|file| &**file);
            let source = project.source(name, file, &[&|source| source.module == run.module]);
            let module = match (source, homes.keys().next()) {
                (Some(source), _) if homes.is_empty() || homes.contains_key(&source.module) => &source.module,
                (Some(source), _) if homes.values().all(|placed| placed.source.is_some()) => &source.module,
                (_, Some(only)) if homes.len() == 1 => only,
                _ => &run.module,
            };
            let placed = homes.entry(module.clone()).or_default();
            placed.source = placed.source.or(source);
            placed.mutated.extend(positions.by_ref().take(methods.len()));
        }
    }
    // Without a source to tell, a second listing of a mutated class is the same class in an aggregate report.
    for homes in placement.values_mut().filter(|homes| homes.values().any(|placed| !placed.mutated.is_empty())) {
        homes.retain(|_, placed| placed.source.is_some() || !placed.mutated.is_empty());
    }
    placement
}

fn is_called(module: &str, group: Option<&Text>) -> bool {
    group.is_some_and(|group| module.rsplit('/').next() == Some(group))
}

fn place_listed<'a>(project: &'a Project, catalogue: Catalogue, results: &Results) -> Placement<'a> {
    let modules: BTreeSet<_> = results.runs.iter().map(|run| &run.module).collect();
    // A report in a module that PIT did not run in belongs to the first run that mutated one of its classes.
    let mut adopters = HashMap::new();
    for run in &results.runs {
        for methods in run.methods.chunk_by(|a, b| a.facts.id.class == b.facts.id.class) {
            for listed in catalogue.get(&methods[0].facts.id.class).into_iter().flatten() {
                adopters.entry((listed.module.clone(), listed.class.group.clone())).or_insert(&run.module);
            }
        }
    }
    let mut placement = Placement::new();
    for (name, listings) in catalogue {
        let homes = placement.entry(name.clone()).or_default();
        for Listed { module, class } in listings {
            let group = class.group.as_ref();
            let file = class.source_file.as_ref().or(results.source_files.get(&name)).map(|file| &**file);
            let preferred: [&dyn Fn(&Source) -> bool; 2] =
                [&|source| is_called(&source.module, group), &|source| source.module == module];
            let source = project.source(&name, file, &preferred);
            let home = (source.map(|source| &source.module))
                .or_else(|| modules.iter().copied().find(|module| is_called(module, group)))
                .or_else(|| modules.get(&module).copied())
                .or_else(|| adopters.get(&(module.clone(), class.group.clone())).copied())
                .unwrap_or(&module);
            let placed = homes.entry(home.clone()).or_default();
            placed.source = placed.source.or(source);
            match &placed.class {
                Some(first) => placed.disputed |= first.methods != class.methods,
                None => placed.class = Some(class),
            }
        }
    }
    placement
}
