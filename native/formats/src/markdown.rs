//! A summary that fits a pull-request comment.
//!
//! Users' text stands only in code spans and fenced blocks: anywhere else GitHub would turn it into mentions, links
//! and emoji, however it is escaped.

use mutcrap_rules::report::{DebtStatus, Method, Mutant, Problem, Report, Verdict};

use crate::{
    findings::{self, Finding, Standing, changed, debt_status},
    words::{self, mutants, totals},
};

/// What each section may take, in bytes. Their sum leaves room for the rest in GitHub's 65,536 characters.
const PROBLEMS: usize = 5_000;
const SUPPRESSIONS: usize = 3_000;
const CHANGED: usize = 11_000;
const OFFENDERS: usize = 16_000;
const UNDECIDED: usize = 4_000;
const MUTANTS: usize = 9_000;
const ASIDE: usize = 2_000;
const FILES: usize = 1_000;
/// No single name or line may use up a section.
const MAX_TEXT: usize = 400;

pub(crate) fn text(report: &Report) -> String {
    let mark = match report.verdict {
        Verdict::Passed => '✅',
        Verdict::Failed => '❌',
        Verdict::Undecided => '❓',
        Verdict::Partial => '🧩',
    };
    let mut sections = vec![
        format!("### {mark} mutcrap {}", words::verdict_with(report, code)),
        format!("Scope: {}", code(&words::scope(report))),
    ];
    let problems: Vec<_> = report.problems.iter().map(problem_lines).collect();
    sections.extend(block(problems.concat(), PROBLEMS));

    // As on the console, a shard names no offenders.
    if report.scope.shard.is_none() {
        let title = if report.diff.is_some() { "Suppressed in this change" } else { "Suppressed whole" };
        let open = [
            (title, block(words::changed::suppressions(report), SUPPRESSIONS)),
            ("Undetected on changed lines", block(explained(&changed::undetected(report)), CHANGED)),
            ("Most undetected mutants", noted(findings::most_undetected(report).into_iter(), words::missed)),
        ];
        sections.extend(open.into_iter().filter_map(|(title, body)| Some(format!("**{title}**\n\n{}", body?))));
    }
    let findings: Vec<_> = findings::all(report).into_iter().filter(|finding| !finding.provisional).collect();
    let with = |standing| findings.iter().filter(|it| it.standing == standing).map(|it| it.method).collect::<Vec<_>>();
    for (title, standing, room) in [
        ("Above the limit", Standing::Fail, OFFENDERS),
        ("Undecided", Standing::Undecided, UNDECIDED),
        ("Too complex", Standing::Warn, ASIDE),
    ] {
        sections.extend(table(&with(standing), room).map(|table| format!("**{title}, worst first**\n\n{table}")));
    }
    let fixed = report.methods.iter().filter(|method| debt_status(method) == Some(DebtStatus::Fixed));
    let weak = report.methods.iter().filter(|method| !method.passes_only_by.is_empty());
    let others =
        if report.diff.is_some() { "Undetected on other lines of these methods" } else { "Undetected mutants" };
    let folded = [
        (others, block(explained(&of_offenders(&findings)), MUTANTS)),
        ("Known debt", noted(with(Standing::Known).into_iter(), words::numbers)),
        ("Fixed since the baseline", noted(fixed, words::numbers)),
        ("Passing only with kills by a deadline", noted(weak, words::numbers)),
        ("Changed files that were not followed", block(report.scope.unfollowed.clone(), FILES)),
        ("Warnings", block(report.warnings.clone(), ASIDE)),
        ("Totals", block(totals::rows(report).iter().map(ToString::to_string).collect(), ASIDE)),
    ];
    for (title, body) in folded {
        sections.extend(body.map(|body| format!("<details><summary>{title}</summary>\n\n{body}\n\n</details>")));
    }
    sections.join("\n\n") + "\n"
}

/// A long log of one module must not crowd out the next module.
fn problem_lines(problem: &Problem) -> Vec<String> {
    const SHOWN: usize = 12;
    let text = words::problem(problem).replace('\t', "    ");
    let cut = text.lines().count().saturating_sub(SHOWN);
    let note = (cut > 0).then(|| format!("({} in report.json)", words::count(cut, "more line")));
    text.lines().take(SHOWN).map(str::to_owned).chain(note).collect()
}

/// The undetected mutants of failing and undecided methods, but for those on changed lines.
fn of_offenders<'a>(findings: &[Finding<'a>]) -> Vec<(&'a Method, &'a Mutant)> {
    let offenders = findings.iter().filter(|it| it.standing <= Standing::Undecided).map(|it| it.method);
    offenders
        .flat_map(|method| mutants::undetected(method).filter(|it| !it.in_diff).map(move |it| (method, it)))
        .collect()
}

/// Each method's name, with its mutants below.
fn explained(undetected: &[(&Method, &Mutant)]) -> Vec<String> {
    let mut lines = Vec::new();
    for of_method in undetected.chunk_by(|(a, _), (b, _)| std::ptr::eq(*a, *b)) {
        let (method, _) = of_method[0];
        lines.push(format!("{}  {}", words::place(method), method.label));
        let below = of_method.iter().flat_map(|(_, mutant)| mutants::explained(method, mutant));
        lines.extend(below.map(|line| format!("  {line}")));
    }
    lines
}

fn noted<'a>(methods: impl Iterator<Item = &'a Method>, note: fn(&Method) -> String) -> Option<String> {
    block(methods.map(|it| format!("{}  {}  ({})", words::place(it), it.label, note(it))).collect(), ASIDE)
}

fn table(methods: &[&Method], room: usize) -> Option<String> {
    let row = |method: &&Method| {
        let debt = words::debt(method).map(|debt| format!("<br>_{debt}_")).unwrap_or_default();
        let cells = [
            format!("{}<br>{}", code(&method.label), code(&words::place(method))),
            method.shown_score().unwrap_or_else(|| "none".to_owned()),
            method.shown_limit(),
            method.complexity.map_or("unknown".to_owned(), |complexity| complexity.to_string()),
            format!("{} of {}", method.detected, method.counted),
            words::advice(method).unwrap_or_default() + &debt,
        ];
        format!("| {} |", cells.join(" | "))
    };
    let rows = fitting(methods.iter().map(row), room);
    let head = "| Method | Score | Limit | Complexity | Detected | What to do |\n|---|--:|--:|--:|--:|---|";
    let cut = cut_note(methods.len() - rows.len(), "more method");
    (!methods.is_empty()).then(|| format!("{head}\n{}{cut}", rows.join("\n")))
}

/// A fenced block of the lines that fit.
fn block(lines: Vec<String>, room: usize) -> Option<String> {
    // A line that begins with the fence would end the block, unless it is indented by four spaces.
    let safe = |line: &String| if line.trim_start().starts_with("```") { format!("    {line}") } else { line.clone() };
    let shown = fitting(lines.iter().map(|line| safe(&shortened(line))), room);
    let cut = cut_note(lines.len() - shown.len(), "more line");
    (!lines.is_empty()).then(|| format!("```text\n{}\n```{cut}", shown.join("\n")))
}

fn fitting(lines: impl Iterator<Item = String>, mut room: usize) -> Vec<String> {
    lines.take_while(|line| room.checked_sub(line.len() + 1).inspect(|left| room = *left).is_some()).collect()
}

fn cut_note(cut: usize, noun: &str) -> String {
    if cut == 0 {
        String::new()
    } else {
        format!("\n\n_Cut to fit: {}. report.json has all._", words::count(cut, noun))
    }
}

fn shortened(text: &str) -> String {
    let text = words::visible(text);
    text.char_indices().nth(MAX_TEXT).map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

/// A code span that is also safe in a table's cell.
fn code(text: &str) -> String {
    let text = shortened(text);
    if !text.is_empty() && !text.contains(['`', '|']) {
        return format!("`{text}`");
    }
    let literal = |c: char| if c.is_ascii_punctuation() { format!("&#{};", u32::from(c)) } else { c.to_string() };
    format!("<code>{}</code>", text.chars().map(literal).collect::<String>())
}
