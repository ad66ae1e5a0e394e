//! Clears the folder that reports go to, without ever losing a shard.

use std::{
    collections::BTreeSet,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use mutcrap_formats::{
    limits::Size,
    stored_report::{self, Kind},
};
use mutcrap_rules::settings::{json_report_file, report_files};

use crate::{conclude::Request, error::Error};

/// The folder within the report folder to which shards are moved.
pub(crate) const ASIDE: &str = "shard";

/// Only a regular file is looked into: a pipe can be read but once.
pub(crate) fn kind(path: &Path) -> Result<Kind, Error> {
    let Some(metadata) = path.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(Kind::Other) };
    let file = fs::File::open(path).map_err(|cause| Error::Read { path: path.to_owned(), cause })?;
    // A file that is too large to merge must not hold up its refusal.
    let length = Size::ANALYSIS.check(metadata.len()).map_or(1 << 20, |()| metadata.len());
    Ok(stored_report::kind(file.take(length)))
}

/// Deletes the reports of an earlier run, so that a failure leaves no old verdict. Shards stay.
pub fn clear_reports(request: &Request) -> Result<(), Error> {
    let Request { out, shared_out, .. } = request;
    if *shared_out && kind(&out.join(json_report_file()))? == Kind::Other {
        return Ok(());
    }
    // In a folder that is not ours alone, a junit.xml or an index.html can be another tool's.
    let all = !shared_out || out.ends_with("mutcrap");
    let others = report_files().filter(|name| all && *name != json_report_file());
    for path in [json_report_file()].into_iter().chain(others).map(|name| out.join(name)) {
        if !matches!(kind(&path)?, Kind::Shard(_)) {
            remove(&path)?;
        }
    }
    Ok(())
}

fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Error::OldReport { path: path.to_owned(), cause }),
        _ => Ok(()),
    }
}

/// Moves the shards that a report could overwrite, and notes each move. `is_input` tells those that the merge read.
pub(crate) fn set_shards_aside(
    out: &Path,
    is_input: impl Fn(&Path) -> bool,
    moves: &mut Vec<String>,
) -> Result<(), Error> {
    for name in report_files() {
        let (shard, usual) = (out.join(name), out.join(ASIDE).join(name));
        let part @ Kind::Shard(_) = kind(&shard)? else { continue };
        if shard.is_symlink() {
            // A report would be written through the link, and a relative link would break if it moved.
            remove(&shard)?;
            moves.push(format!(
                "Removed the link {}, to make room for the merged report. Its shard stays.",
                shard.display()
            ));
            continue;
        }
        for earlier in set_aside_before(out) {
            let found = kind(&earlier)?;
            let superseded = found == part || matches!(found, Kind::Shard(_)) && earlier == usual && is_input(&shard);
            if superseded && !is_input(&earlier) {
                // Under this name, no search takes it for a second copy of its successor.
                let retired = free(&earlier, ".old");
                rename(&earlier, &retired)?;
                moves.push(format!("Moved the earlier shard {} to {}.", earlier.display(), retired.display()));
            }
        }
        let kept = free(&usual, "");
        rename(&shard, &kept)?;
        moves.push(format!(
            "Moved the shard {} to {}, to make room for the merged report.",
            shard.display(),
            kept.display()
        ));
    }
    Ok(())
}

fn set_aside_before(out: &Path) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(out.join(ASIDE)).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect()
}

/// `path` with this `ending`, numbered as in `report-2.json` if that is taken.
fn free(path: &Path, ending: &str) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    let numbers = [String::new()].into_iter().chain((2u64..).map(|number| format!("-{number}")));
    let mut paths = numbers.map(|number| path.with_file_name(format!("{stem}{number}.{extension}{ending}")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers do not end")
}

fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    let moved = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to));
    moved.map_err(|cause| Error::MoveShard { from: from.to_owned(), to: to.to_owned(), cause })
}
