//! Everything that can go wrong, in words for the user.

use std::{io, path::PathBuf};

use mutcrap_formats::stored_report::ReadError;
use mutcrap_rules::{
    MergeError,
    baseline::BaselineError,
    settings::{Counting, Measure, SettingError},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Merge(#[from] MergeError),
    #[error("Cannot read {path}: {cause}.")]
    Read { path: PathBuf, cause: io::Error },
    #[error("Cannot write {path}: {cause}. Check that its folder is writable and that the disk has room.")]
    Write { path: PathBuf, cause: io::Error },
    #[error("Cannot remove the older report {path}: {cause}. Make its folder writable, or give another.")]
    OldReport { path: PathBuf, cause: io::Error },
    #[error(
        "Cannot move the shard {from} to {to}: {cause}. Move it out of the report folder yourself, and merge again."
    )]
    MoveShard { from: PathBuf, to: PathBuf, cause: io::Error },
    #[error("{cause} {moves}")]
    AfterMoving { cause: Box<Error>, moves: String },
    #[error(
        "There is nothing to merge. Name the shards' report.json files, or folders that hold them, with the setting reports, as in mutcrap.reports=shards."
    )]
    NoPlaces,
    #[error(
        "There is no shard report at {0}. Name the report.json of each run that had the shard setting, or a folder that holds them."
    )]
    NoShardAt(PathBuf),
    #[error("Cannot merge {path}: {cause}.")]
    Shard { path: PathBuf, cause: ReadError },
    #[error("The shards ran with {measured}, but this merge has {now}. Merge with the shards' settings.")]
    ShardSettings { measured: Counting, now: Counting },
    #[error(
        "Results of the measure {0} cannot be judged by the measure {1}. Set measure once, in the top project, and run the whole analysis again."
    )]
    Measures(Measure, Measure),
    #[error("The stored analysis {path} is damaged: {cause}. Delete it and run the analysis again.")]
    StoredRun { path: PathBuf, cause: serde_json::Error },
    #[error("Cannot use the baseline {path}: {cause}")]
    Baseline { path: PathBuf, cause: BaselineError },
    #[error("Cannot use the baseline {0}: it is not UTF-8. Save it as UTF-8, or restore it from version control.")]
    BaselineEncoding(PathBuf),
    #[error("The baseline {0} does not exist. Correct the baseline setting, or record it first.")]
    NoBaseline(PathBuf),
    #[error(
        "The baseline {path} was recorded with {recorded}, but this run has {now}. Use the same settings, or renew it with: {renew}"
    )]
    BaselineSettings { path: PathBuf, recorded: String, now: String, renew: String },
    #[error("A baseline is recorded from a full run. Switch off {0} for it.")]
    PartialBaseline(&'static str),
    #[error(
        "A baseline cannot be recorded with useBaseline = false. Remove that setting, or add acceptDebt in its place to record all of today's debt."
    )]
    UnusedBaseline,
    #[error("Cannot analyse the changes since \"{revision}\": {cause}")]
    Since { revision: String, cause: String },
    #[error("Cannot find the lines that changed since \"{revision}\": {cause}")]
    Diff { revision: String, cause: String },
}
