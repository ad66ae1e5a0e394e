//! Methods that hold what an author wrote though they are synthetic, and those that hold nothing though they have a name.

use std::collections::{HashMap, HashSet};

use crate::{
    facts::{MethodFacts, MethodFlag, MethodId},
    names::woven_from,
    reason::Rule,
    scoring_unit::{ScoringUnit, outwards, owners},
    text::Text,
};

/// AspectJ moves the code under an around advice into a method of its own.
pub(in crate::attribute) fn is_woven_body(facts: &MethodFacts) -> bool {
    woven_from(&facts.id.name).is_some()
}

/// Takes back JaCoCo's verdict on the bodies that it filters only for being synthetic.
pub(in crate::attribute) fn reveal(units: &mut [ScoringUnit]) {
    let mut by_name: HashMap<(Text, Text, Text), Vec<MethodId>> = HashMap::new();
    if units.iter().any(|unit| is_woven_body(&unit.facts)) {
        for MethodFacts { module, id, .. } in units.iter().map(|unit| &unit.facts) {
            let key = (module.clone(), id.class.clone(), id.name.clone());
            by_name.entry(key).or_default().push(id.clone());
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
            // The body takes the method's parameters, between its receiver and the join point.
            let shared = |id: &&MethodId| {
                let parameters = id.descriptor.trim_start_matches('(').split(')').next().unwrap_or_default();
                facts.id.descriptor.contains(&format!("{parameters}Lorg/aspectj/")).then_some(parameters.len())
            };
            facts.owner = overloads.into_iter().flatten().max_by_key(shared).cloned();
        }
    }
    mark_static_forwarders(units);
    // What is left of a method whose whole body was moved stands on line 1.
    for (body, owner) in owners(units.iter().map(|unit| &unit.facts)).into_iter().enumerate() {
        if let Some(owner) = owner.filter(|&at| is_woven_body(&units[body].facts) && units[at].facts.lines == [1]) {
            units[owner].drop_where(|_, _| Some(Rule::CompilerGenerated));
            (units[owner].facts.line, units[owner].facts.lines) = (units[body].facts.line, Vec::new());
        }
    }
}

/// For `@JvmStatic`, a class gets a method that only calls its companion's, on a line of that function.
fn mark_static_forwarders(units: &mut [ScoringUnit]) {
    let of_companions = units.iter().map(|unit| &unit.facts).filter_map(|facts| {
        let id = MethodId { class: facts.id.class.strip_suffix("$Companion")?.into(), ..facts.id.clone() };
        Some((id, facts.lines.first()?.saturating_sub(1)..=*facts.lines.last()?))
    });
    let of_companions: HashMap<_, _> = of_companions.collect();
    for facts in units.iter_mut().map(|unit| &mut unit.facts).filter(|facts| facts.complexity == Some(1)) {
        if of_companions.get(&facts.id).is_some_and(|lines| matches!(&facts.lines[..], [line] if lines.contains(line)))
        {
            facts.flags.insert(MethodFlag::Unwritten);
        }
    }
}

/// Removes what Kotlin's compiler made that has no line and holds nothing: continuations, adapters, forwarders, copied classes.
pub(in crate::attribute) fn remove_phantoms(units: &mut Vec<ScoringUnit>) {
    let owners = owners(units.iter().map(|unit| &unit.facts));
    let moved =
        units.iter().filter_map(|it| Some((&it.facts.id.class, it.facts.id.name.strip_suffix("$suspendImpl")?)));
    let moved: HashSet<_> = moved.collect();
    let is_phantom = |unit: &ScoringUnit| {
        let facts = &unit.facts;
        let made = facts.owner.is_some()
            || facts.is(MethodFlag::Unwritten)
            || moved.contains(&(&facts.id.class, &*facts.id.name));
        let empty = facts.is(MethodFlag::Unwritten) || facts.is(MethodFlag::Filtered) || unit.live().next().is_none();
        let plumbing = facts.lines.is_empty() || (facts.owner.is_some() && facts.is(MethodFlag::Filtered));
        facts.is(MethodFlag::Kotlin) && made && empty && plumbing
    };
    let mut gone: Vec<_> = units.iter().map(is_phantom).collect();
    // A lambda needs all its owners, for its name and its exclusion.
    for kept in (0..units.len()).filter(|&at| !is_phantom(&units[at])) {
        outwards(&owners, owners[kept]).for_each(|owner| gone[owner] = false);
    }
    let mut gone = gone.into_iter();
    units.retain(|_| gone.next() == Some(false));
}
