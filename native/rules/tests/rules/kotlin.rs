use mutcrap_rules::{
    evaluate,
    facts::{MethodFlag, Origin, Run, Site},
    report::{Adjustment, Counts, Gate, Method, State},
};

use crate::support::*;

fn ignored(filter: &str) -> Site {
    Site { ignored_by: Some(filter.into()), ..site(0) }
}

fn call(class: &str) -> Site {
    Site { calls: Some(class.into()), ..site(0) }
}

/// The rule that drops the only mutant of `draft`.
fn dropping_rule(draft: Draft, settings: &str) -> Option<String> {
    let it = judge(draft, settings);
    let rule = it.mutants[0].because.map(|because| because.to_string());
    let noted: Vec<_> = it.rules.iter().map(|(rule, adjustment)| (rule, adjustment.dropped)).collect();
    assert_eq!(noted, rule.iter().map(|rule| (rule, 1)).collect::<Vec<_>>());
    assert_eq!(it.counted, u32::from(rule.is_none()));
    rule
}

#[test]
fn each_artefact_rule_drops_its_match_and_keeps_its_near_miss() {
    let at = |mutator, site| method("price", 4, "").and(mutator, 10, 'A', Some(site));
    let negated = |site| at("NegateConditionals", site);
    let removed = |class| at("VoidMethodCall", call(class));
    let intrinsics = "kotlin.jvm.internal.Intrinsics";
    let named = |name| method(name, 4, "").and("Math", 10, 'N', Some(site(0)));
    let suspending = |mutator| at(mutator, site(0)).is(&[MethodFlag::Suspend]);
    let rows = [
        ("state-machine", negated(ignored("KotlinCoroutineFilter")), suspending("NegateConditionals")),
        ("state-machine", removed("kotlin.ResultKt").is(&[MethodFlag::Suspend]), removed("kotlin.ResultKt")),
        ("lateinit-check", negated(ignored("KotlinLateinitFilter")), negated(site(0))),
        ("null-check", negated(ignored("KotlinNotNullOperatorFilter")), negated(site(0))),
        ("null-check", negated(ignored("KotlinUnsafeCastOperatorFilter")), negated(site(0))),
        // `a == b` is a call of Intrinsics.areEqual, and the author's own.
        ("null-check", removed(intrinsics), at("NonVoidMethodCall", call(intrinsics))),
        ("exhaustive-when", negated(ignored("KotlinWhenFilter")), negated(site(0))),
        ("inline-marker", removed("kotlin.jvm.internal.InlineMarker"), removed("shop.InlineMarker")),
        ("suspend-return", suspending("NullReturnVals"), at("NullReturnVals", site(0))),
        ("inline-template", named("price$$forInline"), named("forInline")),
        ("compiler-generated", negated(ignored("KotlinDefaultArgumentsFilter")), negated(site(0))),
    ];
    for (rule, matching, near_miss) in rows {
        assert_eq!(dropping_rule(matching.clone(), "").as_deref(), Some(rule));
        assert_eq!(dropping_rule(near_miss, ""), None, "the near miss of {rule}");
        assert_eq!(dropping_rule(matching.clone(), "kotlin=bytecode"), None, "{rule} on bytecode");
        let java = matching.edit(|facts| _ = facts.flags.remove(&MethodFlag::Kotlin));
        assert_eq!(dropping_rule(java, ""), None, "{rule} on Java");
    }
}

#[test]
fn a_filtered_method_is_excluded_rather_than_adjusted() {
    let it = judge(method("equals", 4, "").and("Math", 10, 'S', Some(ignored("KotlinGeneratedFilter"))).filtered(), "");
    assert_eq!((it.state, it.rules.len()), (State::Excluded, 0));
}

const HOME: &str = "shop.InlineKt";

fn reified() -> Draft {
    method("clamp", 4, "").class(HOME).at(50).is(&[MethodFlag::Kotlin, MethodFlag::Inline])
}

/// Two additions on line 50, and a return on line 51, which never run.
fn inline() -> Draft {
    let returns = Some(Site { opcode: 172, ..site(0) });
    reified().and("Math", 50, 'N', Some(site(0))).and("Math", 50, 'N', Some(site(1))).and(
        "PrimitiveReturns",
        51,
        'N',
        returns,
    )
}

/// A method with one surviving mutant of its own, and a copy of each addition.
fn caller(name: &str, letters: &str) -> Draft {
    let copy = |it: Draft, (ordinal, letter)| it.and("Math", 900, letter, Some(copy_of(HOME, 50, ordinal)));
    (0..).zip(letters.chars()).fold(method(name, 2, "S"), copy)
}

fn fates(method: &Method) -> Vec<(u32, Counts, Option<u32>)> {
    method.mutants.iter().map(|mutant| (mutant.line, mutant.counts, mutant.copies)).collect()
}

#[test]
fn an_inline_function_is_scored_from_its_copies_and_callers_keep_their_own_code() {
    let report = report(&[inline(), caller("a", "SS"), caller("b", "AN")], "");
    let home = named(&report, "clamp");
    assert_eq!(
        fates(home),
        [(50, Counts::Detected, Some(2)), (50, Counts::Survived, Some(2)), (51, Counts::LeftOut, None)]
    );
    assert_eq!(home.mutants[0].status, "KILLED");
    assert_eq!((home.rules["inline-copy"].moved_in, home.rules["inline-return"].dropped), (4, 1));
    assert_eq!(fraction(named(&report, "b")), (0, 1));
    assert_eq!(named(&report, "b").rules["inline-copy"], Adjustment { moved_out: 2, ..Adjustment::default() });
    assert_eq!(report.totals.statuses.values().sum::<u32>(), 9);
}

#[test]
fn a_copy_goes_to_the_inline_function_rather_than_to_a_lambda_on_the_same_line() {
    let lambda = method("check", 1, "").class(HOME).at(50).is(&[MethodFlag::Kotlin]).within(&inline());
    let report = report(&[lambda, inline(), caller("a", "AA")], "");
    assert_eq!([named(&report, "clamp"), named(&report, "check")].map(fraction), [(2, 2), (0, 0)]);
}

#[test]
fn on_bytecode_the_callers_carry_the_copies() {
    let report = report(&[inline(), caller("a", "AA")], "kotlin=bytecode");
    assert_eq!([named(&report, "clamp"), named(&report, "a")].map(fraction), [(0, 3), (2, 3)]);
}

#[test]
fn a_copy_stands_only_for_the_same_line_opcode_ordinal_and_mutator() {
    let other_opcode = Site { opcode: 100, ..copy_of(HOME, 50, 0) };
    let near = [
        ("Math", copy_of(HOME, 52, 0)),
        ("Math", other_opcode),
        ("Math", copy_of(HOME, 50, 2)),
        ("AOR", copy_of(HOME, 50, 0)),
    ];
    for (mutator, site) in near {
        let report = report(&[inline(), method("a", 1, "").and(mutator, 900, 'A', Some(site))], "");
        assert_eq!(fraction(named(&report, "clamp")), (1, 3));
    }
}

#[test]
fn a_reified_function_has_nothing_but_its_copies() {
    let report = report(&[reified(), caller("a", "SS"), caller("b", "AS")], "");
    assert_eq!(fates(named(&report, "clamp")), [(50, Counts::Detected, Some(2)), (50, Counts::Survived, Some(2))]);
}

#[test]
fn return_mutants_stay_where_nothing_is_copied_or_java_reaches_them() {
    assert_eq!(fraction(&judge(inline(), "")), (0, 3));
    let mut from_java = inline();
    from_java.0.mutants[2].outcome = outcome('S');
    assert_eq!(fraction(named(&report(&[from_java, caller("a", "AA")], ""), "clamp")), (2, 3));
}

#[test]
fn copies_come_home_from_another_module_unless_that_has_its_own_function() {
    let core = run_of("core", &[inline().module("core")]);
    let fractions = |web: &[Draft]| {
        let methods = evaluate(vec![core.clone(), run_of("web", web)], &config("")).methods;
        methods.iter().filter(|it| it.name == "clamp").map(fraction).collect::<Vec<_>>()
    };
    assert_eq!(fractions(&[caller("a", "AA").module("web")]), [(2, 2)]);
    assert_eq!(fractions(&[caller("a", "AA").module("web"), inline().module("web")]), [(0, 3), (2, 2)]);
}

#[test]
fn copies_in_tests_count_and_the_tests_themselves_do_not() {
    let report = report(&[inline(), caller("clamps", "AA").class("shop.ClampTest").is(&[MethodFlag::Test])], "");
    assert_eq!(report.methods.iter().map(|it| (&*it.name, fraction(it))).collect::<Vec<_>>(), [("clamp", (2, 2))]);
}

#[test]
fn copies_of_library_code_are_dropped() {
    let origin = Some(Origin { class: "kotlin.collections.CollectionsKt".into(), line: 50, project: false });
    let report = report(&[inline(), method("a", 4, "S").and("Math", 900, 'A', Some(Site { origin, ..site(0) }))], "");
    let it = named(&report, "a");
    assert_eq!((fraction(it), it.rules["library-copy"].dropped, it.gate), ((0, 1), 1, Gate::Fail));
}

#[test]
fn an_artefact_within_a_copy_earns_its_inline_function_nothing() {
    let artefact = Site { ignored_by: Some("KotlinLateinitFilter".into()), ..copy_of(HOME, 50, 0) };
    let holder = method("a", 1, "").and("Math", 900, 'A', Some(artefact));
    for holder in [holder.clone(), holder.filtered()] {
        assert_eq!(fraction(named(&report(&[inline(), holder], ""), "clamp")), (0, 3));
    }
}

#[test]
fn nested_inline_functions_each_get_their_own_copies() {
    let outer = method("outer", 2, "").class(HOME).at(70).is(&[MethodFlag::Inline]);
    let outer = outer.and("Math", 70, 'N', Some(site(0))).and("Math", 800, 'N', Some(copy_of(HOME, 50, 0)));
    let report = report(&[inline(), outer, caller("a", "AA").and("Math", 901, 'S', Some(copy_of(HOME, 70, 0)))], "");
    assert_eq!(["clamp", "outer", "a"].map(|name| fraction(named(&report, name))), [(2, 2), (0, 1), (0, 1)]);
    assert_eq!(named(&report, "outer").mutants[0].counts, Counts::Survived);
}

#[test]
fn an_object_within_an_inline_function_gets_the_copies_of_its_regenerated_class() {
    let object = method("run", 2, "").class("shop.InlineKt$clamp$1").at(52).within(&inline());
    let returns = Some(Site { opcode: 172, ..site(0) });
    let object = object.and("Math", 52, 'N', Some(site(0))).and("PrimitiveReturns", 52, 'N', returns);
    let copy = method("copy", 1, "").class("shop.Cart$a$$inlined$clamp$1").filtered();
    let copy = copy.and("Math", 52, 'A', Some(copy_of("shop.InlineKt$clamp$1", 52, 0)));
    assert_eq!(fraction(named(&report(&[inline(), object, copy], ""), "run")), (1, 2));
}

#[test]
fn a_lambda_in_an_inlined_class_counts_once_for_the_function_that_it_is_written_in() {
    let sort = method("sort", 1, "").is(&[MethodFlag::Kotlin]);
    let comparator = |class| {
        let it = method("compare", 1, "").class("shop.Cart$sort$$inlined$sortedBy$1").filtered().within(&sort);
        it.and("Math", 330, 'S', Some(copy_of(class, 11, 0))).and("Math", 331, 'A', Some(copy_of(class, 11, 0)))
    };
    let own = report(&[comparator("shop.Cart"), sort.clone()], "");
    assert_eq!(fates(named(&own, "sort")), [(11, Counts::Detected, Some(2))]);
    assert_eq!(fates(named(&report(&[comparator("shop.Other"), sort.clone()], ""), "sort")), []);
}

#[test]
fn a_copy_is_told_by_its_callee_and_not_by_its_description() {
    let calling = |class: &str, name: &str, site| Site { calls: Some(class.into()), callee: Some(name.into()), ..site };
    let fraction_with_copy = |class, name| {
        let home = reified().and("VoidMethodCall", 50, 'N', Some(calling("a.Log", "info", site(0))));
        let copy = calling(class, name, copy_of(HOME, 50, 0));
        let mut holder = method("a", 1, "").and("VoidMethodCall", 900, 'A', Some(copy));
        holder.0.mutants[0].mutation.description = "worded otherwise".into();
        fraction(named(&report(&[home, holder], ""), "clamp"))
    };
    assert_eq!(fraction_with_copy("a.Log", "info"), (1, 1));
    assert_eq!([fraction_with_copy("a.Log", "warn"), fraction_with_copy("b.Log", "info")], [(1, 2); 2]);
}

#[test]
fn since_does_not_score_an_inline_function_without_its_copies_in_other_modules() {
    let function = |module: &str| inline().module(module).file(&format!("{module}/Inline.kt"));
    let plain = method("plain", 1, "A").module("core").file("core/Inline.kt");
    let elsewhere = method("elsewhere", 1, "A").module("core").file("core/Other.kt").is(&[MethodFlag::Inline]);
    let lambda = method("lambda", 1, "N").module("core").within(&function("core"));
    let since = |run| Run { since: Some("main".into()), ..run };
    let whole = Some("the build file core/pom.xml changed".into());
    let core = Run { whole_because: whole, ..since(run_of("core", &[function("core"), plain, elsewhere, lambda])) };
    let excluded = |web: &[Draft]| {
        let methods = evaluate(vec![core.clone(), since(run_of("web", web))], &config("")).methods;
        let of_core = methods.iter().filter(|it| it.module == "core" && it.state == State::Excluded);
        of_core.map(|it| &*it.name).collect::<Vec<_>>().join(" ")
    };
    let holder = method("a", 1, "").module("web").edit(|it| it.inlines = ["Inline.kt".into()].into());
    assert_eq!(excluded(std::slice::from_ref(&holder)), "lambda clamp");
    assert_eq!(excluded(&[holder.clone().is(&[MethodFlag::Touched])]), "");
    assert_eq!(excluded(&[holder, function("web")]), "");
}

#[test]
fn a_lambda_in_an_inlined_class_goes_to_the_nearest_lambda_around_it() {
    let sort = method("sort", 1, "").is(&[MethodFlag::Kotlin]);
    let launched = method("invokeSuspend", 1, "").class("shop.Cart$sort$1").within(&sort);
    let comparator = method("compare", 1, "").class("shop.Cart$sort$1$$inlined$sortedBy$1").filtered();
    let comparator = comparator.within(&launched).and("Math", 330, 'A', Some(copy_of("shop.Cart$sort$1", 11, 0)));
    assert_eq!(fraction(named(&report(&[sort, launched, comparator], ""), "invokeSuspend")), (1, 1));
}

#[test]
fn an_inline_suspend_function_is_gated_once() {
    let kotlin = [MethodFlag::Kotlin, MethodFlag::Inline];
    let template = method("retry$$forInline", 20, "").is(&kotlin).and("Math", 10, 'N', Some(site(0)));
    let lambda = method("invoke", 1, "").class("shop.Cart$retry$1").within(&template);
    let methods = [method("retry", 20, "").is(&kotlin), template, lambda];

    let source = report(&methods, "");
    let labels: Vec<_> = source.methods.iter().map(|method| &*method.label).collect();
    assert_eq!(labels, ["Cart.retry", "Cart.retry (lambda)"]);
    assert_eq!(named(&source, "retry").rules["inline-template"].dropped, 1);
    assert_eq!(report(&methods, "kotlin=bytecode").methods.len(), 3);
}

#[test]
fn an_inline_function_with_nothing_but_returns_does_not_fail_for_mutants_that_no_test_can_reach() {
    let state = |class, inlined: &str| {
        let function =
            method("name", 4, "").class(class).file("Inline.kt").is(&[MethodFlag::Kotlin, MethodFlag::Inline]);
        let function = function.and("EmptyObjectReturnVals", 10, 'N', Some(Site { opcode: 176, ..site(0) }));
        let holder = method("a", 1, "").edit(|it| it.inlines = [inlined.into()].into());
        named(&report(&[function, holder], ""), "name").state.name()
    };
    assert_eq!(state("shop.InlineKt", "Inline.kt"), "NO_MUTATION_RESULTS");
    assert_eq!(state("shop.InlineKt", "Other.kt"), "SCORED");
    assert_eq!(state("shop.InlineKt$task$1", "Inline.kt"), "SCORED");
}
