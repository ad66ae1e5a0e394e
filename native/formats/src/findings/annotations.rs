//! What SARIF and GitLab report beside the analysed methods.

use mutcrap_rules::report::{Gate, Method, Mutant, Report, SuppressionUse, UnmeasuredDebt};

use super::{ABOVE_LIMIT, changed};
use crate::{
    project::{Project, path_of},
    words::{self, mutants},
};

pub(crate) const UNDETECTED: &str = "undetected-mutant";
pub(crate) const SUPPRESSED: &str = "suppressed-mutant";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weight {
    /// It fails the build.
    Failure,
    Warning,
    Note,
}

pub(crate) struct Annotation {
    pub rule: &'static str,
    pub weight: Weight,
    pub message: String,
    pub fingerprint: String,
    /// In the repository.
    pub path: String,
    pub line: Option<u32>,
}

/// The changed suppressions, then each changed line that has undetected mutants.
pub(crate) fn of_changes(report: &Report, project: &Project) -> Vec<Annotation> {
    let weight = match report.diff.as_ref().map(|diff| diff.gate()) {
        _ if report.scope.shard.is_some() => Weight::Note,
        Some(Gate::Fail) => Weight::Failure,
        _ => Weight::Warning,
    };
    let undetected = changed::undetected(report);
    let lines = undetected.chunk_by(|(a, one), (b, other)| (&a.file, one.line) == (&b.file, other.line));
    let suppressions = changed::suppressions(report).map(|it| suppression(it, project));
    suppressions.chain(lines.map(|mutants| line(mutants, weight, project))).collect()
}

fn suppression(suppression: &SuppressionUse, project: &Project) -> Annotation {
    Annotation {
        rule: SUPPRESSED,
        weight: Weight::Note,
        message: words::visible(&words::changed::suppression(suppression)),
        fingerprint: format!("{SUPPRESSED}-{}-{}", suppression.file, suppression.line),
        path: project.in_repository(&suppression.file),
        line: suppression.changed_line,
    }
}

/// One for all `undetected` mutants of a line: GitHub takes the results of one rule on one line for the same.
fn line(undetected: &[(&Method, &Mutant)], weight: Weight, project: &Project) -> Annotation {
    let (method, first) = undetected[0];
    let sentences = undetected.iter().map(|(_, mutant)| mutants::sentence(mutant));
    let sentences: Vec<_> = sentences.map(|text| format!("{}.", text.trim_end_matches('.'))).collect();
    Annotation {
        rule: UNDETECTED,
        weight,
        message: words::visible(&format!("{}: {}", method.label, sentences.join(" "))),
        fingerprint: format!("{}-line-{}", method.fingerprint, first.line.abs_diff(method.line.unwrap_or(0))),
        path: project.in_repository(&path_of(method)),
        line: Some(first.line),
    }
}

/// The debt that a partial run did not look at. Both services take a finding that is missing for one that is fixed.
pub(crate) fn of_unmeasured_debt(report: &Report, project: &Project) -> impl Iterator<Item = Annotation> {
    let annotate = |debt: &UnmeasuredDebt| {
        let module = &debt.entry.module;
        let file = debt.file.as_ref().map(ToString::to_string).or_else(|| project.build_file(module));
        Annotation {
            rule: ABOVE_LIMIT,
            weight: Weight::Note,
            message: words::visible(&words::unmeasured_debt(debt)),
            fingerprint: debt.fingerprint.clone(),
            path: project.in_repository(file.as_deref().unwrap_or(module)),
            line: debt.file.as_ref().and(debt.line),
        }
    };
    report.unmeasured_debt.iter().map(annotate)
}
