//! One named rule for each kind of mutant that changes nothing the author wrote, or nothing that a test should check.

use std::collections::{BTreeMap, HashMap};

use crate::{
    facts::{LineKind, MethodFacts, MethodFlag, Mutation, Site, SourceFacts},
    names,
    reason::Rule,
    scoring_unit::ScoringUnit,
    text::Text,
};

/// Calls that only tune speed or memory, as class and method. An empty class stands for any.
const HINTS: &[(&str, &str)] = &[
    ("", "ensureCapacity"),
    ("", "trimToSize"),
    ("java.lang.System", "gc"),
    ("java.lang.Thread", "onSpinWait"),
    ("java.lang.Thread", "yield"),
    ("java.lang.ref.Reference", "reachabilityFence"),
    ("kotlinx.coroutines.YieldKt", "yield"),
];

/// The beginnings of the classes and methods that only compilers and bytecode tools call.
const TOOLS_CLASSES: &[&str] = &["kotlin.jvm.internal.", "kotlin.coroutines.jvm.internal.", "org.aspectj."];
const TOOLS_METHODS: &[&str] = &[
    "$$_hibernate_",
    "_ebean_",
    "_persistence_",
    "ajc$",
    "closeFinally",
    "constructor-impl",
    "box-impl",
    "unbox-impl",
];

fn removes_call(mutation: &Mutation) -> bool {
    matches!(mutation.mutator_name(), "VoidMethodCall" | "DroppedCall" | "LoggedCall")
}

/// Whether it takes away more than a log's message, though it lies within logging.
fn outlasts_logging(mutation: &Mutation) -> bool {
    mutation.mutator_name() == "LoggedCall"
}

/// What the instruction itself shows. It comes before the Kotlin rules, so that a copy is dropped wherever it is.
pub(in crate::attribute) fn drop_by_instruction(units: &mut [ScoringUnit]) {
    let mut bodies: HashMap<_, Vec<u32>> = HashMap::new();
    for facts in units.iter().map(|unit| &unit.facts).filter(|facts| facts.is(MethodFlag::Inline)) {
        bodies.entry((facts.id.class.clone(), facts.id.name.clone())).or_default().extend(&facts.lines);
    }
    for unit in units {
        // The compiler repeats an inline function's body in the method for its default arguments, where it never runs.
        let function = unit.facts.id.name.strip_suffix("$default");
        let body = function.and_then(|name| bodies.get(&(unit.facts.id.class.clone(), name.into())));
        unit.drop_where(|facts, mutation| match body {
            Some(body) if body.contains(&mutation.line) => Some(Rule::InlineTemplate),
            _ => by_instruction(facts, mutation, mutation.site.as_deref()?),
        });
        if let Some(body) = body {
            // Callers copy the arguments too. On a line of the body, those copies count for the function.
            unit.facts.lines.retain(|line| !body.contains(line));
            let flag = if unit.facts.lines.is_empty() { MethodFlag::Unwritten } else { MethodFlag::Inline };
            unit.facts.flags.insert(flag);
        }
    }
}

fn by_instruction(facts: &MethodFacts, mutation: &Mutation, site: &Site) -> Option<Rule> {
    let call = site.calls.as_deref().zip(site.callee.as_deref()).filter(|_| removes_call(mutation));
    let calls = |wanted: &dyn Fn(&str, &str) -> bool| call.is_some_and(|(class, name)| wanted(class, name));
    let kotlin = facts.is(MethodFlag::Kotlin);
    if site.logging && !outlasts_logging(mutation) {
        Some(Rule::Logging)
    } else if calls(&|class, name| HINTS.contains(&(class, name)) || HINTS.contains(&("", name))) {
        Some(Rule::Hint)
    } else if facts.is(MethodFlag::Inline) && calls(&|class, _| class.starts_with("kotlin.jvm.functions.")) {
        Some(Rule::InlineLambda)
    } else if kotlin && site.returns() && facts.id.descriptor.ends_with(")Lkotlin/Unit;") {
        Some(Rule::UnitReturn)
    } else if (kotlin && facts.owner.is_some() && facts.lines.is_empty() && site.origin.is_none())
        || (!kotlin && site.ignored_by.is_some() && !facts.is(MethodFlag::Filtered))
        || calls(&is_tools)
        || forwards(facts, mutation, site)
    {
        Some(Rule::CompilerGenerated)
    } else {
        None
    }
}

fn is_tools(class: &str, name: &str) -> bool {
    // Kotlin's own rules name these two. javac before 11 assigns a private field through a method such as `access$002`.
    let named = ["kotlin.jvm.internal.Intrinsics", "kotlin.jvm.internal.InlineMarker"].contains(&class);
    let assigns = name.strip_prefix("access$").is_some_and(|it| it.parse::<u32>().is_ok() && !it.ends_with("00"));
    let boxes = class.starts_with("java.lang.") && name == "valueOf";
    (!named && TOOLS_CLASSES.iter().any(|it| class.starts_with(it)))
        || TOOLS_METHODS.iter().any(|it| name.starts_with(it))
        || name.contains("_aroundBody")
        || assigns
        || boxes
}

/// Whether it changes how a method for default arguments passes its call on.
fn forwards(facts: &MethodFacts, mutation: &Mutation, site: &Site) -> bool {
    let passes_on =
        removes_call(mutation) && site.callee.as_deref().is_some_and(|it| names::plain(it) == names::written(facts));
    facts.is(MethodFlag::Kotlin) && facts.id.name.ends_with("$default") && (passes_on || site.returns())
}

/// What the source shows. It comes after the Kotlin rules, which give each mutant its own method and line.
pub(in crate::attribute) fn drop_by_line(units: &mut [ScoringUnit], sources: &BTreeMap<Text, SourceFacts>) {
    for unit in units {
        let Some(source) = unit.facts.file.as_ref().and_then(|file| sources.get(file)) else { continue };
        unit.drop_where(|_, mutation| {
            let has = |kind| source.kinds.has(mutation.line, kind);
            let needed = match mutation.mutator_name() {
                "NegateConditionals" | "RemoveConditional" | "SkippedLoop" => Some(LineKind::Condition),
                "ConditionalsBoundary" => Some(LineKind::Ordering),
                "Math" | "Increments" | "RemoveIncrements" | "InvertNegs" => Some(LineKind::Arithmetic),
                _ => None,
            };
            match has(LineKind::Logging)? {
                true => (!outlasts_logging(mutation)).then_some(Rule::Logging),
                false => (!has(needed?)?).then_some(Rule::NotWritten),
            }
        });
    }
}
