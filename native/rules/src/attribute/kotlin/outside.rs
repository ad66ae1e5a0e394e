//! An inline function never runs itself. If its callers lie outside the analysis, that says nothing of its tests.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::{
    callers::OutsideCall,
    policy::Treatment,
    reason::Exclusion,
    scoring_unit::{ScoringUnit, roots_of},
    text::Text,
};

/// Takes those of the called functions out of scope that no test here reaches, with their lambdas. Returns their
/// labels, each with the file of a caller.
pub(crate) fn leave_out<'a>(units: &mut [ScoringUnit], calls: &'a [OutsideCall]) -> BTreeMap<String, &'a Text> {
    let mut left_out = BTreeMap::new();
    if calls.is_empty() {
        return left_out;
    }
    let callers: HashMap<_, _> = calls.iter().map(|call| ((&call.module, &call.method), &call.from)).collect();
    let roots = roots_of(units);
    let is_reached = |unit: &ScoringUnit| unit.live().any(|judged| judged.treatment != Treatment::Uncovered);
    let reached: HashSet<_> = units.iter().zip(&roots).filter(|it| is_reached(it.0)).map(|it| *it.1).collect();
    for (position, root) in roots.into_iter().enumerate().filter(|(_, root)| !reached.contains(root)) {
        let function = &units[root];
        let caller = callers.get(&(&function.facts.module, &function.facts.id)).copied();
        if let Some(caller) = caller.filter(|_| units[position].excluded.is_none()) {
            left_out.insert(function.label.clone(), caller);
            units[position].excluded = Some(Exclusion::OutOfScope);
        }
    }
    left_out
}
