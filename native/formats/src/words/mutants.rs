//! What became of a mutant, and why.

use mutcrap_rules::{
    facts::KillReason,
    reason::{Because, Doubt, Rule},
    report::{Counts, Method, Mutant},
};

use super::{change, count};

/// The mutants that ran or were meant to, and that no test is known to detect.
pub fn undetected(method: &Method) -> impl Iterator<Item = &Mutant> {
    method.mutants.iter().filter(|it| matches!(it.counts, Counts::Survived | Counts::Uncovered | Counts::Open))
}

pub fn fate(mutant: &Mutant) -> &'static str {
    match mutant.counts {
        Counts::Detected => "killed",
        Counts::Survived => "survived",
        Counts::Uncovered => "uncovered",
        Counts::Open => "open",
        Counts::Skipped => "not run",
        Counts::LeftOut if mutant.suppression.is_some() => "suppressed",
        Counts::LeftOut => "left out",
    }
}

/// A mutant of `method` for a reader of fixed-width text: its line, the change beneath it, and what the tests lack.
pub fn explained(method: &Method, mutant: &Mutant) -> Vec<String> {
    let file = method.file.as_deref().map_or(&*method.class, |file| file.rsplit('/').next().unwrap_or(file));
    let head = format!("{file}:{}   ", mutant.line);
    let mut lines = match &mutant.change {
        Some(change) => {
            let code = change.before.trim_start();
            let indent = change.before.chars().count() - code.chars().count();
            let margin = head.chars().count() + (change.column as usize).saturating_sub(1 + indent);
            vec![format!("{head}{}", code.trim_end().replace('\t', " ")), format!("{:margin$}{}", "", outcome(mutant))]
        }
        None => vec![format!("{head}{}", outcome(mutant))],
    };
    lines.extend(Some(why(mutant)).filter(|why| !why.is_empty()).map(|why| format!("  {why}")));
    lines
}

/// The same on one line, for a place that shows the code itself.
pub fn sentence(mutant: &Mutant) -> String {
    let text = match mutant.change.as_ref().map(|change| change.parts().map(str::trim)) {
        Some([before, ""]) => ending(format!("removing {before}"), mutant),
        Some([before, after]) if !before.is_empty() => ending(format!("{before} → {after}"), mutant),
        _ => outcome(mutant),
    };
    Some(why(mutant)).filter(|why| !why.is_empty()).map_or_else(|| text.clone(), |why| format!("{text}: {why}"))
}

/// As in ">= survives".
fn outcome(mutant: &Mutant) -> String {
    let what = match (&mutant.change, &mutant.place) {
        (Some(change), _) => match change.parts().map(str::trim) {
            ["", added] => format!("adding {added}"),
            [sign @ ("!" | "-"), ""] => format!("removing {sign}"),
            [_, ""] => "removing it".to_owned(),
            [before, kept] if before.contains('(') && before.contains(kept) && kept.contains('(') => {
                format!("leaving only {kept}")
            }
            [_, after] => after.to_owned(),
        },
        (None, Some(place)) => format!("{} ({place})", change(mutant)),
        (None, None) => change(mutant),
    };
    ending(what, mutant)
}

fn ending(what: String, mutant: &Mutant) -> String {
    match mutant.counts {
        Counts::Survived => format!("{what} survives"),
        _ => format!("{what} is {}", fate(mutant)),
    }
}

/// The cause of a mutant's fate, or for an undetected one what the tests lack. Empty if there is nothing to add.
pub fn why(mutant: &Mutant) -> String {
    let cause = match (&mutant.suppression, mutant.counts) {
        (Some(reason), _) => reason.to_string(),
        (None, Counts::Detected) => {
            let test = mutant.tests.first().map(|test| format!("in {test}"));
            let how = Some(killer(mutant.kill).to_owned()).filter(|how| !how.is_empty());
            Vec::from_iter(how.into_iter().chain(test)).join(", ")
        }
        (None, Counts::Survived | Counts::Uncovered) => mutant.explanation.clone().unwrap_or_default(),
        (None, Counts::Skipped) => "it could not change the verdict".to_owned(),
        (None, Counts::Open | Counts::LeftOut) => mutant.because.map_or("", because).to_owned(),
    };
    let mut notes = Vec::from_iter(mutant.copies.map(|copies| format!("inlined {}", count(copies, "time"))));
    notes.extend(mutant.lambda.as_ref().map(|lambda| format!("in {lambda}")));
    match notes.join("; ") {
        notes if notes.is_empty() => cause,
        notes if cause.is_empty() => notes,
        notes => format!("{cause} ({notes})"),
    }
}

fn killer(reason: Option<KillReason>) -> &'static str {
    match reason {
        Some(KillReason::Assertion) => "by an assertion",
        Some(KillReason::Exception) => "by an exception",
        Some(KillReason::Deadline) => "by the deadline",
        Some(KillReason::Memory) => "by running out of memory",
        Some(KillReason::Unknown | KillReason::BuildFailed) | None => "",
    }
}

fn because(because: Because) -> &'static str {
    match because {
        Because::Open(Doubt::Contradicted) => "PIT reported different results for it",
        Because::Open(Doubt::Incomplete) => "its run did not finish",
        Because::Open(Doubt::RunError) => "its run failed",
        Because::Open(Doubt::UnknownReason) => "it was killed, but the cause was not recorded",
        Because::Exception => "only an exception killed it",
        Because::NonViable => "the JVM could not load it",
        Because::Equivalent => "PIT marked it as equivalent",
        Because::Rule(Rule::StateMachine) => "part of a coroutine's state machine",
        Because::Rule(Rule::LateinitCheck) => "the compiler's lateinit check",
        Because::Rule(Rule::NullCheck) => "the compiler's null check",
        Because::Rule(Rule::ExhaustiveWhen) => "the compiler's branch of an exhaustive when",
        Because::Rule(Rule::InlineMarker) => "the compiler's marker for inlining",
        Because::Rule(Rule::SuspendReturn) => "the compiler's return from a suspend function",
        Because::Rule(Rule::InlineTemplate) => "the compiler's template of an inline function, which never runs",
        Because::Rule(Rule::InlineReturn) => "the return of an inline function, which its copies lack",
        Because::Rule(Rule::LibraryCopy) => "copied from a library's inline function",
        Because::Rule(Rule::CompilerGenerated) => "code that the compiler added",
        Because::Rule(Rule::InlineLambda) => "the call of a lambda that is inlined, which the function's copies lack",
        Because::Rule(Rule::UnitReturn) => "the Unit that a lambda returns",
        Because::Rule(Rule::Logging) => "logging",
        Because::Rule(Rule::Hint) => "a hint that changes only speed or memory",
        Because::Rule(Rule::NotWritten) => "its line has no such operator: a compiler or an inline function added it",
        // A suppression gives its own reason, and these rules move mutants but drop none.
        Because::Suppressed | Because::Rule(Rule::InlineCopy | Rule::FoldLambdas | Rule::WovenBody) => "",
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_change_reads_as_what_is_done_to_the_line() {
        let cases = [
            ("if (a > b) {", "if (a >= b) {", 7, ">= survives", "> → >= survives"),
            ("if (open) {", "if (!open) {", 5, "adding ! survives", "adding ! survives"),
            ("if (!open) {", "if (open) {", 5, "removing ! survives", "removing ! survives"),
            ("log.clear();", "", 1, "removing it survives", "removing log.clear(); survives"),
            ("add(next());", "next();", 1, "leaving only next() survives", "add(next()) → next() survives"),
        ];
        for (before, after, column, beneath, alone) in cases {
            let mutant: Mutant = serde_json::from_value(json!({
                "mutator": "M", "indexes": [], "line": 1, "description": "", "status": "SURVIVED", "counts": "survived",
                "change": { "before": before, "after": after, "column": column },
            }))
            .unwrap();
            assert_eq!([outcome(&mutant), sentence(&mutant)], [beneath, alone]);
        }
    }
}
