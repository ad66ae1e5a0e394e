//! Reads the report files.

use std::collections::{BTreeMap, HashMap, HashSet};

use mutcrap_formats::xml::{
    jacoco::{self, Class, Method},
    pit::{self, Item, Reported},
};
use mutcrap_rules::{
    Text,
    aggregate::Aggregator,
    facts::{Mutant, Run},
    kill::Evidence,
    policy::Policy,
};

use super::discovery::ReportFile;
use crate::{Error, error};

/// A class in one of JaCoCo's reports.
pub struct Listed {
    /// The module in which the report lies. That of an aggregate report is not the class's own.
    pub module: Text,
    pub class: Class,
}

/// By class name. Several reports can list one class, and several modules can each have a class of that name.
pub type Catalogue = BTreeMap<Text, Vec<Listed>>;

pub fn jacoco(reports: &[ReportFile]) -> Result<Catalogue, Error> {
    let mut catalogue = Catalogue::new();
    for ReportFile { module, path, .. } in reports {
        for class in jacoco::read(error::open(path)?).map_err(|cause| Error::Xml { path: path.clone(), cause })? {
            catalogue.entry(class.name.clone()).or_default().push(Listed { module: module.clone(), class });
        }
    }
    Ok(catalogue)
}

/// The methods of `class` with this name.
pub fn overloads<'a>(class: &'a Class, name: &str) -> &'a [Method] {
    let from = &class.methods[class.methods.partition_point(|method| *method.name < *name)..];
    &from[..from.partition_point(|method| *method.name == *name)]
}

/// What PIT's reports hold. The methods of the runs have their mutants, and as yet no facts.
#[derive(Default)]
pub struct Results {
    pub runs: Vec<Run>,
    /// The name of each class's source file.
    pub source_files: HashMap<Text, Text>,
    /// Classes with the name of a method whose mutants have no descriptor and could be of several overloads.
    pub ambiguous: HashSet<(Text, Text)>,
}

pub fn mutations(reports: &[ReportFile], catalogue: &Catalogue, policy: Policy) -> Result<Results, Error> {
    let mut results = Results::default();
    for ReportFile { module, path, .. } in reports {
        let mut run = Aggregator::new(module.clone());
        let each = |item| match item {
            Item::Mutant(mut reported) => {
                if reported.method.descriptor.is_empty() {
                    results.add_descriptor(&mut reported, module, catalogue);
                }
                let Reported { method, source_file, mutation, status } = reported;
                if !source_file.is_empty() && !results.source_files.contains_key(&method.class) {
                    results.source_files.insert(method.class.clone(), source_file);
                }
                run.add_mutant(&method, Mutant::new(mutation, Evidence::of_status(status).outcome()));
            }
            Item::RunEnd => {
                results.runs.push(std::mem::replace(&mut run, Aggregator::new(module.clone())).finish(policy));
            }
        };
        pit::read(error::open(path)?, each).map_err(|cause| Error::Xml { path: path.clone(), cause })?;
    }
    Ok(results)
}

impl Results {
    /// Among overloads, the line only says where to list the mutant: none of them gets a score.
    fn add_descriptor(&mut self, reported: &mut Reported, module: &Text, catalogue: &Catalogue) {
        let id = &mut reported.method;
        let listed = catalogue.get(&id.class).into_iter().flatten().min_by_key(|listed| listed.module != *module);
        let overloads = listed.map_or(&[][..], |listed| overloads(&listed.class, &id.name));
        if overloads.len() > 1 {
            self.ambiguous.insert((id.class.clone(), id.name.clone()));
        }
        let start = |method: &&Method| method.line.filter(|&line| line <= reported.mutation.line);
        if let Some(method) = overloads.iter().max_by_key(start) {
            id.descriptor = method.descriptor.clone();
        }
    }
}
