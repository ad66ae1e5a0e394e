//! Folds a lambda, or another part of a method, into the method around it: that gets its mutants and its C − 1.

use std::collections::HashMap;

use crate::{
    facts::MethodFacts,
    reason::Rule,
    scoring_unit::{ScoringUnit, roots_of},
};

pub(crate) fn fold(units: &mut Vec<ScoringUnit>, rule: Rule, wanted: impl Fn(&MethodFacts) -> bool) {
    let mut folded = vec![false; units.len()];
    let mut moved = HashMap::new();
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let measured = |unit: &ScoringUnit| unit.facts.complexity.filter(|_| unit.excluded.is_none());
        let (Some(own), Some(outer)) = (measured(&units[position]), measured(&units[root])) else { continue };
        if root == position || !wanted(&units[position].facts) {
            continue;
        }
        let lambda = std::mem::take(&mut units[position]);
        folded[position] = true;
        let owner = &mut units[root];
        owner.facts.complexity = Some(outer.saturating_add(own.saturating_sub(1)));
        owner.facts.lines.extend(&lambda.facts.lines);
        owner.facts.lines.sort_unstable();
        owner.facts.lines.dedup();
        owner.adjust(rule).moved_in += lambda.live().count() as u32;
        for (rule, adjustment) in &lambda.adjustments {
            *owner.adjust(*rule) += *adjustment;
        }
        // A lambda in the folded part now lies in its owner.
        let (part, whole) = (Some(lambda.facts.id.clone()), Some(owner.facts.id.clone()));
        moved.insert((lambda.facts.module.clone(), part), whole);
        let name = format!("{}.{}", lambda.facts.id.class, lambda.facts.id.name);
        for mut judged in lambda.mutants {
            judged.lambda = Some(name.as_str().into());
            owner.mutants.push(judged);
        }
    }
    let mut folded = folded.into_iter();
    units.retain(|_| folded.next() == Some(false));
    for facts in units.iter_mut().map(|unit| &mut unit.facts).filter(|facts| facts.owner.is_some()) {
        if let Some(owner) = moved.get(&(facts.module.clone(), facts.owner.clone())) {
            facts.owner.clone_from(owner);
        }
    }
}
