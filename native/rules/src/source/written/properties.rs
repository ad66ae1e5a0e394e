//! Tells a Kotlin property's accessors from functions that are merely named like them.

use std::collections::HashMap;

use super::{
    scopes::{Kind, Scopes},
    syntax::Syntax,
};
use crate::{facts::MethodFacts, names, source::accessor, text::Text};

/// For each method, the property whose getter or setter it is.
pub(super) fn find(methods: &[&MethodFacts], syntax: &Syntax, scopes: &Scopes) -> Vec<Option<Text>> {
    let mut accessors = HashMap::new();
    for node in syntax.nodes().filter(|_| syntax.kotlin) {
        let declared = match node.kind() {
            "property_declaration" => node.child("variable_declaration"),
            "class_parameter" if node.has("binding_pattern_kind") => Some(node),
            _ => None,
        };
        if let Some(name) = declared.and_then(|it| it.child("simple_identifier")).map(|it| it.text().trim_matches('`'))
        {
            accessors.extend(["get", "set"].map(|verb| (accessor(verb, name), name)));
        }
    }
    let property = |method: &&MethodFacts| {
        let name = names::written(method);
        let mut around = method.lines.iter().flat_map(|&line| scopes.on(line)).map(|&at| &scopes.all[at]);
        let is_function = around.any(|scope| scope.kind == Kind::Function && scope.name == Some(name));
        accessors.get(name).filter(|_| !is_function && method.owner.is_none()).map(|&name| name.into())
    };
    methods.iter().map(property).collect()
}
