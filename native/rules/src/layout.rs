//! Where a module keeps its files, and which of them are generated.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::text::Text;

/// The folders in which Maven and Gradle build, unless they are told otherwise.
pub const USUAL_BUILD_FOLDERS: [&str; 2] = ["target", "build"];

/// A module's folders. All paths are relative to the top project, with forward slashes, and may begin with `../`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    /// The module itself, then those that `crossModule` adds.
    pub code: Vec<Code>,
    /// The folders of test sources.
    pub tests: Vec<String>,
    /// The folders of main and test resources, before the build processes them.
    pub resources: Vec<String>,
    /// The build's other modules that hold code.
    pub other_modules: Vec<String>,
    /// The source sets of all the build's modules, this one's too. Only `since` needs them.
    pub source_sets: Vec<SourceSet>,
    /// Whether tests of one module count for the code of another.
    pub cross_module: bool,
    /// The tests' class path. `since` reads from it what they take from other modules.
    pub classpath: Vec<String>,
}

/// One module's production code.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Code {
    pub module: Text,
    /// Source folders, generated or not.
    pub sources: Vec<String>,
    /// The source folders that the build tool calls generated.
    pub generated_sources: Vec<String>,
    pub build_folder: String,
    /// The name of the charset that the build declares for its sources.
    pub encoding: Option<String>,
}

/// What a build compiles in one go.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SourceSet {
    pub module: String,
    /// As the build calls it: `main` for the production code, and `test`, `testFixtures` or the like.
    pub name: String,
    /// Those of its sources and its resources.
    pub folders: Vec<String>,
    pub build_folder: String,
}

/// The rest of `path`, if it lies below `folder`.
pub(crate) fn within<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder == "." {
        Some(path).filter(|path| !path.starts_with("../"))
    } else {
        path.strip_prefix(folder)?.strip_prefix('/')
    }
}

impl Code {
    /// Whether the build fills `folder`, rather than people.
    pub fn is_generated(&self, folder: &str) -> bool {
        self.generated_sources.iter().any(|generated| generated == folder)
            || folder == self.build_folder
            || within(&self.build_folder, folder).is_some()
    }

    /// The source folders that hold `file`.
    fn folders_of(&self, file: &str) -> impl Iterator<Item = &String> {
        self.sources.iter().chain(&self.generated_sources).filter(move |folder| within(folder, file).is_some())
    }
}

impl Layout {
    pub fn module(&self) -> &str {
        self.code.first().map_or(".", |own| &own.module)
    }

    /// The source folders that are not generated.
    pub fn written_sources(&self) -> impl Iterator<Item = &String> {
        self.code.iter().flat_map(|code| code.sources.iter().filter(|folder| !code.is_generated(folder)))
    }

    /// Whether `file`, a source of `module`, lies in a generated source folder.
    pub fn is_generated(&self, module: &Text, file: &str) -> bool {
        let mut of_module = self.code.iter().filter(|code| code.module == *module);
        of_module.any(|code| code.folders_of(file).any(|folder| code.is_generated(folder)))
    }

    /// The module that compiles `file`. For any file outside the source folders, that is the module itself.
    pub fn module_of(&self, file: &str) -> &str {
        let holder = self.code.iter().find(|code| code.folders_of(file).next().is_some());
        holder.map_or(self.module(), |code| &code.module)
    }
}
