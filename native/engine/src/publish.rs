//! Writes the reports.

use std::{
    collections::HashMap,
    env, fs,
    io::{self, Write},
    path::Path,
};

use mutcrap_formats::{
    console::{Level, Line},
    json,
    writers::{self, Project},
};
use mutcrap_rules::{
    report::Report,
    settings::{Format, json_report_file},
};

use crate::{
    error::Error,
    files, git,
    sources::{self, Encodings},
};

/// GitHub shows nothing of a step's summary that is larger.
const MAX_JOB_SUMMARY: u64 = 1 << 20;

/// Returns what the console says of the files. `report.json` comes last, so that its presence means that all are whole.
pub(crate) fn publish(
    report: &Report,
    formats: &[Format],
    encodings: &Encodings,
    root: &Path,
    out: &Path,
) -> Result<Vec<Line>, Error> {
    let needs_prefix = formats.iter().copied().any(writers::needs_prefix);
    let prefix = if needs_prefix { git::prefix_or_none(root) } else { String::new() };
    let modules: HashMap<&str, &str> =
        report.methods.iter().filter_map(|method| Some((method.file.as_deref()?, &*method.module))).collect();
    let read = |file: &str| sources::read(root, encodings, modules.get(file).unwrap_or(&"."), file);
    let project = Project { read: &read, prefix: &prefix };
    let written = |path: &Path| Line::new(Level::Info, &format!("Report: {}", path.display()));
    let mut lines = Vec::new();
    for &format in formats {
        let path = out.join(format.file_name());
        files::write_atomically(&path, |out| writers::write(format, report, &project, out))?;
        lines.push(written(&path));
        if format == Format::Markdown {
            lines.extend(add_to_job_summary(&path));
        }
    }
    let path = out.join(json_report_file());
    files::write_atomically(&path, |out| json::write(report, out))?;
    lines.push(written(&path));
    Ok(lines)
}

/// On GitHub Actions. A failure is only a warning: the summary is a copy, and the verdict must still come.
fn add_to_job_summary(markdown: &Path) -> Option<Line> {
    let summary = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty())?;
    let cause = append(markdown, summary.as_ref()).err()?;
    let (summary, markdown) = (summary.display(), markdown.display());
    let text =
        format!("Cannot add to the job summary {summary} (GITHUB_STEP_SUMMARY): {cause}. Read {markdown} instead.");
    Some(Line::new(Level::Warning, &text))
}

fn append(markdown: &Path, summary: &Path) -> io::Result<()> {
    let mut file = fs::File::options().create(true).append(true).open(summary)?;
    let present = file.metadata()?.len();
    // An empty line ends whatever block the step wrote before.
    let text = [if present == 0 { &b""[..] } else { b"\n\n" }, &fs::read(markdown)?].concat();
    if present + text.len() as u64 > MAX_JOB_SUMMARY {
        return Err(io::Error::other("it would exceed GitHub's limit of 1 MiB"));
    }
    file.write_all(&text)
}
