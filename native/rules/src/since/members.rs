//! Cuts a Java or Kotlin source file into its declarations, by its brackets.
//!
//! The bytecode's line table cannot do this: it leaves out signatures, constants and most continuation lines. Where the
//! cut is in doubt, it leaves too large a piece, so that too many methods are analysed rather than too few.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

use super::regex;
use crate::source::Line;

/// A method, a field, an import, or a type's header without the members of its body.
#[derive(Debug)]
pub(super) struct Member {
    /// From its first annotation to its last line of code, counted from 0.
    pub lines: Range<usize>,
    /// The headers of the types around it.
    pub within: Vec<Range<usize>>,
    /// Its code without what stands between brackets, as in `@Deprecated() int price() {}`.
    outline: String,
}

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    Package,
    /// An import, a field, a property or a type alias, with the names by which other members use it.
    Names(Vec<String>),
    Initialiser,
    /// A method or a constructor with a body.
    Body,
    /// A type's header or closing brace, an abstract method, enum constants.
    Other,
}

static ANNOTATION: LazyLock<Regex> = LazyLock::new(|| regex(r"@[\w.:]+(\s*\(\))?"));
static TYPE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^([a-z-]+\s+)*((class|interface|enum)\s+\S|record\s+\w+\s*[(<]|object(\s+\w|\s*:|\s*$))"));
static KOTLIN_DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(@|([a-z]+\s+)*(fun|val|var|class|interface|object|init|constructor|typealias|import|package)\b)")
});

/// The identifiers, keywords and numbers in `text`.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn without_annotations(outline: &str) -> String {
    ANNOTATION.replace_all(&outline.replace("@interface", "interface"), "").trim().to_owned()
}

impl Member {
    pub fn kind(&self, kotlin: bool) -> Kind {
        let outline = without_annotations(&self.outline);
        let head = outline.split(['=', '{']).next().unwrap_or_default();
        let last_word = |text: &str| words(text).next_back().map(str::to_owned);
        let has = |keywords: &[&str]| words(head).any(|word| keywords.contains(&word));
        match words(head).collect::<Vec<_>>()[..] {
            ["package", ..] => Kind::Package,
            ["import", .., name] => Kind::Names(vec![name.to_owned()]),
            [] | ["static" | "init"] if outline.ends_with("{}") => Kind::Initialiser,
            _ if TYPE.is_match(head) => Kind::Other,
            _ if kotlin && has(&["val", "var", "typealias"]) => {
                let named = head.split(':').next().and_then(|it| it.split(" by ").next()?.split(" get").next());
                Kind::Names(named.and_then(last_word).into_iter().collect())
            }
            _ if head.contains('(') && head.len() < outline.len() => Kind::Body,
            _ if !kotlin && !head.contains('(') => {
                // One statement can declare several fields, each before its `=`.
                let declarations = outline.rsplit_once('=').map_or(&*outline, |(before, _)| before);
                Kind::Names(declarations.split('=').filter_map(last_word).collect())
            }
            _ => Kind::Other,
        }
    }

    /// Whether `line`, which stands outside all brackets but those of types, begins another member.
    fn ends_before(&self, line: &str, kotlin: bool) -> bool {
        let outline = self.outline.trim_end();
        if outline.ends_with([';', '{']) || line.starts_with('}') {
            true
        } else if kotlin {
            KOTLIN_DECLARATION.is_match(line) && !outline.ends_with('=') && !without_annotations(outline).is_empty()
        } else {
            outline.ends_with('}') && line.starts_with(|c: char| c.is_alphabetic() || "@<{".contains(c))
        }
    }

    /// Whether a brace that opens now is a type's body.
    fn declares_type(&self) -> bool {
        TYPE.is_match(&without_annotations(self.outline.rsplit(['{', '}', ';']).next().unwrap_or_default()))
    }
}

/// The members of a file in source order; `None` if its brackets do not pair up.
pub(super) fn members(lines: &[Line], kotlin: bool) -> Option<Vec<Member>> {
    let mut members: Vec<Member> = Vec::new();
    let mut types: Vec<Range<usize>> = Vec::new();
    // How many brackets are open inside the innermost type.
    let mut depth = 0u32;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.code.is_empty()) {
        if depth == 0 && members.last().is_none_or(|member| member.ends_before(&line.code, kotlin)) {
            members.push(Member { lines: at..at, within: types.clone(), outline: String::new() });
        }
        let member = members.last_mut()?;
        member.lines.end = at + 1;
        for c in line.code.chars().chain([' ']) {
            let outside = depth == 0;
            match c {
                '{' if outside && member.declares_type() => types.push(member.lines.clone()),
                '}' if outside => _ = types.pop()?,
                '{' | '(' | '[' => depth += 1,
                '}' | ')' | ']' => depth = depth.checked_sub(1)?,
                _ => {}
            }
            if outside || depth == 0 {
                member.outline.push(c);
            }
        }
    }
    (depth == 0 && types.is_empty()).then_some(members)
}
