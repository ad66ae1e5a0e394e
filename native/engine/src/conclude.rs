//! Ends an analysis: joins the runs, writes the baseline and the reports, and says whether the goal succeeded.

use std::{
    collections::BTreeMap,
    io::{BufReader, Write},
    path::{Path, PathBuf},
};

use mutcrap_formats::{
    console::{self, Level, Line},
    limits::Size,
};
use mutcrap_rules::{
    Config, Text,
    baseline::Baseline,
    evaluate,
    facts::Run,
    report::{ModuleNote, Report, ShardFacts, Verdict},
    settings::{self, Counting, RawSettings, Settings},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    callers, diff,
    error::Error,
    files,
    publish::publish,
    setup::{self, Goal},
    shapes,
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    /// The top project's folder.
    pub root: PathBuf,
    /// The folder for reports.
    pub out: PathBuf,
    /// Whether other tools may write there too, as into the command line's `--out`.
    #[serde(skip)]
    pub shared_out: bool,
    pub goal: Goal,
    pub settings: RawSettings,
    /// Each module's own settings.
    pub modules: BTreeMap<Text, RawSettings>,
    pub skipped: Vec<ModuleNote>,
    /// The modules with code that cannot be analysed, and that nobody has skipped.
    pub unanalysed: Vec<ModuleNote>,
    /// All modules of the project that may hold code, whether or not this build covers them.
    pub all_modules: Vec<String>,
    /// The command that records the baseline afresh, for messages.
    pub renew_baseline: String,
}

impl Request {
    /// How the baseline was counted, if there is one.
    pub fn baseline_counting(&self) -> Result<Option<Counting>, Error> {
        Ok(setup::baseline_in_use(&self.root, &Settings::parse(&self.settings)?)?.map(|baseline| baseline.counting))
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Conclusion {
    pub verdict: Verdict,
    pub success: bool,
    /// One sentence that says why the goal succeeded or failed.
    pub message: String,
    /// The console summary, which ends with the verdict.
    pub lines: Vec<Line>,
}

/// Concludes from the runs that sessions stored, and the modules that broke before they could store one.
pub fn conclude_stored(request: &Request, stored: &[PathBuf], broken: Vec<ModuleNote>) -> Result<Conclusion, Error> {
    let read = |path: &PathBuf| {
        let input = BufReader::with_capacity(1 << 16, files::open(path, Size::ANALYSIS)?);
        serde_json::from_reader(input).map_err(|cause| match cause.is_io() {
            true => Error::Read { path: path.clone(), cause: cause.into() },
            false => Error::StoredRun { path: path.clone(), cause },
        })
    };
    let broken =
        broken.into_iter().map(|note| Ok(Run { module: note.module, broken: Some(note.reason), ..Run::default() }));
    conclude(request, stored.iter().map(read).chain(broken).collect::<Result<_, _>>()?)
}

pub fn conclude(request: &Request, mut runs: Vec<Run>) -> Result<Conclusion, Error> {
    let raw = settings::for_build(&request.settings, request.modules.values())?;
    let mut config = setup::config(&raw, &request.modules)?;
    config.skipped.clone_from(&request.skipped);
    config.unanalysed.clone_from(&request.unanalysed);
    config.measure = setup::measure_of(&runs, &request.root, &config.settings)?;
    config.baseline = setup::baseline(&request.root, &config, request.goal, &request.renew_baseline)?;
    config.vanished = setup::vanished(&request.root, &config, &runs);
    config.diff =
        config.settings.compared_with().map(|revision| diff::of_runs(&request.root, revision, &runs)).transpose()?;
    shapes::add_if_needed(&mut runs, &request.root, &config, request.goal);
    runs.sort_by(|a, b| a.module.cmp(&b.module));
    config.outside_calls = callers::outside(&request.root, &request.all_modules, &runs);
    runs.iter_mut().for_each(|run| run.shard = config.settings.shard);
    let facts = config.settings.shard.map(|_| ShardFacts {
        settings: settings::deciding(&raw),
        modules: request.modules.iter().map(|(module, raw)| (module.clone(), settings::deciding(raw))).collect(),
        skipped: request.skipped.clone(),
        unanalysed: request.unanalysed.clone(),
        outside_calls: config.outside_calls.clone(),
        baseline: config.baseline.as_ref().map(Baseline::to_text),
        vanished: config.vanished.clone(),
        diff: config.diff.clone(),
        runs: runs.clone(),
    });
    finish(request, runs, config, facts)
}

pub(crate) fn finish(
    request: &Request,
    runs: Vec<Run>,
    mut config: Config,
    facts: Option<ShardFacts>,
) -> Result<Conclusion, Error> {
    let missed: Vec<_> =
        runs.iter().filter(|run| run.is_full()).flat_map(|run| run.missed_thresholds.clone()).collect();
    let encodings = runs.iter().flat_map(|run| run.encodings.clone()).collect();
    let for_baseline = (request.goal == Goal::Baseline).then(|| runs.clone());
    let mut report = Report { facts, ..evaluate(runs, &config) };
    let mut recorded = None;
    if let Some(runs) = for_baseline.filter(|_| report.problems.is_empty()) {
        recorded = Some(record(&request.root, runs.clone(), &mut config));
        report = evaluate(runs, &config);
    }
    let published = publish(&report, &config.settings.formats, &encodings, &request.root, &request.out)?;
    // The reports are written even if the baseline could not be.
    let recorded = recorded.transpose()?;

    let verdict = console::verdict(&report);
    let broken: Vec<_> = report.problems.iter().filter_map(|problem| problem.module.as_deref()).collect();
    let (success, message) = match request.goal {
        Goal::Check if verdict.level == Level::Info && !missed.is_empty() => (false, missed.join(" ")),
        Goal::Check => (verdict.level == Level::Info, verdict.text.clone()),
        // Offenders do not fail this goal, so they must not be named as the cause.
        Goal::Report if !broken.is_empty() && report.verdict == Verdict::Failed => {
            (false, format!("The analysis broke in module {}; the cause is shown above.", broken.join(", ")))
        }
        Goal::Report => (broken.is_empty(), verdict.text.clone()),
        Goal::Baseline => recorded.map_or(
            (false, "The baseline was left as it was, because the analysis did not complete.".to_owned()),
            |it| (true, it),
        ),
    };
    let mut lines = console::summary(&report);
    lines.push(Line::new(Level::Info, ""));
    lines.extend(missed.iter().map(|missed| Line::new(Level::Warning, missed)));
    lines.extend(published);
    lines.push(verdict);
    // Only a failing goal prints errors.
    lines.iter_mut().filter(|line| success && line.level == Level::Error).for_each(|line| line.level = Level::Warning);
    lines.extend((request.goal == Goal::Baseline && success).then(|| Line::new(Level::Info, &message)));
    Ok(Conclusion { verdict: report.verdict, success, message, lines })
}

/// Writes the new baseline, puts it into `config`, and says what it holds.
fn record(root: &Path, runs: Vec<Run>, config: &mut Config) -> Result<String, Error> {
    let baseline = mutcrap_rules::record(runs, config);
    let path = setup::baseline_path(root, &config.settings);
    files::write_atomically(&path, |out| out.write_all(baseline.to_text().as_bytes()))?;
    let mut message = format!("Methods in the baseline {}: {}", path.display(), baseline.len());
    message += &match &config.baseline {
        None => ". Commit this file.".to_owned(),
        Some(old) if config.settings.accept_debt => format!(", from {}.", old.len()),
        Some(old) => format!(", from {}. New or worse methods are only recorded with acceptDebt.", old.len()),
    };
    config.baseline = Some(baseline);
    Ok(message)
}
