//! A method's complexity is JaCoCo's, but no more than its written decisions explain.

use std::collections::HashSet;

use super::{
    matching::{Home, is_copy},
    scopes::{Kind, Scopes},
};
use crate::{facts::MethodFacts, scoring_unit::owners};

#[derive(Clone, Copy, Default)]
struct Written {
    all: u32,
    /// Those of them that lie in lambdas.
    inlined: u32,
}

pub(super) fn correct(methods: &[&MethodFacts], homes: &[Home], scopes: &Scopes) -> Vec<Option<u32>> {
    let written = with_inlined(homes, scopes);
    let authors = authors_of_copies(methods);
    let correct = |(at, (method, home)): (usize, (&&MethodFacts, &Home))| {
        let of = |part: fn(&Written) -> u32| match home {
            Home::Unknown => None,
            Home::OneOf(candidates) => candidates.iter().map(|&at| part(&written[at])).max(),
            Home::AllOf(parts) => Some(parts.iter().map(|&at| part(&written[at])).sum()),
        };
        let jacoco = method.complexity?;
        if is_copy(method) {
            // Its decisions are a library's, or count for their author.
            return Some(1);
        }
        let unseen = if authors.contains(&at) { of(|it| it.inlined).unwrap_or(0) } else { 0 };
        Some(of(|it| it.all).map_or(jacoco, |decisions| jacoco.saturating_add(unseen).min(decisions + 1)))
    };
    methods.iter().zip(homes).enumerate().map(correct).collect()
}

/// The decisions of each scope, with those of the scopes within it that may have no method of their own.
fn with_inlined(homes: &[Home], scopes: &Scopes) -> Vec<Written> {
    let mut apart = vec![!scopes.kotlin; scopes.all.len()];
    for home in homes {
        let (candidates, sure) = match home {
            Home::Unknown => continue,
            Home::OneOf(candidates) => (candidates, candidates.len() == 1),
            Home::AllOf(parts) => (parts, true),
        };
        candidates.iter().for_each(|&at| apart[at] |= sure || scopes.all[at].kind != Kind::Lambda);
    }
    let mut written = vec![Written::default(); scopes.all.len()];
    for (at, scope) in scopes.all.iter().enumerate().rev() {
        written[at].all += scope.decisions;
        // The code around an object expression computes the arguments for its superclass.
        let hoisted = scope.node.parent().kind() == "object_literal";
        if let Some(outer) = scope.outer.filter(|_| hoisted || !apart[at] && scope.kind != Kind::Defaults) {
            written[outer].all += written[at].all;
            written[outer].inlined += written[at].all;
        }
    }
    written
}

/// The methods that pass a lambda to a `crossinline` parameter. It lands in another class, where JaCoCo ignores it.
fn authors_of_copies(methods: &[&MethodFacts]) -> HashSet<usize> {
    let owners = owners(methods.iter().copied());
    let copies = (0..methods.len()).filter(|&at| is_copy(methods[at]));
    copies.filter_map(|at| owners[at]).collect()
}
