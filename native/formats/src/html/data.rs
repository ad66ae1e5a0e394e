//! The results in the compact form that `page/model.js` reads: rows of numbers that point into a table of texts.

use std::{
    collections::{BTreeMap, HashMap},
    io::{self, Write},
};

use mutcrap_rules::{
    report::{Counts, Method, Report, State},
    source::Functions,
};
use serde::Serialize;
use serde_json::json;

use super::{
    change, embed, excerpt,
    mutants::{self, Kind},
    table::Table,
};
use crate::{
    findings::{self, Standing, debt_status},
    project::{Project, by_path},
    stream,
    words::{self, codes, totals},
};

/// The number of a method's source element, and the first and last line of each of its parts there.
type Excerpt = (usize, Vec<(usize, usize)>);

pub(super) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let states: BTreeMap<_, _> = report.methods.iter().map(|it| (it.state.name(), it.state)).collect();
    let states = states.into_iter().map(|(name, state)| (codes::in_words(name), codes::meaning(state)));
    let overview = json!({
        "verdict": report.verdict,
        "sentence": words::verdict(report),
        "scope": words::scope(report),
        "policy": report.policy,
        "limit": report.limit,
        "versions": report.versions,
        "hasBaseline": report.baseline.is_some(),
        "isShard": report.scope.shard.is_some(),
        "problems": report.problems.iter().map(words::problem).collect::<Vec<_>>(),
        "warnings": report.warnings,
        "totals": totals::spelled(report, codes::in_words),
        "states": states.collect::<Vec<_>>(),
        "suppressions": report.suppressions,
        "change": change::of(report),
        "suppressedWhole": fingerprints(findings::changed::suppressed_whole(report)),
        "mostUndetected": fingerprints(findings::most_undetected(report)),
    });
    embed("overview", &overview, out)?;
    let excerpts = write_sources(report, project, out)?;
    let mut tables = Tables::default();
    let rows = report.methods.iter().map(|method| tables.row(method, excerpts.get(&*method.fingerprint)));
    embed("methods", &stream::array(rows), out)?;
    embed("kinds", &tables.kinds.in_order(), out)?;
    embed("texts", &tables.texts.in_order(), out)
}

fn fingerprints(methods: Vec<&Method>) -> Vec<&str> {
    methods.into_iter().map(|method| &*method.fingerprint).collect()
}

/// Embeds each file with only the lines that the page can show. Returns the excerpts by fingerprint.
fn write_sources<'a>(
    report: &'a Report,
    project: &Project,
    out: &mut impl Write,
) -> io::Result<HashMap<&'a str, Excerpt>> {
    let mut excerpts = HashMap::new();
    let shown = report.methods.iter().filter(|method| method.file.is_some() && !is_ignored(method));
    for (number, (path, methods)) in by_path(shown).into_iter().enumerate() {
        let Some(source) = project.source(&path) else { continue };
        let lines: Vec<_> = source.lines().collect();
        let mut kept = vec![""; lines.len()];
        let functions = Functions::of(&path, &source);
        for method in methods {
            let Some(spans) = excerpt::of(method, &functions, lines.len()) else { continue };
            spans.iter().for_each(|&(first, last)| kept[first - 1..last].copy_from_slice(&lines[first - 1..last]));
            excerpts.insert(&*method.fingerprint, (number, spans));
        }
        embed(&format!("source-{number}"), &kept.join("\n"), out)?;
    }
    Ok(excerpts)
}

/// With `since` or a shard, these are nearly all of a project, and their source would be nearly all of the page.
fn is_ignored(method: &Method) -> bool {
    method.state == State::Excluded && method.mutants.is_empty()
}

#[derive(Default)]
struct Tables {
    texts: Table<String>,
    kinds: Table<Kind>,
}

impl Tables {
    /// `Row` in `page/model.js` names the parts.
    fn row<'a>(&mut self, method: &'a Method, excerpt: Option<&'a Excerpt>) -> impl Serialize + use<'a> {
        let texts = [
            &*method.module,
            &method.class,
            method.file.as_deref().unwrap_or_default(),
            &words::parameters(method),
            &codes::in_words(method.state.name()),
            &method.shown_score().unwrap_or_default(),
            &method.shown_limit(),
            &words::advice(method).unwrap_or_default(),
            &words::debt(method).unwrap_or_default(),
            &notes(method, excerpt).join("\n"),
            // Most labels end in the name, and then it need not be stored twice.
            if method.label.strip_suffix(&*method.name).is_some_and(|it| it.ends_with('.')) {
                ""
            } else {
                &method.name
            },
        ];
        let texts = texts.map(|text| self.texts.number(text));
        let uncovered = method.mutants.iter().filter(|mutant| mutant.counts == Counts::Uncovered).count() as u32;
        let counts = [method.detected, method.counted, uncovered, method.open, method.skipped];
        let mut kind = |mutant| self.kinds.number(&mutants::kind(mutant, &mut self.texts));
        let mutants: Vec<_> = method.mutants.iter().flat_map(|it| [it.line as usize, kind(it)]).collect();
        let weak = u8::from(!method.passes_only_by.is_empty());
        let gate = (Standing::of(method), debt_status(method), weak, method.at_least() as f32);
        // A constructor's first line of code can be a field's, far from its declaration.
        let declared = excerpt.filter(|_| excerpt::is_constructor(method)).and_then(|(_, spans)| spans.first());
        let line = declared.map(|&(first, _)| first as u32).or(method.line);
        let bounds: Vec<_> = match excerpt {
            Some((_, spans)) => spans.iter().flat_map(|&(first, last)| [first, last]).collect(),
            None => method.line.into_iter().chain(method.last_line).map(|line| line as usize).collect(),
        };
        let source = excerpt.map(|&(source, _)| source);
        (&method.fingerprint, &method.label, texts, gate, line, method.complexity, counts, source, bounds, mutants)
    }
}

fn notes(method: &Method, excerpt: Option<&Excerpt>) -> Vec<String> {
    let mut notes = Vec::from_iter(words::unscored(method));
    if !method.passes_only_by.is_empty() {
        notes.push("It passes only with kills by a deadline, which depend on load.".to_owned());
    }
    if let Some(entry) = method.baseline.as_ref().and_then(|debt| debt.recorded_as.as_ref()) {
        let module = if entry.module == method.module { String::new() } else { format!(" of module {}", entry.module) };
        notes.push(format!("The baseline has it as {}.{}{module}.", entry.class, entry.name));
    }
    notes.extend(words::adjustments(method));
    if excerpt.is_some_and(|(_, spans)| spans.len() > 1) {
        notes.push("Its code lies in several places, because the compiler puts initialisers into it.".to_owned());
    }
    if excerpt.is_none() && !is_ignored(method) {
        let cause = match (&method.file, method.line) {
            (None, _) => "Its source file was not found.",
            (Some(_), None) => "Its class file names no source lines.",
            (Some(_), Some(_)) => "Its source file is missing, or has changed since the analysis.",
        };
        notes.push(cause.to_owned());
    }
    notes
}
