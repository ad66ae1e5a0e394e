//! Gathers what `since` needs from git and from the project's files.

use std::{collections::BTreeSet, fs, path::Path};

use mutcrap_rules::{
    aggregate::Aggregator,
    layout::Layout,
    settings::Settings,
    since::{BuildPaths, Change, Role, Source, TestClass, Today, Trace, is_code, resolve},
};
use walkdir::{DirEntry, WalkDir};

use crate::{
    error::Error,
    git::{Difference, Repository},
    links::{Links, below},
    setup,
    sources::{self, Encodings},
};

const BUILD_FILES: [&str; 7] = [
    "pom.xml",
    ".mvn/maven.config",
    "build.gradle",
    "build.gradle.kts",
    "settings.gradle",
    "settings.gradle.kts",
    "gradle.properties",
];
const USUAL_CACHE: &str = "mutcrap-cache";
const SCRIPT_ENDINGS: [&str; 3] = ["pom.xml", ".gradle", ".gradle.kts"];
const SOURCE_ENDINGS: [&str; 4] = [".java", ".kt", ".groovy", ".scala"];

/// One module's files. Paths are relative to the top project.
pub(crate) struct Project<'a> {
    root: &'a Path,
    layout: &'a Layout,
    baseline: String,
    uses_baseline: bool,
    /// What mutcrap keeps there is no change, whether or not git ignores it.
    cache: Option<String>,
    links: Links,
}

impl<'a> Project<'a> {
    pub fn new(root: &'a Path, layout: &'a Layout, settings: &Settings) -> Self {
        let links = Links::new(root);
        let baseline = match Path::new(settings.baseline_file()) {
            path if path.is_relative() => resolve(".", settings.baseline_file()),
            path => match path.strip_prefix(root) {
                Ok(rest) => resolve(".", &rest.to_string_lossy()),
                Err(_) => links.real(settings.baseline_file()).unwrap_or_else(|| settings.baseline_file().to_owned()),
            },
        };
        Self {
            root,
            layout,
            baseline,
            uses_baseline: settings.use_baseline,
            cache: settings.cache.as_ref().and_then(|folder| links.real(folder)),
            links,
        }
    }

    /// Marks in `run` what has changed since `revision`.
    pub fn trace(mut self, revision: &str, run: &mut Aggregator, test_classes: Vec<TestClass>) -> Result<Trace, Error> {
        let failed = |cause| Error::Since { revision: revision.to_owned(), cause };
        let layout = self.layout;
        let repository = Repository::open(self.root, revision).map_err(failed)?;
        let today = Today {
            test_classes,
            code: self.sources(layout.written_sources(), &run.run.encodings),
            tests: self.sources(layout.tests.iter(), &run.run.encodings),
            build: self.build_paths(),
            kotlin_files: repository.files(".kt").map_err(failed)?,
            baseline_file: self.baseline.clone(),
            baseline: match self.uses_baseline {
                true => setup::read_baseline(&self.root.join(&self.baseline))?.unwrap_or_default(),
                false => Default::default(),
            },
        };
        self.find_links(&today.build);
        let mut written = layout.inputs().filter(|folder| !layout.code.iter().any(|code| code.is_generated(folder)));
        let outside = written.find(|it| self.links.real(it).is_some_and(|real| !repository.holds(&real)));
        run.run.whole_because = outside.map(|folder| format!("{folder} lies outside the git work tree"));
        let changes = self.changes(&repository, &run.run.encodings).map_err(failed)?;
        Ok(Trace::new(run, &changes, layout, &today))
    }

    /// What lies in `folder`, each with its path. What cannot be listed cannot reach a test either.
    fn walk(&self, folder: &str, depth: usize) -> Vec<(String, DirEntry)> {
        let top = self.root.join(folder);
        let path =
            |entry: &DirEntry| resolve(folder, &entry.path().strip_prefix(&top).unwrap_or(&top).to_string_lossy());
        let wanted = |entry: &DirEntry| entry.file_name() != ".git" && self.layout.role(&path(entry)) != Role::Output;
        let entries = WalkDir::new(&top).follow_links(true).max_depth(depth).sort_by_file_name().into_iter();
        entries.filter_entry(wanted).flatten().map(|entry| (path(&entry), entry)).collect()
    }

    fn sources<'b>(&self, folders: impl Iterator<Item = &'b String>, encodings: &Encodings) -> Vec<Source> {
        let paths = folders.flat_map(|folder| self.walk(folder, usize::MAX)).map(|(path, _)| path);
        let read = |path: String| {
            let text = sources::read(self.root, encodings, self.layout.module_of(&path), &path)?;
            Some(Source::new(path, text))
        };
        paths.filter(|path| SOURCE_ENDINGS.iter().any(|ending| path.ends_with(ending))).filter_map(read).collect()
    }

    /// The module's folder and those above it, as far as the top project's.
    fn folders_upwards(&self) -> BTreeSet<String> {
        let module = self.layout.module();
        module.match_indices('/').map(|(at, _)| &module[..at]).chain([module, "."]).map(str::to_owned).collect()
    }

    /// What the module's build files name, and those that they name in turn, such as a parent.
    fn build_paths(&self) -> BuildPaths {
        let in_folder = |folder: &str| BUILD_FILES.map(|name| resolve(folder, name));
        let mut open: Vec<_> = self.folders_upwards().iter().flat_map(|folder| in_folder(folder)).collect();
        let (mut build, mut seen) = (BuildPaths::default(), BTreeSet::new());
        while let Some(file) = open.pop() {
            let Some(real) = self.links.real(&file) else { continue };
            let Some(bytes) = seen.insert(real).then(|| fs::read(self.root.join(&file)).ok()).flatten() else {
                continue;
            };
            let known = build.paths.clone();
            build.add(&file, &String::from_utf8_lossy(&bytes), self.layout.module());
            for path in build.paths.difference(&known).filter(|path| !self.layout.other_modules.contains(path)) {
                if SCRIPT_ENDINGS.iter().any(|ending| path.ends_with(ending)) {
                    open.push(path.clone());
                } else if self.root.join(path).is_dir() {
                    open.extend(in_folder(path));
                }
            }
        }
        build
    }

    fn find_links(&mut self, build: &BuildPaths) {
        let layout = self.layout;
        let inputs = layout.inputs().flat_map(|folder| self.walk(folder, usize::MAX));
        // Test data and build files lie at the top.
        let tops = self.folders_upwards().into_iter().flat_map(|folder| self.walk(&folder, 2));
        let links: Vec<_> = inputs.chain(tops).filter(|(_, entry)| entry.path_is_symlink()).map(|it| it.0).collect();
        for path in links.iter().chain(layout.inputs()).chain(&layout.other_modules).chain(&build.paths) {
            self.links.note(path);
        }
        self.links.note(&self.baseline);
    }

    /// Production sources that git ignores. It cannot say whether they changed, so they count as new.
    fn ignored_sources(&self, repository: &Repository) -> Result<Vec<Difference>, String> {
        let folders = self.layout.written_sources().filter_map(|folder| self.links.real(folder));
        let mut paths = Vec::new();
        for folder in folders.filter(|folder| repository.holds(folder)) {
            paths.extend(repository.ignored(&folder)?.into_iter().filter(|it| is_code(it) || it.ends_with('/')));
        }
        Ok(paths.into_iter().map(|path| Difference { before: None, path, untracked: true }).collect())
    }

    /// Whether a file that moves from one path to the other stays a source of the same module. The place of any other
    /// file, a test too, decides whether it is used.
    fn only_renames(&self, before: &str, now: &str) -> bool {
        let place = |path| (self.layout.role(path), self.layout.module_of(path));
        place(before) == place(now) && place(now).0 == Role::Source
    }

    fn changes(&self, repository: &Repository, encodings: &Encodings) -> Result<Vec<Change>, String> {
        let mut differences = Vec::new();
        for mut difference in repository.differences()?.into_iter().chain(self.ignored_sources(repository)?) {
            let left =
                difference.before.take_if(|it| *it != difference.path && !self.only_renames(it, &difference.path));
            differences.extend(left.map(|path| Difference { before: Some(path.clone()), path, untracked: false }));
            differences.push(difference);
        }
        let is_cached = |path: &str| {
            self.cache.as_ref().is_some_and(|folder| below(folder, path).is_some())
                || path.split('/').any(|part| part == USUAL_CACHE)
        };
        let mut changes = Vec::new();
        for Difference { before, path: real, untracked } in differences.into_iter().filter(|it| !is_cached(&it.path)) {
            let name = |path: &str| path.rsplit('/').next().map(str::to_owned);
            let renamed = before.as_deref().is_some_and(|before| name(before) != name(&real));
            for path in self.links.aliases(&real).into_iter().chain([real.clone()]) {
                let target = Some(real.clone()).filter(|real| *real != path);
                let mut change = Change { path, target, renamed, untracked, ..Change::default() };
                let compared = [Role::Source, Role::OtherSource, Role::Test, Role::Descriptor];
                if (self.uses_baseline && change.path == self.baseline)
                    || compared.contains(&self.layout.role(&change.path))
                {
                    // Behind a link there may be a submodule, which has no text.
                    let old = match before.as_deref().map(|path| repository.old(path)).transpose() {
                        Err(_) if change.target.is_some() => Some(b"#".to_vec()),
                        old => old?,
                    };
                    let new = fs::read(self.root.join(&change.path)).ok();
                    let encoding = match change.path == self.baseline {
                        true => encoding_rs::UTF_8,
                        false => sources::encoding_of(encodings, self.layout.module_of(&change.path), &change.path),
                    };
                    [change.old, change.new] = sources::comparable(encoding, [old, new]);
                }
                changes.push(change);
            }
        }
        changes.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(changes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_and_the_baseline_get_the_paths_that_git_has_for_them() {
        let (folder, layout) = (tempfile::tempdir().unwrap(), Layout::default());
        fs::create_dir(folder.path().join("kept")).unwrap();
        for start in [Path::new("."), folder.path()] {
            let given = |name| start.join(name).to_string_lossy().into_owned();
            let settings =
                Settings { baseline: Some(given("debt.json")), cache: Some(given("kept")), ..Settings::default() };
            let project = Project::new(folder.path(), &layout, &settings);
            assert_eq!((project.cache.as_deref(), &*project.baseline), (Some("kept"), "debt.json"));
        }
    }
}
