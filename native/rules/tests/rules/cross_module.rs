use mutcrap_rules::{
    evaluate,
    facts::{MethodFlag, Outcome, Run, WhyNotRun},
    report::{Counts, Report},
};

use crate::support::*;

/// Joins the runs of two modules that both mutate one method of `core`, in both orders.
fn joined(in_core: Draft, in_app: Draft, settings: &str) -> Report {
    let (core, app) = (run_of("core", &[in_core.module("core")]), run_of("app", &[in_app.module("core")]));
    let report = evaluate(vec![core.clone(), app.clone()], &config(settings));
    assert_eq!(json(&report), json(&evaluate(vec![app, core], &config(settings))));
    report
}

#[test]
fn a_mutant_of_two_runs_counts_once_and_any_detection_counts() {
    let report = joined(method("price", 4, "ASNRCSSN"), method("price", 4, "SAAAANRNS"), "");
    let counts: Vec<_> = named(&report, "price").mutants.iter().map(|mutant| mutant.counts).collect();
    use Counts::*;
    assert_eq!(counts, [Detected, Detected, Detected, Detected, Detected, Survived, Open, Uncovered, Survived]);
    assert_eq!((report.totals.statuses.values().sum::<u32>(), report.totals.contradicted), (9, 0));
}

#[test]
fn under_earned_an_assertion_in_any_module_wins() {
    let report = joined(method("price", 4, "EAE"), method("price", 4, "AES"), "policy=earned-v1");
    assert_eq!(fraction(named(&report, "price")), (2, 2));
}

#[test]
fn the_run_that_measured_a_method_describes_it() {
    let unknown = method("price", 4, "").edit(|facts| facts.complexity = None);
    for other in [
        method("price", 4, "").is(&[MethodFlag::Untargeted]),
        method("price", 4, "").is(&[MethodFlag::PitExcluded]),
        unknown,
    ] {
        assert_eq!(joined(other, method("price", 4, "A"), "").methods[0].state.name(), "SCORED");
    }
}

#[test]
fn a_method_that_one_run_takes_under_since_is_in_scope() {
    let since = |module, draft| Run { since: Some("main".into()), ..run_of(module, &[draft]) };
    let (taken, left) =
        (since("a", method("price", 4, "A").is(&[MethodFlag::Touched])), since("b", method("price", 4, "")));
    for runs in [vec![taken.clone(), left.clone()], vec![left, taken]] {
        assert_eq!(evaluate(runs, &config("")).methods[0].state.name(), "SCORED");
    }
}

#[test]
fn like_named_classes_of_two_modules_stay_apart() {
    let runs = [("app", "A"), ("core", "S")].map(|(it, letters)| run_of(it, &[method("price", 4, letters).module(it)]));
    let methods = evaluate(runs.into(), &config("")).methods;
    assert_eq!(methods.iter().map(fraction).collect::<Vec<_>>(), [(1, 1), (0, 1)]);
    assert_ne!(methods[0].fingerprint, methods[1].fingerprint);
}

#[test]
fn a_survivor_is_open_if_a_run_that_might_detect_it_left_it_out() {
    let mut left_out = method("price", 4, "SS");
    left_out.0.mutants.iter_mut().for_each(|mutant| mutant.outcome = Outcome::NotRun(WhyNotRun::Since));
    let it = joined(method("price", 4, "AS"), left_out, "").methods.remove(0);
    assert_eq!((fraction(&it), it.open, reasons(&it)), ((1, 1), 1, vec!["incomplete-results:1".to_owned()]));
}
