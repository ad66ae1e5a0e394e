//! The cache's files. Each is one run's: gzip members with one record each, so that any damage ends it at a whole record.

use std::{
    cmp::Reverse,
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use mutcrap_rules::reuse::Record;
use sha2::{Digest, Sha256};

use crate::files;

const ENDING: &str = ".mutcrap.gz";
/// Unpacked. What a file has beyond that is not read.
const MAX_BYTES: u64 = 1 << 30;
/// One for each shard whose cache was copied in.
const MAX_FILES: usize = 64;
/// After that, a file is taken for that of a module which is gone.
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 3600);

/// One module's share of the folder.
#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    /// How the names of the module's files begin.
    prefix: String,
    /// Those that the new file replaces.
    old: Vec<PathBuf>,
    new: Option<File>,
}

impl Folder {
    pub(super) fn new(path: PathBuf, module: &str) -> Self {
        let prefix: String = Sha256::digest(module)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let mut old = files_in(&path);
        old.retain(|(file, _)| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix)));
        old.sort_by_key(|(_, written)| Reverse(*written));
        Self { path, prefix, old: old.into_iter().map(|(file, _)| file).collect(), new: None }
    }

    /// Each file's records, the newest file first.
    pub(super) fn read(&self) -> Vec<Vec<Record>> {
        self.old.iter().take(MAX_FILES).map(|file| File::open(file).map(records).unwrap_or_default()).collect()
    }

    /// Starts the new file, and deletes those that it replaces.
    pub(super) fn begin(&mut self, first: &Record) -> Result<(), String> {
        let name = format!("{}-{:016x}{ENDING}", self.prefix, RandomState::new().hash_one(SystemTime::now()));
        let path = self.path.join(name);
        files::write_atomically(&path, |out| out.write_all(&packed(first)?)).map_err(|error| error.to_string())?;
        let aged =
            files_in(&self.path).into_iter().filter(|(_, written)| written.elapsed().is_ok_and(|age| age > MAX_AGE));
        // Another build may have deleted one, or hold it open.
        self.old.drain(..).chain(aged.map(|(file, _)| file)).for_each(|file| _ = fs::remove_file(file));
        self.new = File::options().append(true).open(path).ok();
        Ok(())
    }

    /// After one failure it writes no more, since later records rest on earlier ones.
    pub(super) fn append(&mut self, record: &Record) {
        self.new.take_if(|file| packed(record).and_then(|bytes| file.write_all(&bytes)).is_err());
    }
}

/// Those of all modules, with when they were written. The folder may hold the user's files too.
fn files_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let ours = fs::read_dir(folder).into_iter().flatten().flatten();
    ours.filter(|entry| entry.file_name().to_string_lossy().ends_with(ENDING))
        .filter_map(|entry| Some((entry.path(), entry.metadata().ok().filter(|it| it.is_file())?.modified().ok()?)))
        .collect()
}

fn packed(record: &Record) -> io::Result<Vec<u8>> {
    let mut out = GzEncoder::new(Vec::new(), Compression::fast());
    out.write_all(&serde_json::to_vec(record)?)?;
    out.finish()
}

fn records(file: File) -> Vec<Record> {
    let (mut input, mut left) = (BufReader::new(file), MAX_BYTES);
    std::iter::from_fn(|| next_record(&mut input, &mut left)).collect()
}

fn next_record(input: &mut impl BufRead, left: &mut u64) -> Option<Record> {
    let mut text = Vec::new();
    // Reading to its end checks its checksum.
    *left -= GzDecoder::new(input).take(*left).read_to_end(&mut text).ok()? as u64;
    serde_json::from_slice(&text).ok().filter(|_| *left > 0)
}
