//! Reading and writing files.

use std::{
    borrow::Cow,
    fs,
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use mutcrap_formats::limits::{Guarded, Size};

use crate::error::Error;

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

/// Opens a file, unless it is too large. One that has no size, such as a pipe, fails when it has given too much.
pub(crate) fn open(path: &Path, size: Size) -> Result<Guarded<fs::File>, Error> {
    let open = || {
        let file = fs::File::open(path)?;
        size.check(file.metadata()?.len()).map(|()| size.guard(file))
    };
    open().map_err(|cause| Error::Read { path: path.to_owned(), cause })
}

pub(crate) fn read(path: &Path, size: Size) -> Result<Vec<u8>, Error> {
    let mut file = open(path, size)?;
    let mut bytes = Vec::with_capacity(path.metadata().map_or(0, |it| it.len() as usize));
    file.read_to_end(&mut bytes).map_err(|cause| Error::Read { path: path.to_owned(), cause })?;
    Ok(bytes)
}

/// The text of a file that is UTF-8 or has a byte order mark. `None` for any other.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then_some(text)
}
