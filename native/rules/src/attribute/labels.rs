//! The names that reports show.

use crate::{
    facts::{MethodFacts, MethodFlag},
    names::written,
    scoring_unit::{ScoringUnit, roots_of},
};

fn qualified(facts: &MethodFacts) -> String {
    let class = &*facts.id.class;
    let simple = class.rsplit('.').next().unwrap_or(class);
    let simple = simple.strip_suffix("$DefaultImpls").unwrap_or(simple);
    let nested =
        |part: &str| format!("{}{part}", if part.starts_with(|c: char| c.is_ascii_digit()) { '$' } else { '.' });
    let mut parts = simple.split('$');
    let class = parts.next().unwrap_or_default().to_owned() + &parts.map(nested).collect::<String>();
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

/// Gives each unit its label. A lambda goes under its owner's name.
pub(crate) fn apply(units: &mut [ScoringUnit]) {
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let (name, facts) = (qualified(&units[root].facts), &units[position].facts);
        let default_arguments = facts.is(MethodFlag::Kotlin) && facts.id.name.ends_with("$default");
        units[position].label = match (root == position, default_arguments) {
            (false, _) => match local_function(facts, &units[root].facts) {
                Some(local) => format!("{name}.{local}"),
                None => format!("{name} (lambda)"),
            },
            (true, true) => format!("{name} (default arguments)"),
            (true, false) => name,
        };
    }
}
