//! GitLab's Code Quality report, a subset of Code Climate's issue format.

use std::io::{self, Write};

use mutcrap_rules::report::{ModuleNote, Problem, Report};
use serde_json::{Value, json};

use crate::{
    findings::{
        self, Finding, Standing,
        annotations::{self, Annotation, Weight},
    },
    project::Project,
    stream, words,
};

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let problems = report.problems.iter().enumerate().map(|(position, it)| problem(it, position, project));
    let findings = findings::all(report).into_iter().map(|it| finding(&it, project));
    let changes = annotations::of_changes(report, project).into_iter().map(annotation);
    let unmeasured = annotations::of_unmeasured_debt(report, project).map(annotation);
    let modules = report.scope.unanalysed.iter().map(|note| unanalysed(note, project));
    let all = problems.chain(modules).chain(changes).chain(findings).chain(unmeasured).chain(partial(report, project));
    serde_json::to_writer_pretty(&mut *out, &stream::array(all))?;
    out.write_all(b"\n")
}

fn finding(finding: &Finding, project: &Project) -> Value {
    let severity = match finding.standing {
        Standing::Fail if !finding.provisional => "major",
        Standing::Undecided | Standing::Warn if !finding.provisional => "minor",
        _ => "info",
    };
    // GitLab shows a merge request only the fingerprints that its target lacks, and debt that got worse is news.
    let fingerprint = match &finding.method.baseline {
        Some(debt) if finding.standing != Standing::Known && debt.recorded.is_some() => "-worse",
        _ => "",
    };
    let (path, line) = finding.place(project);
    let lines = line.map(|line| (line, finding.method.last_line.unwrap_or(line)));
    let fingerprint = format!("{}{fingerprint}", finding.method.fingerprint);
    issue(finding.rule(), &finding.message(), &fingerprint, severity, &path, lines)
}

fn annotation(it: Annotation) -> Value {
    let severity = match it.weight {
        Weight::Failure => "major",
        Weight::Warning => "minor",
        Weight::Note => "info",
    };
    issue(it.rule, &it.message, &it.fingerprint, severity, &it.path, it.line.map(|line| (line, line)))
}

/// Only a baseline tells of the offenders that `since` leaves out, and GitLab shows each that is missing as fixed.
fn partial(report: &Report, project: &Project) -> Option<Value> {
    let text = "This run analysed only what the change can affect, and has no baseline. An offender that is shown as \
                fixed may just not have been measured. Record a baseline, or use diff in place of since.";
    let path = || project.in_repository(&project.build_file(".").unwrap_or_default());
    (report.scope.since.is_some() && report.baseline.is_none())
        .then(|| issue("partial-run", text, "partial-run", "info", &path(), None))
}

/// Without this entry a broken run would look like a clean one.
fn problem(problem: &Problem, position: usize, project: &Project) -> Value {
    let module = problem.module.as_deref().unwrap_or(".");
    let path = project.in_repository(&project.build_file(module).unwrap_or_else(|| module.to_owned()));
    let description = words::visible(&words::problem(problem).split_whitespace().collect::<Vec<_>>().join(" "));
    issue("not-measured", &description, &format!("not-measured-{position}"), "blocker", &path, None)
}

fn unanalysed(note: &ModuleNote, project: &Project) -> Value {
    let path = project.in_repository(&project.build_file(&note.module).unwrap_or_else(|| note.module.to_string()));
    issue("not-analysed", &words::unanalysed(note), &format!("not-analysed-{}", note.module), "minor", &path, None)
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
