//! Finds the methods for which the source has no body. A wrong answer would hide code, so doubt means no.

use std::collections::HashSet;

use super::{
    damage::Damage,
    matching::{CROWD, is_copy, is_initializer, is_lambda, stems},
    scopes::{Kind, Scopes},
    syntax::{Node, Syntax},
};
use crate::facts::MethodFacts;

pub(super) fn find(methods: &[&MethodFacts], syntax: &Syntax, scopes: &Scopes, damage: &Damage) -> Vec<bool> {
    let declared: HashSet<&str> = match damage.first {
        None => scopes.all.iter().filter(|scope| scope.kind == Kind::Function).filter_map(|scope| scope.name).collect(),
        Some(_) => syntax.nodes().filter(|node| node.is_name()).map(Node::text).collect(),
    };
    let with_lines: HashSet<_> = methods.iter().filter(|it| !it.lines.is_empty()).map(|it| &it.id.class).collect();
    let advised: HashSet<_> =
        methods.iter().filter_map(|it| Some((&it.id.class, it.id.name.split_once("_aroundBody")?.0))).collect();
    let declares_only = |&line: &u32| {
        let kinds = || scopes.on(line).iter().map(|&at| scopes.all[at].kind);
        kinds().len() <= CROWD && kinds().all(|kind| kind != Kind::Function) && kinds().any(|kind| kind != Kind::Lambda)
    };
    let is_unwritten = |method: &&MethodFacts| {
        let name = &*method.id.name;
        if is_initializer(method) {
            return method.id.descriptor.ends_with("SerializationConstructorMarker;)V");
        }
        let woven = name.contains("_aroundBody") || advised.contains(&(&method.id.class, name));
        let may_be_declared = method.complexity != Some(1) && stems(method).any(|stem| declared.contains(stem));
        if woven || may_be_declared || is_copy(method) || !method.inlines.is_empty() {
            false
        } else if method.lines.is_empty() {
            with_lines.contains(&method.id.class)
        } else {
            let has_code = is_lambda(method) || name.ends_with("$default");
            !has_code && damage.first.is_none() && method.lines.iter().all(declares_only)
        }
    };
    methods.iter().map(is_unwritten).collect()
}
