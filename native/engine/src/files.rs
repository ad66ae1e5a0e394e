//! Reading sources and writing files.

use std::{
    fs,
    io::{self, BufReader, BufWriter, Write},
    path::Path,
};

use mutcrap_rules::{Text, facts::Run, source};

use crate::Error;

const BUFFER: usize = 1 << 16;

/// Replaces `path` with what `fill` writes, or leaves it as it was.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&fs::File>) -> io::Result<()>,
) -> Result<(), Error> {
    let write = || {
        // Writing through a symbolic link keeps the link.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // An ordinary file, with the permissions that the umask gives.
        let create = |path: &Path| fs::File::create_new(path);
        let temporary = tempfile::Builder::new().prefix(".mutcrap-").suffix(".tmp").make_in(folder, create)?;
        let mut out = BufWriter::with_capacity(BUFFER, temporary.as_file());
        fill(&mut out)?;
        out.flush()?;
        drop(out);
        temporary.as_file().sync_all()?;
        temporary.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|cause| Error::Write { path: path.to_owned(), cause })
}

pub(crate) fn open(path: &Path) -> Result<BufReader<fs::File>, Error> {
    let file = fs::File::open(path).map_err(|cause| Error::Read { path: path.to_owned(), cause })?;
    Ok(BufReader::with_capacity(BUFFER, file))
}

/// Text by its byte order mark, else as UTF-8, else as Windows-1252. No input fails.
pub fn decode(bytes: &[u8]) -> String {
    let fallback = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    fallback.decode(bytes).0.into_owned()
}

/// A source file's text, if it can be read.
pub fn source(root: &Path, file: &str) -> Option<String> {
    fs::read(root.join(file)).ok().map(|bytes| decode(&bytes))
}

/// Adds the lengths and suppressions of `files`, which are relative to `root`, to a run.
pub fn add_sources(run: &mut Run, root: &Path, files: impl IntoIterator<Item = Text>) {
    for file in files {
        if !run.sources.contains_key(&file)
            && let Some(text) = source(root, &file)
        {
            let facts = source::facts(&file, &text);
            run.sources.insert(file, facts);
        }
    }
}
