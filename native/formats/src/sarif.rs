//! SARIF 2.1.0, within the limits of GitHub's code scanning.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use mutcrap_rules::report::{DebtStatus, Report};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    findings::{
        self, ABOVE_LIMIT, Finding, Standing, UNDECIDED,
        annotations::{self, Annotation, SUPPRESSED, UNDETECTED, Weight},
        debt_status,
    },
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
    let changes = annotations::of_changes(report, project);
    let all = changes.len() + findings.len() + report.unmeasured_debt.len();
    // The changes come first, but must not crowd out an offender.
    let room = MAX_RESULTS.saturating_sub(findings.iter().filter(|it| it.standing <= Standing::Undecided).count());
    let changes = changes.into_iter().take(room).map(|it| annotation(it, report));
    let unmeasured = annotations::of_unmeasured_debt(report, project).map(|it| annotation(it, report));
    let results = changes.chain(findings.iter().map(|finding| result(finding, report, project))).chain(unmeasured);
    let mut taken = HashSet::new();
    let run = Run {
        tool: tool(report),
        invocations: [invocation(report, all.saturating_sub(MAX_RESULTS))],
        properties: json!({ "verdict": report.verdict, "policy": report.policy, "scope": words::scope(report) }),
        results: stream::array(results.take(MAX_RESULTS).map(move |it| it.into_json(&mut taken))),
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
        rule(
            UNDETECTED,
            "UndetectedMutant",
            "warning",
            "No test detects a fault in this changed line",
            "A mutant is the code with one small fault put in. The tests still pass with these mutants.",
            "Add the input or the check that the message names. Leave out a mutant that no test can detect with the \
             comment `// mutcrap:ignore Mutator -- reason`.",
        ),
        rule(
            SUPPRESSED,
            "SuppressedMutant",
            "note",
            "Mutants are suppressed in this change",
            "A `mutcrap:ignore` comment is new or edited, or the line whose mutants it leaves out is.",
            "Check that its reason holds: no test should be able to detect these mutants.",
        ),
    ];
    let version = &report.versions.mutcrap;
    json!({ "driver": { "name": "mutcrap", "version": version, "semanticVersion": version, "rules": rules } })
}

fn invocation(report: &Report, cut: usize) -> Value {
    let notification = |level, text: &str| json!({ "level": level, "message": message(text) });
    let problems = report.problems.iter().map(|problem| notification("error", &words::problem(problem)));
    let cut = (cut > 0).then(|| format!("Left out to fit: {}. report.json has all.", words::count(cut, "more result")));
    let unanalysed: Vec<_> = report.scope.unanalysed.iter().map(words::unanalysed).collect();
    let warnings =
        unanalysed.iter().chain(&report.warnings).chain(&cut).map(|warning| notification("warning", warning));
    json!({
        "executionSuccessful": report.problems.is_empty(),
        "toolExecutionNotifications": problems.chain(warnings).collect::<Vec<_>>(),
    })
}

/// A result on one line: GitHub annotates a pull request only with those whose lines are all in its diff.
struct Entry {
    at: Annotation,
    /// Its other properties.
    more: Value,
    /// Those of its location.
    located: Value,
}

impl Entry {
    /// `taken` holds the rules and lines of the earlier results.
    fn into_json(self, taken: &mut HashSet<(&'static str, String, u32)>) -> Value {
        let Self { at, more: mut result, mut located } = self;
        located["physicalLocation"] = physical(&at.path, at.line.unwrap_or(1));
        result["ruleId"] = at.rule.into();
        result["level"] = json!(match at.weight {
            Weight::Failure => "error",
            Weight::Warning => "warning",
            Weight::Note => "note",
        });
        result["message"] = message(&at.message);
        result["locations"] = vec![located].into();
        let key = if matches!(at.rule, ABOVE_LIMIT | UNDECIDED) { "mutcrapMethod/v1" } else { "mutcrapLine/v1" };
        result["partialFingerprints"] = json!({ key: at.fingerprint });
        // GitHub reads only this key. Its action computes it from the source line, and warns of any other value. So it
        // is given only where the line would not tell two results apart.
        if !at.line.is_some_and(|line| taken.insert((at.rule, at.path, line))) {
            result["partialFingerprints"]["primaryLocationLineHash"] = at.fingerprint.into();
        }
        result
    }
}

fn physical(path: &str, line: u32) -> Value {
    let uri = utf8_percent_encode(path, ENCODED_IN_PATH).to_string();
    json!({ "artifactLocation": { "uri": uri, "uriBaseId": "%SRCROOT%" }, "region": { "startLine": line, "endLine": line } })
}

fn annotation(at: Annotation, report: &Report) -> Entry {
    let mut more = json!({});
    if report.baseline.is_some() {
        more["baselineState"] = json!(if at.rule == ABOVE_LIMIT { "unchanged" } else { "new" });
    }
    Entry { at, more, located: json!({}) }
}

fn result(finding: &Finding, report: &Report, project: &Project) -> Entry {
    let method = finding.method;
    let (path, line) = finding.place(project);
    let weight = match finding.standing {
        Standing::Fail if !finding.provisional => Weight::Failure,
        Standing::Undecided | Standing::Warn if !finding.provisional => Weight::Warning,
        _ => Weight::Note,
    };
    let related = mutants::undetected(method).filter(|_| line.is_some()).take(MAX_RELATED).zip(1..);
    let related = related.map(|(mutant, id)| {
        let text = words::visible(&mutants::sentence(mutant));
        json!({ "id": id, "physicalLocation": physical(&path, mutant.line), "message": message(&text) })
    });
    let mut more = Value::from_iter([("relatedLocations", related.collect::<Value>())]);
    if report.baseline.is_some() {
        more["baselineState"] = json!(match debt_status(method) {
            Some(DebtStatus::Worse) => "updated",
            Some(DebtStatus::Known | DebtStatus::Fixed) => "unchanged",
            Some(DebtStatus::New) | None => "new",
        });
    }
    let qualified = format!("{}.{}{}", method.class, method.name, method.descriptor);
    let located =
        json!({ "logicalLocations": [{ "name": method.name, "fullyQualifiedName": qualified, "kind": "function" }] });
    let (rule, fingerprint) = (finding.rule(), method.fingerprint.clone());
    Entry { at: Annotation { rule, weight, message: finding.message(), fingerprint, path, line }, more, located }
}

/// In a message, brackets make links and braces make placeholders.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}") })
}
