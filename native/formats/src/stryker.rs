//! The report of Stryker's viewer and dashboard, `mutation-testing-report-schema`.

use std::io::{self, Write};

use mutcrap_rules::{
    facts::{KillReason, short_mutator_name},
    reason::{Because, Doubt},
    report::{Counts, Method, Mutant, Report, State},
};
use serde::Serialize;
use serde_json::json;

use crate::{
    project::{Project, by_path},
    stream,
    words::{self, mutants},
};

#[derive(Serialize)]
struct File<'a, M> {
    language: &'static str,
    source: &'a str,
    mutants: M,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    id: String,
    mutator_name: &'a str,
    description: String,
    status: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    status_reason: String,
    location: Location,
    #[serde(skip_serializing_if = "Option::is_none")]
    replacement: Option<&'a str>,
}

#[derive(Serialize)]
struct Location {
    start: Position,
    end: Position,
}

#[derive(Serialize)]
struct Position {
    line: usize,
    column: usize,
}

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let framework = json!({ "name": "mutcrap", "version": report.versions.mutcrap });
    // The schema demands thresholds. These are Stryker's defaults, and only colour its viewer.
    write!(out, r#"{{"schemaVersion":"2","thresholds":{{"high":80,"low":60}},"framework":{framework},"#)?;
    if !report.scope.unanalysed.is_empty() {
        // The schema's one free field.
        write!(out, r#""config":{},"#, json!({ "verdict": words::verdict(report) }))?;
    }
    write!(out, r#""files":{{"#)?;
    let mutated = report.methods.iter().filter(|method| !method.mutants.is_empty());
    for (position, (path, methods)) in by_path(mutated).into_iter().enumerate() {
        let found = methods[0].file.as_ref().and_then(|file| project.source(file)).filter(|text| !text.is_empty());
        let source = found.unwrap_or_else(|| stand_in(&methods));
        let lines: Vec<_> = source.lines().collect();
        let entries = methods.iter().flat_map(|method| (0..method.mutants.len()).map(|at| entry(method, at, &lines)));
        let language = if path.ends_with(".kt") || path.ends_with(".kts") { "kotlin" } else { "java" };
        write!(out, "{}\n{}:", if position == 0 { "" } else { "," }, json!(path))?;
        serde_json::to_writer(&mut *out, &File { language, source: &source, mutants: stream::array(entries) })?;
    }
    out.write_all(b"\n}}\n")
}

/// Empty lines for a missing source. Leaving its mutants out would change the viewer's totals.
fn stand_in(methods: &[&Method]) -> String {
    let last = methods.iter().flat_map(|method| &method.mutants).map(|mutant| mutant.line).max().unwrap_or(1);
    // A class file cannot name a higher line.
    "// The source was not found.".to_owned() + &"\n".repeat(last.clamp(1, u16::MAX.into()) as usize)
}

/// A mutant without a known change spans the code of its line.
fn entry<'a>(method: &'a Method, position: usize, lines: &[&str]) -> Entry<'a> {
    let mutant = &method.mutants[position];
    let line = (mutant.line as usize).clamp(1, lines.len());
    let code = lines[line - 1].trim_end();
    let after = |text: &str| Position { line, column: text.encode_utf16().count() + 1 };
    let (status, status_reason) = match words::unscored(method).filter(|_| method.state == State::Excluded) {
        Some(excluded) => ("Ignored", excluded),
        None => (status(mutant), mutants::why(mutant)),
    };
    let change = mutant.change.as_ref().filter(|change| change.before.trim_end() == code);
    let (from, to) = match change {
        Some(change) => {
            let from =
                code.char_indices().nth(change.column.saturating_sub(1) as usize).map_or(code.len(), |(at, _)| at);
            (from, code.len().min(from + change.parts()[0].len()))
        }
        None => (code.len() - code.trim_start().len(), code.len()),
    };
    Entry {
        id: format!("{}.{position}", method.fingerprint),
        mutator_name: short_mutator_name(&mutant.mutator),
        description: words::change(mutant),
        status,
        status_reason,
        location: Location { start: after(&code[..from]), end: after(&code[..to]) },
        replacement: change.map(|change| change.parts()[1]),
    }
}

/// The viewer counts exactly the mutants that the policy counts.
fn status(mutant: &Mutant) -> &'static str {
    match (mutant.counts, mutant.because) {
        (Counts::Detected, _) if mutant.kill == Some(KillReason::Deadline) => "Timeout",
        (Counts::Detected, _) => "Killed",
        (Counts::Survived, _) => "Survived",
        (Counts::Uncovered, _) => "NoCoverage",
        (Counts::LeftOut, Some(Because::NonViable)) => "CompileError",
        (Counts::LeftOut, _) => "Ignored",
        (Counts::Open, Some(Because::Open(Doubt::RunError))) => "RuntimeError",
        (Counts::Open | Counts::Skipped, _) => "Pending",
    }
}
