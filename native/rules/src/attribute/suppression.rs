//! Leaves out the mutants that a comment suppresses.

use std::collections::{BTreeMap, HashMap};

use crate::{
    diff::Diff,
    facts::{MethodFlag, SourceFacts, Suppression, short_mutator_name},
    report::SuppressionUse,
    scoring_unit::{Dropped, ScoringUnit},
    text::Text,
};

impl Suppression {
    fn names(&self, mutator: &str) -> bool {
        self.mutators.is_empty()
            || self.mutators.iter().any(|name| short_mutator_name(name).eq_ignore_ascii_case(mutator))
    }
}

/// Drops the suppressed mutants. Returns every suppression with its use, and adds warnings.
pub(crate) fn apply(
    units: &mut [ScoringUnit],
    sources: &BTreeMap<Text, SourceFacts>,
    diff: Option<&Diff>,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let mut by_file: HashMap<Text, Vec<&mut ScoringUnit>> = HashMap::new();
    for unit in units {
        let file = unit.facts.file.clone();
        if let Some(file) = file.filter(|file| sources.get(file).is_some_and(|it| !it.suppressions.is_empty())) {
            by_file.entry(file).or_default().push(unit);
        }
    }
    let mut uses = Vec::new();
    for (file, source) in sources {
        let Some(units) = by_file.get_mut(file) else { continue };
        for suppression in &source.suppressions {
            let at = format!("{file}:{}", suppression.line);
            let Some(reason) = &suppression.reason else {
                warnings.push(format!("{at}: this suppression has no effect, because it gives no reason. Add \"-- why the mutant cannot be detected\"."));
                continue;
            };
            let mutants = suppress(units, suppression, reason);
            if mutants == 0 && was_analysed(units, suppression.target) {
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
                changed_line: diff.and_then(|diff| {
                    [suppression.line, suppression.target].into_iter().find(|&line| diff.has(file, line))
                }),
            });
        }
    }
    uses
}

fn suppress(units: &mut [&mut ScoringUnit], suppression: &Suppression, reason: &Text) -> u32 {
    let mut count = 0;
    for judged in units.iter_mut().flat_map(|unit| &mut unit.mutants) {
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
fn was_analysed(units: &[&mut ScoringUnit], line: u32) -> bool {
    let analysed = |unit: &&mut ScoringUnit| {
        unit.facts.is(MethodFlag::Touched)
            && !unit.facts.is(MethodFlag::Untargeted)
            && !unit.facts.is(MethodFlag::PitExcluded)
    };
    let mut on_line = units.iter().filter(|unit| unit.facts.lines.contains(&line)).peekable();
    if on_line.peek().is_some() { on_line.any(analysed) } else { units.iter().any(analysed) }
}
