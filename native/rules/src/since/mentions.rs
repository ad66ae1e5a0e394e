//! Which files the code and the build name, and so may read.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, HashSet},
};

use super::{
    documents::Document,
    role::{file_name, holds},
    shape::words,
};
use crate::{
    layout::{Layout, within},
    source::{
        tree::{damage, parse},
        walk::nodes,
    },
};

/// Folders that say nothing about the files in them.
const COMMON_FOLDERS: [&str; 8] = ["..", "src", "main", "test", "java", "kotlin", "resources", "META-INF"];
const TEST_LIBRARIES: [&str; 9] = [
    "org.junit",
    "junit.framework",
    "org.testng",
    "org.assertj",
    "org.hamcrest",
    "org.mockito",
    "com.google.common.truth",
    "io.kotest",
    "kotlin.test",
];

/// A source file as it is today.
#[derive(Debug, Default)]
pub struct Source {
    path: String,
    text: String,
    /// The parts of its string literals, read as paths.
    names: OnceCell<HashSet<String>>,
}

impl Source {
    pub fn new(path: String, text: String) -> Self {
        Self { path, text, names: OnceCell::new() }
    }

    fn names(&self, name: &str) -> bool {
        self.text.contains(name) && self.names.get_or_init(|| self.read_names()).contains(name)
    }

    fn read_names(&self) -> HashSet<String> {
        let tree = super::is_code(&self.path).then(|| parse(&self.path, &self.text));
        let literals: Vec<_> = match tree.as_ref().map(|it| it.root_node()).filter(|root| damage(*root).is_none()) {
            Some(root) => {
                let literals = nodes(root, |_| true).filter(|node| node.kind() == "string_literal");
                literals.map(|node| &self.text[node.byte_range()]).collect()
            }
            None => vec![&self.text],
        };
        let parts = literals.into_iter().flat_map(|it| it.split(['"', '\'', '/', '\\', ':', '=', ',', ';', '\n']));
        parts.map(|part| part.trim().to_owned()).collect()
    }

    fn has_word(&self, word: &str) -> bool {
        self.text.contains(word) && words(&self.text).any(|it| it == word)
    }
}

/// `path` as seen from `folder`, without `.` and needless `..`.
pub fn resolve(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(std::path::is_separator)) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

/// The paths that build files may mean. Most of them are mere words, and do not exist.
#[derive(Debug, Default)]
pub struct BuildPaths {
    pub paths: BTreeSet<String>,
    /// The ends of patterns such as `*.csv`.
    endings: BTreeSet<String>,
}

impl BuildPaths {
    /// Reads the values of a pom, or the strings of a script. `module` may inherit them.
    pub fn add(&mut self, file: &str, text: &str, module: &str) {
        let folder = resolve(file, "..");
        let values: Vec<_> = match () {
            () if file.ends_with(".xml") => text.split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect(),
            () if file.contains(".gradle") => text.lines().flat_map(|line| line.split(['"', '\'']).skip(1)).collect(),
            () => text.lines().collect(),
        };
        for value in values.into_iter().flat_map(|it| it.split([' ', '\t', '=', ',', '\n']).chain([it])) {
            let mut value = value.trim();
            // What follows a variable such as `${basedir}` or `$rootDir`.
            if let Some((_, variable)) = value.rsplit_once('$') {
                value = variable.split_once('/').map_or("", |(_, rest)| rest);
            }
            if let Some((start, _)) = value.split_once('*') {
                self.endings.extend(value.rsplit('*').next().filter(|end| end.contains('.')).map(str::to_owned));
                value = start;
            }
            if !value.is_empty() && !value.contains('\n') {
                self.paths.extend([&folder, module, "."].map(|base| resolve(base, value)));
            }
        }
        if file.ends_with(".xml") && text.contains("<parent>") && !text.contains("<relativePath") {
            self.paths.insert(resolve(&folder, "../pom.xml"));
        }
    }

    /// Whether the build names `path`, a folder around it, or something in the submodule that it is.
    pub(super) fn name(&self, path: &str, layout: &Layout) -> bool {
        // A module's folder, and its `src`, hold much that the build never reads.
        let narrow =
            |named: &&String| !layout.holds_module(named) && layout.owner(named).is_none_or(|it| it.1 != "src");
        let mut related = self.paths.iter().filter(|named| holds(named, path) || holds(path, named));
        related.any(|named| narrow(&named))
            || layout.resources.iter().any(|folder| within(folder, path).is_some())
                && self.endings.iter().any(|ending| path.ends_with(ending))
    }
}

/// The first of `sources` that has the name of `path` in a string, or that of a folder on the way to it.
pub(super) fn reader<'a>(
    mut sources: impl Iterator<Item = &'a Source>,
    path: &str,
    document: Option<Document>,
    layout: &Layout,
) -> Option<&'a str> {
    let in_inputs = layout.inputs().filter_map(|folder| within(folder, path)).min_by_key(|rest| rest.len());
    let rest = in_inputs.or_else(|| Some(layout.owner(path)?.1)).unwrap_or(path);
    let mut names: Vec<_> = match document {
        Some(Document::ByName) => vec![file_name(path)],
        _ => rest.split('/').filter(|part| !part.is_empty() && !COMMON_FOLDERS.contains(part)).collect(),
    };
    // Code that makes up a document's name still spells out its ending.
    let pattern =
        path.rsplit_once('.').filter(|_| document == Some(Document::ByFormat)).map(|it| format!("*.{}", it.1));
    names.extend(pattern.iter().flat_map(|pattern| [&pattern[..], &pattern[1..]]));
    sources.find(|source| names.iter().any(|name| source.names(name))).map(|source| &*source.path)
}

/// Whether a production source of another module is there for tests: it uses their libraries, or only they use it.
pub(super) fn serves_tests(path: &str, versions: [&str; 2], code: &[Source], tests: &[Source]) -> bool {
    let name = file_name(path).split('.').next().unwrap_or_default();
    let uses = |sources: &[Source]| sources.iter().any(|it| it.path != path && it.has_word(name));
    let imports = versions.iter().flat_map(|text| text.lines()).filter(|line| line.trim_start().starts_with("import "));
    imports.into_iter().any(|line| TEST_LIBRARIES.iter().any(|library| line.contains(library)))
        || uses(tests) && !uses(code)
}
