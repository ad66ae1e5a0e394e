//! Asks the `git` program what has changed.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use mutcrap_rules::{
    layout::Layout,
    since::{Change, Role},
};

use crate::sources::{self, Encodings};

/// Runs git in `folder`. On failure, returns what it printed.
fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, String> {
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).env("GIT_OPTIONAL_LOCKS", "0").stdin(Stdio::null());
    let output = command
        .output()
        .map_err(|error| format!("git cannot be started ({error}). Install it, or run without since."))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).trim().to_owned())
    }
}

fn line(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    git(folder, arguments).map(|bytes| String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned())
}

fn fields(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes
        .split(|&byte| byte == 0)
        .filter(|field| !field.is_empty())
        .map(|field| String::from_utf8_lossy(field).into_owned())
}

/// The path of `root` within its repository, empty or ending in a slash.
fn prefix(root: &Path) -> Result<String, String> {
    line(root, &["rev-parse", "--show-prefix"])
}

/// As [`prefix`], but empty outside a repository. Containers often lack git, or it distrusts a checkout that another
/// user owns; then the nearest `.git` above `root` marks the repository.
pub(crate) fn prefix_or_none(root: &Path) -> String {
    let by_marker = || {
        let root = root.canonicalize().ok()?;
        let below = root.strip_prefix(root.ancestors().find(|folder| folder.join(".git").exists())?).ok()?;
        Some(below.iter().map(|name| format!("{}/", name.to_string_lossy())).collect())
    };
    prefix(root).ok().or_else(by_marker).unwrap_or_default()
}

fn merge_base(root: &Path, revision: &str) -> Result<String, String> {
    let shallow = || line(root, &["rev-parse", "--is-shallow-repository"]).is_ok_and(|answer| answer == "true");
    let deepen = "This clone is shallow: run \"git fetch --unshallow\", or check out with fetch-depth: 0 (GitHub Actions) or GIT_DEPTH: 0 (GitLab).";
    if revision.starts_with('-') {
        return Err(
            "a revision cannot begin with \"-\". Give a branch, a tag or a commit, such as origin/main.".to_owned()
        );
    }
    // From here on git only sees the commit's hash, never the user's text.
    let commit = line(root, &["rev-parse", "--verify", "--quiet", &format!("{revision}^{{commit}}")]);
    let commit = commit.ok().filter(|hash| hash.bytes().all(|byte| byte.is_ascii_hexdigit())).ok_or_else(|| {
        let fix = if shallow() { deepen } else { "Check its spelling, or get it with \"git fetch\"." };
        format!("git does not know this revision. {fix}")
    })?;
    line(root, &["merge-base", &commit, "HEAD"]).map_err(|_| {
        let fix = if shallow() { deepen } else { "Give a revision that shares history with this branch." };
        format!("it has no merge base with HEAD. {fix}")
    })
}

/// A path of the repository, as seen from the folder at `prefix`.
fn relative(prefix: &str, path: &str) -> String {
    let mut folders = prefix.split_terminator('/').peekable();
    let mut rest = path;
    while let Some(below) = folders.peek().and_then(|folder| rest.strip_prefix(folder)?.strip_prefix('/')) {
        rest = below;
        folders.next();
    }
    "../".repeat(folders.count()) + rest
}

/// How the work tree, with uncommitted and untracked files, differs from its merge base with `revision`.
pub(crate) fn changes(
    root: &Path,
    revision: &str,
    layout: &Layout,
    encodings: &Encodings,
) -> Result<Vec<Change>, String> {
    let prefix = prefix(root).map_err(|said| {
        format!("{} is not in a git work tree. Run in a clone, or without since. ({said})", root.display())
    })?;
    if !prefix.is_empty() && git(root, &["check-ignore", "--quiet", "."]).is_ok() {
        return Err(format!(
            "git ignores {}, so it sees no change there. Track the project in git, or run without since.",
            root.display()
        ));
    }
    let base = merge_base(root, revision)?;
    let diff = ["diff", "--name-status", "-z", "--find-renames", "--no-ext-diff", "--no-color", &base, "--"];
    // The user's configuration must not change which files are listed, or how.
    let pinned = ["-c", "diff.relative=false", "-c", "diff.autoRefreshIndex=true"];
    let tracked = git(root, &[&pinned[..], &diff].concat())?;
    let untracked = git(root, &["ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--", ":/"])?;

    // Each file's path at the merge base, if it had one, and its path now.
    let mut paths: Vec<(Option<String>, String)> = fields(&untracked).map(|path| (None, path)).collect();
    let mut tracked = fields(&tracked);
    while let (Some(status), Some(first)) = (tracked.next(), tracked.next()) {
        match status.chars().next() {
            Some('A') => paths.push((None, first)),
            Some('R' | 'C') => {
                let second = tracked.next().unwrap_or_default();
                // A file that leaves its role, such as a test moved to another module, is gone from there.
                if layout.role(&relative(&prefix, &first)) == layout.role(&relative(&prefix, &second)) {
                    paths.push((Some(first), second));
                } else {
                    paths.extend([(Some(first.clone()), first), (None, second)]);
                }
            }
            _ => paths.push((Some(first.clone()), first)),
        }
    }
    let mut changes = Vec::new();
    for (before, now) in paths {
        let mut change = Change { path: relative(&prefix, &now), ..Change::default() };
        if matches!(layout.role(&change.path), Role::Source | Role::OtherSource | Role::Test) {
            let old = before.map(|path| git(root, &["cat-file", "blob", &format!("{base}:{path}")])).transpose()?;
            let new = fs::read(root.join(&change.path)).ok();
            let encoding = sources::encoding_of(encodings, layout.module_of(&change.path), &change.path);
            [change.old, change.new] = sources::comparable(encoding, [old, new]);
        }
        changes.push(change);
    }
    changes.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(changes)
}
