//! What a changed file is to one module, by its path.

use crate::layout::{Layout, USUAL_BUILD_FOLDERS, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Test,
    /// `module-info.java` or `package-info.java`.
    Descriptor,
    Resource,
    Build,
    /// A submodule or a link that holds this module's files, and into which git does not look.
    Folder,
    /// Test code that another module shares.
    Helper,
    /// Code of another module: its inline functions may have copies here, and `crossModule` mutates it here.
    OtherSource,
    /// A test of another module, which these tests do not use.
    OtherTest,
    /// Under `crossModule`, another module's test, resource or build file.
    OtherInput,
    /// It lies where a build writes.
    Output,
    /// Its place does not say whether anything reads it.
    Unknown,
}

const BUILD_FILES: [&str; 5] =
    ["pom.xml", "gradle.properties", "lombok.config", "gradle.lockfile", "gradle-wrapper.properties"];
const BUILD_SUFFIXES: [&str; 3] = [".gradle", ".gradle.kts", ".versions.toml"];
const BUILD_FOLDERS: [&str; 3] = [".mvn", "buildSrc", "build-logic"];
const OUTPUT_FOLDERS: [&str; 5] = ["target", "build", ".gradle", ".kotlin", "node_modules"];

/// Whether `path` is `folder` or lies below it.
pub(super) fn holds(folder: &str, path: &str) -> bool {
    let climbs = |path: &str| path.split('/').take_while(|part| *part == "..").count();
    if folder.split('/').all(|part| part == ".." || part == ".") {
        return climbs(path) <= climbs(folder);
    }
    folder == path || within(folder, path).is_some()
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn is_code(path: &str) -> bool {
    path.ends_with(".java") || path.ends_with(".kt")
}

impl Layout {
    fn modules(&self) -> impl Iterator<Item = &str> {
        self.other_modules.iter().map(String::as_str).chain([self.module()])
    }

    /// The innermost module around `path`, and the rest of the path.
    pub(super) fn owner<'a>(&self, path: &'a str) -> Option<(&str, &'a str)> {
        let owners = self.modules().filter_map(|module| Some((module, within(module, path)?)));
        owners.min_by_key(|(_, rest)| rest.len())
    }

    /// The owner of `path`, if that is another module.
    pub(super) fn other_owner(&self, path: &str) -> Option<&str> {
        self.owner(path).map(|(module, _)| module).filter(|module| *module != self.module())
    }

    pub(super) fn holds_module(&self, folder: &str) -> bool {
        self.modules().any(|module| holds(folder, module))
    }

    /// What the tests' class path has from the build folder of `module`.
    fn taken_from(&self, module: &str) -> impl Iterator<Item = &str> {
        let own =
            self.classpath.iter().filter_map(|entry| self.owner(entry)).filter(move |(owner, _)| *owner == module);
        own.filter_map(|(_, rest)| USUAL_BUILD_FOLDERS.iter().find_map(|folder| within(folder, rest)))
    }

    pub(super) fn depends_on(&self, module: &str) -> bool {
        self.taken_from(module).next().is_some()
    }

    /// The folders that people fill for this module.
    pub fn inputs(&self) -> impl Iterator<Item = &String> {
        self.written_sources().chain(&self.tests).chain(&self.resources)
    }

    pub fn role(&self, path: &str) -> Role {
        let path = path.trim_end_matches('/');
        let around = |folder: &&String| within(folder, path).is_some();
        let (name, code) = (file_name(path), is_code(path));
        let (in_tests, in_sources) =
            (self.tests.iter().any(|it| around(&it)), self.written_sources().any(|it| around(&it)));
        let inside = self.owner(path).map_or(path, |(_, rest)| rest);
        let folders = || inside.split('/').take_while(|part| *part != "src");
        let in_set = inside.starts_with("src/main/") || inside.starts_with("src/test");
        let other = self.other_owner(path);

        if self.inputs().any(|folder| holds(path, folder)) {
            Role::Folder
        } else if (in_tests || in_sources) && matches!(name, "module-info.java" | "package-info.java") {
            Role::Descriptor
        } else if code && in_tests {
            Role::Test
        } else if code && in_sources {
            Role::Source
        } else if self.inputs().filter(around).any(|folder| !self.holds_module(folder)) {
            // A build that takes its licence from the project's own folder does not make all there a resource.
            Role::Resource
        } else if folders().any(|part| OUTPUT_FOLDERS.contains(&part))
            || self.code.iter().any(|code| within(&code.build_folder, path).is_some())
        {
            Role::Output
        } else if BUILD_FILES.contains(&name)
            || BUILD_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
            || folders().any(|part| BUILD_FOLDERS.contains(&part))
        {
            let above = path.trim_start_matches("../");
            let of_other_project = above != path && above.contains('/') && !above.starts_with(".mvn/");
            match other.filter(|module| !holds(module, self.module())) {
                Some(sibling) => self.input_of(sibling, Role::Build),
                None if of_other_project && self.owner(path).is_none() => Role::Unknown,
                None => Role::Build,
            }
        } else if let Some(module) = other {
            self.role_in(module, inside)
        } else if in_set && self.owner(path).is_some() {
            // Grammars, schemas, templates and test fixtures.
            Role::Resource
        } else if self.other_modules.iter().any(|module| holds(path, module) && self.depends_on(module)) {
            Role::Folder
        } else {
            Role::Unknown
        }
    }

    /// The role of a file that reaches these tests if they depend on `module`.
    fn input_of(&self, module: &str, role: Role) -> Role {
        match () {
            () if self.depends_on(module) => role,
            () if self.cross_module => Role::OtherInput,
            () => Role::Unknown,
        }
    }

    /// The role of what lies at `inside` in another `module`.
    fn role_in(&self, module: &str, inside: &str) -> Role {
        let set = inside.strip_prefix("src/").and_then(|rest| rest.split_once('/')).map_or("", |(set, _)| set);
        let of_tests = set.starts_with("test") || set.ends_with("Test");
        let are_tests = |entry: &str| {
            entry.ends_with("-tests.jar")
                || entry.ends_with("-test.jar")
                || [set, "test-classes"].contains(&file_name(entry))
        };
        match () {
            () if set == "testFixtures" || of_tests && self.taken_from(module).any(are_tests) => Role::Helper,
            () if of_tests && self.cross_module => Role::OtherInput,
            () if of_tests => Role::OtherTest,
            () if is_code(inside) => Role::OtherSource,
            () if set == "main" => self.input_of(module, Role::Resource),
            () => Role::Unknown,
        }
    }
}
