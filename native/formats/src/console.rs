//! The summary that a person reads at the end of a build.

use mutcrap_rules::report::{Counts, DebtStatus, Gate, Method, Report, Verdict};
use serde::Serialize;

use crate::words::{self, count};

/// More would bury the verdict; `report.json` has them all.
const MAX_METHODS: usize = 200;
const MAX_NOTED: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Info,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub level: Level,
    pub text: String,
}

impl Line {
    /// Control characters are escaped, so that users' text cannot drive the terminal or forge a line.
    pub fn new(level: Level, text: &str) -> Self {
        let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
        Self { level, text: text.chars().map(visible).collect() }
    }
}

/// The verdict and its cause in one sentence.
pub fn verdict(report: &Report) -> Line {
    let level = if matches!(report.verdict, Verdict::Passed | Verdict::Partial) { Level::Info } else { Level::Error };
    Line::new(level, &words::verdict(report))
}

/// Everything that comes before the verdict: scope, totals, notes, then the offenders, worst first.
pub fn summary(report: &Report) -> Vec<Line> {
    let mut out = Console(Vec::new());
    out.scope(report);
    out.totals(report);
    out.notes(report);
    if report.scope.shard.is_none() {
        out.methods("Undecided", &report.worst_first(Gate::Undecided));
        out.methods("Above the limit", &report.worst_first(Gate::Fail));
    }
    for problem in &report.problems {
        out.add(Level::Info, "");
        let place = problem.module.as_ref().filter(|module| **module != ".").map(|module| format!("Module {module}: "));
        for line in format!("{}{}", place.unwrap_or_default(), problem.message).lines() {
            out.add(Level::Error, &line.replace('\t', "    "));
        }
    }
    out.0
}

struct Console(Vec<Line>);

fn listing<'a, K: std::fmt::Display>(counts: impl IntoIterator<Item = (K, &'a u32)>) -> String {
    counts.into_iter().map(|(name, number)| format!("{number} {name}")).collect::<Vec<_>>().join(", ")
}

impl Console {
    fn add(&mut self, level: Level, text: &str) {
        self.0.push(Line::new(level, text));
    }

    fn row(&mut self, title: &str, text: &str) {
        self.add(Level::Info, &format!("{title:<10}{text}"));
    }

    fn scope(&mut self, report: &Report) {
        self.row("Scope:", &format!("{}; policy {}", words::scope(report), report.policy.name()));
        for note in &report.scope.skipped {
            self.row("Skipped:", &format!("module {}: {}", note.module, note.reason));
        }
        for note in &report.scope.whole {
            self.row("Whole:", &format!("all of module {} was analysed, because {}", note.module, note.reason));
        }
    }

    fn totals(&mut self, report: &Report) {
        let totals = &report.totals;
        let reported = totals.statuses.values().sum::<u32>() + totals.contradicted;
        if reported + totals.skipped > 0 {
            let contradicted = Some(("contradicted", &totals.contradicted)).filter(|(_, number)| **number > 0);
            let statuses =
                listing(totals.statuses.iter().map(|(name, number)| (name.as_str(), number)).chain(contradicted));
            let statuses = if reported > 0 { format!(" ({statuses})") } else { String::new() };
            let skipped = if totals.skipped > 0 {
                format!("; {} more could not change the verdict", totals.skipped)
            } else {
                String::new()
            };
            self.row("Mutants:", &format!("{reported}{statuses}{skipped}"));
        }
        if !totals.kills.is_empty() {
            self.row("Kills:", &listing(&totals.kills));
        }
        if !totals.states.is_empty() {
            self.row("Methods:", &format!("{} ({})", report.methods.len(), listing(&totals.states)));
        }
        for (reason, excluded) in &totals.excluded {
            let mutants = if excluded.mutants > 0 {
                format!(" with {}", count(excluded.mutants, "mutant"))
            } else {
                String::new()
            };
            self.row("Excluded:", &format!("{}{mutants}: {reason}", count(excluded.methods, "method")));
        }
        if !report.suppressions.is_empty() {
            let mutants: u32 = report.suppressions.iter().map(|suppression| suppression.mutants).sum();
            self.row(
                "Ignored:",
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
            let hint = if debt.fixed + debt.gone > 0 { ". Record the baseline again to tighten it." } else { "" };
            self.row("Baseline:", &format!("{}{hint}", listing(counts)));
        }
    }

    fn notes(&mut self, report: &Report) {
        let fixed = report
            .methods
            .iter()
            .filter(|it| it.baseline.as_ref().is_some_and(|debt| debt.status == DebtStatus::Fixed));
        self.noted("Fixed since the baseline", fixed.collect(), words::numbers);
        let weak = report.methods.iter().filter(|method| !method.passes_only_by.is_empty());
        self.noted(
            "Passing only thanks to exceptions or deadlines, not to assertions",
            weak.collect(),
            words::weak_kills,
        );
        if !report.warnings.is_empty() {
            self.add(Level::Info, "");
        }
        report.warnings.iter().for_each(|warning| self.add(Level::Warning, warning));
    }

    fn noted(&mut self, title: &str, methods: Vec<&Method>, note: fn(&Method) -> String) {
        if !methods.is_empty() {
            self.add(Level::Info, "");
            self.add(Level::Info, &format!("{title} ({}):", methods.len()));
        }
        for method in methods.iter().take(MAX_NOTED) {
            self.add(Level::Info, &format!("  {}  {}  ({})", words::place(method), method.label, note(method)));
        }
        self.rest(Level::Info, methods.len(), MAX_NOTED);
    }

    fn rest(&mut self, level: Level, all: usize, shown: usize) {
        if all > shown {
            self.add(level, &format!("  and {} more, listed in report.json", all - shown));
        }
    }

    fn methods(&mut self, title: &str, methods: &[&Method]) {
        if !methods.is_empty() {
            self.add(Level::Info, "");
            self.add(Level::Warning, &format!("{title} ({}), worst first:", methods.len()));
        }
        methods.iter().take(MAX_METHODS).for_each(|method| self.method(method));
        self.rest(Level::Warning, methods.len(), MAX_METHODS);
    }

    fn method(&mut self, method: &Method) {
        self.add(Level::Info, "");
        self.add(Level::Warning, &format!("{}  {}", words::place(method), method.label));
        for text in [Some(words::numbers(method)), words::debt(method), words::advice(method)].into_iter().flatten() {
            self.add(Level::Warning, &format!("  {text}"));
        }
        for mutant in &method.mutants {
            let fate = match mutant.counts {
                Counts::Survived => "survived",
                Counts::Uncovered => "uncovered",
                Counts::Open => "open",
                Counts::Detected | Counts::LeftOut | Counts::Skipped => continue,
            };
            self.add(Level::Warning, &format!("    {fate:<10}line {}: {}", mutant.line, words::change(mutant)));
        }
    }
}
