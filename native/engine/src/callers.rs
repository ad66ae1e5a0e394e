//! Reads the Kotlin sources that an analysis did not measure, for calls of its inline functions.

use std::{collections::HashSet, path::Path};

use mutcrap_rules::{
    callers::{OutsideCall, Search},
    facts::Run,
    layout::USUAL_BUILD_FOLDERS,
    since::resolve,
    source::is_kotlin,
};
use walkdir::{DirEntry, WalkDir};

use crate::sources::{self, Encodings};

/// `modules` are all that the project has.
pub(crate) fn outside(root: &Path, modules: &[String], runs: &[Run]) -> Vec<OutsideCall> {
    let mut search = Search::new(runs);
    if search.is_done() {
        return Vec::new();
    }
    let is_measured = |module: &str| runs.iter().any(|run| run.module == module && run.broken.is_none());
    let measured_files: HashSet<_> = runs.iter().flat_map(|run| run.sources.keys()).map(|file| &**file).collect();
    let unmutated = search.unmutated_files().into_iter().map(ToString::to_string);
    let elsewhere = modules.iter().filter(|it| !is_measured(it)).flat_map(|it| kotlin_files(root, it, modules));
    for file in unmutated.chain(elsewhere.filter(|file| !measured_files.contains(&**file))) {
        search.read(&file, &sources::read(root, &Encodings::new(), "", &file).unwrap_or_default());
    }
    search.finish()
}

/// Those in the folder of `module`, without what a build made and the other `modules` in there.
fn kotlin_files(root: &Path, module: &str, modules: &[String]) -> Vec<String> {
    let top = root.join(module);
    let path = |it: &DirEntry| resolve(module, &it.path().strip_prefix(&top).unwrap_or(&top).to_string_lossy());
    let is_foreign = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.')
            || name == "node_modules"
            || entry.depth() == 1 && USUAL_BUILD_FOLDERS.contains(&&*name)
            || entry.file_type().is_dir() && modules.contains(&path(entry))
    };
    let entries = WalkDir::new(&top).sort_by_file_name().into_iter();
    let own = entries.filter_entry(|entry| entry.depth() == 0 || !is_foreign(entry)).flatten();
    own.filter(|entry| entry.file_type().is_file()).map(|entry| path(&entry)).filter(|file| is_kotlin(file)).collect()
}
