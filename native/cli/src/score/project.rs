//! What lies in the project's folder: modules, source files and reports.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use mutcrap_engine::sources::{self, Encodings};
use mutcrap_formats::xml::pom;
use mutcrap_rules::{
    Text,
    layout::{Code, USUAL_BUILD_FOLDERS},
};

use crate::{
    Error,
    paths::{GRADLE_FILES, tidy},
};

/// These hold copies of resources, among which a report is a test's sample.
const COPIES: [&str; 5] = ["classes", "test-classes", "resources", "tmp", "intermediates"];

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Relative to the top project, with forward slashes.
    pub path: Text,
    pub module: Text,
    pub generated: bool,
}

#[derive(Default)]
pub struct Project {
    pub root: PathBuf,
    pub mutation_reports: Vec<PathBuf>,
    pub jacoco_reports: Vec<PathBuf>,
    /// The modules that have production sources.
    pub modules: BTreeSet<Text>,
    /// Folders that could not be searched, each with the cause.
    pub unreadable: Vec<String>,
    /// By file name.
    sources: HashMap<String, Vec<Source>>,
    /// What each file declares, by its path. A file has many classes, and is parsed once.
    packages: RefCell<HashMap<Text, Option<String>>>,
}

/// Which part of a module a folder is in.
#[derive(Clone, Copy, PartialEq)]
enum Area {
    Loose,
    Sources,
    Output,
}

fn has_build_file(folder: &Path) -> bool {
    GRADLE_FILES.iter().chain(&["pom.xml"]).any(|name| folder.join(name).is_file())
}

fn module_at(relative: &str) -> Text {
    if relative.is_empty() { ".".into() } else { relative.trim_end_matches('/').into() }
}

/// No build tool says here where it builds, so both usual places count.
fn is_generated(module: &Text, folder: &str) -> bool {
    USUAL_BUILD_FOLDERS.iter().any(|name| {
        let build_folder = if *module == "." { (*name).to_owned() } else { format!("{module}/{name}") };
        Code { module: module.clone(), build_folder, ..Code::default() }.is_generated(folder)
    })
}

impl Project {
    pub fn scan(root: &Path) -> Result<Self, Error> {
        if root.is_file() {
            return Err(Error::NotAFolder(root.to_owned()));
        }
        fs::read_dir(root).map_err(|cause| Error::Read { path: root.to_owned(), cause })?;
        let mut project = Self { root: root.to_owned(), ..Self::default() };
        project.search(root, "", &module_at(""), Area::Loose);
        Ok(project)
    }

    /// `relative` is the path of `folder` in the project, empty or ending in a slash.
    fn search(&mut self, folder: &Path, relative: &str, module: &Text, area: Area) {
        let mut entries: Vec<_> = match fs::read_dir(folder) {
            Ok(entries) => entries.flatten().collect(),
            Err(cause) => return self.unreadable.push(format!("{relative} ({cause})")),
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let output = area == Area::Loose && USUAL_BUILD_FOLDERS.contains(&&*name);
            // Only an output folder is followed if it is a link, so there can be no circle.
            if !(entry.file_type().is_ok_and(|kind| kind.is_dir()) || output && path.is_dir()) {
                self.note(path, relative, name, module, area);
                continue;
            }
            let below = format!("{relative}{name}/");
            let test = relative.rsplit('/').nth(1) == Some("src") && name.to_lowercase().contains("test");
            match area {
                _ if name.starts_with('.') || name == "node_modules" => {}
                Area::Loose if has_build_file(&path) => self.search(&path, &below, &module_at(&below), area),
                Area::Loose if output => self.search(&path, &below, &module_at(relative), Area::Output),
                Area::Loose if name == "src" => self.search(&path, &below, &module_at(relative), Area::Sources),
                Area::Sources if test => {}
                // Some builds keep their modules under `src`. Deeper down, a project is a test's sample.
                Area::Sources if has_build_file(&path) => {
                    if relative.rsplit('/').nth(1) == Some("src") {
                        self.search(&path, &below, &module_at(&below), Area::Loose);
                    }
                }
                Area::Output if has_build_file(&path) => {}
                Area::Output if COPIES.contains(&&*name) && !relative.contains("/generated") => {}
                _ => self.search(&path, &below, module, area),
            }
        }
    }

    fn note(&mut self, path: PathBuf, relative: &str, name: String, module: &Text, area: Area) {
        let in_folder = |prefix: &str| relative.split('/').any(|folder| folder.starts_with(prefix));
        match name.rsplit('.').next() {
            Some("xml") if area == Area::Sources => {}
            Some("xml") if name == "mutations.xml" => self.mutation_reports.push(tidy(&path)),
            Some("xml") if name == "jacoco.xml" || name.starts_with("jacoco") && name.ends_with("Report.xml") => {
                self.jacoco_reports.push(tidy(&path));
            }
            Some("xml") if area == Area::Output && relative.contains("/reports/jacoco/") => {
                self.jacoco_reports.push(tidy(&path));
            }
            Some("java" | "kt" | "groovy" | "scala") if area != Area::Output || in_folder("generated") => {
                if area == Area::Sources {
                    self.modules.insert(module.clone());
                }
                let path = format!("{relative}{name}").into();
                let source = Source {
                    path,
                    module: module.clone(),
                    generated: is_generated(module, relative.trim_end_matches('/')),
                };
                self.sources.entry(name).or_default().push(source);
            }
            _ => {}
        }
    }

    /// The module in whose output folder a report lies; the top project for any other.
    pub fn module_of(&self, report: &Path) -> Text {
        let relative = |resolve: fn(&Path) -> std::io::Result<PathBuf>| {
            Some(resolve(report).ok()?.strip_prefix(resolve(&self.root).ok()?).ok()?.parent()?.to_owned())
        };
        let plain = relative(|path| std::path::absolute(path)).filter(|path| !path.iter().any(|part| part == ".."));
        let folder = plain.or_else(|| relative(Path::canonicalize)).unwrap_or_default();
        let parts: Vec<_> = folder.iter().map(|part| part.to_string_lossy()).collect();
        let is_module = |&length: &usize| {
            parts.get(length).is_some_and(|next| USUAL_BUILD_FOLDERS.contains(&&**next))
                || has_build_file(&self.root.join(parts[..length].join("/")))
        };
        module_at(&parts[..(0..=parts.len()).rev().find(is_module).unwrap_or(0)].join("/"))
    }

    /// The encoding that the POM of `module` spells out for its sources, or else the nearest POM above it.
    pub fn encoding(&self, module: &str) -> Option<String> {
        let mut poms = Path::new(module).ancestors().flat_map(|it| fs::File::open(self.root.join(it).join("pom.xml")));
        poms.find_map(pom::source_encoding).filter(|name| !name.contains("${"))
    }

    /// The source of `class`, which its class file calls `file`. Among several, the first of `preferred` that leaves
    /// one decides; none is guessed.
    pub fn source(&self, class: &str, file: Option<&str>, preferred: &[&dyn Fn(&Source) -> bool]) -> Option<&Source> {
        let (package, simple) = class.rsplit_once('.').unwrap_or(("", class));
        let outermost = format!("{}.java", simple.split('$').next().unwrap_or(simple));
        let file = file.unwrap_or(&outermost);
        let named = self.sources.get(file)?;
        let ending = format!("{}/{file}", package.replace('.', "/"));
        let in_folder = |source: &&Source| {
            source
                .path
                .strip_suffix(ending.trim_start_matches('/'))
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('/'))
        };
        let mut found: Vec<_> = named.iter().filter(in_folder).collect();
        if found.is_empty() {
            // Outside Java, a file's folder need not be its package.
            found = named.iter().filter(|source| !file.ends_with(".java") && self.declares(source, package)).collect();
        }
        for preference in preferred.iter().copied().chain([&(|source: &Source| !source.generated) as _]) {
            if found.iter().any(|source| preference(source)) {
                found.retain(|source| preference(source));
            }
        }
        found.pop().filter(|_| found.is_empty())
    }

    fn declares(&self, source: &Source, package: &str) -> bool {
        let read = || Some(mutcrap_rules::source::package(&source.path, &self.text(source)?));
        self.packages.borrow_mut().entry(source.path.clone()).or_insert_with(read).as_deref() == Some(package)
    }

    /// A source read as UTF-8, which is enough to look for keywords in it.
    pub fn text(&self, source: &Source) -> Option<String> {
        sources::read(&self.root, &Encodings::new(), &source.module, &source.path)
    }
}
