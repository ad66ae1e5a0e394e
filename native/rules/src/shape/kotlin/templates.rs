//! An inline suspend function has a second body, from which the compiler copies. Nobody wrote it, and it never runs.

use crate::{facts::MethodId, subject::Subject};

pub(super) const RULE: &str = "inline-template";
pub(super) const SUFFIX: &str = "$$forInline";

fn written(id: &MethodId) -> Option<MethodId> {
    Some(MethodId { name: id.name.strip_suffix(SUFFIX)?.into(), ..id.clone() })
}

/// Removes each second body, so that the function is gated once. Its lambdas and its dropped mutants go to the first.
pub(super) fn remove(subjects: &mut Vec<Subject>) {
    for template in (0..subjects.len()).rev() {
        let Some(id) = written(&subjects[template].facts.id) else { continue };
        let module = subjects[template].facts.module.clone();
        let is_function = |subject: &Subject| subject.facts.module == module && subject.facts.id == id;
        let Some(function) = subjects.iter().position(is_function) else { continue };
        subjects[function].adjust(RULE).dropped += subjects[template].mutants.len() as u32;
        let removed = subjects.remove(template).facts.id;
        for lambda in subjects.iter_mut().filter(|it| it.facts.module == module) {
            if lambda.facts.owner.as_ref() == Some(&removed) {
                lambda.facts.owner = Some(id.clone());
            }
        }
    }
}
