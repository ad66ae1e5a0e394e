//! Reads the shapes by which a baseline's entries follow their methods. It takes a parse of every source.

use std::{collections::BTreeMap, path::Path};

use mutcrap_rules::{
    Config,
    facts::{MethodFlag, Run},
    source,
};

use crate::{setup::Goal, sources};

/// Adds them to `runs`, if the baseline is being recorded or an entry has lost its method.
pub(crate) fn add_if_needed(runs: &mut [Run], root: &Path, config: &Config, goal: Goal) {
    let needed = goal == Goal::Baseline
        || config.baseline.as_ref().is_some_and(|baseline| baseline.needs_shapes(runs, &config.vanished));
    runs.iter_mut().filter(|_| needed).for_each(|run| add(run, root));
}

fn add(run: &mut Run, root: &Path) {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    let methods = run.methods.iter().map(|method| &method.facts);
    for method in methods.filter(|method| !method.is(MethodFlag::Generated) && !method.is(MethodFlag::Test)) {
        if let Some(file) = method.file.as_ref().filter(|file| source::is_kotlin(file) || file.ends_with(".java")) {
            by_file.entry(file).or_default().push(method);
        }
    }
    for (file, methods) in by_file {
        let Some(known) = run.sources.get_mut(file).filter(|known| known.shapes.is_empty()) else { continue };
        if let Some(text) = sources::read(root, &run.encodings, &methods[0].module, file) {
            known.shapes = source::shapes(file, &text, &methods);
        }
    }
}
