//! Which files are written for people.

const LICENCES: [&str; 6] = ["license", "licence", "licenses", "licences", "copying", "unlicense"];
const TITLES: [&str; 14] = [
    "readme",
    "notice",
    "notices",
    "copyright",
    "changelog",
    "changes",
    "authors",
    "contributors",
    "contributing",
    "credits",
    "dependencies",
    "disclaimer",
    "release",
    "third",
];
const MARKUP: [&str; 5] = ["md", "markdown", "adoc", "asciidoc", "rst"];
const PROSE: [&str; 4] = ["txt", "html", "pdf", "rtf"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Document {
    /// A licence, a README or the like.
    ByName,
    /// Markdown or the like, which can be a test's data too.
    ByFormat,
}

pub(super) fn document(path: &str) -> Option<Document> {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let in_folder = |names: &[&str]| folder.split('/').any(|part| names.contains(&&*part.to_lowercase()));
    // The end of `LICENSE.MIT` or `LICENSE-2.0` is no format.
    let format = name.rsplit_once('.').map(|(_, end)| end).filter(|end| end.contains(char::is_lowercase));
    let prose = format.is_none_or(|format| MARKUP.contains(&format) || PROSE.contains(&format));
    // A service's file is called after a class.
    let prose = prose && !folder.ends_with("/services");
    let words: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
    let says = |list: &[&str], word: &str| list.contains(&&*word.to_lowercase());
    let in_capitals = |word: &str| !word.contains(char::is_lowercase);
    let titled = words.iter().any(|word| in_capitals(word) && (says(&LICENCES, word) || says(&TITLES, word)));
    let likely = words.iter().any(|word| says(&LICENCES, word) || says(&TITLES[..5], word));
    if prose && titled || matches!(name, "package.html" | "overview.html") {
        Some(Document::ByName)
    } else if prose && (likely || in_folder(&LICENCES) || in_folder(&["legal"]))
        || format.is_some_and(|format| MARKUP.contains(&format))
        || in_folder(&["doc-files", "javadoc"]) && !super::is_code(name)
    {
        Some(Document::ByFormat)
    } else {
        None
    }
}
