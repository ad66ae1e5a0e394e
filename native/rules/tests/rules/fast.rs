use mutcrap_rules::{
    Config, evaluate,
    facts::{MethodFlag, Status},
    plan::{Decision, Plan, Skip, plan},
    record,
    report::{Advice, Counts, Gate, Method, Verdict},
};
use proptest::option;

use crate::{projects::*, support::*};

fn planned(methods: &[Draft], config: &Config) -> Plan {
    let mut run = opened(".", methods);
    run.run.fast = config.settings.fast;
    plan(&mut run, candidates(methods), config, false)
}

fn running(mutants: usize) -> Plan {
    Plan {
        decisions: vec![Decision::Run { quota: None, recorded: None }; mutants],
        quotas: Vec::new(),
        recorded: Vec::new(),
    }
}

#[test]
fn what_is_remembered_is_known_and_a_dry_run_starts_none_of_the_rest() {
    let methods = [method("price", 4, "AAN")];
    let decide = |dry_run| {
        let mut candidates = candidates(&methods);
        (candidates[0].remembered, candidates[1].remembered) = (Some(Status::Survived), Some(Status::NotStarted));
        plan(&mut opened(".", &methods), candidates, &config(""), dry_run).decisions
    };
    let known = Decision::Known;
    assert_eq!(
        decide(false),
        [known(Status::Survived), Decision::Run { quota: None, recorded: None }, known(Status::NoCoverage)]
    );
    assert_eq!(decide(true), [Status::Survived, Status::NotStarted, Status::NotStarted].map(known));
}

#[test]
fn a_withdrawn_kill_leaves_its_mutant_open_and_contradicts_no_later_result() {
    let methods = [method("price", 4, "AAA")];
    let (id, mutants) = (&methods[0].0.facts.id, &methods[0].0.mutants);
    let mut run = opened(".", &methods);
    plan(&mut run, candidates(&methods), &config(""), false);
    mutants.iter().for_each(|mutant| run.add_mutant(id, mutant.clone()));
    mutants[1..].iter().for_each(|mutant| run.withdraw(id, &mutant.mutation));
    run.add_mutant(id, mutcrap_rules::facts::Mutant { outcome: outcome('S'), ..mutants[1].clone() });
    let report = evaluate(vec![run.finish(Default::default())], &config(""));
    assert_eq!((fraction(&report.methods[0]), report.methods[0].open, report.totals.contradicted), ((1, 2), 1, 0));
}

#[test]
fn without_fast_everything_runs_and_a_mutant_without_a_result_is_open() {
    let methods = [method("price", 4, "AA"), method("small", 1, "A")];
    let mut run = opened(".", &methods);
    assert_eq!(plan(&mut run, candidates(&methods), &config(""), false), running(3));
    let report = evaluate(vec![run.finish(Default::default())], &config(""));
    assert_eq!(reasons(named(&report, "price")), ["incomplete-results:2"]);
    assert_eq!((report.verdict, report.totals.skipped), (Verdict::Undecided, 0));
}

#[test]
fn of_a_test_class_only_copies_of_the_projects_code_are_run_or_noted() {
    let mut of_library = copy_of("kotlin.StandardKt", 5, 0);
    of_library.origin.iter_mut().for_each(|origin| origin.project = false);
    let sites = [site(0), copy_of("shop.InlineKt", 5, 0), of_library];
    let test = sites.into_iter().fold(method("clamps", 1, ""), |test, site| test.and("Math", 10, 'A', Some(site)));
    let methods = [test.is(&[MethodFlag::Test]), method("price", 1, "A")];
    let mut run = opened(".", &methods);
    let (skip, runs) = (Decision::Skip(Skip::TestCode), Decision::Run { quota: None, recorded: None });
    assert_eq!(
        plan(&mut run, candidates(&methods), &config(""), false).decisions,
        [skip.clone(), runs.clone(), skip, runs]
    );
    let noted = run.finish(Default::default()).methods.into_iter().flat_map(|method| method.mutants);
    assert_eq!(noted.map(|mutant| mutant.mutation.indexes).collect::<Vec<_>>(), [[1], [0]]);
}

#[test]
fn fast_skips_what_complexity_or_an_exclusion_has_decided() {
    let methods =
        [method("small", 3, "AN"), method("huge", 16, "A"), method("toString", 6, "A"), method("price", 6, "AANS")];
    let kinds = [
        Decision::Skip(Skip::Fast),
        Decision::Known(Status::NoCoverage),
        Decision::Run { quota: Some(0), recorded: None },
    ];
    let expected = Plan {
        decisions: [0, 1, 0, 0, 2, 2, 1, 2].map(|kind| kinds[kind].clone()).into(),
        quotas: vec![2],
        recorded: Vec::new(),
    };
    assert_eq!(planned(&methods, &config("fast=true exclude=*#toString")), expected);
}

#[test]
fn fast_leaves_alone_what_other_runs_have_a_say_in() {
    let inline = method("clamp", 1, "A").is(&[MethodFlag::Kotlin, MethodFlag::Inline]);
    let foreign = method("price", 1, "A").module("core");
    let unknown = method("total", 1, "A").edit(|facts| facts.complexity = None);
    let caller = method("caller", 1, "").and("Math", 900, 'A', Some(copy_of("core.InlineKt", 5, 0)));
    assert_eq!(planned(&[inline, foreign, unknown, caller], &config("fast=true")), running(4));
}

#[test]
fn a_recorded_method_needs_only_the_detections_of_its_record() {
    let methods = [method("price", 10, "AASSSS")];
    let baseline = Some(record(vec![run(&methods)], &config("")));
    assert_eq!(planned(&methods, &config("fast=true")).quotas[0], 4);
    assert_eq!(planned(&methods, &Config { baseline, ..config("fast=true") }).quotas[0], 2);
}

#[test]
fn a_method_that_fast_stopped_is_bounded() {
    let config = config("fast=true");
    let report = evaluate(execute(&[method("price", 6, "ASAAS")], &config), &config);
    let it = &report.methods[0];
    assert_eq!((it.state.name(), it.gate, fraction(it), it.skipped), ("BOUNDED", Gate::Pass, (2, 3), 2));
    assert_eq!((report.totals.skipped, report.settings.fast, &*it.mutants[4].status), (2, true, "SKIPPED"));
}

fn undetected(method: &Method) -> Vec<(u32, Vec<u32>)> {
    let undetected = method.mutants.iter().filter(|it| matches!(it.counts, Counts::Survived | Counts::Uncovered));
    undetected.map(|mutant| (mutant.line, mutant.indexes.clone())).collect()
}

#[test]
fn fast_fails_exactly_the_methods_of_a_full_run_and_lists_their_undetected_mutants() {
    let (skipped, failed) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for_all(300, (project(), option::of(project()), settings()), |(methods, earlier, settings)| {
        let baseline = earlier.map(|it| record(execute(&it, &config(&settings)), &config(&settings)));
        let [full, fast] = [false, true].map(|fast| {
            let config = Config { baseline: baseline.clone(), ..config(&format!("{settings} fast={fast}")) };
            evaluate(execute(&methods, &config), &config)
        });
        assert_eq!((full.verdict, full.methods.len()), (fast.verdict, fast.methods.len()));
        for (full, fast) in full.methods.iter().zip(&fast.methods) {
            // A method whose mutants all turn out not to count has no gate, and passes where they were skipped.
            let gates = [full, fast].map(|it| if it.gate == Gate::None { Gate::Pass } else { it.gate });
            assert_eq!((gates[0], full.advice), (gates[1], fast.advice), "{}", full.name);
            if let Some(Advice::Detect(_)) = full.advice {
                assert_eq!((undetected(full), 0), (undetected(fast), fast.skipped), "{}", full.name);
                failed.set(failed.get() + 1);
            }
        }
        skipped.set(skipped.get() + fast.totals.skipped);
    });
    assert!(skipped.get() > 1000 && failed.get() > 100, "too easy: {skipped:?} skipped, {failed:?} failed");
}

#[test]
fn only_a_method_of_the_baseline_is_held_to_its_recorded_detections() {
    let baseline = Some(record(vec![run(&[method("old", 6, "AASSSS")])], &config("")));
    let methods = [method("new", 6, "AS"), method("old", 6, "AASSSS")];
    let plan = planned(&methods, &Config { baseline, ..config("") });
    let held = |recorded| Decision::Run { quota: None, recorded };
    assert_eq!(plan.decisions, [vec![held(None); 2], vec![held(Some(0)); 6]].concat());
    assert_eq!((plan.recorded, plan.quotas), (vec![2], vec![]));
}
