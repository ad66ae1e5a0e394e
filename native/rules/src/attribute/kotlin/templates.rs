//! An inline suspend function has a second body, from which the compiler copies. Nobody wrote it, and it never runs.

use crate::{facts::MethodId, reason::Rule, scoring_unit::ScoringUnit};

pub(super) const SUFFIX: &str = "$$forInline";

fn written(id: &MethodId) -> Option<MethodId> {
    Some(MethodId { name: id.name.strip_suffix(SUFFIX)?.into(), ..id.clone() })
}

/// Removes each second body, so that the function is gated once. Its lambdas and its dropped mutants go to the first.
pub(super) fn remove(units: &mut Vec<ScoringUnit>) {
    for template in (0..units.len()).rev() {
        let Some(id) = written(&units[template].facts.id) else { continue };
        let module = units[template].facts.module.clone();
        let is_function = |unit: &ScoringUnit| unit.facts.module == module && unit.facts.id == id;
        let Some(function) = units.iter().position(is_function) else { continue };
        units[function].adjust(Rule::InlineTemplate).dropped += units[template].mutants.len() as u32;
        let removed = units.remove(template).facts.id;
        for lambda in units.iter_mut().filter(|it| it.facts.module == module) {
            if lambda.facts.owner.as_ref() == Some(&removed) {
                lambda.facts.owner = Some(id.clone());
            }
        }
    }
}
