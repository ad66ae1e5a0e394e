//! What `score`, `baseline` and `merge` share: the request to the engine, the summary and the exit code.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
};

use mutcrap_engine::{Conclusion, Request};
use mutcrap_formats::{
    console::{Level, Line},
    json, writers,
};
use mutcrap_rules::{report::Verdict, settings::Format};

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
    remove_reports(&out)?;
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

/// Removes the reports of an earlier run. A `report.json` of another tool stays, and so does a shard's, which holds
/// no verdict and may be this command's input.
fn remove_reports(out: &Path) -> Result<(), Error> {
    let report = out.join(json::FILE_NAME);
    let mut head = Vec::new();
    _ = File::open(&report).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
    let has = |text: &str| String::from_utf8_lossy(&head).contains(text);
    let is_shard = || {
        File::open(&report).is_ok_and(|file| json::read_shard(BufReader::new(file)).is_ok_and(|it| !it.runs.is_empty()))
    };
    // The head spares reading a large report whole.
    if !has("\"mutcrap\":") || !has("\"shard\": null") && is_shard() {
        return Ok(());
    }
    // In a folder that is not ours alone, a junit.xml or an index.html can be another tool's.
    let others = Format::ALL.map(|(_, format)| writers::file_name(format));
    for name in [json::FILE_NAME].into_iter().chain(others.into_iter().filter(|_| out.ends_with("mutcrap"))) {
        let path = out.join(name);
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(Error::OldReport { path, cause }),
            _ => {}
        }
    }
    Ok(())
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
