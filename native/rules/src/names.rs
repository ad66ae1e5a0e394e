//! Names for people, and names that survive the compiler's renumbering.

use crate::{
    facts::{MethodFacts, MethodId, Trait},
    subject::{Subject, roots_of},
};

/// A method's name as its author wrote it.
pub(crate) fn written(facts: &MethodFacts) -> &str {
    let name = &*facts.id.name;
    if !facts.is(Trait::Kotlin) {
        return name;
    }
    // `$` begins what the compiler adds: `$default`, `$suspendImpl`, the module of an internal function.
    let name = name.strip_prefix("access$").unwrap_or(name);
    let name = name.split('$').find(|part| !part.is_empty()).unwrap_or(name);
    // A value class adds `-impl`, or `-` and seven characters of a hash.
    let hashed = name.len().checked_sub(8).and_then(|at| name.split_at_checked(at)).filter(|(stem, hash)| {
        let base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let not_a_word = hash.bytes().skip(1).any(|byte| !byte.is_ascii_lowercase());
        !stem.is_empty() && hash.starts_with('-') && hash.bytes().all(base64) && not_a_word
    });
    hashed.map(|(stem, _)| stem).or_else(|| name.strip_suffix("-impl").or(name.strip_suffix("-impl0"))).unwrap_or(name)
}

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
    (facts.is(Trait::Kotlin) && facts.id.class == root.id.class && !lambda).then_some(last)
}

/// Gives each subject its label. A lambda goes under its owner's name.
pub(crate) fn label(subjects: &mut [Subject]) {
    for (position, root) in roots_of(subjects).into_iter().enumerate() {
        let (name, facts) = (qualified(&subjects[root].facts), &subjects[position].facts);
        let default_arguments = facts.is(Trait::Kotlin) && facts.id.name.ends_with("$default");
        subjects[position].label = match (root == position, default_arguments) {
            (false, _) => match local_function(facts, &subjects[root].facts) {
                Some(local) => format!("{name}.{local}"),
                None => format!("{name} (lambda)"),
            },
            (true, true) => format!("{name} (default arguments)"),
            (true, false) => name,
        };
    }
}

/// A method's class, name and descriptor, with `#` for each number that the compiler gave to a lambda, an anonymous class
/// or a local class.
pub(crate) fn unnumbered(id: &MethodId) -> [String; 3] {
    [&id.class, &id.name, &id.descriptor].map(|part| without_numbers(part))
}

pub(crate) fn without_numbers(name: &str) -> String {
    let part = |(position, part): (usize, &str)| match part.trim_start_matches(|c: char| c.is_ascii_digit()) {
        _ if position == 0 => part.to_owned(),
        _ if part.strip_prefix("lambda-").is_some_and(|number| number.parse::<u32>().is_ok()) => "lambda$#".to_owned(),
        rest if rest.len() < part.len() => format!("#{rest}"),
        _ => part.to_owned(),
    };
    name.split('$').enumerate().map(part).collect::<Vec<_>>().join("$")
}
