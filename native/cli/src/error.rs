//! Bad input, in words for the user.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use mutcrap_formats::{go::StreamError, limits::Size, xml::XmlError};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Engine(#[from] mutcrap_engine::Error),
    #[error("Cannot read {path}: {cause}.")]
    Read { path: PathBuf, cause: io::Error },
    #[error("{path}: {cause}{}", if cause.to_string().ends_with('?') { "" } else { "." })]
    Xml { path: PathBuf, cause: XmlError },
    #[error("{name}: {cause}.")]
    Stream { name: String, cause: StreamError },
    #[error("{0} is a folder. Name a file in it.")]
    NotAFile(PathBuf),
    #[error("{0} is not a folder. Give the project's folder, and name reports with --mutations and --jacoco.")]
    NotAFolder(PathBuf),
    #[error(
        "There is no mutations.xml under {0}. Run PIT with XML among its outputFormats, or name the file with --mutations."
    )]
    NoMutations(PathBuf),
    #[error(
        "There is no JaCoCo XML report under {0}. Run \"mvn jacoco:report\", or \"gradle jacocoTestReport\" with xml.required = true, or name the file with --jacoco."
    )]
    NoJacoco(PathBuf),
    #[error(
        "PIT's newest run, in {newer}, left no mutations.xml, so {older} is out of date. Run PIT with XML among its outputFormats, or name the file with --mutations."
    )]
    Stale { older: PathBuf, newer: PathBuf },
    #[error(
        "The policy {0} needs to know why each mutant died, which mutations.xml does not say. Use strict-v1, or the Maven or Gradle plugin."
    )]
    NeedsReasons(&'static str),
    #[error(
        "The baseline was left as it was, because the reports do not fit together in {0}. \"mutcrap score\" says how: make both from one build, or pass --exclude."
    )]
    Misfit(String),
    #[error("Cannot run {program}: {cause}.")]
    Run { program: String, cause: io::Error },
    #[error("Cannot write to standard output: {0}.")]
    Output(io::Error),
}

/// Opens an input file, unless it is plain from the outside that it cannot be read.
pub fn open(path: &Path) -> Result<File, Error> {
    let unreadable = |cause| Error::Read { path: path.to_owned(), cause };
    match path.metadata().map_err(unreadable)? {
        metadata if metadata.is_dir() => Err(Error::NotAFile(path.to_owned())),
        metadata => Size::XML.check(metadata.len()).and_then(|()| File::open(path)).map_err(unreadable),
    }
}

/// A reader that stops early, such as `head`, is no error.
pub fn printed(result: io::Result<()>) -> Result<(), Error> {
    result.or_else(|cause| if cause.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(Error::Output(cause)) })
}
