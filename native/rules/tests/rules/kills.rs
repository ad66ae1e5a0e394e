use mutcrap_rules::{
    facts::{KillReason, KillReason::*, Mutant, Outcome, Status},
    kill::{Evidence, Failure, Thrown},
    policy::{Policy, Treatment},
    report::{Counts, Gate},
};

use crate::support::*;

fn killed(failures: Vec<Failure>) -> Evidence {
    Evidence { failures, ..evidence('K') }
}

fn reason(evidence: Evidence) -> Option<KillReason> {
    let Outcome::Reported { kill, .. } = evidence.outcome() else { panic!("evidence is always reported") };
    kill
}

fn in_production(thrower: &str, types: &[&str]) -> Thrown {
    Thrown { thrower: thrower.into(), in_production: true, ..thrown(types) }
}

const TIMEOUT: &str = "java.util.concurrent.TimeoutException";
const OUT_OF_MEMORY: &str = "java.lang.OutOfMemoryError";

#[test]
fn each_policy_counts_each_result_as_published() {
    use Counts::*;
    let rows = [
        ('A', Some(Assertion), Detected, Detected, None),
        ('E', Some(Exception), Detected, LeftOut, Some("exception")),
        ('K', Some(Unknown), Detected, Open, Some("unknown-reasons")),
        ('T', Some(Deadline), Detected, Detected, None),
        ('M', Some(Memory), Detected, Detected, None),
        ('S', None, Survived, Survived, None),
        ('N', None, Uncovered, Uncovered, None),
        ('V', Some(BuildFailed), LeftOut, LeftOut, Some("non-viable")),
        ('Q', None, LeftOut, LeftOut, Some("equivalent")),
        ('R', None, Open, Open, Some("run-errors")),
        ('?', None, Open, Open, Some("run-errors")),
        ('P', None, Open, Open, Some("incomplete-results")),
        ('G', None, Open, Open, Some("incomplete-results")),
    ];
    for (letter, kill, strict, earned, because) in rows {
        for (policy, counts) in [("strict-v1", strict), ("earned-v1", earned)] {
            let it = judge(method("price", 4, &letter.to_string()), &format!("policy={policy}"));
            let mutant = &it.mutants[0];
            let because = serde_json::json!(because.filter(|_| counts != Detected));
            assert_eq!(
                (mutant.kill, mutant.counts, serde_json::json!(mutant.because)),
                (kill, counts, because),
                "{letter}"
            );
            let sides = [counts == Detected, matches!(counts, Detected | Survived | Uncovered), counts == Open];
            assert_eq!([it.detected, it.counted, it.open], sides.map(u32::from), "{letter} under {policy}");
        }
    }
}

#[test]
fn a_failure_gets_its_reason_from_its_types() {
    let failed_check = || thrown(&["org.opentest4j.AssertionFailedError", ASSERTION_ERROR]);
    let preempted = "org.junit.jupiter.api.AssertTimeoutPreemptively$ExecutionTimeoutException";
    let by_junit = |types| Thrown {
        thrower: "org.junit.jupiter.engine.extension.TimeoutExceptionFactory".into(),
        ..thrown(types)
    };
    let rows = [
        ("a failed check", vec![failed_check()], Assertion),
        ("assertThrows meets another exception", vec![failed_check(), thrown(&["java.io.IOException"])], Assertion),
        (
            "a check in another thread",
            vec![thrown(&["java.util.concurrent.ExecutionException"]), failed_check()],
            Assertion,
        ),
        (
            "a mock fails beneath production code",
            vec![in_production("org.easymock.Mock", &[ASSERTION_ERROR])],
            Assertion,
        ),
        ("TestNG misses an expected exception", vec![thrown(&["org.testng.TestException"])], Assertion),
        ("assertTimeoutPreemptively", vec![failed_check(), thrown(&[preempted])], Deadline),
        ("@Timeout", vec![by_junit(&[TIMEOUT])], Deadline),
        ("JUnit 4's timeout", vec![thrown(&["org.junit.runners.model.TestTimedOutException"])], Deadline),
        ("TestNG's timeout", vec![thrown(&["org.testng.internal.thread.ThreadTimeoutException"])], Deadline),
        ("a full heap", vec![in_production("shop.Cart", &[OUT_OF_MEMORY])], Memory),
        ("the project's own timeout", vec![in_production("java.util.concurrent.FutureTask", &[TIMEOUT])], Exception),
        ("a namesake of JUnit's timeout", vec![thrown(&["shop.ExecutionTimeoutException"])], Exception),
        ("another exception of JUnit", vec![by_junit(&["org.junit.platform.commons.JUnitException"])], Exception),
        ("assert in production code", vec![in_production("shop.Cart", &[ASSERTION_ERROR])], Exception),
        ("@BeforeAll throws", vec![thrown(&["java.lang.IllegalStateException"])], Exception),
        ("endless recursion", vec![in_production("shop.Cart", &["java.lang.StackOverflowError"])], Exception),
        ("a failing static initialiser", vec![thrown(&["java.lang.ExceptionInInitializerError"])], Exception),
        ("a failure without a throwable", vec![], Unknown),
    ];
    for (what, failure, expected) in rows {
        assert_eq!(reason(killed(vec![failure])), Some(expected), "{what}");
    }
}

#[test]
fn a_failed_assumption_kills_nothing() {
    let aborted = Evidence { failures: vec![vec![thrown(&["org.opentest4j.TestAbortedException"])]], ..evidence('S') };
    assert_eq!(aborted.outcome(), outcome('S'));
}

#[test]
fn among_several_reasons_the_order_of_the_tests_does_not_matter() {
    let ranked = [
        (vec![thrown(&[ASSERTION_ERROR])], Assertion),
        (vec![thrown(&["org.junit.runners.model.TestTimedOutException"])], Deadline),
        (vec![thrown(&[OUT_OF_MEMORY])], Memory),
        (vec![thrown(&["java.lang.Error"])], Exception),
        (vec![], Unknown),
    ];
    for (rank, (better, expected)) in ranked.iter().enumerate() {
        for (worse, _) in &ranked[rank..] {
            assert_eq!(reason(killed(vec![better.clone(), worse.clone()])), Some(*expected));
            assert_eq!(reason(killed(vec![worse.clone(), better.clone()])), Some(*expected));
        }
    }
    assert_eq!(reason(Evidence { status: "TIMED_OUT".into(), ..evidence('A') }), Some(Assertion));
    assert_eq!(reason(Evidence { status: "TIMED_OUT".into(), ..evidence('E') }), Some(Deadline));
}

#[test]
fn a_taken_port_is_a_kill_only_if_no_other_minion_ran() {
    let bound = |crowded| Evidence { crowded, ..killed(vec![vec![thrown(&["java.net.BindException"])]]) };
    assert_eq!(Policy::Strict.treat(&bound(false).outcome()), Treatment::Detected(KillReason::Exception));

    for evidence in [bound(true), Evidence { failed_unmutated: true, ..evidence('A') }] {
        let mut draft = method("price", 4, "");
        draft.0.mutants.push(Mutant { outcome: evidence.outcome(), ..mutant(0, 10, 'K') });
        let report = report(&[draft], "");
        assert_eq!((report.methods[0].gate, report.methods[0].open), (Gate::Undecided, 1));
        assert!(report.warnings[0].contains("threads = 1"), "{:?}", report.warnings);
    }
}

#[test]
fn a_method_that_needs_its_deadlines_is_named_but_none_for_its_exceptions() {
    // Complexity 6 needs two of four detections at limit 15.
    let rows: [(_, &[_]); 7] = [
        ("AATE", &[]),
        ("ATES", &[]),
        ("ATSS", &[Deadline]),
        ("AMSS", &[Deadline]),
        ("TTTE", &[Deadline]),
        ("TSSS", &[]),
        ("EEEE", &[]),
    ];
    for (letters, expected) in rows {
        assert_eq!(judge(method("price", 6, letters), "").passes_only_by, expected, "{letters}");
    }
    assert_eq!(judge(method("price", 3, "T"), "limit=12").passes_only_by, []);
}

#[test]
fn a_reason_reads_the_same_in_json_and_on_the_console() {
    for reason in [Assertion, Deadline, Memory, Exception, Unknown, BuildFailed] {
        assert_eq!(serde_json::to_value(reason).unwrap(), reason.to_string());
    }
}

#[test]
fn a_status_is_stored_as_pits_string_and_ordered_by_it() {
    let names = "EQUIVALENT KILLED LATER_PIT MEMORY_ERROR NON_VIABLE NOT_STARTED NO_COVERAGE RUN_ERROR STARTED SURVIVED TIMED_OUT";
    let json = serde_json::json!(names.split(' ').collect::<Vec<_>>());
    let statuses: Vec<Status> = serde_json::from_value(json.clone()).unwrap();
    assert!(statuses.is_sorted());
    assert_eq!(serde_json::json!(statuses), json);
    let unknown: Vec<_> = statuses.iter().filter(|it| matches!(it, Status::Other(_))).map(Status::name).collect();
    assert_eq!(unknown, ["LATER_PIT"]);
}
