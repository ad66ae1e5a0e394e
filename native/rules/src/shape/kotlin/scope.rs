//! Under `since`, an inline function can be in scope while some of its copies are not.

use std::collections::HashSet;

use crate::{
    Text,
    facts::Trait,
    subject::{Subject, roots_of},
};

/// Takes an inline function out of scope if another module holds copies from its file that did not run. Its score
/// would lack their detections, and fail a change that did nothing to it. An edit of that file runs all copies.
pub(super) fn leave_out_half_measured(subjects: &mut [Subject]) {
    let inline = subjects.iter().map(|subject| &subject.facts).filter(|facts| facts.is(Trait::Inline));
    let own_files: HashSet<(Text, Text)> = inline.filter_map(|it| Some((it.module.clone(), it.file_name()?))).collect();
    let unrun: HashSet<Text> = subjects
        .iter()
        .map(|subject| &subject.facts)
        .filter(|facts| !facts.is(Trait::Touched))
        .flat_map(|facts| facts.inlines.iter().map(|file| (facts.module.clone(), file.clone())))
        .filter(|copied| !own_files.contains(copied))
        .map(|(_, file)| file)
        .collect();
    if unrun.is_empty() {
        return;
    }
    for (position, root) in roots_of(subjects).into_iter().enumerate() {
        let function = &subjects[root].facts;
        if function.is(Trait::Inline) && function.file_name().is_some_and(|file| unrun.contains(&file)) {
            subjects[position].facts.traits.remove(&Trait::Touched);
        }
    }
}
