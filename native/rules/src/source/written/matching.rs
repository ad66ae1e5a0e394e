//! Finds the source of a JVM method, by its name and lines.

use super::{
    damage::Damage,
    scopes::{Kind, Scope, Scopes},
};
use crate::{facts::MethodFacts, names, scoring_unit::owners};

/// A method on a line with more scopes than this is not looked for, which keeps the time linear.
pub(super) const CROWD: usize = 100;

/// The scopes that a method was compiled from.
pub(super) enum Home {
    Unknown,
    /// Never empty. Lines cannot tell these apart.
    OneOf(Vec<usize>),
    /// The parts of a constructor or a static initialiser.
    AllOf(Vec<usize>),
}

impl Home {
    pub fn is_logging(&self, scopes: &Scopes) -> bool {
        matches!(self, Self::OneOf(candidates) if candidates.iter().all(|&at| scopes.all[at].is_logging))
    }
}

pub(super) fn homes(methods: &[&MethodFacts], scopes: &Scopes, damage: &Damage) -> Vec<Home> {
    let mut homes: Vec<_> = methods.iter().map(|method| home(method, scopes, damage)).collect();
    let holds = |outer: usize, inner: usize| scopes.all[outer].node.holds(scopes.all[inner].node);
    // Nested lambdas often share their lines, but each lies within its owner.
    for (inner, outer) in owners(methods.iter().copied()).into_iter().enumerate() {
        let pair = outer.and_then(|outer| homes.get_disjoint_mut([inner, outer]).ok());
        if let Some([Home::OneOf(inner), Home::OneOf(outer)]) = pair {
            narrow(inner, |it| outer.iter().any(|&outer| holds(outer, it)));
            narrow(outer, |it| inner.iter().any(|&inner| holds(it, inner)));
        }
    }
    homes
}

/// Keeps the candidates that fit, if any does.
fn narrow(candidates: &mut Vec<usize>, fits: impl Fn(usize) -> bool) {
    if candidates.iter().any(|&at| fits(at)) {
        candidates.retain(|&at| fits(at));
    }
}

fn home(method: &MethodFacts, scopes: &Scopes, damage: &Damage) -> Home {
    if is_copy(method) || method.lines.iter().any(|&line| damage.has(line) || scopes.on(line).len() > CROWD) {
        return Home::Unknown;
    }
    // All lines of a Kotlin function may lie within an inlined lambda.
    let with_host = |&at: &usize| [at, if scopes.kotlin { scopes.all[at].host } else { at }];
    let mut near: Vec<usize> = method.lines.iter().flat_map(|&line| scopes.on(line)).flat_map(with_host).collect();
    near.sort_unstable();
    near.dedup();
    let those =
        |fits: &dyn Fn(&Scope) -> bool| near.iter().copied().filter(|&at| fits(&scopes.all[at])).collect::<Vec<_>>();
    let name = &*method.id.name;
    let for_defaults = name.ends_with("$default") || method.id.descriptor.ends_with("DefaultConstructorMarker;)V");

    if is_initializer(method) {
        let parts = those(&|scope| scope.kind == Kind::Initializer || for_defaults && scope.kind == Kind::Defaults);
        return if near.is_empty() { Home::Unknown } else { Home::AllOf(parts) };
    }
    let kind = if for_defaults { Kind::Defaults } else { Kind::Function };
    let mut found = those(&|scope| {
        let named = scope.name.map_or(method.owner.is_none(), |name| stems(method).any(|stem| stem == name));
        scope.kind == kind && named && !has_lambda_name(name) && (method.owner.is_none() || scope.outer.is_some())
    });
    if found.is_empty() && is_lambda(method) {
        let holds_all = |scope: &Scope| method.lines.iter().all(|line| scope.node.lines().contains(line));
        found = those(&|scope| scope.kind == Kind::Lambda && holds_all(scope));
        // This tells the message in `x?.let { log.debug { … } }` from the lambda around it.
        if method.logging.is_empty() {
            narrow(&mut found, |at| !scopes.all[at].calls_logger);
        }
    }
    if found.is_empty() { Home::Unknown } else { Home::OneOf(found) }
}

/// The names that the author may have given to a method. Tools add to a name on both sides.
pub(super) fn stems(method: &MethodFacts) -> impl Iterator<Item = &str> {
    let name = &*method.id.name;
    let parts =
        name.split('$').flat_map(|part| part.split('-').next()).flat_map(|part| part.split("_aroundBody").next());
    parts.chain([name, names::written(method)])
}

/// Whether its class was copied out of an inline function, so that its lines are not this file's.
pub(super) fn is_copy(method: &MethodFacts) -> bool {
    method.id.class.contains("$$inlined$")
}

pub(super) fn is_initializer(method: &MethodFacts) -> bool {
    matches!(&*method.id.name, "<init>" | "<clinit>" | "constructor-impl" | "constructor-impl$default")
}

pub(super) fn is_lambda(method: &MethodFacts) -> bool {
    method.owner.is_some() || has_lambda_name(&method.id.name)
}

fn has_lambda_name(name: &str) -> bool {
    name.starts_with("lambda$")
        || name.trim_end_matches(|c: char| c.is_ascii_digit() || "$-".contains(c)).ends_with("$lambda")
}
