//! The scope and the totals of a report, as titled rows.

use std::fmt;

use mutcrap_rules::{measure::ClassicBecause, report::Report};
use serde::Serialize;

use super::{changed, count, scope};

#[derive(Serialize)]
pub struct Row {
    title: &'static str,
    text: String,
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:<10}{}", format!("{}:", self.title), self.text)
    }
}

pub fn rows(report: &Report) -> Vec<Row> {
    spelled(report, str::to_owned)
}

/// The rows, with each code of `report.json` as `spell` gives it.
pub fn spelled(report: &Report, spell: fn(&str) -> String) -> Vec<Row> {
    let mut rows = Rows(Vec::new());
    rows.scope(report);
    rows.totals(report, spell);
    rows.0
}

/// Names the changed files that `since` did not follow, if there are any.
fn unfollowed(report: &Report) -> Option<String> {
    const SHOWN: usize = 20;
    let files = &report.scope.unfollowed;
    let listed = files.chunks(SHOWN).next()?.join(", ");
    let more = if files.len() > SHOWN {
        format!(" and {} more, listed in report.json", files.len() - SHOWN)
    } else {
        String::new()
    };
    Some(format!("since did not follow {}: {listed}{more}", count(files.len(), "changed file")))
}

struct Rows(Vec<Row>);

fn listing<'a, K: std::fmt::Display>(
    counts: impl IntoIterator<Item = (K, &'a u32)>,
    spell: fn(&str) -> String,
) -> String {
    counts
        .into_iter()
        .map(|(name, number)| format!("{number} {}", spell(&name.to_string())))
        .collect::<Vec<_>>()
        .join(", ")
}

impl Rows {
    fn row(&mut self, title: &'static str, text: &str) {
        self.0.push(Row { title, text: text.to_owned() });
    }

    fn scope(&mut self, report: &Report) {
        self.row("Scope", &format!("{}; policy {}", scope(report), report.policy.name()));
        if let Some(because) = report.settings.classic_because {
            let (cause, step) = match because {
                ClassicBecause::Baseline => {
                    ("the baseline was recorded with it", "record the baseline with measure = written and acceptDebt")
                }
                ClassicBecause::PitThreshold => ("the build sets a PIT threshold", "set measure = written"),
                ClassicBecause::KotlinBytecode => ("kotlin = bytecode is set", "replace that with measure = written"),
            };
            self.row("Measure", &format!("classic, because {cause}. To measure the code as written, {step}."));
        }
        if report.scope.since.is_some() {
            self.row(
                "Estimate",
                "since can miss what a change does to other methods. Run without it for the exact verdict.",
            );
        }
        if let Some(text) = unfollowed(report) {
            self.row("Estimate", &text);
        }
        let in_part = report.scope.unanalysed.iter().filter(|note| !report.scope.skipped.contains(note));
        for note in report.scope.skipped.iter().chain(in_part) {
            self.row("Skipped", &format!("module {}: {}", note.module, note.reason));
        }
        for note in &report.scope.whole {
            self.row("Whole", &format!("all of module {} was analysed, because {}", note.module, note.reason));
        }
    }

    fn totals(&mut self, report: &Report, spell: fn(&str) -> String) {
        let totals = &report.totals;
        let reported = totals.statuses.values().sum::<u32>() + totals.contradicted;
        if reported + totals.skipped > 0 {
            let contradicted = Some(("contradicted", &totals.contradicted)).filter(|(_, number)| **number > 0);
            let statuses = listing(
                totals.statuses.iter().map(|(name, number)| (name.as_str(), number)).chain(contradicted),
                spell,
            );
            let statuses = if reported > 0 { format!(" ({statuses})") } else { String::new() };
            let skipped = if totals.skipped > 0 {
                format!("; {} more could not change the verdict", totals.skipped)
            } else {
                String::new()
            };
            self.row("Mutants", &format!("{reported}{statuses}{skipped}"));
        }
        if let Some(diff) = &report.diff {
            self.row("Changed", &changed::totals(diff));
        }
        if !totals.kills.is_empty() {
            self.row("Kills", &listing(&totals.kills, spell));
        }
        if !totals.states.is_empty() {
            self.row("Methods", &format!("{} ({})", report.methods.len(), listing(&totals.states, spell)));
        }
        for (reason, excluded) in &totals.excluded {
            let mutants = if excluded.mutants > 0 {
                format!(" with {}", count(excluded.mutants, "mutant"))
            } else {
                String::new()
            };
            self.row("Excluded", &format!("{}{mutants}: {}", count(excluded.methods, "method"), spell(reason)));
        }
        if !report.suppressions.is_empty() {
            let mutants: u32 = report.suppressions.iter().map(|suppression| suppression.mutants).sum();
            self.row(
                "Ignored",
                &format!("{} by {}", count(mutants, "mutant"), count(report.suppressions.len(), "suppression comment")),
            );
        }
        if let Some(debt) = &report.baseline {
            let counts = [
                ("new", &debt.new),
                ("worse", &debt.worse),
                ("known", &debt.known),
                ("fixed", &debt.fixed),
                ("gone", &debt.gone),
            ];
            let moved = if debt.followed > 0 { format!("; {} renamed or moved", debt.followed) } else { String::new() };
            let hint = match (debt.fixed + debt.gone, debt.followed) {
                (0, 0) => "",
                (0, _) => ". Record the baseline again to update it.",
                _ => ". Record the baseline again to tighten it.",
            };
            self.row("Baseline", &format!("{}{moved}{hint}", listing(counts, spell)));
            if debt.maybe_fixed > 0 {
                let cause = if report.settings.fast { "fast did not run all mutants" } else { "some results are open" };
                self.row("Baseline", &format!("{} of the known may be fixed: {cause}.", debt.maybe_fixed));
            }
        }
    }
}
