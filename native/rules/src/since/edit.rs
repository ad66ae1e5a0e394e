//! What an edit did to one source file.

use std::{collections::BTreeSet, ops::Range, sync::LazyLock};

use regex_lite::Regex;
use similar::{Algorithm, DiffTag};

use super::Change;
use crate::{
    facts::MethodFacts,
    names,
    source::{self, Line},
};

pub(super) struct Edit {
    old: Vec<Line>,
    new: Vec<Line>,
    /// Old lines and the new lines that replace them, counted from 0.
    hunks: Vec<(Range<usize>, Range<usize>)>,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is fixed and tested")
}

static TEST: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"@(\w+\.)*(\w*Test|TestFactory|TestTemplate|Theory|Property|Nested)\b|\b(void|fun) test\w*\s*\(|\b(test|it|should)\s*\(\x22|\x22_*\s*\{",
    )
});
static DISABLED: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"@(\w+\.)*(Disabled|Enabled|Ignore|Tag|Category)\w*|\benabled\s*=\s*false|\bassume\w+\s*\(")
});
static CALL: LazyLock<Regex> = LazyLock::new(|| regex(r"(\w+)\s*\(|::(\w+)"));

/// The name by which source code calls a method.
pub(super) fn called_name(facts: &MethodFacts) -> &str {
    match names::written(facts) {
        "<init>" => facts.id.class.rsplit(['.', '$']).next().unwrap_or_default(),
        name => name,
    }
}

fn is_code(line: &Line) -> bool {
    !line.code.is_empty() && !line.code.starts_with("import ")
}

fn only_closes(line: &Line) -> bool {
    line.code.chars().all(|c| "})]; \t".contains(c))
}

impl Edit {
    pub fn of(change: &Change) -> Self {
        let (old, new) = (change.old.as_deref().unwrap_or_default(), change.new.as_deref().unwrap_or_default());
        let (before, after): (Vec<_>, Vec<_>) = (source::lines(old).collect(), source::lines(new).collect());
        let operations = similar::capture_diff_slices(Algorithm::Patience, &before, &after);
        let hunks =
            operations.iter().filter(|it| it.tag() != DiffTag::Equal).map(|it| (it.old_range(), it.new_range()));
        Self { old: source::lex(&change.path, old), new: source::lex(&change.path, new), hunks: hunks.collect() }
    }

    fn removed(&self) -> impl Iterator<Item = &Line> {
        self.hunks.iter().flat_map(|(old, _)| &self.old[old.clone()])
    }

    fn added(&self) -> impl Iterator<Item = &Line> {
        self.hunks.iter().flat_map(|(_, new)| &self.new[new.clone()])
    }

    /// Whether more than comments and blank lines changed.
    pub fn changes_code(&self) -> bool {
        self.removed().chain(self.added()).any(|line| !line.code.is_empty())
    }

    pub fn loses_a_test(&self) -> bool {
        let count = |pattern: &Regex, lines: &[Line]| {
            lines.iter().map(|line| pattern.find_iter(&line.code).count()).sum::<usize>()
        };
        !self.old.is_empty()
            && (count(&TEST, &self.new) < count(&TEST, &self.old)
                || count(&DISABLED, &self.new) > count(&DISABLED, &self.old))
    }

    /// The names that the changed lines called before.
    pub fn lost_calls(&self) -> BTreeSet<String> {
        fn calls<'a>(lines: impl Iterator<Item = &'a Line>) -> BTreeSet<String> {
            let found = lines.flat_map(|line| CALL.captures_iter(&line.code));
            found.filter_map(|call| call.get(1).or(call.get(2)).map(|name| name.as_str().to_owned())).collect()
        }
        &calls(self.removed()) - &calls(self.new.iter())
    }

    /// The file's `methods` that hold a changed line; all of them if code between methods changed, such as a constant.
    pub fn touches<'a>(&self, methods: &[&'a MethodFacts]) -> Vec<&'a MethodFacts> {
        let extents: Vec<_> = methods
            .iter()
            .flat_map(|method| self.extents(method, methods).into_iter().map(move |it| (*method, it)))
            .collect();
        let mut touched = Vec::new();
        for (old, new) in &self.hunks {
            // Lines that were only removed lay between two of today's.
            let around = |extent: &Range<usize>| extent.start < new.start && new.start < extent.end;
            let hit = |extent: &Range<usize>| {
                if new.is_empty() { around(extent) } else { extent.start < new.end && new.start < extent.end }
            };
            let before = touched.len();
            touched.extend(extents.iter().filter(|(_, extent)| hit(extent)).map(|(method, _)| *method));
            let stray = |at: usize| {
                is_code(&self.new[at]) && !only_closes(&self.new[at]) && !extents.iter().any(|(_, it)| it.contains(&at))
            };
            // A removed annotation or modifier belongs to the declaration below it.
            let removed = &self.old[old.clone()];
            if touched.len() == before
                && removed.iter().any(is_code)
                && !removed.iter().any(|line| line.code.ends_with('}'))
            {
                touched
                    .extend(extents.iter().filter(|(_, extent)| extent.start == new.start).map(|(method, _)| *method));
            }
            if new.clone().any(stray) {
                return methods.to_vec();
            }
        }
        touched
    }

    /// The lines of a method from its declaration to its closing brace. An initialiser has several stretches.
    fn extents(&self, method: &MethodFacts, all: &[&MethodFacts]) -> Vec<Range<usize>> {
        let lines: Vec<_> =
            method.lines.iter().map(|&line| line as usize).filter(|line| (1..=self.new.len()).contains(line)).collect();
        let other_between = |a: usize, b: usize| {
            let others = all.iter().filter(|other| other.owner.is_none() && other.id != method.id);
            others.flat_map(|other| &other.lines).any(|&line| a < line as usize && (line as usize) < b)
        };
        let stretches = lines.chunk_by(|&a, &b| !method.id.name.starts_with('<') || !other_between(a, b));
        stretches
            .map(|stretch| self.declaration_start(stretch[0] - 1)..self.body_end(stretch[stretch.len() - 1]))
            .collect()
    }

    fn declaration_start(&self, first: usize) -> usize {
        let declares = |line: &Line| line.code.starts_with("fun ") || line.code.contains(" fun ");
        let opens = |line: &Line| line.code.ends_with('{') || line.code.ends_with('=');
        let is_type = |line: &Line| {
            line.code.split(' ').any(|word| ["class", "interface", "enum", "object", "record"].contains(&word))
        };
        let mut start = first;
        let mut in_body = !declares(&self.new[first]);
        while let Some(above) = start.checked_sub(1).map(|at| &self.new[at]) {
            let ends_something = above.code.ends_with([';', '}']) || is_type(above);
            if ends_something || (above.code.is_empty() && !in_body && above.comment.is_none()) {
                break;
            }
            in_body &= !opens(above);
            start -= 1;
        }
        start
    }

    fn body_end(&self, end: usize) -> usize {
        let closers = self.new[end..].iter().take_while(|line| only_closes(line));
        end + closers.enumerate().filter(|(_, line)| !line.code.is_empty()).last().map_or(0, |(at, _)| at + 1)
    }
}
