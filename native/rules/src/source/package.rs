//! Reads a file's package declaration.

use super::{
    tree::parse,
    walk::{spelling, tokens},
};

/// The dotted name of the package that `text` declares; empty if it declares none.
pub fn package(file: &str, text: &str) -> String {
    // Groovy and Scala declare theirs as Kotlin does, with no need of a semicolon.
    let tree = parse(if file.ends_with(".java") { file } else { ".kt" }, text);
    // Tokens survive damage further down, which the declaration's node may not.
    let mut rest = tokens(tree.root_node()).skip_while(|token| token.kind() != "package").skip(1);
    let mut names = Vec::new();
    while let Some(name) = rest.next() {
        names.push(spelling(name, text));
        if rest.next().is_none_or(|next| next.kind() != ".") {
            break;
        }
    }
    names.join(".")
}
