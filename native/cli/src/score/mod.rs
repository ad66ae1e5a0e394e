//! `mutcrap score` and `mutcrap baseline`: from existing XML reports to the runs that the engine concludes from.

mod discovery;
mod join;
mod owners;
mod placement;
mod project;
mod reading;
mod revision;

use mutcrap_engine::Goal;
use mutcrap_rules::{
    Config, evaluate,
    facts::{MethodFlag, Run},
    report::State,
    settings::{Kotlin, Settings},
};

use self::project::Project;
use crate::{Error, Exit, arguments::Score, request, summary};

pub fn run(score: &Score, goal: Goal, accept_debt: bool) -> Result<Exit, Error> {
    let mut request = request::of(&score.dir, &score.options);
    mutcrap_engine::clear_reports(&request)?;
    request.goal = goal;
    request.renew_baseline = "mutcrap baseline --accept-debt (add --baseline FILE to leave a plugin's as it is)".into();
    // XML does not tell which code the Kotlin compiler made up.
    request.settings.insert("kotlin".to_owned(), "bytecode".to_owned());
    request.settings.insert("measure".to_owned(), "classic".to_owned());
    request.settings.insert("acceptDebt".to_owned(), accept_debt.to_string());
    let settings = Settings::parse(&request.settings).map_err(mutcrap_engine::Error::from)?;
    let policy = settings.counting.policy;
    if policy.needs_later_tests() {
        return Err(Error::NeedsReasons(policy.name()));
    }

    let project = Project::scan(&score.dir)?;
    let mutations = discovery::mutations(&project, &score.mutations)?;
    let jacoco = discovery::jacoco(&project, &score.jacoco)?;
    for (title, reports) in [("PIT:", &mutations), ("JaCoCo:", &jacoco)] {
        reports.iter().try_for_each(|report| summary::say(&format!("{title:<10}{report}")))?;
    }
    let catalogue = reading::jacoco(&jacoco)?;
    let results = reading::mutations(&mutations, &catalogue, policy)?;
    let joined = join::join(&project, catalogue, results, score.encoding.as_deref());
    if goal == Goal::Baseline {
        refuse_misfit(&joined.runs, settings)?;
    }
    let any_kotlin = joined.runs.iter().flat_map(|run| &run.methods).any(|method| method.facts.is(MethodFlag::Kotlin));
    // The plugins record their baseline under `kotlin = source`, which gives the same numbers where there is no Kotlin.
    if !any_kotlin && request.baseline_counting()?.is_some_and(|counting| counting.kotlin == Kotlin::Source) {
        request.settings.remove("kotlin");
    }
    request.skipped = joined.skipped;
    summary::end(&mutcrap_engine::conclude(&request, joined.runs)?)
}

/// A method of unknown complexity would drop out of the baseline as if it had been mended.
fn refuse_misfit(runs: &[Run], settings: Settings) -> Result<(), Error> {
    let report = evaluate(runs.to_vec(), &Config { settings, ..Config::default() });
    match report.methods.iter().find(|method| method.state == State::Inconclusive { range: None }) {
        Some(method) => Err(Error::Misfit(method.class.to_string())),
        None => Ok(()),
    }
}
