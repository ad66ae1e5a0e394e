//! `lambdas = fold`: each lambda's mutants and its C − 1 go to the function around it.

use crate::subject::{Subject, roots_of};

const RULE: &str = "fold-lambdas";

pub(crate) fn fold(subjects: &mut Vec<Subject>) {
    let mut folded = vec![false; subjects.len()];
    for (position, root) in roots_of(subjects).into_iter().enumerate() {
        let measured = |subject: &Subject| subject.facts.complexity.filter(|_| subject.excluded.is_none());
        let (Some(own), Some(outer)) = (measured(&subjects[position]), measured(&subjects[root])) else { continue };
        if root == position {
            continue;
        }
        let lambda = std::mem::take(&mut subjects[position]);
        folded[position] = true;
        let owner = &mut subjects[root];
        owner.facts.complexity = Some(outer.saturating_add(own.saturating_sub(1)));
        owner.facts.lines.extend(&lambda.facts.lines);
        owner.facts.lines.sort_unstable();
        owner.facts.lines.dedup();
        owner.adjust(RULE).moved_in += lambda.live().count() as u32;
        for (rule, adjustment) in &lambda.adjustments {
            *owner.adjust(rule) += *adjustment;
        }
        let name = format!("{}.{}", lambda.facts.id.class, lambda.facts.id.name);
        for mut judged in lambda.mutants {
            judged.lambda = Some(name.as_str().into());
            owner.mutants.push(judged);
        }
    }
    let mut folded = folded.into_iter();
    subjects.retain(|_| folded.next() == Some(false));
}
