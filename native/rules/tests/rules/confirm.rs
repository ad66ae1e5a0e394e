use mutcrap_rules::{
    confirm::{Attempt, Series, Standing, Weight, weigh},
    judge::Ending::{self, *},
};

const SLOW: u64 = 200_000_000;

fn attempt(mutated: bool, ending: Ending) -> Attempt {
    Attempt { mutated, ending, hits: 1, changes: 0, nanos: SLOW }
}

/// Runs what the series asks for. `test` gets whether it is mutated and the run's number; `M` and `u` are the runs made.
fn played(mut series: Series, mut test: impl FnMut(bool, usize) -> Attempt) -> (String, Weight) {
    let mut next = Weight::RunMutated;
    while matches!(next, Weight::RunMutated | Weight::RunUnmutated) {
        series.attempts.push(test(next == Weight::RunMutated, series.attempts.len()));
        next = weigh(&series);
    }
    (series.attempts.iter().map(|it| if it.mutated { 'M' } else { 'u' }).collect(), next)
}

fn failing_if(fails: impl Fn(bool, usize) -> bool) -> impl FnMut(bool, usize) -> Attempt {
    move |mutated, run| attempt(mutated, if fails(mutated, run) { Failed } else { Passed })
}

fn standing(standing: Standing) -> Series {
    Series { standing, ..Series::default() }
}

#[test]
fn a_failure_stands_when_it_comes_again_after_a_pass_and_doubt_asks_for_more() {
    for (known, runs) in [
        (Standing::Untried, "MuuMM"),
        (Standing::Steady, "MuM"),
        (Standing::Doubted, "MuuuuuMuM"),
        (Standing::SteadyAfterDoubt, "MuMuM"),
    ] {
        assert_eq!(played(standing(known), failing_if(|mutated, _| mutated)), (runs.into(), Weight::Stands));
    }
}

#[test]
fn a_quick_test_must_pass_more_often() {
    let quick = |mutated, _| Attempt { nanos: 1000, ..attempt(mutated, if mutated { Failed } else { Passed }) };
    assert_eq!(played(Series::default(), quick).0, "MuuuuuMM");
}

#[test]
fn a_test_that_alternates_or_passes_only_once_is_unreliable() {
    assert_eq!(played(Series::default(), failing_if(|_, run| run % 2 == 0)), ("Muu".into(), Weight::Unreliable));
    assert_eq!(played(standing(Standing::Steady), failing_if(|_, _| true)), ("Mu".into(), Weight::Unreliable));
}

#[test]
fn a_test_that_fails_every_third_run_is_unreliable() {
    assert_eq!(played(Series::default(), failing_if(|_, run| run % 3 == 0)).1, Weight::Unreliable);
}

#[test]
fn a_failure_that_does_not_come_again_is_no_kill() {
    let once = || failing_if(|_, run| run == 0);
    assert_eq!(played(Series::default(), once()).1, Weight::FailedOnce);
    assert_eq!(played(Series { crowded: true, ..Series::default() }, once()), ("MuuM".into(), Weight::Alone));
}

#[test]
fn failures_in_some_runs_count_only_beyond_chance() {
    let steady = || standing(Standing::Steady);
    assert_eq!(played(steady(), failing_if(|_, run| run % 4 == 0)).1, Weight::StandsAtTimes);
    assert_eq!(played(steady(), failing_if(|_, run| run % 20 == 0)).1, Weight::Unproven);
}

#[test]
fn a_flaky_test_can_clear_a_mutant_and_never_kill_one() {
    let flaky = || standing(Standing::Flaky);
    assert_eq!(played(flaky(), failing_if(|_, run| run < 2)), ("MMM".into(), Weight::Passed));
    assert_eq!(played(flaky(), failing_if(|_, _| true)).1, Weight::Unproven);
}

#[test]
fn a_first_attempt_that_was_cut_short_says_nothing() {
    let slow = |mutated, run| attempt(mutated, if run == 0 { TimedOut } else { Passed });
    assert_eq!(played(standing(Standing::Steady), slow), ("MuM".into(), Weight::Passed));
}

#[test]
fn a_screening_failure_is_not_confirmed() {
    let series = Series { screening: true, ..Series::default() };
    assert_eq!(played(series, failing_if(|_, _| true)), ("M".into(), Weight::Narrow));
}

#[test]
fn a_pass_is_inconclusive_only_if_the_code_is_entered_less_even_without_the_mutant() {
    for (mutated_hits, unmutated_hits, runs, weight) in
        [(3, 0, "M", Weight::Passed), (2, 3, "Mu", Weight::Passed), (2, 2, "Mu", Weight::Inconclusive)]
    {
        let test = |mutated, _| Attempt {
            hits: if mutated { mutated_hits } else { unmutated_hits },
            ..attempt(mutated, Passed)
        };
        assert_eq!(played(Series { profile_hits: 3, ..Series::default() }, test), (runs.into(), weight));
    }
}

#[test]
fn a_pass_is_inconclusive_if_the_mutant_leaves_out_a_lasting_change_or_the_test_runs_code_once() {
    for (changes, weight) in [(1, Weight::Inconclusive), (2, Weight::Passed)] {
        let test = |mutated, _| Attempt { changes: if mutated { changes } else { 2 }, ..attempt(mutated, Passed) };
        assert_eq!(played(Series { changes_state: true, ..Series::default() }, test).1, weight);
    }
    let series = Series { runs_code_once: true, ..Series::default() };
    assert_eq!(played(series, failing_if(|_, _| false)), ("M".into(), Weight::Inconclusive));
}
