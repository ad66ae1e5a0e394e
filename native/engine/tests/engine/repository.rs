//! Projects in a real git repository.

use std::{path::Path, process::Command};

use crate::project::Project;

pub fn git(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new("git");
    command.current_dir(folder).env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", folder.join("no-config"));
    command.args(["-c", "user.name=mutcrap", "-c", "user.email=mutcrap@example.invalid"]).args(arguments);
    let output = command.output().expect("these tests need git");
    assert!(output.status.success(), "git {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
}

pub fn commit(project: &Project) {
    git(project.top(), &["add", "--all"]);
    git(project.top(), &["commit", "--allow-empty", "--message", "Change"]);
}

/// A repository whose top project, in `folder`, has `files` on `main`. The branch `topic` is checked out.
pub fn repository(folder: &str, files: &[(&str, &str)]) -> Project {
    let mut project = Project::new();
    project.write(".gitignore", "target/\n");
    project.root.push(folder);
    files.iter().for_each(|(file, text)| _ = project.write(file, text));
    git(project.top(), &["init", "--initial-branch=main"]);
    commit(&project);
    git(project.top(), &["checkout", "-b", "topic"]);
    project
}
