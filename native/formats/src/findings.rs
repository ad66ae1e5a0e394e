//! What needs attention, as every format sees it.

pub(crate) mod annotations;
pub(crate) mod changed;

use std::cmp::Reverse;

use mutcrap_rules::report::{DebtStatus, Gate, Method, Report, Verdict};
use serde::Serialize;

use crate::{
    project::{Project, path_of},
    words,
};

/// A method's gate, with known debt told apart from a real pass. The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    Fail,
    Undecided,
    /// It passes only under `tooComplex = warn`.
    Warn,
    Known,
    Pass,
    None,
}

impl Standing {
    pub fn of(method: &Method) -> Self {
        match method.gate {
            Gate::Fail => Self::Fail,
            Gate::Undecided => Self::Undecided,
            _ if method.too_complex => Self::Warn,
            _ if debt_status(method) == Some(DebtStatus::Known) => Self::Known,
            Gate::Pass => Self::Pass,
            Gate::None => Self::None,
        }
    }
}

pub(crate) fn debt_status(method: &Method) -> Option<DebtStatus> {
    method.baseline.as_ref().map(|debt| debt.status)
}

pub(crate) struct Finding<'a> {
    pub method: &'a Method,
    pub standing: Standing,
    /// It comes from one shard, so only `merge` can say whether it holds.
    pub provisional: bool,
}

pub(crate) const ABOVE_LIMIT: &str = "above-limit";
pub(crate) const UNDECIDED: &str = "undecided";

/// Failing methods, undecided ones, warnings, then known debt; each worst first.
pub(crate) fn all(report: &Report) -> Vec<Finding<'_>> {
    let findings = report.methods.iter().map(|method| Finding::of(report, method));
    let mut findings: Vec<_> = findings.filter(|finding| finding.standing <= Standing::Known).collect();
    findings.sort_by(|a, b| a.standing.cmp(&b.standing).then(b.method.at_least().total_cmp(&a.method.at_least())));
    findings
}

/// For a pass without a diff: the few methods with most undetected mutants, which no limit may ever point to.
pub(crate) fn most_undetected(report: &Report) -> Vec<&Method> {
    const FEW: usize = 5;
    if report.verdict != Verdict::Passed || report.diff.is_some() {
        return Vec::new();
    }
    let missing = report.methods.iter().filter(|it| it.gate != Gate::None && it.counted > it.detected);
    let mut methods: Vec<_> = missing.collect();
    methods.sort_by_key(|method| Reverse((method.counted - method.detected, method.complexity)));
    methods.truncate(FEW);
    methods
}

impl<'a> Finding<'a> {
    pub fn of(report: &Report, method: &'a Method) -> Self {
        Self { method, standing: Standing::of(method), provisional: report.scope.shard.is_some() }
    }

    /// Known debt shares its rule with failing methods, so that an alert stays the same when it is recorded.
    pub fn rule(&self) -> &'static str {
        if self.standing == Standing::Undecided { UNDECIDED } else { ABOVE_LIMIT }
    }

    /// Its name, numbers, debt and advice on one line.
    pub fn message(&self) -> String {
        let method = self.method;
        let mut text = format!("{}: {}", method.label, words::numbers(method));
        text.extend(words::debt(method).map(|debt| format!("; {debt}")));
        text.push('.');
        text.extend(words::advice(method).map(|advice| format!(" {advice}")));
        text.extend(self.provisional.then_some(" This is one shard: the merged report decides."));
        if method.file.is_none() {
            text += &format!(" The source of {} was not found.", method.class);
        }
        words::visible(&text)
    }

    /// A path in the repository, with one line if any is known. A review shows only what is on changed lines, so that is
    /// one of those, unless the finding is old. Consumers refuse a finding without a path, so one without a source goes
    /// on its module's build file.
    pub fn place(&self, project: &Project) -> (String, Option<u32>) {
        let method = self.method;
        let changed = method.changed_lines.first().copied().filter(|_| self.standing != Standing::Known);
        let line = method.file.as_ref().and(changed.or(method.line));
        let stand_in = method.file.is_none().then(|| project.build_file(&method.module)).flatten();
        (project.in_repository(&stand_in.unwrap_or_else(|| path_of(method))), line)
    }
}
