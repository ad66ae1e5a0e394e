//! What a report says of the analysis as a whole.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    VERSION,
    config::Config,
    facts::{Outcome, Run},
    report::{Counts, DiffSummary, Gate, Method, ModuleNote, Problem, Scope, State, Verdict, Versions},
    scoring_unit::ScoringUnit,
};

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BTreeSet<_>>().into_iter().collect()
}

pub(super) fn versions(runs: &[Run]) -> Versions {
    let all =
        |of: fn(&Run) -> Option<&str>| Some(sorted(runs.iter().filter_map(of)).join(", ")).filter(|it| !it.is_empty());
    Versions {
        mutcrap: VERSION.to_owned(),
        pit: all(|run| run.pit.as_deref()),
        jacoco: all(|run| run.jacoco.as_deref()),
    }
}

pub(super) fn scope(runs: &[Run], config: &Config) -> Scope {
    let whole = |run: &Run| Some(ModuleNote { module: run.module.clone(), reason: run.whole_because.clone()? });
    let traced = || runs.iter().filter(|run| run.since.is_some() && run.broken.is_none());
    let unfollowed = traced().take(1).flat_map(|run| &run.unfollowed);
    Scope {
        modules: sorted(runs.iter().map(|run| run.module.clone())),
        targets: sorted(runs.iter().flat_map(|run| run.targets.iter().cloned())),
        since: runs.iter().filter_map(|run| run.since.clone()).min(),
        shard: runs.iter().filter_map(|run| run.shard).min(),
        skipped: sorted(config.skipped.iter().cloned()),
        unanalysed: sorted(config.unanalysed.iter().cloned()),
        whole: sorted(runs.iter().filter_map(whole)),
        estimate: runs.iter().any(|run| run.since.is_some()),
        unfollowed: unfollowed.filter(|file| traced().all(|run| run.unfollowed.contains(*file))).cloned().collect(),
    }
}

pub(super) fn problems(runs: &[Run], any_mutant: bool) -> Vec<Problem> {
    let broken = |run: &Run| Some(Problem { module: Some(run.module.clone()), message: run.broken.clone()? });
    let mut problems = sorted(runs.iter().filter_map(broken));
    if problems.is_empty() && !any_mutant && !runs.iter().any(|run| run.since.is_some()) {
        let message = "No mutants were found, so nothing was measured. Check that the project has compiled classes with \
                       debug information, and that PIT's targetClasses, excludedClasses and mutators leave some to mutate.";
        problems.push(Problem { module: None, message: message.to_owned() });
    }
    problems
}

/// Each of the runs' own warnings once, with its modules unless it holds for all.
fn with_modules(runs: &[Run]) -> impl Iterator<Item = String> {
    let all = runs.iter().map(|run| &*run.module).collect::<BTreeSet<_>>().len();
    let mut modules = BTreeMap::<&str, BTreeSet<&str>>::new();
    for run in runs {
        run.warnings.iter().for_each(|warning| _ = modules.entry(warning).or_default().insert(&run.module));
    }
    modules.into_iter().map(move |(warning, modules)| match modules.len() {
        count if count == all => warning.to_owned(),
        count => format!(
            "In {} {}: {warning}",
            if count == 1 { "module" } else { "modules" },
            Vec::from_iter(modules).join(", ")
        ),
    })
}

pub(super) fn run_warnings(runs: &[Run], units: &[ScoringUnit]) -> Vec<String> {
    let untested = runs.iter().filter(|run| run.tests == Some(0) && run.broken.is_none()).map(|run| {
        let place = place(run);
        format!("No tests were found in {place}, so it covers no mutant. Check what skips tests in the build, its test filters and PIT's targetTests, or add tests.")
    });
    let mut warnings = sorted(with_modules(runs).chain(untested));
    let outcomes = units.iter().flat_map(|unit| &unit.mutants).map(|judged| &judged.mutant.outcome);
    let disturbed = outcomes.filter(|outcome| matches!(outcome, Outcome::Reported { disturbed: true, .. })).count();
    if disturbed > 0 {
        warnings.push(format!(
            "Tests failed without a mutant's doing, so the results of {disturbed} mutants are open. Make each test \
             pass every time, also by itself. If the tests share a port, a file or a database, set threads = 1."
        ));
    }
    warnings
}

/// Names `testTasks` where another test task may cover what looks untested.
pub(super) fn other_suites<'a>(runs: &'a [Run], methods: &'a [Method]) -> impl Iterator<Item = String> {
    let looks_untested = |method: &Method| {
        let uncovered = method.mutants.iter().filter(|mutant| mutant.counts == Counts::Uncovered).count();
        uncovered > 0
            && (method.gate == Gate::Fail || method.gate != Gate::None && uncovered == method.counted as usize)
    };
    let hinted = runs.iter().filter(|run| !run.other_suites.is_empty());
    let hinted = hinted.filter(move |run| methods.iter().any(|it| it.module == run.module && looks_untested(it)));
    let hints = hinted.map(|run| {
        format!(
            "Some code of {} is uncovered, but not all of its test tasks counted. If {} covers that code, add it to the \
             setting testTasks, whose default is test.",
            place(run),
            run.other_suites.join(" or ")
        )
    });
    sorted(hints).into_iter()
}

fn place(run: &Run) -> String {
    if run.module == "." { "this project".to_owned() } else { format!("module {}", run.module) }
}

pub(super) fn nothing_gated(methods: &[Method], scope: &Scope, any_mutant: bool) -> Option<String> {
    let full = scope.since.is_none() && scope.shard.is_none();
    (full && any_mutant && methods.iter().all(|method| method.state == State::Excluded))
        .then(|| "Every method is excluded, so the gate checked nothing. Narrow the exclude setting.".to_owned())
}

pub(super) fn verdict(methods: &[Method], diff: Option<&DiffSummary>, problems: &[Problem], scope: &Scope) -> Verdict {
    let any = |gate| methods.iter().any(|method| method.gate == gate) || diff.is_some_and(|diff| diff.gate() == gate);
    match scope.shard {
        Some(_) if problems.is_empty() => Verdict::Partial,
        Some(_) => Verdict::Undecided,
        None if any(Gate::Fail) => Verdict::Failed,
        None if any(Gate::Undecided) || !problems.is_empty() => Verdict::Undecided,
        None => Verdict::Passed,
    }
}
