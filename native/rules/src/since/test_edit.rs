//! What an edit did to a file of tests.

use std::collections::BTreeSet;

use super::{Change, test_code::TestCode};
use crate::{facts::MethodFacts, names};

pub(super) struct TestEdit<'a> {
    old: TestCode<'a>,
    new: TestCode<'a>,
    /// Whether more than comments and blank lines changed.
    pub changes_code: bool,
}

/// The name by which source code calls a method.
pub(super) fn called_name(facts: &MethodFacts) -> &str {
    match names::written(facts) {
        "<init>" => facts.id.class.rsplit(['.', '$']).next().unwrap_or_default(),
        name => name,
    }
}

impl<'a> TestEdit<'a> {
    /// `None` if the parser cannot read one of the versions.
    pub fn of(change: &'a Change) -> Option<Self> {
        let read = |text: &'a Option<String>| TestCode::of(&change.path, text.as_deref().unwrap_or_default());
        let (old, new) = (read(&change.old)?, read(&change.new)?);
        Some(Self { changes_code: old.lines != new.lines, old, new })
    }

    pub fn loses_a_test(&self) -> bool {
        !self.old.lines.is_empty() && (self.new.tests < self.old.tests || self.new.switches > self.old.switches)
    }

    /// The names of the methods that the file called before and calls no more.
    pub fn lost_calls(&self) -> BTreeSet<String> {
        &self.old.calls - &self.new.calls
    }
}
