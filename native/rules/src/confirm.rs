//! Whether some tests' failure under a mutant is the mutant's doing, and whether their pass says anything about it.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::judge::Ending;

/// Tests are steady after passing twice in a row, or as often as this if they are quick or have been in doubt.
const MOST_PASSES: usize = 5;
const TIME_FOR_PASSES: Duration = Duration::from_millis(10);

/// So many failures under the mutant and none in as many runs without it: chance does that once in 256 times.
const FAILURES_BEYOND_CHANCE: usize = 8;

/// How often tests that give two answers run under the mutant: at least, if only one run failed, and at most.
const FEWEST_ROUNDS: usize = 4;
const ROUNDS_AFTER_ONE_FAILURE: usize = 12;
const MOST_ROUNDS: usize = 40;
const TIME_FOR_ROUNDS: Duration = Duration::from_secs(30);

/// One run of the tests.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Attempt {
    pub mutated: bool,
    pub ending: Ending,
    /// How often it entered the mutant's block.
    pub hits: u64,
    /// How often it changed state that outlives a test.
    pub changes: u64,
    pub nanos: u64,
}

impl Attempt {
    fn speaks_against(&self) -> bool {
        self.ending.status().is_some()
    }
}

/// What earlier series have shown of the tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    #[default]
    Untried,
    /// A series of theirs has stood.
    Steady,
    /// Their class has failed without a mutant, here or elsewhere.
    Doubted,
    SteadyAfterDoubt,
    /// They pass and fail without a mutant even in new JVMs.
    Flaky,
}

/// The runs of the same tests for one mutant, in order. One that begins without the mutant asks only if they are steady.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub attempts: Vec<Attempt>,
    /// How often they entered the mutant's block in the build's own run.
    pub profile_hits: u64,
    /// There they ran some code that they do not run again. False where they get classes of their own, as is the next.
    pub runs_code_once: bool,
    /// There they changed state that outlives a test.
    pub changes_state: bool,
    pub standing: Standing,
    /// Fewer tests could confirm a failure more cheaply.
    pub screening: bool,
    /// Other minions are running.
    pub crowded: bool,
}

/// What the series needs next, or what it has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    RunUnmutated,
    RunMutated,
    Passed,
    /// They passed, but what earlier runs have left may hide the mutant.
    Inconclusive,
    /// Try those that failed by themselves.
    Narrow,
    /// The last run under the mutant is its doing.
    Stands,
    /// The mutant makes them fail, though not every time.
    StandsAtTimes,
    /// That failure did not come again, and says nothing.
    FailedOnce,
    /// They can neither detect the mutant nor clear it.
    Unproven,
    /// Another minion may be to blame.
    Alone,
    /// They do not pass without the mutant.
    Unreliable,
}

/// A failure counts if it comes again, with a pass on unmutated code in between, in tests that are steady.
pub fn weigh(series: &Series) -> Weight {
    let attempts = without_impatience(&series.attempts);
    let (mutated, unmutated): (Vec<&Attempt>, Vec<&Attempt>) = attempts.iter().partition(|it| it.mutated);
    let failures = mutated.iter().filter(|it| it.speaks_against()).count();
    let out_of_time = mutated.len() >= FEWEST_ROUNDS && time_of(attempts) > TIME_FOR_ROUNDS;
    if series.standing == Standing::Flaky {
        return match failures < mutated.len() {
            true => Weight::Passed,
            false if mutated.len() >= ROUNDS_AFTER_ONE_FAILURE || out_of_time => Weight::Unproven,
            false => Weight::RunMutated,
        };
    }
    if series.attempts.iter().any(|it| !it.mutated && it.ending != Ending::Passed) {
        return Weight::Unreliable;
    }
    let Some(first) = mutated.first() else {
        return if is_steady(&unmutated, series.standing) { Weight::Passed } else { Weight::RunUnmutated };
    };
    if failures == 0 {
        return weigh_pass(first, unmutated.last().copied(), series);
    }
    if series.screening {
        return Weight::Narrow;
    }
    let known = matches!(series.standing, Standing::Steady | Standing::SteadyAfterDoubt);
    let doubted = matches!(series.standing, Standing::Doubted | Standing::SteadyAfterDoubt);
    let needed = if (doubted || !known) && first.ending == Ending::Failed { 3 } else { 2 };
    let in_turns = if attempts.last().is_some_and(|it| it.mutated) { Weight::RunUnmutated } else { Weight::RunMutated };
    match failures == mutated.len() {
        _ if !known && !is_steady(&unmutated, series.standing) => Weight::RunUnmutated,
        true if failures >= needed => Weight::Stands,
        // Two failures in a row show up a test that fails at a fixed interval.
        true if !known && !doubted && failures == 2 => Weight::RunMutated,
        true => in_turns,
        false if series.crowded => Weight::Alone,
        false if failures >= FAILURES_BEYOND_CHANCE => Weight::StandsAtTimes,
        false if failures == 1 && (mutated.len() >= ROUNDS_AFTER_ONE_FAILURE || out_of_time) => Weight::FailedOnce,
        false if mutated.len() >= MOST_ROUNDS || out_of_time => Weight::Unproven,
        false => in_turns,
    }
}

/// A first attempt is cut short early. If the next one has time enough to pass, the first never counted.
fn without_impatience(attempts: &[Attempt]) -> &[Attempt] {
    let cut_short = attempts.first().is_some_and(|it| matches!(it.ending, Ending::Runaway | Ending::TimedOut));
    match attempts.iter().skip(1).find(|it| it.mutated) {
        Some(second) if cut_short && !second.speaks_against() => &attempts[1..],
        _ => attempts,
    }
}

/// A cache may keep the mutant from being entered, and a change that it leaves out may have been made before. Whether fewer
/// hits are the mutant's own doing, and whether it left out a change, a run without it tells.
fn weigh_pass(mutated: &Attempt, unmutated: Option<&Attempt>, series: &Series) -> Weight {
    let missed = |run: &Attempt| run.hits < series.profile_hits;
    match unmutated {
        _ if series.runs_code_once => Weight::Inconclusive,
        None if missed(mutated) || series.changes_state => Weight::RunUnmutated,
        Some(run) if missed(mutated) && missed(run) => Weight::Inconclusive,
        Some(run) if series.changes_state && mutated.changes < run.changes => Weight::Inconclusive,
        _ => Weight::Passed,
    }
}

fn is_steady(passes: &[&Attempt], standing: Standing) -> bool {
    let patient = matches!(standing, Standing::Doubted | Standing::SteadyAfterDoubt);
    let spent = time_of(passes.iter().copied());
    passes.len() >= MOST_PASSES || (passes.len() >= 2 && !patient && spent > TIME_FOR_PASSES)
}

fn time_of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Duration {
    attempts.into_iter().map(|it| Duration::from_nanos(it.nanos)).sum()
}
