//! Symbolic links, by which the build knows a file under another path than git does.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use mutcrap_rules::since::resolve;

/// The rest of `path`, if it is `folder` or lies below it.
pub(crate) fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(folder).and_then(|rest| if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') })
}

/// Paths are relative to the top project.
pub(crate) struct Links {
    /// Free of links.
    root: PathBuf,
    /// Paths that lead through a link, each with the place where it ends.
    pub ends: BTreeSet<(String, String)>,
}

impl Links {
    pub fn new(root: &Path) -> Self {
        Self { root: root.canonicalize().unwrap_or_else(|_| root.to_owned()), ends: BTreeSet::new() }
    }

    /// Where `path` ends; `None` if it does not exist.
    pub fn real(&self, path: &str) -> Option<String> {
        let real = self.root.join(path).canonicalize().ok()?;
        let shared = self.root.iter().zip(&real).take_while(|(one, other)| one == other).count();
        let rest: Vec<_> = real.iter().skip(shared).map(|part| part.to_string_lossy()).collect();
        Some(resolve(&"../".repeat(self.root.iter().count() - shared), &rest.join("/")))
    }

    pub fn note(&mut self, path: &str) {
        self.ends.extend(self.real(path).filter(|real| real != path).map(|real| (path.to_owned(), real)));
    }

    /// The other paths of what git calls `path`.
    pub fn aliases(&self, path: &str) -> BTreeSet<String> {
        let path = path.trim_end_matches('/');
        let mut aliases = BTreeSet::new();
        if self.ends.is_empty() {
            return aliases;
        }
        // A changed link may be one in a chain of them.
        let end = self.real(path);
        for (link, real) in &self.ends {
            for path in [Some(path), end.as_deref()].into_iter().flatten() {
                // A submodule holds the link's end.
                aliases.extend(below(real, path).or(below(path, real).map(|_| "")).map(|rest| resolve(link, rest)));
            }
        }
        aliases.remove(path);
        aliases
    }
}
