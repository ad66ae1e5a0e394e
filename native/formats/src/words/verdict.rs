//! The verdict and its cause.

use mutcrap_rules::{
    report::{Gate, ModuleNote, Report, Verdict},
    score::show_limit,
};

use super::{changed, count, visible};
use crate::findings;

/// As in "1 method is" and "2 methods are".
pub(super) fn subject(number: usize, noun: &str, qualifier: &str) -> String {
    format!("{}{qualifier} {}", count(number, noun), if number == 1 { "is" } else { "are" })
}

/// One line: the verdict, its cause, and what it must not hide. Modules' names are the only text of users in it.
pub fn verdict(report: &Report) -> String {
    verdict_with(report, visible)
}

/// The same, with each module's name as `quote` gives it.
pub fn verdict_with(report: &Report, quote: fn(&str) -> String) -> String {
    const NAMED: usize = 20;
    let modules = &report.scope.unanalysed;
    let name = |note: &ModuleNote| if note.module == "." { "the top project".to_owned() } else { quote(&note.module) };
    let mut line = measured(report);
    if !modules.is_empty() {
        let names = Vec::from_iter(modules.iter().take(NAMED).map(name)).join(", ");
        let more = if modules.len() > NAMED { format!(" and {} more", modules.len() - NAMED) } else { String::new() };
        line += &format!(" {} code that is not analysed: {names}{more}.", has(modules.len(), "module"));
    }
    line
}

/// What a report without that line says of such a module.
pub fn unanalysed(note: &ModuleNote) -> String {
    let place = if note.module == "." { "The top project".to_owned() } else { format!("Module {}", note.module) };
    visible(&format!("{place} has code that is not analysed: {}.", note.reason))
}

/// The verdict on what was analysed.
fn measured(report: &Report) -> String {
    let word = match report.verdict {
        Verdict::Partial => {
            return "PARTIAL: this is one shard. Merge the reports of all shards to get the verdict.".to_owned();
        }
        Verdict::Passed => "PASSED",
        Verdict::Failed => "FAILED",
        Verdict::Undecided => "UNDECIDED",
    };
    let warned = report.methods.iter().filter(|method| method.too_complex).count();
    let suppressed = findings::changed::suppressed_whole(report).len();
    let sentences = [
        methods(report, warned, suppressed),
        report
            .diff
            .as_ref()
            .filter(|diff| diff.undetected > 0 || diff.gate() == Gate::Undecided)
            .map(changed::undetected),
        (suppressed > 0).then(|| format!("{} every mutant suppressed.", has(suppressed, "method"))),
        (warned > 0).then(|| format!("{} too complex, which only warns.", subject(warned, "method", ""))),
    ];
    let sentences: Vec<_> = sentences.into_iter().flatten().collect();
    let nothing = match report.scope.since {
        Some(_) => "the change leaves nothing to analyse.".to_owned(),
        None => format!("0 methods are within {}.", limit(report)),
    };
    format!("{word}: {}", if sentences.is_empty() { nothing } else { sentences.join(" ") })
}

fn has(number: usize, noun: &str) -> String {
    format!("{} {}", count(number, noun), if number == 1 { "has" } else { "have" })
}

fn limit(report: &Report) -> String {
    match report.methods.iter().all(|method| method.gate == Gate::None || method.limit == report.limit) {
        true => format!("the limit of {}", show_limit(report.limit)),
        false => "the limit".to_owned(),
    }
}

/// What the methods' gates add to the verdict. Nothing, if `maxUndetected` alone decides it.
fn methods(report: &Report, warned: usize, suppressed: usize) -> Option<String> {
    let with = |gate| report.methods.iter().filter(|method| method.gate == gate).count();
    let some = |number: usize| Some(number).filter(|&number| number > 0);
    let limit = limit(report);
    match (report.verdict, report.problems.first()) {
        (Verdict::Failed, _) => {
            some(with(Gate::Fail)).map(|it| format!("{} above {limit}.", subject(it, "method", "")))
        }
        (Verdict::Undecided, Some(problem)) if problem.module.is_some() => Some("the analysis broke.".to_owned()),
        (Verdict::Undecided, Some(_)) => Some("nothing was measured.".to_owned()),
        (Verdict::Undecided, None) => {
            some(with(Gate::Undecided)).map(|it| format!("{} could be above {limit}.", count(it, "method")))
        }
        _ if with(Gate::Pass) == 0 && suppressed > 0 => Some("no method has a score.".to_owned()),
        _ => some(with(Gate::Pass) - warned).map(|it| format!("{} within {limit}.", subject(it, "method", ""))),
    }
}
