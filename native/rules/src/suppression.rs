//! `// mutcrap:ignore Math, Increments -- reason`

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use crate::{
    Text,
    facts::{SourceFacts, Trait, short_mutator_name},
    report::SuppressionUse,
    source,
    subject::{Dropped, Subject},
};

const MARKER: &str = "mutcrap:ignore";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    /// The line of the comment.
    pub line: u32,
    /// The line whose mutants it leaves out.
    pub target: u32,
    /// Empty for all.
    pub mutators: Vec<String>,
    /// Without one, the suppression has no effect.
    pub reason: Option<Text>,
}

pub(crate) fn find(file: &str, text: &str) -> Vec<Suppression> {
    if !text.contains(MARKER) {
        return Vec::new();
    }
    let lines = source::lex(file, text);
    let parse = |(position, line): (usize, &source::Line)| {
        let rest = line.comment.as_deref()?.trim_start().strip_prefix(MARKER)?;
        if rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        let (names, reason) = rest.split_once("--").unwrap_or((rest, ""));
        // Comments that stand alone can be stacked above one line.
        let comment_only = |line: &&source::Line| line.code.is_empty() && line.comment.is_some();
        let below = lines[position..].iter().take_while(comment_only).count();
        Some(Suppression {
            line: position as u32 + 1,
            target: (position + below) as u32 + 1,
            mutators: names.split([',', ' ', '\t']).filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            reason: Some(reason.trim()).filter(|reason| !reason.is_empty()).map(Text::from),
        })
    };
    lines.iter().enumerate().filter_map(parse).collect()
}

impl Suppression {
    fn names(&self, mutator: &str) -> bool {
        self.mutators.is_empty()
            || self.mutators.iter().any(|name| short_mutator_name(name).eq_ignore_ascii_case(mutator))
    }
}

/// Drops the suppressed mutants. Returns every suppression with its use, and adds warnings.
pub(crate) fn apply(
    subjects: &mut [Subject],
    sources: &BTreeMap<Text, SourceFacts>,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let mut by_file: HashMap<Text, Vec<&mut Subject>> = HashMap::new();
    for subject in subjects {
        let file = subject.facts.file.clone();
        if let Some(file) = file.filter(|file| sources.get(file).is_some_and(|it| !it.suppressions.is_empty())) {
            by_file.entry(file).or_default().push(subject);
        }
    }
    let mut uses = Vec::new();
    for (file, source) in sources {
        let Some(subjects) = by_file.get_mut(file) else { continue };
        for suppression in &source.suppressions {
            let at = format!("{file}:{}", suppression.line);
            let Some(reason) = &suppression.reason else {
                warnings.push(format!("{at}: this suppression has no effect, because it gives no reason. Add \"-- why the mutant cannot be detected\"."));
                continue;
            };
            let mutants = suppress(subjects, suppression, reason);
            if mutants == 0 && was_analysed(subjects, suppression.target) {
                warnings.push(format!(
                    "{at}: this suppression matches no mutant on line {}. Correct or remove it.",
                    suppression.target
                ));
            }
            let mutators = suppression.mutators.clone();
            uses.push(SuppressionUse {
                file: file.clone(),
                line: suppression.line,
                mutators,
                reason: reason.clone(),
                mutants,
            });
        }
    }
    uses
}

fn suppress(subjects: &mut [&mut Subject], suppression: &Suppression, reason: &Text) -> u32 {
    let mut count = 0;
    for judged in subjects.iter_mut().flat_map(|subject| &mut subject.mutants) {
        let mutation = &judged.mutant.mutation;
        if judged.dropped.is_none() && mutation.line == suppression.target && suppression.names(mutation.mutator_name())
        {
            judged.dropped = Some(Dropped::Suppressed { reason: reason.clone() });
            count += 1;
        }
    }
    count
}

/// Whether PIT looked for mutants on `line`. Where it did not, an unused suppression says nothing.
fn was_analysed(subjects: &[&mut Subject], line: u32) -> bool {
    let analysed = |subject: &&mut Subject| {
        subject.facts.is(Trait::Touched)
            && !subject.facts.is(Trait::Untargeted)
            && !subject.facts.is(Trait::PitExcluded)
    };
    let mut on_line = subjects.iter().filter(|subject| subject.facts.lines.contains(&line)).peekable();
    if on_line.peek().is_some() { on_line.any(analysed) } else { subjects.iter().any(analysed) }
}
