use mutcrap_rules::{
    evaluate,
    facts::Run,
    report::{Advice, Gate, ModuleNote, State, Verdict},
};

use crate::{projects::*, support::*};

#[test]
fn state_range_gate_and_advice_follow_from_the_results() {
    use Advice::*;
    let rows = [
        (4, "AA", "SCORED", Some("4.00"), Gate::Pass, None),
        (4, "SN", "SCORED", Some("20.00"), Gate::Fail, Some(Detect(1))),
        (11, "AA", "SCORED", Some("11.00"), Gate::Fail, Some(Split(true))),
        (4, "RR", "INCONCLUSIVE", Some("4.00..20.00"), Gate::Undecided, None),
        (4, "AR", "INCONCLUSIVE", Some("4.00..6.00"), Gate::Pass, None),
        (8, "SSSR", "INCONCLUSIVE", Some("35.00..72.00"), Gate::Fail, Some(Detect(3))),
        (4, "FR", "INCONCLUSIVE", Some("4.00..20.00"), Gate::Undecided, None),
        (4, "AF", "BOUNDED", Some("4.00..6.00"), Gate::Pass, None),
        (4, "SF", "BOUNDED", Some("6.00..20.00"), Gate::Undecided, None),
        (11, "FF", "BOUNDED", Some("11.00..132.00"), Gate::Fail, Some(Split(true))),
        (10, "", "NO_MUTATION_RESULTS", None, Gate::None, None),
        (10, "VQ", "NO_MUTATION_RESULTS", None, Gate::None, None),
        (11, "", "NO_MUTATION_RESULTS", None, Gate::Fail, Some(Split(true))),
    ];
    for (complexity, letters, state, score, gate, advice) in rows {
        let it = judge(method("price", complexity, letters), "limit=10");
        let found = (it.state.name(), it.shown_score(), it.gate, it.advice);
        assert_eq!(found, (state, score.map(str::to_owned), gate, advice), "{complexity} {letters}");
        assert_eq!(serde_json::to_value(&it).unwrap().get("score").is_some(), state == "SCORED");
    }
}

#[test]
fn an_inconclusive_method_counts_its_open_mutants_by_cause() {
    let it = judge(method("price", 4, "ACPGRR?KFF"), "policy=earned-v1");
    assert_eq!(reasons(&it), ["contradicting-results:1", "incomplete-results:2", "run-errors:3", "unknown-reasons:1"]);
    assert_eq!((it.detected, it.counted, it.open, it.skipped), (1, 1, 7, 2));
}

#[test]
fn a_method_of_unknown_complexity_is_undecided_however_well_it_is_tested() {
    let it = judge(method("price", 1, "AA").edit(|facts| facts.complexity = None), "");
    assert_eq!((it.state, it.gate), (State::Inconclusive { range: None }, Gate::Undecided));
    assert_eq!(reasons(&it), ["no-complexity"]);
}

#[test]
fn the_advice_is_enough_and_one_less_is_not() {
    for_all(300, (1..16u32, letters("AASSSNNRV", 14), 1..32u32), |(complexity, letters, limit)| {
        let at = |letters: &str| judge(method("price", complexity, letters), &format!("limit={limit}"));
        // Open mutants are the last that a person would go for, and stay open.
        let after = |detections: u32| {
            let (mut left, mut results) = (detections as usize, letters.clone());
            for undetected in ['S', 'N', 'R'] {
                let found = results.matches(undetected).count().min(left);
                (results, left) = (results.replacen(undetected, "A", found), left - found);
            }
            at(&results).gate
        };
        match at(&letters).advice {
            Some(Advice::Detect(n)) => assert!(after(n) == Gate::Pass && after(n - 1) != Gate::Pass),
            Some(Advice::Split(split)) => assert!(split && complexity > limit && after(14) == Gate::Fail),
            None => assert_ne!(at(&letters).gate, Gate::Fail),
        }
    });
}

#[test]
fn the_verdict_is_the_worst_of_gates_and_runs() {
    let with = |letters| run(&[method("price", 4, letters), method("plain", 1, "")]);
    let shard = |run| Run { shard: "1/2".parse().ok(), ..run };
    let since = |run| Run { since: Some("main".into()), ..run };
    let rows = [
        ("all pass", vec![with("A")], Verdict::Passed),
        ("one fails", vec![with("S")], Verdict::Failed),
        ("minions crashed", vec![with("RRR")], Verdict::Undecided),
        ("one fails, one is undecided", vec![run(&[method("a", 4, "S"), method("b", 4, "R")])], Verdict::Failed),
        ("a module broke", vec![with("A"), broken("web")], Verdict::Undecided),
        ("a module broke, another fails", vec![with("S"), broken("web")], Verdict::Failed),
        ("no mutant", vec![with("")], Verdict::Undecided),
        ("no module", vec![], Verdict::Undecided),
        ("one module without mutants", vec![with("A"), run_of("api", &[])], Verdict::Passed),
        ("nothing changed", vec![since(with(""))], Verdict::Passed),
        ("a run broke under since", vec![since(broken("."))], Verdict::Undecided),
        ("a shard", vec![shard(with("S"))], Verdict::Partial),
        ("a broken shard", vec![shard(broken("."))], Verdict::Undecided),
    ];
    for (what, runs, verdict) in rows {
        assert_eq!(evaluate(runs, &config("")).verdict, verdict, "{what}");
    }
}

#[test]
fn a_run_is_full_without_since_shard_and_fast() {
    let runs = [
        Run::default(),
        Run { since: Some("main".into()), ..Run::default() },
        Run { shard: "1/2".parse().ok(), ..Run::default() },
        Run { fast: true, ..Run::default() },
    ];
    assert_eq!(runs.map(|run| run.is_full()), [true, false, false, false]);
}

#[test]
fn a_broken_module_is_the_only_problem_named() {
    let problems = evaluate(vec![broken("web")], &config("")).problems;
    assert_eq!(problems.iter().map(|it| it.module.as_deref()).collect::<Vec<_>>(), [Some("web")]);
}

#[test]
fn a_module_without_tests_fails_and_is_told_why() {
    let untested = |module| Run { tests: Some(0), ..run_of(module, &[method("price", 4, "NN").module(module)]) };
    let tested = Run { tests: Some(3), ..run_of("api", &[]) };
    let report =
        evaluate(vec![untested("."), untested("web"), tested, Run { tests: Some(0), ..broken("x") }], &config(""));
    assert_eq!((report.verdict, report.warnings.len()), (Verdict::Failed, 2));
    assert!(report.warnings[0].starts_with("No tests were found in module web"));
    assert!(report.warnings[1].starts_with("No tests were found in this project"));
}

#[test]
fn a_warning_names_its_modules_unless_it_holds_for_all() {
    let warned = |module, warnings: &[&str]| Run {
        warnings: warnings.iter().map(|&it| it.to_owned()).collect(),
        ..run_of(module, &[method("price", 1, "K").module(module)])
    };
    let runs = vec![warned("a", &["All.", "One.", "Two."]), warned("b", &["All.", "Two."]), warned("c", &["All."])];
    assert_eq!(evaluate(runs, &config("")).warnings, ["All.", "In module a: One.", "In modules a, b: Two."]);
}

#[test]
fn each_module_is_held_to_its_own_limit() {
    let mut settings = config("limit=10");
    settings.modules.insert("legacy".into(), config("limit=20").settings);
    let runs = ["core", "legacy"].map(|module| run_of(module, &[method("price", 4, "S").module(module)]));
    let gates: Vec<_> = evaluate(runs.into(), &settings).methods.iter().map(|it| (it.limit, it.gate)).collect();
    assert_eq!(gates, [(10.0, Gate::Fail), (20.0, Gate::Pass)]);
}

#[test]
fn the_report_states_its_scope_and_versions_and_names_skipped_modules() {
    let mut settings = config("limit=12.5");
    settings.skipped.push(ModuleNote { module: "bom".into(), reason: "it has no code".into() });
    let web = Run { pit: Some("1.30.2".into()), targets: vec!["shop.*".into()], ..run_of("web", &[]) };
    let report = evaluate(vec![web, run(&[method("price", 1, "A")])], &settings);
    let json = serde_json::to_value(&report).unwrap();
    let scope = serde_json::json!({
        "modules": [".", "web"], "targets": ["shop.*"], "since": null, "shard": null,
        "skipped": [{ "module": "bom", "reason": "it has no code" }], "whole": [],
    });
    assert_eq!((&json["scope"], report.verdict), (&scope, Verdict::Passed));
    assert_eq!((report.versions.pit.as_deref(), report.versions.jacoco), (Some("1.30.2"), None));
    assert_eq!(json["limit"].to_string(), "12.5");
    assert_eq!(serde_json::to_value(judge(method("price", 1, ""), "")).unwrap()["limit"].to_string(), "15");
}

#[test]
fn offenders_come_worst_first() {
    let methods = [method("a", 4, "S"), method("b", 25, ""), method("c", 5, "S"), method("d", 1, "S")];
    let report = report(&methods, "");
    assert_eq!(report.worst_first(Gate::Fail).iter().map(|it| &*it.name).collect::<Vec<_>>(), ["c", "b", "a"]);
}

#[test]
fn every_line_in_a_report_exists_in_its_file() {
    for ending in ["\n", "\r\n", "\r"] {
        let beyond =
            method("price", 4, "").and("Math", 900, 'S', None).and("Math", 12, 'S', None).and("Math", 0, 'S', None);
        let mut run = run(&[beyond.edit(|facts| facts.line = Some(13))]);
        run.sources.insert(FILE.into(), mutcrap_rules::source::facts(FILE, &format!("x{ending}").repeat(12)));
        let it = evaluate(vec![run], &config("")).methods.remove(0);
        assert_eq!((it.line, it.last_line), (Some(10), Some(12)));
        assert_eq!(it.mutants.iter().map(|mutant| mutant.line).collect::<Vec<_>>(), [10, 10, 12]);
    }
}

#[test]
fn every_kind_of_reason_is_read_back_from_a_report() {
    let unknown = method("unknown", 1, "").edit(|facts| facts.complexity = None);
    let written = report(&[method("open", 4, "RRCV"), method("filtered", 1, "").filtered(), unknown], "");
    assert_eq!(serde_json::from_value(serde_json::json!(written)).ok(), Some(written));
}
