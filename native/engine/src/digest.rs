//! Digests what people wrote in a module, so that a merge can tell shards of different commits apart.
//!
//! Class files and whatever else a build makes are left out: each shard builds on its own, and may stamp the time.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use mutcrap_rules::{
    facts::Digest,
    layout::{Layout, USUAL_BUILD_FOLDERS},
};
use sha2::{Digest as _, Sha256};
use walkdir::{DirEntry, WalkDir};

const SOURCE_ENDINGS: [&str; 4] = [".java", ".kt", ".groovy", ".scala"];
/// What Windows leaves in a folder. It hides them by an attribute, not by a dot.
const HIDDEN_BY_WINDOWS: [&str; 2] = ["Thumbs.db", "desktop.ini"];

pub(crate) fn of(root: &Path, layout: &Layout) -> Digest {
    let project = Project::new(root, layout);
    let written = |folder: &&String| !layout.code.first().is_some_and(|own| own.is_generated(folder));
    Digest {
        code: project.digest(layout.written_sources(), &SOURCE_ENDINGS),
        tests: project.digest(layout.tests.iter().filter(written), &SOURCE_ENDINGS),
        resources: project.digest(layout.resources.iter().filter(written), &[]),
    }
}

/// Its paths are free of links.
struct Project<'a> {
    root: &'a Path,
    modules: Vec<PathBuf>,
    /// The folders that the build fills.
    built: Vec<PathBuf>,
}

impl<'a> Project<'a> {
    fn new(root: &'a Path, layout: &Layout) -> Self {
        let real = |folder: &str| root.join(folder).canonicalize().ok();
        let others = || layout.other_modules.iter().map(String::as_str).chain(["."]);
        let own = layout.code.iter().flat_map(|code| code.generated_sources.iter().chain([&code.build_folder]));
        // The layout does not say where the other modules build.
        let usual = others().flat_map(|module| USUAL_BUILD_FOLDERS.map(|name| format!("{module}/{name}")));
        let modules: Vec<_> = layout.code.iter().map(|code| &*code.module).chain(others()).filter_map(real).collect();
        let built = own.cloned().chain(usual).filter_map(|folder| real(&folder));
        let built = built.filter(|folder| !modules.iter().any(|module| module.starts_with(folder))).collect();
        Self { root, modules, built }
    }

    /// A folder that holds a module also holds logs, downloads and other shards' reports. There, only the files with
    /// one of these `endings` count.
    fn digest<'b>(&self, folders: impl Iterator<Item = &'b String>, endings: &[&str]) -> String {
        let mut files = BTreeSet::new();
        for folder in folders.filter_map(|folder| self.root.join(folder).canonicalize().ok()) {
            let mixed = self.holds_module(&folder);
            if mixed && endings.is_empty() {
                continue;
            }
            // What cannot be listed, such as a dangling link or a circle of links, cannot reach a test either.
            let entries = WalkDir::new(&folder).follow_links(true).into_iter().filter_entry(|it| self.counts(it));
            for file in entries.flatten().filter(|entry| entry.file_type().is_file()) {
                let parts = file.path().iter().skip(folder.iter().count());
                let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
                if !mixed || endings.iter().any(|ending| name.ends_with(ending)) {
                    files.insert((name, content(file.path()).unwrap_or_default()));
                }
            }
        }
        let mut hash = Sha256::new();
        for (name, content) in files {
            [name.as_bytes(), &[0], &content].into_iter().for_each(|part| hash.update(part));
        }
        hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    fn holds_module(&self, folder: &Path) -> bool {
        self.modules.iter().any(|module| module.starts_with(folder))
    }

    fn counts(&self, entry: &DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        let hidden = name.starts_with('.') || HIDDEN_BY_WINDOWS.contains(&&*name);
        let Ok(real) = entry.path().canonicalize() else { return false };
        let built = self.built.iter().any(|folder| real.starts_with(folder));
        let links_to_module = entry.path_is_symlink() && self.holds_module(&real);
        !built && (entry.depth() == 0 || !hidden && !links_to_module)
    }
}

/// Without carriage returns, which git adds on Windows.
fn content(file: &Path) -> io::Result<[u8; 32]> {
    let (mut input, mut hash) = (BufReader::with_capacity(1 << 16, File::open(file)?), Sha256::new());
    loop {
        let chunk = input.fill_buf()?;
        if chunk.is_empty() {
            return Ok(hash.finalize().into());
        }
        chunk.split(|&byte| byte == b'\r').for_each(|part| hash.update(part));
        let length = chunk.len();
        input.consume(length);
    }
}
