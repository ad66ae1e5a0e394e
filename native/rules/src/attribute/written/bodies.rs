//! Methods that hold what an author wrote though they are synthetic, and those that hold nothing though they have a name.

use std::collections::HashMap;

use crate::{
    facts::{MethodFacts, MethodFlag, MethodId},
    names::woven_from,
    scoring_unit::{ScoringUnit, owners},
    text::Text,
};

/// AspectJ moves the code under an around advice into a method of its own.
pub(in crate::attribute) fn is_woven_body(facts: &MethodFacts) -> bool {
    woven_from(&facts.id.name).is_some()
}

/// Takes back JaCoCo's verdict on the bodies that it filters only for being synthetic.
pub(in crate::attribute) fn reveal(units: &mut [ScoringUnit]) {
    let mut by_name: HashMap<(Text, Text, Text), Vec<(MethodId, Option<u32>)>> = HashMap::new();
    if units.iter().any(|unit| is_woven_body(&unit.facts)) {
        for MethodFacts { module, id, lines, .. } in units.iter().map(|unit| &unit.facts) {
            let key = (module.clone(), id.class.clone(), id.name.clone());
            by_name.entry(key).or_default().push((id.clone(), lines.first().copied()));
        }
    }
    for facts in units.iter_mut().map(|unit| &mut unit.facts) {
        // The part of a `@JvmMultifileClass` that one file gives is called `Facade__FileKt`.
        let in_part = facts.is(MethodFlag::Kotlin) && facts.id.class.contains("__") && !facts.id.class.contains('$');
        if facts.complexity.is_some() && (in_part || is_woven_body(facts)) {
            facts.flags.remove(&MethodFlag::Filtered);
        } else if facts.is(MethodFlag::Filtered) {
            facts.complexity = None;
        }
        if let Some(name) = woven_from(&facts.id.name) {
            let overloads = by_name.get(&(facts.module.clone(), facts.id.class.clone(), name.into()));
            // What is left of the method has the first line of its body.
            let distance = |line: Option<u32>| Some(facts.lines.first()?.abs_diff(line?));
            let nearest = overloads.into_iter().flatten().min_by_key(|(_, line)| distance(*line).unwrap_or(u32::MAX));
            facts.owner = nearest.map(|(id, _)| id.clone());
        }
    }
}

/// Removes what Kotlin's compiler made that has no line and holds nothing: continuations, adapters, forwarders, copied classes.
pub(in crate::attribute) fn remove_phantoms(units: &mut Vec<ScoringUnit>) {
    let owners = owners(units.iter().map(|unit| &unit.facts));
    let is_phantom = |unit: &ScoringUnit| {
        let facts = &unit.facts;
        let made = facts.owner.is_some() || facts.is(MethodFlag::Unwritten);
        let empty = facts.is(MethodFlag::Unwritten) || facts.is(MethodFlag::Filtered) || unit.live().next().is_none();
        let plumbing = facts.lines.is_empty() || (facts.owner.is_some() && facts.is(MethodFlag::Filtered));
        facts.is(MethodFlag::Kotlin) && made && empty && plumbing
    };
    let mut gone: Vec<_> = units.iter().map(is_phantom).collect();
    // A lambda needs all its owners, for its name and its exclusion.
    for kept in (0..units.len()).filter(|&at| !is_phantom(&units[at])) {
        std::iter::successors(owners[kept], |&at| owners[at]).take(64).for_each(|owner| gone[owner] = false);
    }
    let mut gone = gone.into_iter();
    units.retain(|_| gone.next() == Some(false));
}
