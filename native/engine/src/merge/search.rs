//! Finds the shard reports among files and in folders.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use mutcrap_formats::stored_report::Kind;
use mutcrap_rules::{settings::json_report_file, shard::Shard};
use walkdir::WalkDir;

use crate::{
    error::Error,
    report_folder::{ASIDE, kind},
};

/// A file to merge.
pub(super) struct Input {
    pub path: PathBuf,
    /// Without links, to tell whether two paths lead to one file.
    pub real: PathBuf,
    kind: Kind,
    /// Whether the user named the file, rather than a folder above it.
    named: bool,
}

/// A pipe has no such path, and is known by the one that it was given by.
pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

impl Input {
    fn at(path: PathBuf, named: bool) -> Result<Self, Error> {
        Ok(Self { real: real(&path), kind: kind(&path)?, path, named })
    }

    fn shard(&self) -> Option<Shard> {
        if let Kind::Shard(shard) = self.kind { shard } else { None }
    }
}

/// Each file once. `out` is the folder that the merged report goes to.
pub(super) fn inputs(places: &[PathBuf], out: &Path) -> Result<Vec<Input>, Error> {
    if places.is_empty() {
        return Err(Error::NoPlaces);
    }
    let result = real(&out.join(json_report_file()));
    let mut inputs = Vec::new();
    for place in places {
        let found = match place.metadata() {
            Ok(metadata) if metadata.is_dir() => in_folder(place, places.len(), &result)?,
            Ok(_) => vec![Input::at(place.clone(), true)?],
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(cause) => return Err(Error::Read { path: place.clone(), cause }),
        };
        if found.is_empty() {
            return Err(Error::NoShardAt(place.clone()));
        }
        inputs.extend(found);
    }
    inputs.sort_by_key(|input| !input.named);
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.real.clone()));
    Ok(without_superseded(inputs, &result, &real(&out.join(ASIDE))))
}

fn in_folder(folder: &Path, places: usize, result: &Path) -> Result<Vec<Input>, Error> {
    // With a place for each shard, a folder stands for its own report, whatever else it holds.
    let own = Input::at(folder.join(json_report_file()), false)?;
    if own.shard().is_some_and(|shard| shard.count() as usize == places) {
        return Ok(vec![own]);
    }
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::Read {
            path: error.path().unwrap_or(folder).to_owned(),
            cause: error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
        })?;
        if entry.path().extension().is_some_and(|it| it == "json") && entry.path().is_file() {
            let input = Input::at(entry.path().to_owned(), false)?;
            // A damaged report is taken too, so that the merge names it.
            let report = entry.file_name() == json_report_file() && input.real != result;
            found.extend((report || matches!(input.kind, Kind::Shard(_))).then_some(input));
        }
    }
    // An earlier merge's result is no input. If there is nothing else, the merge says that it is no shard's.
    if found.iter().any(|input| input.kind != Kind::Verdict) {
        found.retain(|input| input.kind != Kind::Verdict);
    }
    Ok(found)
}

/// If a new shard lies where the result goes, those that an earlier merge set aside only count where they fill a gap.
fn without_superseded(inputs: Vec<Input>, result: &Path, aside: &Path) -> Vec<Input> {
    let Some(newest) = inputs.iter().find(|input| input.real == result).and_then(Input::shard) else { return inputs };
    let (earlier, mut inputs): (Vec<_>, Vec<_>) =
        inputs.into_iter().partition(|input| !input.named && input.real.starts_with(aside));
    let present: Vec<_> = inputs.iter().filter_map(Input::shard).collect();
    let fills_gap = |shard: Shard| shard.count() == newest.count() && !present.contains(&shard);
    inputs.extend(earlier.into_iter().filter(|input| input.shard().is_none_or(fills_gap)));
    inputs
}
