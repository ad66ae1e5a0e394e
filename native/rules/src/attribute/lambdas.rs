//! `lambdas = fold`: each lambda's mutants and its C − 1 go to the function around it.

use crate::{
    reason::Rule,
    scoring_unit::{ScoringUnit, roots_of},
};

pub(crate) fn fold(units: &mut Vec<ScoringUnit>) {
    let mut folded = vec![false; units.len()];
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let measured = |unit: &ScoringUnit| unit.facts.complexity.filter(|_| unit.excluded.is_none());
        let (Some(own), Some(outer)) = (measured(&units[position]), measured(&units[root])) else { continue };
        if root == position {
            continue;
        }
        let lambda = std::mem::take(&mut units[position]);
        folded[position] = true;
        let owner = &mut units[root];
        owner.facts.complexity = Some(outer.saturating_add(own.saturating_sub(1)));
        owner.facts.lines.extend(&lambda.facts.lines);
        owner.facts.lines.sort_unstable();
        owner.facts.lines.dedup();
        owner.adjust(Rule::FoldLambdas).moved_in += lambda.live().count() as u32;
        for (rule, adjustment) in &lambda.adjustments {
            *owner.adjust(*rule) += *adjustment;
        }
        let name = format!("{}.{}", lambda.facts.id.class, lambda.facts.id.name);
        for mut judged in lambda.mutants {
            judged.lambda = Some(name.as_str().into());
            owner.mutants.push(judged);
        }
    }
    let mut folded = folded.into_iter();
    units.retain(|_| folded.next() == Some(false));
}
