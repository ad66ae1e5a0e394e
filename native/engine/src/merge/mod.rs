//! Joins the reports of all shards, for the plugins and the command line alike.

mod search;

use std::path::{Path, PathBuf};

use mutcrap_formats::{
    console::{Level, Line},
    limits::Size,
    stored_report,
};
use mutcrap_rules::{
    Config,
    baseline::Baseline,
    facts::Run,
    report::{ShardFacts, Verdict},
    settings::{self, Settings},
};

use self::search::Input;
use crate::{
    conclude::{Conclusion, Request, finish},
    diff,
    error::Error,
    files, report_folder, setup, shapes,
};

const SKIPPED: &str = "mutcrap is skipped: nothing was merged, and there is no report.";

/// Joins the shard reports at `places`, which are files, or folders to search. The shards bring their settings, their
/// baseline and their changed lines; a setting in the request wins. Whatever happens, no shard is lost.
pub fn merge(request: &Request, places: &[PathBuf]) -> Result<Conclusion, Error> {
    report_folder::clear_reports(request)?;
    let mut moves = Vec::new();
    match merge_cleared(request, places, &mut moves) {
        Ok(mut conclusion) => {
            conclusion.lines.splice(..0, moves.iter().map(|text| Line::new(Level::Info, text)));
            Ok(conclusion)
        }
        Err(cause) if moves.is_empty() => Err(cause),
        Err(cause) => Err(Error::AfterMoving { cause: cause.into(), moves: moves.join(" ") }),
    }
}

fn merge_cleared(request: &Request, places: &[PathBuf], moves: &mut Vec<String>) -> Result<Conclusion, Error> {
    let mut set_aside = |inputs: &[Input]| {
        let is_input = |path: &Path| inputs.iter().any(|input| input.real == search::real(path));
        report_folder::set_shards_aside(&request.out, is_input, moves)
    };
    if settings::skips(&request.settings) {
        set_aside(&[])?;
        let lines = vec![Line::new(Level::Info, SKIPPED)];
        return Ok(Conclusion { verdict: Verdict::Undecided, success: true, message: SKIPPED.to_owned(), lines });
    }
    let mut inputs = Vec::new();
    let joined = search::inputs(places, &request.out).and_then(|found| {
        inputs = found;
        join(request, &inputs)
    });
    // A failed build leaves no report.json. A refused command leaves its arguments where they are.
    if joined.is_ok() || !request.shared_out {
        set_aside(&inputs)?;
    }
    let Joined { runs, config, warning } = joined?;
    let mut conclusion = finish(request, runs, config, None)?;
    conclusion.lines.splice(..0, warning);
    Ok(conclusion)
}

struct Joined {
    runs: Vec<Run>,
    config: Config,
    warning: Option<Line>,
}

fn join(request: &Request, inputs: &[Input]) -> Result<Joined, Error> {
    let read = |Input { path, .. }: &Input| {
        let facts = stored_report::facts(files::open(path, Size::ANALYSIS)?);
        Ok((path.display().to_string(), facts.map_err(|cause| Error::Shard { path: path.clone(), cause })?))
    };
    let shards: Vec<_> = inputs.iter().map(read).collect::<Result<_, Error>>()?;
    let warning = uncompared(&shards);
    let mut facts = mutcrap_rules::merge(shards)?;
    let measured = Settings::parse(&facts.settings)?.counting;
    if Settings::parse(&request.settings)?.baseline.is_some() {
        facts.settings.remove("useBaseline");
    }
    for (name, value) in &request.settings {
        if facts.settings.insert(name.clone(), value.clone()).as_ref() != Some(value) {
            facts.modules.values_mut().for_each(|own| own.extend([(name.clone(), value.clone())]));
        }
    }
    let mut config = setup::config(&facts.settings, &facts.modules)?;
    if config.settings.counting != measured {
        return Err(Error::ShardSettings { measured, now: config.settings.counting });
    }
    config.measure = setup::measure_of(&facts.runs, &request.root, &config.settings)?;
    config.skipped = facts.skipped;
    config.unanalysed = facts.unanalysed;
    config.outside_calls = facts.outside_calls;
    config.baseline =
        match facts.baseline.filter(|_| config.settings.use_baseline && config.settings.baseline.is_none()) {
            Some(text) => {
                Some(Baseline::parse(&text).map_err(|cause| Error::Baseline { path: inputs[0].path.clone(), cause })?)
            }
            None => setup::baseline(&request.root, &config, request.goal, &request.renew_baseline)?,
        };
    config.vanished = facts.vanished;
    config.diff =
        match config.settings.diff.as_ref().filter(|it| facts.diff.as_ref().is_none_or(|diff| diff.revision != **it)) {
            Some(revision) => Some(diff::of_runs(&request.root, revision, &facts.runs)?),
            None => facts.diff,
        };
    shapes::add_if_needed(&mut facts.runs, &request.root, &config, request.goal);
    Ok(Joined { runs: facts.runs, config, warning })
}

/// A warning about the shards that have no digest, if there are others to compare them with.
fn uncompared(shards: &[(String, ShardFacts)]) -> Option<Line> {
    let lacks_digest = |facts: &ShardFacts| facts.runs.iter().any(|run| run.digest.is_none() && run.broken.is_none());
    let names: Vec<_> = shards.iter().filter(|(_, facts)| lacks_digest(facts)).map(|(name, _)| name.as_str()).collect();
    let text = format!(
        "Shards stored by mutcrap 0.1.0 have no digest, so their code and tests could not be compared: {}. Make sure \
         that all shards ran on the same commit.",
        names.join(", ")
    );
    (shards.len() > 1 && !names.is_empty()).then(|| Line::new(Level::Warning, &text))
}
