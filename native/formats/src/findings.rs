//! The methods that need attention, as every format for CI sees them.

use mutcrap_rules::report::{DebtStatus, Gate, Method, Report};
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
    Known,
    Pass,
    None,
}

impl Standing {
    pub fn of(method: &Method) -> Self {
        match method.gate {
            Gate::Fail => Self::Fail,
            Gate::Undecided => Self::Undecided,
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

/// Failing methods, undecided ones, then known debt; each worst first.
pub(crate) fn all(report: &Report) -> Vec<Finding<'_>> {
    let findings = report.methods.iter().map(|method| Finding::of(report, method));
    let mut findings: Vec<_> = findings.filter(|finding| finding.standing <= Standing::Known).collect();
    findings.sort_by(|a, b| a.standing.cmp(&b.standing).then(b.method.at_least().total_cmp(&a.method.at_least())));
    findings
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

    /// A path in the repository, with the first and last line if they are known. Consumers refuse a finding without
    /// a path, so one without a source goes on its module's build file.
    pub fn place(&self, project: &Project) -> (String, Option<(u32, u32)>) {
        let method = self.method;
        let lines = method.file.as_ref().and(method.line).map(|line| (line, method.last_line.unwrap_or(line)));
        let stand_in = method.file.is_none().then(|| project.build_file(&method.module)).flatten();
        (project.in_repository(&stand_in.unwrap_or_else(|| path_of(method))), lines)
    }
}
