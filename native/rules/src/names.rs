//! Names as their authors wrote them, and names that survive the compiler's renumbering.

use std::collections::{BTreeSet, HashMap};

use crate::{
    facts::{MethodFacts, MethodFlag, MethodId},
    text::stable_hash,
};

/// A method's name as its author wrote it.
pub(crate) fn written(facts: &MethodFacts) -> &str {
    if facts.is(MethodFlag::Kotlin) { plain(&facts.id.name) } else { &facts.id.name }
}

/// The name of a Kotlin method without what the compiler adds.
pub(crate) fn plain(name: &str) -> &str {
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

/// `price` for AspectJ's `price_aroundBody0`, and `<init>` for its `init$_aroundBody2`.
pub(crate) fn woven_from(name: &str) -> Option<&str> {
    let (method, _) = name.rsplit_once("_aroundBody").filter(|(_, number)| number.parse::<u32>().is_ok())?;
    Some(if method == "init$" { "<init>" } else { method })
}

/// For a class that another of its name hides in a multi-release build: its release or `base`, and that name.
pub(crate) fn versioned(class: &str) -> Option<(&str, &str)> {
    class.strip_prefix("META-INF.versions.")?.split_once('.')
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

/// Hands out methods' fingerprints. Those that share a name are numbered in the order in which they come.
#[derive(Default)]
pub(crate) struct Fingerprints(HashMap<u64, u32>);

impl Fingerprints {
    /// For a method of `module` with this [`unnumbered`] class, name and descriptor.
    pub fn next(&mut self, module: &str, [class, name, descriptor]: &[String; 3]) -> String {
        let hash = stable_hash([module, class, name, descriptor]);
        let earlier = self.0.entry(hash).and_modify(|count| *count += 1).or_default();
        if *earlier == 0 { format!("{hash:016x}") } else { format!("{hash:016x}-{earlier}") }
    }
}

/// A warning about the first few of `names`, if there are any.
pub(crate) fn named(finding: &str, names: impl Iterator<Item = String>, advice: &str) -> Option<String> {
    const MAX_NAMES: usize = 10;
    let names = Vec::from_iter(names.collect::<BTreeSet<_>>());
    let more = names.get(MAX_NAMES..).filter(|it| !it.is_empty()).map(|it| format!(" and {} more", it.len()));
    let listed = names.chunks(MAX_NAMES).next()?.join(", ");
    Some(format!("{finding}{listed}{}{advice}", more.unwrap_or_default()))
}
