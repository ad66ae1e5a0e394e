//! An inline function is measured in its callers. This finds the callers that an analysis did not measure.

use std::{cell::LazyCell, collections::BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    facts::{MethodFacts, MethodFlag, MethodId, MethodRun, Run},
    names::written,
    source::Uses,
    text::Text,
};

/// An inline function with a caller outside the analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutsideCall {
    pub module: Text,
    pub method: MethodId,
    /// The caller's source file.
    pub from: Text,
}

/// A search for one outside caller of each inline function.
pub struct Search<'a> {
    runs: &'a [Run],
    open: Vec<&'a MethodRun>,
    found: Vec<(&'a MethodRun, Text)>,
}

impl<'a> Search<'a> {
    pub fn new(runs: &'a [Run]) -> Self {
        let is_inline = |it: &&MethodRun| it.facts.is(MethodFlag::Inline) && !it.facts.is(MethodFlag::Test);
        Self { runs, open: runs.iter().flat_map(|run| &run.methods).filter(is_inline).collect(), found: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    /// The analysed modules' own files with copies that PIT was told not to mutate.
    pub fn unmutated_files(&self) -> BTreeSet<&'a Text> {
        let all = self.runs.iter().flat_map(|run| &run.methods).map(|method| &method.facts);
        let unmutated = all.filter(|it| it.is(MethodFlag::Untargeted) || it.is(MethodFlag::PitExcluded));
        unmutated.filter(|facts| !facts.inlines.is_empty()).filter_map(|facts| facts.file.as_ref()).collect()
    }

    /// Looks into a Kotlin file whose code was not measured.
    pub fn read(&mut self, file: &str, text: &str) {
        let uses = LazyCell::new(|| Uses::of(file, text));
        let is_called = |facts: &MethodFacts| {
            let (package, class) = facts.id.class.rsplit_once('.').unwrap_or(("", &facts.id.class));
            let outermost = class.split('$').next().unwrap_or(class);
            let name = facts.property.as_deref().unwrap_or_else(|| written(facts));
            text.contains(name) && uses.has(package, outermost, name)
        };
        self.found.extend(self.open.extract_if(.., |it| is_called(&it.facts)).map(|method| (method, file.into())));
    }

    /// With the inline functions that those which were found have copied, and so pass on to their callers.
    pub fn finish(mut self) -> Vec<OutsideCall> {
        let mut calls = Vec::new();
        while let Some((method, from)) = self.found.pop() {
            let origins = || method.mutants.iter().filter_map(|it| it.mutation.site.as_ref()?.origin.as_ref());
            let is_copied =
                |of: &MethodFacts| origins().any(|it| it.class == of.id.class && of.lines.contains(&it.line));
            self.found.extend(self.open.extract_if(.., |it| is_copied(&it.facts)).map(|it| (it, from.clone())));
            calls.push(OutsideCall { module: method.facts.module.clone(), method: method.facts.id.clone(), from });
        }
        calls
    }
}
