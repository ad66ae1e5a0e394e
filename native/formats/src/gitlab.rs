//! GitLab's Code Quality report, a subset of Code Climate's issue format.

use std::io::{self, Write};

use mutcrap_rules::report::{Problem, Report};
use serde_json::{Value, json};

use crate::{
    findings::{self, Finding, Standing},
    project::Project,
    stream, words,
};

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let problems = report.problems.iter().enumerate().map(|(position, it)| problem(it, position, project));
    let findings = findings::all(report).into_iter().map(|it| finding(&it, project));
    serde_json::to_writer_pretty(&mut *out, &stream::array(problems.chain(findings)))?;
    out.write_all(b"\n")
}

fn finding(finding: &Finding, project: &Project) -> Value {
    let severity = match finding.standing {
        Standing::Fail if !finding.provisional => "major",
        Standing::Undecided if !finding.provisional => "minor",
        _ => "info",
    };
    // GitLab shows a merge request only the fingerprints that its target lacks, and debt that got worse is news.
    let fingerprint = match &finding.method.baseline {
        Some(debt) if finding.standing != Standing::Known && debt.recorded.is_some() => "-worse",
        _ => "",
    };
    let (path, lines) = finding.place(project);
    let fingerprint = format!("{}{fingerprint}", finding.method.fingerprint);
    issue(finding.rule(), &finding.message(), &fingerprint, severity, &path, lines)
}

/// Without this entry a broken run would look like a clean one.
fn problem(problem: &Problem, position: usize, project: &Project) -> Value {
    let module = problem.module.as_deref().unwrap_or(".");
    let path = project.in_repository(&project.build_file(module).unwrap_or_else(|| module.to_owned()));
    let description = words::visible(&words::problem(problem).split_whitespace().collect::<Vec<_>>().join(" "));
    issue("not-measured", &description, &format!("not-measured-{position}"), "blocker", &path, None)
}

fn issue(check: &str, text: &str, fingerprint: &str, severity: &str, path: &str, lines: Option<(u32, u32)>) -> Value {
    let (begin, end) = lines.unwrap_or((1, 1));
    json!({
        "type": "issue",
        "check_name": format!("mutcrap/{check}"),
        "description": text,
        "categories": ["Bug Risk"],
        "fingerprint": fingerprint,
        "severity": severity,
        "location": { "path": path, "lines": { "begin": begin, "end": end } },
    })
}
