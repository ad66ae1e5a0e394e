//! What the reports say of the changed lines.

use mutcrap_rules::report::{DiffSummary, Gate, Report, SuppressionUse};

use super::{count, place, verdict::subject};
use crate::findings::changed;

/// As in "3 mutants on changed lines are undetected, and maxUndetected is 0."
pub fn undetected(diff: &DiffSummary) -> String {
    let mut text = format!("{} undetected", subject(diff.undetected as usize, "mutant", " on changed lines"));
    if diff.gate() == Gate::Undecided {
        text += &format!(", {} more could be", diff.open);
    }
    text.extend(diff.max_undetected.map(|most| format!(", and maxUndetected is {most}")));
    text + "."
}

/// As in "5 mutants on lines changed since main (3 detected, 2 undetected)".
pub fn totals(diff: &DiffSummary) -> String {
    let all = diff.detected + diff.undetected + diff.open;
    let parts = [(diff.detected, "detected"), (diff.undetected, "undetected"), (diff.open, "without a result")];
    let parts: Vec<_> = parts.iter().filter(|it| it.0 > 0).map(|(number, what)| format!("{number} {what}")).collect();
    let parts = if all > 0 { format!(" ({})", parts.join(", ")) } else { String::new() };
    format!("{} on lines changed since {}{parts}", count(all, "mutant"), diff.revision)
}

/// As in "2 mutants suppressed (Math): adding zero changes nothing".
pub fn suppression(suppression: &SuppressionUse) -> String {
    let mutators =
        if suppression.mutators.is_empty() { "any mutator".to_owned() } else { suppression.mutators.join(", ") };
    format!("{} suppressed ({mutators}): {}", count(suppression.mutants, "mutant"), suppression.reason)
}

/// One line for each suppression in the change, then one for each method that is suppressed whole.
pub fn suppressions(report: &Report) -> Vec<String> {
    let comments = changed::suppressions(report).map(|it| format!("{}:{}  {}", it.file, it.line, suppression(it)));
    let methods = changed::suppressed_whole(report).into_iter().map(|method| {
        let complexity = method.complexity.map(|it| format!(", with complexity {it},")).unwrap_or_default();
        format!("{}  {}{complexity} has every mutant suppressed", place(method), method.label)
    });
    comments.chain(methods).collect()
}
