//! Under `since`, an inline function can be in scope while some of its copies are not.

use std::collections::HashSet;

use crate::{
    facts::MethodFlag,
    scoring_unit::{ScoringUnit, roots_of},
    text::Text,
};

/// Takes an inline function out of scope if another module holds copies from its file that did not run. Its score
/// would lack their detections, and fail a change that did nothing to it. An edit of that file runs all copies.
pub(super) fn leave_out_half_measured(units: &mut [ScoringUnit]) {
    let inline = units.iter().map(|unit| &unit.facts).filter(|facts| facts.is(MethodFlag::Inline));
    let own_files: HashSet<(Text, Text)> = inline.filter_map(|it| Some((it.module.clone(), it.file_name()?))).collect();
    let not_run: HashSet<Text> = units
        .iter()
        .map(|unit| &unit.facts)
        .filter(|facts| !facts.is(MethodFlag::Touched))
        .flat_map(|facts| facts.inlines.iter().map(|file| (facts.module.clone(), file.clone())))
        .filter(|copied| !own_files.contains(copied))
        .map(|(_, file)| file)
        .collect();
    if not_run.is_empty() {
        return;
    }
    for (position, root) in roots_of(units).into_iter().enumerate() {
        let function = &units[root].facts;
        if function.is(MethodFlag::Inline) && function.file_name().is_some_and(|file| not_run.contains(&file)) {
            units[position].facts.flags.remove(&MethodFlag::Touched);
        }
    }
}
