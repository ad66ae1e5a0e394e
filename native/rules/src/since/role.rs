//! What a changed file is to one module, by its path.

use crate::layout::{Layout, SourceSet, within};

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

const MAIN: &str = "main";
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

    /// The source set with the innermost folder around `path`, and that folder. Of several, one that the tests have wins.
    fn set_around(&self, path: &str) -> Option<(&SourceSet, &str)> {
        let folders = self.source_sets.iter().flat_map(|set| set.folders.iter().map(move |folder| (set, &**folder)));
        // A build that takes its licence from the project's own folder does not make all there a resource.
        let around = folders.filter(|(_, folder)| within(folder, path).is_some() && !self.holds_module(folder));
        around.max_by_key(|(set, folder)| (folder.len(), self.depends_on(&set.module), set.name == MAIN))
    }

    /// Whether `path` lies beside a source `folder` in one that groups such folders, as grammars and schemas do.
    fn is_beside(&self, folder: &str, path: &str) -> bool {
        let group = folder.rsplit_once('/').map_or(".", |(group, _)| group);
        within(group, path).is_some()
            && !self.holds_module(group)
            && self.owner(group).is_some_and(|(_, rest)| rest.contains('/'))
    }

    /// The source set that has `path` in or beside one of its folders.
    pub(super) fn set_of(&self, path: &str) -> Option<&SourceSet> {
        let beside = || self.source_sets.iter().find(|set| set.folders.iter().any(|it| self.is_beside(it, path)));
        self.set_around(path).map(|(set, _)| set).or_else(beside)
    }

    /// The module that compiles `path` or else lies around it, if that is another module.
    pub(super) fn other_owner(&self, path: &str) -> Option<&str> {
        let module = self.set_around(path).map(|(set, _)| &*set.module).or_else(|| Some(self.owner(path)?.0));
        module.filter(|module| *module != self.module())
    }

    pub(super) fn holds_module(&self, folder: &str) -> bool {
        self.modules().any(|module| holds(folder, module))
    }

    /// What the tests' class path has from the build folder of `module`.
    fn taken_from(&self, module: &str) -> impl Iterator<Item = &str> {
        let built = self.source_sets.iter().find(|set| set.module == module).map(|set| &set.build_folder);
        self.classpath.iter().filter_map(move |entry| within(built?, entry))
    }

    /// Whether the tests' class path has the classes of a `set` other than `main`.
    fn has_classes_of(&self, set: &SourceSet) -> bool {
        self.taken_from(&set.module).any(|entry| {
            entry.ends_with("-tests.jar")
                || entry.ends_with("-test.jar")
                || [&set.name, "test-classes"].contains(&file_name(entry))
        })
    }

    /// Whether a file of this module that is no source, test or resource still goes into them.
    fn goes_into_inputs(&self, path: &str) -> bool {
        self.inputs().any(|folder| self.is_beside(folder, path))
            || self.set_of(path).is_some_and(|set| set.name.starts_with("test"))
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
        // Below a source folder, `build` is a package.
        let place = self.set_around(path).map_or(path, |(_, folder)| folder);
        let inside = self.owner(place).map_or(place, |(_, rest)| rest);
        let folders = || inside.split('/').take_while(|part| *part != "src");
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
            self.role_in(module, path)
        } else if self.goes_into_inputs(path) {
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

    /// The role of what lies at `path` in another `module`.
    fn role_in(&self, module: &str, path: &str) -> Role {
        let set = self.set_of(path);
        let name = set.map_or("", |set| &set.name);
        let of_tests = name.starts_with("test") || name.ends_with("Test");
        match () {
            () if name == "testFixtures" || of_tests && set.is_some_and(|set| self.has_classes_of(set)) => Role::Helper,
            () if of_tests && self.cross_module => Role::OtherInput,
            () if of_tests => Role::OtherTest,
            () if is_code(path) => Role::OtherSource,
            () if name == MAIN => self.input_of(module, Role::Resource),
            () => Role::Unknown,
        }
    }
}
