//! The results in the compact form that `page/model.js` reads: rows of numbers that point into a table of texts.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use mutcrap_rules::{
    facts::short_mutator_name,
    report::{Counts, Method, Mutant, Report, State},
    source::Functions,
};
use serde::Serialize;
use serde_json::json;

use super::{embed, excerpt};
use crate::{
    findings::{Standing, debt_status},
    project::{Project, by_path},
    stream,
    words::{self, mutants, totals},
};

/// The number of a method's source element, and its first and last line there.
type Excerpt = [usize; 3];

pub(super) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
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
        "totals": totals::rows(report),
        "suppressions": report.suppressions,
    });
    embed("overview", &overview, out)?;
    let excerpts = write_sources(report, project, out)?;
    let mut tables = Tables::default();
    let rows = report.methods.iter().map(|method| tables.row(method, excerpts.get(&*method.fingerprint).copied()));
    embed("methods", &stream::array(rows), out)?;
    embed("kinds", &tables.kinds.in_order(), out)?;
    embed("texts", &tables.texts.in_order(), out)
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
            let Some((first, last)) = excerpt::of(method, &functions, lines.len()) else { continue };
            kept[first - 1..last].copy_from_slice(&lines[first - 1..last]);
            excerpts.insert(&*method.fingerprint, [number, first, last]);
        }
        embed(&format!("source-{number}"), &kept.join("\n"), out)?;
    }
    Ok(excerpts)
}

/// With `since` or a shard, these are nearly all of a project, and their source would be nearly all of the page.
fn is_ignored(method: &Method) -> bool {
    method.state == State::Excluded && method.mutants.is_empty()
}

/// Distinct values, numbered as they first come.
#[derive(Default)]
struct Table<T>(HashMap<T, usize>);

impl<T: Eq + std::hash::Hash> Table<T> {
    fn number<Q: Eq + std::hash::Hash + ToOwned<Owned = T> + ?Sized>(&mut self, value: &Q) -> usize
    where
        T: std::borrow::Borrow<Q>,
    {
        let next = self.0.len();
        self.0.get(value).copied().unwrap_or_else(|| *self.0.entry(value.to_owned()).or_insert(next))
    }

    fn in_order(self) -> Vec<T> {
        let mut numbered: Vec<_> = self.0.into_iter().collect();
        numbered.sort_unstable_by_key(|(_, number)| *number);
        numbered.into_iter().map(|(value, _)| value).collect()
    }
}

#[derive(Default)]
struct Tables {
    texts: Table<String>,
    /// What mutants have in common, as the texts of their fate, its cause, their change and their mutator.
    kinds: Table<[usize; 4]>,
}

impl Tables {
    /// `Row` in `page/model.js` names the parts.
    fn row<'a>(&mut self, method: &'a Method, excerpt: Option<Excerpt>) -> impl Serialize + use<'a> {
        let texts = [
            &*method.module,
            &method.class,
            method.file.as_deref().unwrap_or_default(),
            &words::parameters(method),
            method.state.name(),
            &method.shown_score().unwrap_or_default(),
            &method.shown_limit(),
            &words::advice(method).unwrap_or_default(),
            &words::debt(method).unwrap_or_default(),
            &notes(method, excerpt.is_some()).join("\n"),
        ];
        let texts = texts.map(|text| self.texts.number(text));
        let uncovered = method.mutants.iter().filter(|mutant| mutant.counts == Counts::Uncovered).count() as u32;
        let counts = [method.detected, method.counted, uncovered, method.open + method.skipped];
        let mutants: Vec<_> = method.mutants.iter().flat_map(|it| [it.line as usize, self.kind(it)]).collect();
        let weak = u8::from(!method.passes_only_by.is_empty());
        let gate = (Standing::of(method), debt_status(method), weak, method.at_least() as f32);
        (&method.fingerprint, &method.label, texts, gate, method.line, method.complexity, counts, excerpt, mutants)
    }

    fn kind(&mut self, mutant: &Mutant) -> usize {
        let texts =
            [mutants::fate(mutant), &mutants::why(mutant), &words::change(mutant), short_mutator_name(&mutant.mutator)];
        self.kinds.number(&texts.map(|text| self.texts.number(text)))
    }
}

fn notes(method: &Method, has_excerpt: bool) -> Vec<String> {
    let mut notes = Vec::from_iter(words::unscored(method));
    if !method.passes_only_by.is_empty() {
        notes.push(format!("It passes only thanks to {}, not to assertions.", words::weak_kills(method)));
    }
    notes.extend(words::adjustments(method));
    if !has_excerpt && !is_ignored(method) {
        let cause = match (&method.file, method.line) {
            (None, _) => "Its source file was not found.",
            (Some(_), None) => "Its class file names no source lines.",
            (Some(_), Some(_)) => "Its source file is missing, or has changed since the analysis.",
        };
        notes.push(cause.to_owned());
    }
    notes
}
