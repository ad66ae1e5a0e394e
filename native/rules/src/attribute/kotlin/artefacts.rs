//! One named rule for each kind of mutant that sits in code nobody wrote.

use super::templates;
use crate::{
    facts::{MethodFacts, MethodFlag, Mutation, Site},
    reason::Rule,
    scoring_unit::ScoringUnit,
};

struct Candidate<'a> {
    method: &'a MethodFacts,
    mutation: &'a Mutation,
    site: &'a Site,
}

impl Candidate<'_> {
    fn ignored_by(&self, filters: &[&str]) -> bool {
        self.site.ignored_by.as_deref().is_some_and(|filter| filters.contains(&filter))
    }

    fn removes_call_to(&self, class: &str) -> bool {
        self.mutation.mutator_name() == "VoidMethodCall" && self.site.calls.as_deref() == Some(class)
    }
}

type Matches = fn(&Candidate) -> bool;

/// The first rule that matches names the reason.
const RULES: [(Rule, Matches); 8] = [
    (Rule::StateMachine, |it| {
        // Elsewhere that call is the author's `getOrThrow()`.
        it.ignored_by(&["KotlinCoroutineFilter"])
            || it.method.is(MethodFlag::Suspend) && it.removes_call_to("kotlin.ResultKt")
    }),
    (Rule::LateinitCheck, |it| it.ignored_by(&["KotlinLateinitFilter"])),
    (Rule::NullCheck, |it| {
        it.ignored_by(&["KotlinNotNullOperatorFilter", "KotlinUnsafeCastOperatorFilter"])
            || it.removes_call_to("kotlin.jvm.internal.Intrinsics")
    }),
    (Rule::ExhaustiveWhen, |it| it.ignored_by(&["KotlinWhenFilter"])),
    (Rule::InlineMarker, |it| it.removes_call_to("kotlin.jvm.internal.InlineMarker")),
    // A suspend function returns `Object` whatever was written, so PIT can only return null from it.
    (Rule::SuspendReturn, |it| it.method.is(MethodFlag::Suspend) && it.mutation.mutator_name() == "NullReturnVals"),
    (Rule::InlineTemplate, |it| it.method.id.name.ends_with(templates::SUFFIX)),
    (Rule::CompilerGenerated, |it| it.site.ignored_by.is_some()),
];

pub(super) fn drop_from(unit: &mut ScoringUnit) {
    // JaCoCo ignores the whole of a filtered method, which is excluded rather than adjusted.
    let filtered = unit.facts.is(MethodFlag::Filtered);
    unit.drop_where(|method, mutation| {
        let site = mutation.site.as_deref().filter(|site| !filtered || site.origin.is_some())?;
        let candidate = Candidate { method, mutation, site };
        RULES.into_iter().find(|(_, matches)| matches(&candidate)).map(|(rule, _)| rule)
    });
}
