//! From raw settings and the baseline file to the rules' configuration.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
};

use mutcrap_formats::limits::Size;
use mutcrap_rules::{
    Config, Text,
    baseline::Baseline,
    facts::Run,
    layout::USUAL_BUILD_FOLDERS,
    measure::{self, ClassicBecause},
    settings::{Measure, RawSettings, Settings},
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{error::Error, files};

/// What the user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    #[default]
    Check,
    Report,
    Baseline,
}

pub(crate) fn config(settings: &RawSettings, modules: &BTreeMap<Text, RawSettings>) -> Result<Config, Error> {
    // What a module does not set, it takes from the top project.
    let inheriting = |own: &RawSettings| Settings::parse(&settings.clone().into_iter().chain(own.clone()).collect());
    let modules = modules.iter().map(|(module, own)| Ok((module.clone(), inheriting(own)?)));
    Ok(Config {
        settings: Settings::parse(settings)?,
        modules: modules.collect::<Result<_, Error>>()?,
        ..Config::default()
    })
}

pub(crate) fn baseline_path(root: &Path, settings: &Settings) -> PathBuf {
    root.join(settings.baseline_file())
}

pub(crate) fn read_baseline(path: &Path) -> Result<Option<Baseline>, Error> {
    let bytes = match files::read(path, Size::BASELINE) {
        Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let text = files::decode(&bytes).ok_or_else(|| Error::BaselineEncoding(path.to_owned()))?;
    Baseline::parse(&text).map(Some).map_err(|cause| Error::Baseline { path: path.to_owned(), cause })
}

/// The baseline as it is stored, unless the settings switch it off.
pub(crate) fn baseline_in_use(root: &Path, settings: &Settings) -> Result<Option<Baseline>, Error> {
    if settings.use_baseline { read_baseline(&baseline_path(root, settings)) } else { Ok(None) }
}

/// The modules of the baseline that this build does not know, and of which at most a build folder is left.
pub(crate) fn vanished(root: &Path, config: &Config, runs: &[Run]) -> BTreeSet<Text> {
    let known = |module: &Text| {
        runs.iter().any(|run| run.module == *module) || config.skipped.iter().any(|note| note.module == *module)
    };
    let is_leftover = |entry: fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|name| name.starts_with('.') || USUAL_BUILD_FOLDERS.contains(&name))
    };
    let is_vacant = |module: &Text| match fs::read_dir(root.join(&**module)) {
        Ok(mut entries) => entries.all(|entry| entry.is_ok_and(is_leftover)),
        Err(cause) => cause.kind() == io::ErrorKind::NotFound,
    };
    let modules = config.baseline.iter().flat_map(Baseline::modules);
    modules.filter(|module| !known(module) && is_vacant(module)).cloned().collect()
}

/// The measure for a run that is about to start.
pub(crate) fn measure(
    root: &Path,
    settings: &Settings,
    pit_threshold: bool,
) -> Result<(Measure, Option<ClassicBecause>), Error> {
    let baseline = baseline_in_use(root, settings)?;
    Ok(measure::choose(settings, baseline.map(|it| it.measure()), pit_threshold))
}

/// The measure that `runs` were made with. If all broke, it is the one that the next run would get.
pub(crate) fn measure_of(runs: &[Run], root: &Path, settings: &Settings) -> Result<Measure, Error> {
    let mut measures = runs.iter().filter(|run| run.broken.is_none()).map(|run| run.measure);
    let Some(first) = measures.next() else { return Ok(measure(root, settings, false)?.0) };
    match measures.chain(settings.measure).find(|&other| other != first) {
        Some(other) => Err(Error::Measures(first, other)),
        None => Ok(first),
    }
}

/// The baseline that `goal` starts from. `renew` is the command that records it afresh.
pub(crate) fn baseline(root: &Path, config: &Config, goal: Goal, renew: &str) -> Result<Option<Baseline>, Error> {
    let settings = &config.settings;
    let recording = goal == Goal::Baseline;
    if let Some(name) = settings.partial_by.filter(|_| recording) {
        return Err(Error::PartialBaseline(name));
    }
    if !settings.use_baseline {
        return if recording { Err(Error::UnusedBaseline) } else { Ok(None) };
    }
    let path = baseline_path(root, settings);
    let Some(baseline) = read_baseline(&path)? else {
        return if recording || settings.baseline.is_none() { Ok(None) } else { Err(Error::NoBaseline(path)) };
    };
    let describe = |measure, counting| format!("measure={measure}, {counting}");
    match (baseline.measure(), baseline.counting) == (config.measure, settings.counting) {
        true => Ok(Some(baseline)),
        false if recording && settings.accept_debt => Ok(None),
        false => Err(Error::BaselineSettings {
            path,
            recorded: describe(baseline.measure(), baseline.counting),
            now: describe(config.measure, settings.counting),
            renew: renew.to_owned(),
        }),
    }
}
