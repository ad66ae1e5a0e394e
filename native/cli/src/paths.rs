//! Where builds keep things, and how paths are shown.

use std::path::{Path, PathBuf};

pub const GRADLE_FILES: [&str; 4] = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

/// `path` without a leading `./`.
pub fn tidy(path: &Path) -> PathBuf {
    path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).to_owned()
}

/// The folder in which the plugin of the build at `root` would write its reports.
pub fn default_out(root: &Path) -> PathBuf {
    let gradle = !root.join("pom.xml").exists() && GRADLE_FILES.iter().any(|name| root.join(name).exists());
    tidy(&root.join(if gradle { "build/reports/mutcrap" } else { "target/mutcrap" }))
}
