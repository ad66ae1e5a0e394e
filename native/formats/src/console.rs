//! The summary that a person reads at the end of a build.

use mutcrap_rules::report::{DebtStatus, Gate, Method, Mutant, Report, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    findings::{self, changed},
    words,
};

/// More would bury the verdict; `report.json` has them all.
const MAX_METHODS: usize = 200;
const MAX_CHANGED: usize = 200;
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

/// The verdict and its cause in one line.
pub fn verdict(report: &Report) -> Line {
    let level = if matches!(report.verdict, Verdict::Passed | Verdict::Partial) { Level::Info } else { Level::Error };
    Line::new(level, &words::verdict(report))
}

/// Everything that comes before the verdict: scope, totals, the change, notes, then the offenders, worst first.
pub fn summary(report: &Report) -> Vec<Line> {
    let mut out = Console(Vec::new());
    for row in words::totals::rows(report) {
        out.add(Level::Info, &row.to_string());
    }
    let decides = report.scope.shard.is_none();
    let changed = if decides { changed::undetected(report) } else { Vec::new() };
    if decides {
        out.suppressions(report);
        out.changed(&changed);
    }
    out.notes(report);
    if decides {
        let listed = changed.len() <= MAX_CHANGED;
        out.methods("Undecided", &report.worst_first(Gate::Undecided), listed);
        out.methods("Above the limit", &report.worst_first(Gate::Fail), listed);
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

    fn suppressions(&mut self, report: &Report) {
        let lines = words::changed::suppressions(report);
        if !lines.is_empty() {
            self.add(Level::Info, "");
            self.add(
                Level::Warning,
                if report.diff.is_some() { "Suppressed in this change:" } else { "Suppressed whole:" },
            );
        }
        lines.iter().take(MAX_CHANGED).for_each(|line| self.add(Level::Warning, &format!("  {line}")));
        self.rest(Level::Warning, lines.len(), MAX_CHANGED);
    }

    fn changed(&mut self, mutants: &[(&Method, &Mutant)]) {
        if !mutants.is_empty() {
            self.add(Level::Info, "");
            self.add(Level::Warning, &format!("Undetected on changed lines ({}):", mutants.len()));
        }
        for of_method in mutants[..mutants.len().min(MAX_CHANGED)].chunk_by(|(a, _), (b, _)| std::ptr::eq(*a, *b)) {
            self.heading(of_method[0].0);
            of_method.iter().for_each(|(method, mutant)| self.mutant(method, mutant));
        }
        self.rest(Level::Warning, mutants.len(), MAX_CHANGED);
    }

    fn notes(&mut self, report: &Report) {
        let fixed = report
            .methods
            .iter()
            .filter(|it| it.baseline.as_ref().is_some_and(|debt| debt.status == DebtStatus::Fixed));
        self.noted(Level::Info, "Fixed since the baseline", fixed.collect(), words::numbers);
        let weak = report.methods.iter().filter(|method| !method.passes_only_by.is_empty());
        self.noted(
            Level::Info,
            "Passing only with kills by a deadline, which depend on load",
            weak.collect(),
            words::numbers,
        );
        self.noted(Level::Info, "Most undetected mutants", findings::most_undetected(report), words::missed);
        let mut warned = report.worst_first(Gate::Pass);
        warned.retain(|method| method.too_complex);
        self.noted(Level::Warning, "Too complex for the limit, and better split", warned, words::numbers);
        if !report.warnings.is_empty() {
            self.add(Level::Info, "");
        }
        report.warnings.iter().for_each(|warning| self.add(Level::Warning, warning));
    }

    fn noted(&mut self, level: Level, title: &str, methods: Vec<&Method>, note: fn(&Method) -> String) {
        if !methods.is_empty() {
            self.add(Level::Info, "");
            self.add(level, &format!("{title} ({}):", methods.len()));
        }
        for method in methods.iter().take(MAX_NOTED) {
            self.add(level, &format!("  {}  {}  ({})", words::place(method), method.label, note(method)));
        }
        self.rest(level, methods.len(), MAX_NOTED);
    }

    fn rest(&mut self, level: Level, all: usize, shown: usize) {
        if all > shown {
            self.add(level, &format!("  and {} more, listed in report.json", all - shown));
        }
    }

    /// With `listed`, all undetected mutants on changed lines stand above.
    fn methods(&mut self, title: &str, methods: &[&Method], listed: bool) {
        if !methods.is_empty() {
            self.add(Level::Info, "");
            self.add(Level::Warning, &format!("{title} ({}), worst first:", methods.len()));
        }
        methods.iter().take(MAX_METHODS).for_each(|method| self.method(method, listed));
        self.rest(Level::Warning, methods.len(), MAX_METHODS);
    }

    fn method(&mut self, method: &Method, listed: bool) {
        self.heading(method);
        for text in [Some(words::numbers(method)), words::debt(method), words::advice(method)].into_iter().flatten() {
            self.add(Level::Warning, &format!("  {text}"));
        }
        let (above, rest): (Vec<_>, Vec<_>) = words::mutants::undetected(method).partition(|it| listed && it.in_diff);
        if !above.is_empty() {
            self.add(
                Level::Warning,
                &format!("    {} on changed lines, listed above", words::count(above.len(), "mutant")),
            );
        }
        rest.into_iter().for_each(|mutant| self.mutant(method, mutant));
    }

    fn heading(&mut self, method: &Method) {
        self.add(Level::Info, "");
        self.add(Level::Warning, &format!("{}  {}", words::place(method), method.label));
    }

    fn mutant(&mut self, method: &Method, mutant: &Mutant) {
        for line in words::mutants::explained(method, mutant) {
            self.add(Level::Warning, &format!("    {line}"));
        }
    }
}
