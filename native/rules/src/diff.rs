//! The lines that have changed since a revision. Shard reports store this, so its JSON form is released.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::{facts::MethodFacts, source, text::Text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diff {
    /// As the user named it.
    pub revision: String,
    /// By source file: the first and last line of each added or edited stretch, ascending.
    pub lines: BTreeMap<Text, Vec<[u32; 2]>>,
    /// The source files of which git cannot say whether they changed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unseen: BTreeSet<Text>,
}

impl Diff {
    /// Notes the lines of `file` that `new` has added or edited. Line ends make no difference.
    pub fn compare(&mut self, file: Text, old: &str, new: &str) {
        let [old, new] = [old, new].map(|text| source::lines(text).collect::<Vec<_>>());
        let edits = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
        let added = edits.filter(|edit| matches!(edit.tag(), DiffTag::Insert | DiffTag::Replace));
        let stretches: Vec<_> = added.map(|it| [it.new_range().start as u32 + 1, it.new_range().end as u32]).collect();
        self.lines.extend((!stretches.is_empty()).then_some((file, stretches)));
    }

    pub(crate) fn has(&self, file: &Text, line: u32) -> bool {
        let stretches = self.lines.get(file).map_or(&[][..], Vec::as_slice);
        stretches.get(stretches.partition_point(|&[_, last]| last < line)).is_some_and(|&[first, _]| first <= line)
    }

    /// Whether `line` of a method's file has changed.
    pub(crate) fn touches(&self, method: &MethodFacts, line: u32) -> bool {
        method.file.as_ref().is_some_and(|file| self.has(file, line))
    }
}
