//! Digests of methods that renaming, moving and reformatting do not change. Baselines store them, so they are released.

use std::collections::{BTreeMap, HashMap};

use tree_sitter::Node;

use super::{functions::Functions, tree::parse, walk::tokens};
use crate::{
    facts::{MethodFacts, MethodId},
    text::{Text, stable_hash},
};

/// The shapes of those of a file's `methods` that the source declares, and of their lambdas, sorted by id.
pub fn shapes(file: &str, text: &str, methods: &[&MethodFacts]) -> Vec<(MethodId, Text)> {
    let tree = parse(file, text);
    let functions = Functions::in_tree(&tree, text);
    let by_id: HashMap<_, _> = methods.iter().map(|method| (&method.id, *method)).collect();
    // A constructor also has the lines of its class's field initialisers.
    let declared = |it: &MethodFacts| it.lines.iter().find_map(|&line| functions.code(&it.id.name, line as usize));
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for &method in methods {
        // The bound only matters for damaged facts, in which owners form a circle.
        let outwards = std::iter::successors(Some(method), |it| by_id.get(it.owner.as_ref()?).copied()).take(64);
        if let Some(code) = outwards.filter_map(declared).next() {
            families.entry((code.start, code.end)).or_default().push(method);
        }
    }
    let tokens: Vec<_> = tokens(tree.root_node()).collect();
    let from = |byte: usize| tokens.partition_point(|token| token.start_byte() < byte);
    let mut shapes = Vec::new();
    for ((start, end), mut family) in families {
        let words = nameless(&tokens[from(start)..from(end)], text);
        let code = stable_hash(words.iter().map(String::as_str)).to_string();
        family.sort_by_key(|method| (method.owner.is_some(), method.line, &method.id));
        for (rank, method) in family.into_iter().enumerate() {
            shapes.push((method.id.clone(), format!("{:016x}", stable_hash([&*code, &rank.to_string()])).into()));
        }
    }
    shapes.sort();
    shapes
}

/// `tokens` with a number for each name. Qualifiers are left out, since moved code needs others.
fn nameless(tokens: &[Node], text: &str) -> Vec<String> {
    let spelled = |token: &Node| &text[token.byte_range()];
    let is_name = |token: &Node| token.kind().ends_with("identifier") || spelled(token) == "this";
    let mut numbers = HashMap::new();
    let (mut words, mut rest) = (Vec::new(), tokens);
    while let [token, after @ ..] = rest {
        rest = after;
        match after {
            [dot, after @ ..] if is_name(token) && dot.kind() == "." => rest = after,
            _ if is_name(token) => {
                let next = numbers.len();
                words.push(format!("#{}", numbers.entry(spelled(token)).or_insert(next)));
            }
            // A text block holds the checkout's line ends, and its place's indentation.
            _ => words.push(spelled(token).split_whitespace().collect()),
        }
    }
    words
}
