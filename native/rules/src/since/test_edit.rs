//! What an edit did to a file of tests.

use std::{collections::BTreeSet, sync::LazyLock};

use regex_lite::Regex;

use super::{Change, members::words, regex};
use crate::{
    facts::MethodFacts,
    names,
    source::{self, Line},
};

pub(super) struct TestEdit {
    old: Vec<Line>,
    new: Vec<Line>,
    kotlin: bool,
    /// Whether more than comments and blank lines changed.
    pub changes_code: bool,
}

static TEST: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"@(\w+\.)*(\w*Test|TestFactory|TestTemplate|Theory|Property|Nested)\b|\b(void|fun) test\w*\s*\(|\b(test|it|should)\s*\(\x22|\x22_*\s*\{",
    )
});
static DISABLED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"@(\w+\.)*(Disabled|Enabled|Ignore|Tag|Category)\w*|\benabled\s*=\s*false|\bassume\w+\s*\(")
});
static CALL: LazyLock<Regex> = LazyLock::new(|| regex(r"[^\s.(),;]+\s*\(|::[^\s.(),;]+"));

/// The name by which source code calls a method.
pub(super) fn called_name(facts: &MethodFacts) -> &str {
    match names::written(facts) {
        "<init>" => facts.id.class.rsplit(['.', '$']).next().unwrap_or_default(),
        name => name,
    }
}

fn code_lines<'a>(text: &'a str, lexed: &[Line]) -> impl Iterator<Item = &'a str> {
    source::lines(text).zip(lexed).filter(|(_, line)| !line.code.is_empty()).map(|(raw, _)| raw)
}

impl TestEdit {
    pub fn of(change: &Change) -> Self {
        let (before, after) = (change.old.as_deref().unwrap_or_default(), change.new.as_deref().unwrap_or_default());
        let (old, new) = (source::lex(&change.path, before), source::lex(&change.path, after));
        let changes_code = code_lines(before, &old).ne(code_lines(after, &new));
        Self { old, new, kotlin: source::is_kotlin(&change.path), changes_code }
    }

    pub fn loses_a_test(&self) -> bool {
        let count = |pattern: &Regex, lines: &[Line]| {
            lines.iter().map(|line| pattern.find_iter(&line.code).count()).sum::<usize>()
        };
        !self.old.is_empty()
            && (count(&TEST, &self.new) < count(&TEST, &self.old)
                || count(&DISABLED, &self.new) > count(&DISABLED, &self.old))
    }

    /// The names of the methods that the file called before and calls no more.
    pub fn lost_calls(&self) -> BTreeSet<String> {
        let calls = |lines: &[Line]| lines.iter().flat_map(|line| self.calls(&line.code)).collect::<BTreeSet<_>>();
        &calls(&self.old) - &calls(&self.new)
    }

    fn calls(&self, code: &str) -> Vec<String> {
        if !self.kotlin {
            return CALL.find_iter(code).filter_map(|call| words(call.as_str()).next_back()).map(Into::into).collect();
        }
        // Kotlin calls need no parentheses: properties, infix functions, trailing lambdas.
        let forms = |word: &str| {
            let mut rest = word.chars();
            let capitalised: String = rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect();
            [word.to_owned(), format!("get{capitalised}"), format!("set{capitalised}")]
        };
        words(code).filter(|_| !code.starts_with("import ")).flat_map(forms).collect()
    }
}
