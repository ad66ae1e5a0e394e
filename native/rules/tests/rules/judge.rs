use mutcrap_rules::{
    facts::Status,
    judge::{Ending, Ending::*, Next, Ruling, TestRun, TestRuns, judge},
    policy::Policy,
};

use crate::support::*;

/// A failure by an `A`ssertion or an `E`xception.
fn failed(letter: char) -> TestRun {
    TestRun { ending: Failed, failures: evidence(letter).failures }
}

fn ended(ending: Ending) -> TestRun {
    TestRun { ending, failures: Vec::new() }
}

fn ruled(runs: &[TestRun], policy: Policy) -> Ruling {
    judge(TestRuns { runs: runs.to_vec(), crowded: true }, policy)
}

#[test]
fn each_ending_gives_its_status() {
    let expected = [
        (Passed, Status::Survived, Next::Continue),
        (Missing, Status::Survived, Next::Continue),
        (Failed, Status::Killed, Next::Stop),
        (Runaway, Status::TimedOut, Next::Stop),
        (TimedOut, Status::TimedOut, Next::Stop),
        (Died, Status::RunError, Next::Continue),
        (Unusable, Status::RunError, Next::Continue),
    ];
    for (ending, status, next) in expected {
        let ruling = ruled(&[ended(ending)], Policy::Strict);
        assert_eq!((ruling.detected, ruling.failed_unmutated), (next == Next::Stop, ending == Unusable), "{ending:?}");
        assert_eq!((ruling.status, ruling.next), (status, next), "{ending:?}");
    }
    assert_eq!(ruled(&[], Policy::Strict).status, Status::Survived);
}

#[test]
fn only_earned_lets_the_tests_go_on_after_an_exception() {
    assert_eq!([Policy::Strict, Policy::Earned].map(Policy::needs_later_tests), [false, true]);
    assert_eq!(ruled(&[failed('E')], Policy::Strict).next, Next::Stop);
    let crashed = ruled(&[failed('E')], Policy::Earned);
    assert_eq!((crashed.next, crashed.status, crashed.detected), (Next::Continue, Status::Killed, false));
    assert_eq!(ruled(&[failed('E'), failed('A')], Policy::Earned).next, Next::Stop);
}

#[test]
fn a_test_that_cannot_speak_hides_no_detection_and_is_hidden_by_no_crash() {
    let detected = ruled(&[ended(Unusable), ended(Died), ended(Missing), failed('A')], Policy::Earned);
    assert_eq!((detected.status, detected.failed_unmutated), (Status::Killed, false));
    assert_eq!(ruled(&[ended(Died), failed('E')], Policy::Earned).status, Status::RunError);
}

#[test]
fn a_mutant_that_ends_three_jvms_is_given_up_undetected() {
    let after = |deaths| ruled(&vec![ended(Died); deaths], Policy::Strict);
    assert_eq!((after(2).next, after(3).next, after(3).detected), (Next::Continue, Next::Stop, false));
}

#[test]
fn a_taken_port_sends_a_mutant_to_run_alone_only_if_other_minions_ran() {
    let runs = vec![TestRun { ending: Failed, failures: vec![vec![thrown(&["java.net.BindException"])]] }];
    let next = |crowded| judge(TestRuns { runs: runs.clone(), crowded }, Policy::Strict).next;
    assert_eq!([true, false].map(next), [Next::Alone, Next::Stop]);
}
