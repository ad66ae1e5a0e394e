//! The method that a lambda is written in, from the name that the compiler gave the lambda.

use mutcrap_formats::xml::jacoco::{Class, Method};

use super::reading::overloads;

/// The owner's name in javac's `lambda$price$0` and in Kotlin's `price$lambda$0` or `price$lambda-0`.
pub fn owner_name(lambda: &str) -> Option<&str> {
    let name = match lambda.strip_prefix("lambda$") {
        Some(rest) => rest.split_once('$')?.0,
        None => lambda.split_once("$lambda").filter(|(_, rest)| rest.starts_with(['$', '-']))?.0,
    };
    Some(match name {
        "new" | "_init_" => "<init>",
        "static" => "<clinit>",
        name => name,
    })
}

/// Among overloads, the owner is the last that begins at or before `line`. Constructors share the initialisers of
/// fields, so lines cannot tell them apart.
pub fn owner<'a>(class: &'a Class, lambda: &str, line: Option<u32>) -> Option<&'a Method> {
    match overloads(class, owner_name(lambda)?) {
        [only] => Some(only),
        [first, ..] if first.name == "<init>" => None,
        several => {
            let start = several.iter().filter_map(|method| method.line).filter(|&start| Some(start) <= line).max()?;
            let mut there = several.iter().filter(|method| method.line == Some(start));
            there.next().filter(|_| there.next().is_none())
        }
    }
}
