//! SARIF 2.1.0, within the limits of GitHub's code scanning.

use std::io::{self, Write};

use mutcrap_rules::report::{DebtStatus, Report};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    findings::{self, ABOVE_LIMIT, Finding, Standing, UNDECIDED, debt_status},
    project::Project,
    stream,
    words::{self, mutants},
};

/// GitHub refuses a run with more.
const MAX_RESULTS: usize = 25_000;
/// GitHub keeps 100 locations of a result, its own among them.
const MAX_RELATED: usize = 99;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ENCODED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

#[derive(Serialize)]
struct Log<R> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<R>; 1],
}

#[derive(Serialize)]
struct Run<R> {
    tool: Value,
    invocations: [Value; 1],
    properties: Value,
    results: R,
}

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let findings = findings::all(report);
    let run = Run {
        tool: tool(report),
        invocations: [invocation(report, findings.len().saturating_sub(MAX_RESULTS))],
        properties: json!({ "verdict": report.verdict, "policy": report.policy, "scope": words::scope(report) }),
        results: stream::array(findings.iter().take(MAX_RESULTS).map(|finding| result(finding, report, project))),
    };
    serde_json::to_writer_pretty(&mut *out, &Log { schema: SCHEMA, version: "2.1.0", runs: [run] })?;
    out.write_all(b"\n")
}

fn tool(report: &Report) -> Value {
    let rule = |id, name, level, short, full, help| {
        json!({
            "id": id,
            "name": name,
            "shortDescription": { "text": short },
            "fullDescription": { "text": full },
            "help": { "text": help },
            "defaultConfiguration": { "level": level },
            "properties": { "tags": ["maintainability", "testability", "mutation-testing"] },
        })
    };
    let rules = [
        rule(
            ABOVE_LIMIT,
            "MethodAboveLimit",
            "error",
            "Method is too complex for its tests",
            "The method's score, C² × (1 − MS)³ + C, is above the limit. C is its cyclomatic complexity, and MS is the \
             share of its mutants that the tests detect.",
            "Make the tests detect more of its mutants, or split the method. A survived mutant needs a stricter check, \
             and an uncovered one needs a test that reaches it. Leave out a mutant that no test can detect with the \
             comment `// mutcrap:ignore Mutator -- reason`.",
        ),
        rule(
            UNDECIDED,
            "MethodUndecided",
            "warning",
            "Method could be above the limit",
            "Some of the method's results are missing or contradict each other, so its score could lie on either side \
             of the limit.",
            "Remove the cause that the message names, and run the analysis again.",
        ),
    ];
    let version = &report.versions.mutcrap;
    json!({ "driver": { "name": "mutcrap", "version": version, "semanticVersion": version, "rules": rules } })
}

fn invocation(report: &Report, cut: usize) -> Value {
    let notification = |level, text: &str| json!({ "level": level, "message": message(text) });
    let problems = report.problems.iter().map(|problem| notification("error", &words::problem(problem)));
    let cut = (cut > 0).then(|| format!("Left out to fit: {}. report.json has all.", words::count(cut, "more result")));
    let warnings = report.warnings.iter().chain(&cut).map(|warning| notification("warning", warning));
    json!({
        "executionSuccessful": report.problems.is_empty(),
        "toolExecutionNotifications": problems.chain(warnings).collect::<Vec<_>>(),
    })
}

fn result(finding: &Finding, report: &Report, project: &Project) -> Value {
    let method = finding.method;
    let (path, lines) = finding.place(project);
    let uri = utf8_percent_encode(&path, ENCODED_IN_PATH).to_string();
    let physical = |(first, last): (u32, u32)| {
        json!({
            "artifactLocation": { "uri": uri, "uriBaseId": "%SRCROOT%" },
            "region": { "startLine": first, "endLine": last },
        })
    };
    let level = match finding.standing {
        Standing::Fail if !finding.provisional => "error",
        Standing::Undecided if !finding.provisional => "warning",
        _ => "note",
    };
    let qualified = format!("{}.{}{}", method.class, method.name, method.descriptor);
    let mut result = json!({
        "ruleId": finding.rule(),
        "level": level,
        "message": message(&finding.message()),
        "locations": [{
            "physicalLocation": physical(lines.unwrap_or((1, 1))),
            "logicalLocations": [{ "name": method.name, "fullyQualifiedName": qualified, "kind": "function" }],
        }],
        // GitHub reads only the first key.
        "partialFingerprints": { "primaryLocationLineHash": method.fingerprint, "mutcrapMethod/v1": method.fingerprint },
    });
    let related = mutants::undetected(method).filter(|_| lines.is_some()).take(MAX_RELATED).zip(1..);
    let related = related.map(|(mutant, id)| {
        let text = format!("{}: {}", mutants::fate(mutant), words::change(mutant));
        json!({ "id": id, "physicalLocation": physical((mutant.line, mutant.line)), "message": message(&text) })
    });
    result["relatedLocations"] = related.collect();
    if report.baseline.is_some() {
        result["baselineState"] = json!(match debt_status(method) {
            Some(DebtStatus::Worse) => "updated",
            Some(DebtStatus::Known | DebtStatus::Fixed) => "unchanged",
            Some(DebtStatus::New) | None => "new",
        });
    }
    result
}

/// In a message, brackets make links and braces make placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}
