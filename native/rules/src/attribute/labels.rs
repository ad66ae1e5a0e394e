//! The names that reports show.

use std::collections::BTreeMap;

use crate::{
    facts::{MethodFacts, MethodFlag, SourceFacts},
    names::{versioned, written},
    scoring_unit::{ScoringUnit, roots_of},
    settings::Measure,
    text::Text,
};

fn class_of(facts: &MethodFacts, measure: Measure) -> String {
    let class = &*facts.id.class;
    let simple = class.rsplit('.').next().unwrap_or(class);
    let simple = simple.strip_suffix("$DefaultImpls").unwrap_or(simple);
    // Callers know a file of a `@JvmMultifileClass` by the class that they share.
    let part = simple.split_once("__").filter(|_| facts.is(MethodFlag::Kotlin) && measure == Measure::Written);
    shown(part.map_or(simple, |(facade, _)| facade))
}

/// `Cart.Line` for `Cart$Line`. An anonymous class keeps its `$`.
fn shown(simple: &str) -> String {
    let nested =
        |part: &str| format!("{}{part}", if part.starts_with(|c: char| c.is_ascii_digit()) { '$' } else { '.' });
    let mut parts = simple.split('$');
    parts.next().unwrap_or_default().to_owned() + &parts.map(nested).collect::<String>()
}

fn qualified(facts: &MethodFacts, measure: Measure) -> String {
    let class = class_of(facts, measure);
    if let Some(property) = &facts.property {
        return format!(
            "{class}.{property} ({})",
            if facts.id.descriptor.ends_with(")V") { "setter" } else { "getter" }
        );
    }
    match written(facts) {
        "<init>" => format!("{class} (constructor)"),
        "<clinit>" => format!("{class} (static initialiser)"),
        name => format!("{class}.{name}"),
    }
}

/// The name of a Kotlin function that is declared within `root`: `net` for `total$net`, and for its overload `total$net$0`.
fn local_function<'a>(facts: &'a MethodFacts, root: &MethodFacts) -> Option<&'a str> {
    let last = facts.id.name.split('$').skip(1).filter(|part| part.parse::<u32>().is_err()).last()?;
    let lambda = last == "lambda" || last.starts_with("lambda-");
    (facts.is(MethodFlag::Kotlin) && facts.id.class == root.id.class && !lambda).then_some(last)
}

/// Kotlin names a lambda after the property that it helps to initialise: `size_delegate$lambda$0`, but `_init_$lambda$1`.
fn initialised_property<'a>(lambda: &'a MethodFacts, root: &MethodFacts) -> Option<&'a str> {
    let (name, _) = lambda.id.name.split_once("$lambda").filter(|_| root.id.name.starts_with('<'))?;
    Some(name.trim_end_matches("_delegate")).filter(|name| lambda.is(MethodFlag::Kotlin) && !name.starts_with('_'))
}

/// The label of a method in or below the body of an enum constant, or in a value class's `init`. The compiler gives
/// those a number, and the name `constructor`.
fn renamed(label: &str, root: &MethodFacts, sources: &BTreeMap<Text, SourceFacts>) -> Option<String> {
    if root.is(MethodFlag::Kotlin) {
        let is_init = root.id.name.starts_with("constructor-impl");
        return is_init.then(|| label.replacen(".constructor", " (constructor)", 1));
    }
    let holds = |body: &str| root.id.class.strip_prefix(body).is_some_and(|it| it.is_empty() || it.starts_with('$'));
    let (body, constant) = sources.get(root.file.as_ref()?)?.constants.iter().find(|(body, _)| holds(body))?;
    let shown = shown(body.rsplit('.').next()?);
    Some(format!("{}.{constant}{}", shown.rsplit_once('$')?.0, label.strip_prefix(&shown)?))
}

/// Gives each unit its label. A lambda goes under its owner's name.
pub(crate) fn apply(units: &mut [ScoringUnit], sources: &BTreeMap<Text, SourceFacts>, measure: Measure) {
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let facts = &units[position].facts;
        let initialised = initialised_property(facts, &units[root].facts).filter(|_| measure == Measure::Written);
        let name = match initialised {
            Some(property) => format!("{}.{property}", class_of(&units[root].facts, measure)),
            None => qualified(&units[root].facts, measure),
        };
        let default_arguments = facts.is(MethodFlag::Kotlin) && facts.id.name.ends_with("$default");
        units[position].label = match (root == position, default_arguments) {
            (false, _) => match local_function(facts, &units[root].facts) {
                Some(local) => format!("{name}.{local}"),
                None => format!("{name} (lambda)"),
            },
            (true, true) => format!("{name} (default arguments)"),
            (true, false) => name,
        };
        match versioned(&units[position].facts.id.class).map(|(release, _)| release.to_owned()).as_deref() {
            Some("base") => units[position].label += " (base version)",
            Some(release) => units[position].label += &format!(" (Java {release})"),
            None => {}
        }
        let renamed = renamed(&units[position].label, &units[root].facts, sources);
        if let Some(label) = renamed.filter(|_| measure == Measure::Written) {
            units[position].compiled_label = Some(std::mem::replace(&mut units[position].label, label));
        }
    }
}
