//! Which declarations of other files a Kotlin file can be seen to use, without compiling it.

use std::collections::HashSet;

use super::{
    package,
    tree::parse,
    walk::{nodes, spelling, tokens},
};

pub(crate) struct Uses {
    package: String,
    /// As in `shop.Cart` and `shop.*`.
    imports: Vec<String>,
    /// The names in its code, but for those that it declares itself.
    names: HashSet<String>,
}

impl Uses {
    pub fn of(file: &str, text: &str) -> Self {
        let tree = parse(file, text);
        let root = tree.root_node();
        let imports = nodes(root, |_| true).filter(|node| node.kind() == "import_header").map(|import| {
            let parts = tokens(import).skip(1).map(|it| spelling(it, text)).filter(|it| *it != ".");
            Vec::from_iter(parts.take_while(|it| !["as", ";"].contains(it))).join(".")
        });
        let names = tokens(root).filter(|token| token.kind().ends_with("identifier")).filter(|token| {
            token.parent().is_none_or(|it| !["function_declaration", "variable_declaration"].contains(&it.kind()))
        });
        Self {
            package: package(file, text),
            imports: imports.collect(),
            names: names.map(|name| spelling(name, text).to_owned()).collect(),
        }
    }

    /// Whether it uses `name`, and has that from `package`, by itself or with the type `within`.
    pub fn has(&self, package: &str, within: &str, name: &str) -> bool {
        let imports = |import: &String| {
            let rest = if package.is_empty() { Some(&**import) } else { import.strip_prefix(&format!("{package}.")) };
            rest.and_then(|rest| rest.split('.').next()).is_some_and(|first| ["*", within, name].contains(&first))
        };
        self.names.contains(name) && (self.package == package || self.imports.iter().any(imports))
    }
}
