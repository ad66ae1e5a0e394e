//! What one changed file means for one module.

use std::collections::{BTreeSet, HashSet};

use super::{
    Change, Today,
    documents::document,
    edit, mentions,
    role::{Role, file_name, holds, is_code},
    shape,
    test_edit::TestEdit,
};
use crate::{
    aggregate::Aggregator,
    baseline::{Baseline, Name},
    facts::{MethodFacts, MethodId},
    layout::Layout,
    text::Text,
};

pub(super) enum Effect {
    /// As far as its path and the sources say, nothing here reads it.
    Unfollowed,
    /// It affects these methods, if any.
    Methods(Vec<MethodId>),
    /// It affects what these test classes cover.
    Tests(BTreeSet<Text>),
    /// The module is analysed whole, for this reason.
    Whole(String),
}

/// Follows changed files into one module.
pub(super) struct Follower<'a> {
    pub run: &'a Aggregator,
    pub layout: &'a Layout,
    pub today: &'a Today,
}

impl Follower<'_> {
    fn methods(&self, chosen: impl Fn(&MethodFacts) -> bool) -> Vec<MethodId> {
        self.run.facts().filter(|facts| chosen(facts)).map(|facts| facts.id.clone()).collect()
    }

    pub fn effect(&self, change: &Change) -> Effect {
        let Self { layout, today, .. } = self;
        let path = change.path.trim_end_matches('/');
        let whole = |what: &str| Effect::Whole(format!("{what} {} changed", change.path));
        let role = layout.role(path);
        let document = document(path);
        let by_code = || {
            let reader = mentions::reader(today.tests.iter().chain(&today.code), path, document, layout);
            reader.map_or(Effect::Unfollowed, |it| Effect::Whole(format!("{path} changed, and {it} may read it")))
        };
        let [old, new] = [&change.old, &change.new].map(|text| text.as_deref().unwrap_or_default());
        let serves_tests = || {
            layout.other_owner(path).is_some_and(|module| layout.depends_on(module))
                && mentions::serves_tests(path, [old, new], &today.code, &today.tests)
                && TestEdit::of(change) != TestEdit::Cosmetic
        };
        match role {
            _ if path == today.baseline_file => self.baseline(change),
            _ if role == Role::Folder || holds(path, &today.baseline_file) => whole("the git submodule or link"),
            Role::Output if change.untracked => Effect::Methods(Vec::new()),
            Role::Source | Role::OtherSource if serves_tests() => whole("the test helper"),
            Role::Source => Effect::Methods(self.edited(change)),
            Role::Test => self.test(change),
            Role::Descriptor if TestEdit::of(change) == TestEdit::Cosmetic => Effect::Methods(Vec::new()),
            Role::Descriptor if path.ends_with("module-info.java") => whole("the module descriptor"),
            Role::Descriptor if [old, new].into_iter().any(|text| is_annotated(path, text)) => {
                whole("an annotation in")
            }
            Role::Descriptor => Effect::Methods(Vec::new()),
            _ if document.is_some() => by_code(),
            Role::Build => whole("the build file"),
            Role::Resource => whole("the resource"),
            Role::Helper => whole("the test helper"),
            Role::OtherInput => whole("crossModule is on and"),
            _ if self.build_reads(path, role) => Effect::Whole(format!("{path} changed, and the build may read it")),
            Role::OtherSource => self.copies_of(|file| file == path, change),
            // An inline function is scored only together with all its copies.
            Role::OtherTest if is_code(path) => {
                self.copies_of(|file| layout.other_owner(file) == layout.other_owner(path), change)
            }
            _ => by_code(),
        }
    }

    fn build_reads(&self, path: &str, role: Role) -> bool {
        // A build names the source folders of all its modules.
        let in_other_set = role != Role::Unknown && self.layout.set_of(path).is_some();
        !in_other_set && self.today.build.name(path, self.layout) || self.layout.classpath.iter().any(|it| it == path)
    }

    fn edited(&self, change: &Change) -> Vec<MethodId> {
        let in_file: Vec<_> = self.run.facts().filter(|facts| facts.file.as_deref() == Some(&change.path)).collect();
        if in_file.is_empty() {
            // Its classes may be those whose source was not found.
            return self.methods(|facts| facts.file.is_none());
        }
        edit::touches(change, &in_file).into_iter().map(|facts| facts.id.clone()).collect()
    }

    /// What a change in another module touches: the methods of that file, and those with copies from the `chosen` files.
    fn copies_of(&self, chosen: impl Fn(&str) -> bool, change: &Change) -> Effect {
        let files = self.today.kotlin_files.iter().chain([&change.path]).filter(|file| chosen(file));
        let names: HashSet<_> = files.map(|file| file_name(file)).collect();
        let mut methods = self.methods(|facts| facts.inlines.iter().any(|file| names.contains(&**file)));
        let in_file: Vec<_> = self.run.facts().filter(|facts| facts.file.as_deref() == Some(&change.path)).collect();
        if !in_file.is_empty() {
            methods.extend(self.edited(change));
        }
        // Following it is left to its own module.
        if methods.is_empty() { Effect::Unfollowed } else { Effect::Methods(methods) }
    }

    fn test(&self, change: &Change) -> Effect {
        let path = &change.path;
        if change.new.is_none() {
            return Effect::Whole(format!("the test file {path} was deleted or moved"));
        }
        let classes: Vec<_> = self.today.test_classes.iter().filter(|it| it.file.as_deref() == Some(path)).collect();
        Effect::Whole(match TestEdit::of(change) {
            TestEdit::Cosmetic => return Effect::Methods(Vec::new()),
            TestEdit::Unreadable => format!("the unparsable test file {path} changed"),
            _ if classes.is_empty() || classes.iter().any(|it| it.used_by_others) => {
                format!("the test helper {path} changed")
            }
            TestEdit::MayLoseReach(what) => format!("{what} in {path} changed, so its tests may reach less code"),
            TestEdit::KeepsReach => return Effect::Tests(classes.iter().map(|it| it.name.clone()).collect()),
        })
    }

    fn baseline(&self, change: &Change) -> Effect {
        let Some(old) = &change.old else { return Effect::Methods(Vec::new()) };
        let old = Baseline::parse(old).ok().filter(|_| change.new.is_some());
        match old.and_then(|old| old.revised_in(&self.today.baseline)) {
            Some(names) => Effect::Methods(self.methods(|facts| names.contains(&Name::of(facts)))),
            None => Effect::Whole(format!("the baseline {} was deleted or recorded in another way", change.path)),
        }
    }
}

fn is_annotated(path: &str, text: &str) -> bool {
    shape::of_file(path, text).is_none_or(|shape| shape.iter().any(|(.., token)| *token == "@"))
}
