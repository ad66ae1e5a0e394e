//! Gathers the changed lines of the analysed sources from git.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::Path,
};

use mutcrap_rules::{
    diff::Diff,
    facts::{MethodFacts, MethodFlag, Run},
};

use crate::{
    error::Error,
    git::Repository,
    links::{Links, below},
};

fn failure(revision: &str) -> impl Fn(String) -> Error {
    move |cause| Error::Diff { revision: revision.to_owned(), cause }
}

/// Refuses now what [`of`] would refuse after the long run.
pub(crate) fn check(root: &Path, revision: &str) -> Result<(), Error> {
    Repository::open(root, revision).map(drop).map_err(failure(revision))
}

pub(crate) fn of_runs(root: &Path, revision: &str, runs: &[Run]) -> Result<Diff, Error> {
    of(root, revision, runs.iter().flat_map(|run| &run.methods).map(|method| &method.facts))
}

/// How the sources of `methods` differ from the merge base with `revision`.
pub(crate) fn of<'a>(
    root: &Path,
    revision: &str,
    methods: impl Iterator<Item = &'a MethodFacts>,
) -> Result<Diff, Error> {
    let repository = Repository::open(root, revision).map_err(failure(revision))?;
    let differences = repository.differences().map_err(failure(revision))?;
    let before: HashMap<_, _> = differences.iter().map(|it| (&*it.path, it.before.as_deref())).collect();
    // git lists a submodule, or a repository within this one, as a whole.
    let opaque: Vec<_> =
        before.keys().filter(|path| root.join(path).is_dir()).map(|it| it.trim_end_matches('/')).collect();
    let written = methods.filter(|method| !method.is(MethodFlag::Generated) && !method.is(MethodFlag::Test));
    let links = Links::new(root);
    let mut diff = Diff { revision: revision.to_owned(), ..Diff::default() };
    for file in written.filter_map(|method| method.file.as_ref()).collect::<BTreeSet<_>>() {
        let Some(real) = links.real(file) else { continue };
        if let Some(before) = before.get(&*real) {
            let old = before.map(|path| repository.old(path)).transpose().map_err(failure(revision))?;
            let path = root.join(&real);
            let new = fs::read(&path).map_err(|cause| Error::Read { path, cause })?;
            diff.compare(file.clone(), &bytewise(&old.unwrap_or_default()), &bytewise(&new));
        } else if !repository.holds(&real) || opaque.iter().any(|folder| below(folder, &real).is_some()) {
            diff.unseen.insert(file.clone());
        }
    }
    Ok(diff)
}

/// Like git, this compares bytes, whatever they encode.
fn bytewise(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
