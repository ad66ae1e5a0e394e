//! The summary that a person reads at the end of a build.

use mutcrap_rules::report::{DebtStatus, Gate, Method, Report, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use crate::words;

/// More would bury the verdict; `report.json` has them all.
const MAX_METHODS: usize = 200;
const MAX_NOTED: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Info,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Line {
    pub level: Level,
    pub text: String,
}

impl Line {
    /// Control characters are escaped, so that users' text cannot drive the terminal or forge a line.
    pub fn new(level: Level, text: &str) -> Self {
        Self { level, text: words::visible(text) }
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
    for row in words::totals::rows(report) {
        out.add(Level::Info, &row.to_string());
    }
    out.notes(report);
    if report.scope.shard.is_none() {
        out.methods("Undecided", &report.worst_first(Gate::Undecided));
        out.methods("Above the limit", &report.worst_first(Gate::Fail));
    }
    for problem in &report.problems {
        out.add(Level::Info, "");
        for line in words::problem(problem).lines() {
            out.add(Level::Error, &line.replace('\t', "    "));
        }
    }
    out.0
}

struct Console(Vec<Line>);

impl Console {
    fn add(&mut self, level: Level, text: &str) {
        self.0.push(Line::new(level, text));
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
        for mutant in words::mutants::undetected(method) {
            self.add(Level::Warning, &format!("    {}", words::mutants::row(mutant)));
        }
    }
}
