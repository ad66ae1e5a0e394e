//! JUnit XML: one suite for each module, one test case for each gated method.

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Write},
};

use mutcrap_rules::report::{DiffSummary, Gate, Method, ModuleNote, Problem, Report};

use crate::{
    findings::{Finding, Standing, changed},
    markup::Escaped,
    words::{self, mutants},
};

#[derive(Clone, Copy)]
enum Case<'a> {
    Method(&'a Method),
    /// Without a case of its own, a broken run would look green.
    Problem(&'a Problem),
    /// A module with code that is not analysed.
    Unanalysed(&'a ModuleNote),
    /// Under `maxUndetected`.
    Changed(&'a DiffSummary),
}

impl Case<'_> {
    /// The element that says that it did not pass.
    fn outcome(self, report: &Report) -> Option<&'static str> {
        let gate = match self {
            Self::Problem(_) => return Some("error"),
            Self::Unanalysed(_) => return Some("skipped"),
            Self::Method(method) => method.gate,
            Self::Changed(diff) => diff.gate(),
        };
        match gate {
            Gate::Pass | Gate::None => None,
            _ if report.scope.shard.is_some() => Some("skipped"),
            Gate::Fail => Some("failure"),
            Gate::Undecided => Some("error"),
        }
    }
}

pub(crate) fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let mut suites: BTreeMap<&str, Vec<Case>> = report.scope.modules.iter().map(|it| (&**it, Vec::new())).collect();
    for problem in &report.problems {
        suites.entry(problem.module.as_deref().unwrap_or(".")).or_default().push(Case::Problem(problem));
    }
    for note in &report.scope.unanalysed {
        suites.entry(&note.module).or_default().push(Case::Unanalysed(note));
    }
    for method in report.methods.iter().filter(|method| method.gate != Gate::None) {
        suites.entry(&method.module).or_default().push(Case::Method(method));
    }
    if let Some(diff) = report.diff.as_ref().filter(|diff| diff.gate() != Gate::None) {
        suites.entry(".").or_default().push(Case::Changed(diff));
    }
    let with = |cases: &[Case], outcome| cases.iter().filter(|case| case.outcome(report) == Some(outcome)).count();
    let counts = |cases: &[Case]| {
        format!(r#"tests="{}" failures="{}" errors="{}""#, cases.len(), with(cases, "failure"), with(cases, "error"))
    };
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="mutcrap" {}>"#, counts(&Vec::from_iter(suites.values().flatten().copied())))?;
    for (module, cases) in &suites {
        let name = if *module == "." { "mutcrap".to_owned() } else { format!("mutcrap {module}") };
        let (name, skipped) = (attribute(&name), with(cases, "skipped"));
        writeln!(out, r#"  <testsuite name="{name}" {} skipped="{skipped}" time="0">"#, counts(cases))?;
        for (case, name) in cases.iter().zip(names(cases)) {
            write_case(*case, &name, report, out)?;
        }
        writeln!(out, "  </testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}

/// Consumers keep one of the cases that share a name, so overloads that read alike go by their descriptors.
fn names(cases: &[Case]) -> Vec<String> {
    let readable = |method: &Method| format!("{}{}", method.name, words::parameters(method));
    let mut uses: HashMap<_, u32> = HashMap::new();
    for case in cases {
        if let Case::Method(method) = case {
            *uses.entry((&method.class, readable(method))).or_default() += 1;
        }
    }
    let name = |(position, case): (usize, &Case)| match case {
        Case::Problem(_) if position == 0 => "analysis".to_owned(),
        Case::Problem(_) => format!("analysis {}", position + 1),
        Case::Unanalysed(_) => "code that is not analysed".to_owned(),
        Case::Changed(_) => "changed lines".to_owned(),
        Case::Method(method) if uses[&(&method.class, readable(method))] == 1 => readable(method),
        Case::Method(method) => format!("{}{}", method.name, method.descriptor),
    };
    cases.iter().enumerate().map(name).collect()
}

fn write_case(case: Case, name: &str, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (class, file) = match case {
        Case::Method(method) => (&*method.class, method.file.as_deref()),
        Case::Problem(_) | Case::Unanalysed(_) | Case::Changed(_) => ("mutcrap", None),
    };
    let file = file.map(|file| format!(r#" file="{}""#, attribute(file))).unwrap_or_default();
    write!(out, r#"    <testcase classname="{}" name="{}"{file} time="0""#, attribute(class), attribute(name))?;
    let (kind, details) = match case {
        Case::Problem(problem) => ("not-measured", words::problem(problem)),
        Case::Unanalysed(note) => ("not-analysed", words::unanalysed(note)),
        Case::Changed(diff) => {
            let explained =
                changed::undetected(report).into_iter().flat_map(|(method, it)| mutants::explained(method, it));
            let lines: Vec<_> = [words::changed::undetected(diff)].into_iter().chain(explained).collect();
            ("undetected-mutant", lines.join("\n"))
        }
        Case::Method(method) => {
            let finding = Finding::of(report, method);
            if finding.standing == Standing::Pass {
                return writeln!(out, "/>");
            }
            let head = [finding.message(), words::place(method)];
            let explained = mutants::undetected(method).flat_map(|mutant| mutants::explained(method, mutant));
            let lines: Vec<_> = head.into_iter().chain(explained).collect();
            (finding.rule(), lines.join("\n"))
        }
    };
    let (message, details) = (attribute(details.lines().next().unwrap_or_default()), Escaped(&details));
    let child = match case.outcome(report) {
        None => format!("<system-out>{details}</system-out>"),
        Some("skipped") => format!(r#"<skipped message="{message}"/>"#),
        Some(tag) => format!(r#"<{tag} type="{kind}" message="{message}">{details}</{tag}>"#),
    };
    writeln!(out, ">\n      {child}\n    </testcase>")
}

fn attribute(text: &str) -> String {
    Escaped(&words::visible(text)).to_string()
}
