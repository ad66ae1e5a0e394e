//! What needs a reviewer's attention on the changed lines.

use mutcrap_rules::report::{Method, Mutant, Report, SuppressionUse};

use crate::words::mutants;

/// The undetected and open mutants on changed lines, by file and line.
pub(crate) fn undetected(report: &Report) -> Vec<(&Method, &Mutant)> {
    let gated = report.methods.iter().filter(|method| method.exclusion().is_none());
    let all = gated.flat_map(|method| mutants::undetected(method).map(move |mutant| (method, mutant)));
    let mut changed: Vec<_> = all.filter(|(_, mutant)| mutant.in_diff).collect();
    changed.sort_by_key(|(method, mutant)| (&method.file, mutant.line));
    changed
}

/// The suppressions that are new or edited, or whose line is.
pub(crate) fn suppressions(report: &Report) -> impl Iterator<Item = &SuppressionUse> {
    report.suppressions.iter().filter(|suppression| suppression.changed_line.is_some())
}

/// The methods that suppressions leave no mutant. Under a diff, only those that the change has to do with.
pub(crate) fn suppressed_whole(report: &Report) -> Vec<&Method> {
    // Whatever `since` analyses, the change has to do with.
    let all = report.diff.is_none() || report.scope.since.is_some();
    let whole = report.methods.iter().filter(|method| method.is_suppressed_whole());
    whole.filter(|it| all || !it.changed_lines.is_empty() || suppressions(report).any(|by| affects(by, it))).collect()
}

fn affects(suppression: &SuppressionUse, method: &Method) -> bool {
    let is_by = |mutant: &Mutant| mutant.suppression.as_ref() == Some(&suppression.reason);
    method.file.as_ref() == Some(&suppression.file) && method.mutants.iter().any(is_by)
}
