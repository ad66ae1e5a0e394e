//! Names the classes that javac only numbers although they have a name: the bodies of enum constants.

use std::collections::BTreeMap;

use super::{
    matching::Home,
    scopes::{Kind, Scopes},
};
use crate::{facts::MethodFacts, text::Text};

/// The constant of each such class that declares a method.
pub(super) fn find(methods: &[&MethodFacts], homes: &[Home], scopes: &Scopes) -> BTreeMap<Text, Text> {
    let constant = |(method, home): (&&MethodFacts, &Home)| {
        // On a line with several bodies, it is not known which is which.
        let Home::OneOf(candidates) = home else { return None };
        let &[only] = &candidates[..] else { return None };
        let (scope, class) = (&scopes.all[only], &method.id.class);
        let declaration = scope.node.parent().parent();
        let numbered = class.rsplit_once('$').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
        let name = declaration.field("name").filter(|_| declaration.kind() == "enum_constant")?;
        (numbered && scope.kind == Kind::Function).then(|| (class.clone(), name.text().into()))
    };
    methods.iter().zip(homes).filter_map(constant).collect()
}
