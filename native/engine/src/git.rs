//! Asks the `git` program what has changed.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

/// Runs git in `folder`. On failure, returns what it printed.
fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, String> {
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).env("GIT_OPTIONAL_LOCKS", "0").stdin(Stdio::null());
    let output = command
        .output()
        .map_err(|error| format!("git cannot be started ({error}). Install it, or run without diff and since."))?;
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

/// A file that differs from the merge base. Its paths are relative to the top project.
pub(crate) struct Difference {
    /// Its path at the merge base, if it had one.
    pub before: Option<String>,
    pub path: String,
    pub untracked: bool,
}

/// A work tree, and its merge base with a revision.
pub(crate) struct Repository<'a> {
    root: &'a Path,
    prefix: String,
    base: String,
}

impl<'a> Repository<'a> {
    pub fn open(root: &'a Path, revision: &str) -> Result<Self, String> {
        let prefix = prefix(root).map_err(|said| {
            format!("{} is not in a git work tree. Run in a clone, or without diff and since. ({said})", root.display())
        })?;
        if !prefix.is_empty() && git(root, &["check-ignore", "--quiet", "."]).is_ok() {
            return Err(format!(
                "git ignores {}, so it sees no change there. Track the project in git, or run without diff and since.",
                root.display()
            ));
        }
        Ok(Self { root, prefix, base: merge_base(root, revision)? })
    }

    /// Whether `path` lies within the work tree.
    pub fn holds(&self, path: &str) -> bool {
        path.split('/').take_while(|part| *part == "..").count() <= self.prefix.matches('/').count()
    }

    /// `path` from the top of the work tree.
    fn full(&self, path: &str) -> String {
        mutcrap_rules::since::resolve(&self.prefix, path)
    }

    fn list(&self, options: &[&str], pattern: &str) -> Result<Vec<String>, String> {
        let listed = git(self.root, &[&["ls-files", "--full-name", "-z"], options, &["--", pattern]].concat())?;
        Ok(fields(&listed).collect())
    }

    fn relative(&self, paths: Vec<String>) -> Vec<String> {
        paths.iter().map(|path| relative(&self.prefix, path)).collect()
    }

    /// The files of the whole work tree with this `ending`, as far as git does not ignore them.
    pub fn files(&self, ending: &str) -> Result<Vec<String>, String> {
        Ok(self.relative(self.list(&["--cached", "--others", "--exclude-standard"], &format!(":(top)*{ending}"))?))
    }

    /// The untracked files in `folder` that git ignores.
    pub fn ignored(&self, folder: &str) -> Result<Vec<String>, String> {
        let pattern = format!(":(top,literal){}", Some(self.full(folder)).filter(|it| it != ".").unwrap_or_default());
        Ok(self.relative(self.list(&["--others", "--ignored", "--exclude-standard"], &pattern)?))
    }

    /// The content of `path` at the merge base.
    pub fn old(&self, path: &str) -> Result<Vec<u8>, String> {
        git(self.root, &["cat-file", "blob", &format!("{}:{}", self.base, self.full(path))])
    }

    /// How the work tree, with uncommitted and untracked files, differs from the merge base.
    pub fn differences(&self) -> Result<Vec<Difference>, String> {
        // No configuration must change which files are listed, or how.
        let pinned = ["-c", "diff.relative=false", "-c", "diff.autoRefreshIndex=true", "diff"];
        let options =
            ["--name-status", "-z", "--find-renames", "--no-ext-diff", "--no-color", "--ignore-submodules=none"];
        let listed = git(self.root, &[&pinned[..], &options, &[&self.base, "--"]].concat())?;
        let untracked = self.relative(self.list(&["--others", "--exclude-standard"], ":/")?);
        let mut all: Vec<_> =
            untracked.into_iter().map(|path| Difference { before: None, path, untracked: true }).collect();
        let mut listed = fields(&listed);
        while let (Some(status), Some(first)) = (listed.next(), listed.next()) {
            let first = relative(&self.prefix, &first);
            let (before, path) = match status.chars().next() {
                Some('A') => (None, first),
                Some('R' | 'C') => (Some(first), relative(&self.prefix, &listed.next().unwrap_or_default())),
                _ => (Some(first.clone()), first),
            };
            all.push(Difference { before, path, untracked: false });
        }
        for path in self.unwatched()? {
            if !all.iter().any(|it| it.path == path) && self.differs(&path) {
                all.push(Difference { before: Some(path.clone()), path, untracked: false });
            }
        }
        Ok(all)
    }

    /// The files that git was told to take as unchanged, by `assume-unchanged` or `skip-worktree`.
    fn unwatched(&self) -> Result<Vec<String>, String> {
        let tagged = self.list(&["-v"], ":/")?;
        let marked = tagged.iter().filter(|line| line.starts_with(|tag: char| tag == 'S' || tag.is_lowercase()));
        Ok(marked.filter_map(|line| Some(relative(&self.prefix, line.get(2..)?))).collect())
    }

    /// A file that is not there is no difference: a sparse checkout leaves it out.
    fn differs(&self, path: &str) -> bool {
        let plain = |bytes: Vec<u8>| bytes.into_iter().filter(|&byte| byte != b'\r');
        fs::read(self.root.join(path)).is_ok_and(|now| self.old(path).is_ok_and(|old| plain(old).ne(plain(now))))
    }
}
