//! What the writers need to know of the project beyond its report.

use std::collections::BTreeMap;

use mutcrap_rules::report::Method;

pub struct Project<'a> {
    /// The text of a file, by its path relative to the top project.
    pub read: &'a dyn Fn(&str) -> Option<String>,
    /// The top project's folder within its repository: empty, or ending in a slash.
    pub prefix: &'a str,
}

impl Project<'_> {
    /// A file's text with every line ended by LF alone, so that a checkout's line ends change no report.
    pub(crate) fn source(&self, file: &str) -> Option<String> {
        let text = (self.read)(file)?;
        Some(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    }

    /// A path of the top project as seen from the repository's root.
    pub(crate) fn in_repository(&self, path: &str) -> String {
        let mut parts = Vec::new();
        for part in self.prefix.split('/').chain(path.split('/')) {
            match part {
                "" | "." => {}
                ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
    }

    /// The build file of a module, or else of the top project.
    pub(crate) fn build_file(&self, module: &str) -> Option<String> {
        let names = ["pom.xml", "build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle"];
        let mut paths = [module, "."].into_iter().flat_map(|folder| names.map(|name| in_module(folder, name)));
        paths.find(|path| (self.read)(path).is_some_and(|text| !text.is_empty()))
    }
}

fn in_module(module: &str, path: &str) -> String {
    if module == "." { path.to_owned() } else { format!("{module}/{path}") }
}

/// A method's source file, or a name made from its class for formats in which everything needs a path.
pub(crate) fn path_of(method: &Method) -> String {
    let of_class = || in_module(&method.module, &format!("{}.class", method.class.replace('.', "/")));
    method.file.as_ref().map_or_else(of_class, ToString::to_string)
}

/// Methods by [`path_of`], so that one source at a time is in memory.
pub(crate) fn by_path<'a>(methods: impl Iterator<Item = &'a Method>) -> BTreeMap<String, Vec<&'a Method>> {
    let mut paths: BTreeMap<_, Vec<_>> = BTreeMap::new();
    methods.for_each(|method| paths.entry(path_of(method)).or_default().push(method));
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_beside_the_top_project_gets_a_plain_repository_path() {
        let path = |prefix, path| Project { read: &|_| None, prefix }.in_repository(path);
        assert_eq!(path("jvm/parent/", "../core/A.java"), "jvm/core/A.java");
        assert_eq!(path("", "./A.java"), "A.java");
        assert_eq!(path("a/", "../../../A.java"), "../../A.java");
        assert_eq!(path("", "."), ".");
    }
}
