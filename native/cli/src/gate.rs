//! What `score`, `baseline` and `merge` share: the request to the engine, the summary and the exit code.

use std::{
    fs::{self, File},
    io::{self, BufReader, Write},
    path::{Path, PathBuf},
};

use mutcrap_engine::{Conclusion, Request};
use mutcrap_formats::{
    console::{Level, Line},
    json,
};
use mutcrap_rules::report::Verdict;

use crate::{
    Error, Exit,
    arguments::{Merge, Options},
    error,
};

pub const GRADLE_FILES: [&str; 4] = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

/// `path` without a leading `./`.
pub fn tidy(path: &Path) -> PathBuf {
    path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).to_owned()
}

fn default_out(root: &Path) -> PathBuf {
    let gradle = !root.join("pom.xml").exists() && GRADLE_FILES.iter().any(|name| root.join(name).exists());
    tidy(&root.join(if gradle { "build/reports/mutcrap" } else { "target/mutcrap" }))
}

/// The request that `options` stand for. From here on, no older verdict is left in its folder.
pub fn begin(root: &Path, options: &Options) -> Result<Request, Error> {
    let out = options.out.clone().unwrap_or_else(|| default_out(root));
    remove_verdict(&out.join(json::FILE_NAME))?;
    let list = |items: &[String]| (!items.is_empty()).then(|| items.join(","));
    // The engine would resolve it against the project, but a shell completes it from the working directory.
    let absolute = |path: &PathBuf| std::path::absolute(path).unwrap_or_else(|_| path.clone()).display().to_string();
    let settings = [
        ("limit", options.limit.clone()),
        ("policy", options.policy.clone()),
        ("exclude", list(&options.exclude)),
        ("formats", list(&options.formats)),
        ("lambdas", options.lambdas.clone()),
        ("baseline", options.baseline.as_ref().map(absolute)),
    ];
    let settings = settings.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    Ok(Request { root: root.to_owned(), out, settings, ..Request::default() })
}

/// A shard's report stays: it holds no verdict, and may be this command's input.
fn remove_verdict(path: &Path) -> Result<(), Error> {
    let Ok(file) = File::open(path) else { return Ok(()) };
    if json::read_shard(BufReader::new(file)).is_ok_and(|facts| !facts.runs.is_empty()) {
        return Ok(());
    }
    fs::remove_file(path).map_err(|cause| Error::OldReport { path: path.to_owned(), cause })
}

/// Prints one line of the summary.
pub fn say(text: &str) -> Result<(), Error> {
    error::printed(writeln!(io::stdout(), "{}", Line::new(Level::Info, text).text))
}

pub fn end(conclusion: &Conclusion) -> Result<Exit, Error> {
    let summary: String = conclusion.lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
    error::printed(io::stdout().write_all(summary.as_bytes()))?;
    Ok(match conclusion.verdict {
        _ if conclusion.success => Exit::Success,
        Verdict::Failed => Exit::Failed,
        _ => Exit::Undecided,
    })
}

pub fn merge(merge: &Merge) -> Result<Exit, Error> {
    let in_folder = |path: &PathBuf| if path.is_dir() { path.join(json::FILE_NAME) } else { path.clone() };
    let reports: Vec<_> = merge.reports.iter().map(in_folder).collect();
    let mut request = begin(Path::new("."), &merge.options)?;
    request.renew_baseline = "the plugin's baseline goal or task, with acceptDebt".to_owned();
    reports.iter().try_for_each(|path| error::open(path).map(drop))?;
    end(&mutcrap_engine::merge(&request, &reports)?)
}
