//! What a changed file is to one module.

use crate::layout::{Layout, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Test,
    Resource,
    Build,
    /// A folder that holds this module's code, and into which git does not look.
    Submodule,
    /// Test fixtures that another module shares.
    Helper,
    /// Code of another module: its inline functions may have copies here, and `crossModule` mutates it here.
    OtherSource,
    /// Under `crossModule`, another module's test, resource or build file.
    OtherInput,
    Unrelated,
}

const BUILD_FILES: [&str; 4] = ["pom.xml", "gradle.properties", "lombok.config", "gradle.lockfile"];
const BUILD_SUFFIXES: [&str; 3] = [".gradle", ".gradle.kts", ".versions.toml"];
const BUILD_FOLDERS: [&str; 3] = [".mvn", "buildSrc", "build-logic"];
const OUTPUT_FOLDERS: [&str; 5] = ["target", "build", ".gradle", ".kotlin", "node_modules"];

impl Layout {
    pub fn role(&self, path: &str) -> Role {
        let sources: Vec<_> = self.written_sources().cloned().collect();
        let under = |folders: &[String]| folders.iter().any(|folder| within(folder, path).is_some());
        let name = path.rsplit('/').next().unwrap_or(path);
        let code = name.ends_with(".java") || name.ends_with(".kt");
        let describes_module = name == "module-info.java" || name == "package-info.java";
        let modules = self.other_modules.iter().map(String::as_str).chain([self.module()]);
        let owners = modules.filter(|module| within(module, path).is_some());
        let owner = owners.max_by_key(|module| if *module == "." { 0 } else { module.len() });
        let inside = owner.and_then(|module| within(module, path)).unwrap_or(path);
        let foreign = owner.is_some_and(|module| module != self.module());
        let folders = || inside.split('/').take_while(|part| *part != "src");
        let other_input = if self.cross_module { Role::OtherInput } else { Role::Unrelated };

        if describes_module {
            Role::Unrelated
        } else if sources.iter().chain(&self.tests).any(|it| within(path.trim_end_matches('/'), it).is_some()) {
            Role::Submodule
        } else if code && under(&self.tests) {
            Role::Test
        } else if code && under(&sources) {
            Role::Source
        } else if under(&self.resources) || under(&sources) || under(&self.tests) {
            Role::Resource
        } else if folders().any(|part| OUTPUT_FOLDERS.contains(&part)) {
            Role::Unrelated
        } else if BUILD_FILES.contains(&name)
            || BUILD_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
            || folders().any(|part| BUILD_FOLDERS.contains(&part))
        {
            let of_sibling = foreign && owner.is_some_and(|module| within(module, self.module()).is_none());
            let of_other_project = path.starts_with("../") && path.trim_start_matches("../").contains('/');
            match (of_sibling, of_other_project) {
                (true, _) => other_input,
                (false, true) => Role::Unrelated,
                (false, false) => Role::Build,
            }
        } else if foreign && inside.starts_with("src/testFixtures/") {
            Role::Helper
        } else if foreign && code && !inside.starts_with("src/test") {
            if self.cross_module || name.ends_with(".kt") { Role::OtherSource } else { Role::Unrelated }
        } else if foreign && (inside.starts_with("src/main/") || inside.starts_with("src/test")) {
            other_input
        } else if !foreign && owner.is_some() && (inside.starts_with("src/main/") || inside.starts_with("src/test")) {
            // Grammars, schemas, templates and test fixtures.
            Role::Resource
        } else {
            Role::Unrelated
        }
    }
}
