//! Which of several files with one name and package a class was compiled from. Kotlin Multiplatform has such files, one
//! with the `expect` declarations and one with the `actual` ones.

use super::{
    tree::{damage, parse_verbatim},
    walk::{spelling, tokens},
};

/// The best comes last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    Unreadable,
    Defines,
}

/// Among `files`, each with its text, the first that defines the `class` with this binary name. If none is known to,
/// one that the parser cannot read comes before the others.
pub fn home<'a>(class: &str, files: &'a [(&'a str, String)]) -> Option<&'a str> {
    let simple = class.rsplit('.').next().unwrap_or(class);
    let outermost = simple.split('$').next().unwrap_or(simple);
    files.iter().rev().max_by_key(|(file, text)| claim(outermost, file, text)).map(|(file, _)| *file)
}

/// It goes by tokens, since the grammar can take a declaration with several modifiers for a statement.
fn claim(class: &str, file: &str, text: &str) -> Claim {
    let tree = parse_verbatim(file, text);
    let words: Vec<_> =
        tokens(tree.root_node()).map(|it| (it.kind() == "string_content", spelling(it, text))).collect();
    let facade = is_facade(class, file, &words);
    let mut expected = false;
    for pair in outside_brackets(&words).windows(2) {
        match *pair {
            ["expect", _] => expected = true,
            ["fun", "interface"] | ["enum", "class"] => {}
            ["class" | "interface" | "object" | "enum" | "record", name] if name == class && !expected => {
                return Claim::Defines;
            }
            ["fun" | "val" | "var", _] if facade && !expected => return Claim::Defines,
            ["class" | "interface" | "object" | "fun" | "val" | "var", _] => expected = false,
            _ => {}
        }
    }
    if damage(tree.root_node()).is_some() { Claim::Unreadable } else { Claim::None }
}

/// A token's text, after whether it is the content of a string.
type Word<'a> = (bool, &'a str);

fn outside_brackets<'a>(words: &[Word<'a>]) -> Vec<&'a str> {
    let (mut depth, mut outside) = (0_usize, Vec::new());
    for &(_, word) in words.iter().filter(|(in_string, _)| !in_string) {
        match word {
            "(" | "{" | "${" => depth += 1,
            ")" | "}" => depth = depth.saturating_sub(1),
            _ if depth == 0 => outside.push(word),
            _ => {}
        }
    }
    outside
}

/// Whether `class` would hold the top-level functions of the Kotlin `file`.
fn is_facade(class: &str, file: &str, words: &[Word]) -> bool {
    const AFTER_ANNOTATIONS: [&str; 8] = ["package", "import", "fun", "val", "var", "object", "interface", "class"];
    let head = words.iter().take_while(|&&(in_string, word)| in_string || !AFTER_ANNOTATIONS.contains(&word));
    let mut renaming = head.skip_while(|it| it.1 != "file").skip_while(|it| it.1 != "JvmName");
    match renaming.find(|(in_string, _)| *in_string) {
        // The parts of a `@JvmMultifileClass` have the file's name after that.
        Some((_, name)) => class.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with("__")),
        None => {
            let stem = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".kt");
            let letters = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
            class.strip_suffix("Kt").is_some_and(|name| letters(name) == letters(stem))
        }
    }
}
