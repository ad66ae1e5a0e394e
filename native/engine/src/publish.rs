//! Writes the reports.

use std::path::{Path, PathBuf};

use mutcrap_formats::json;
use mutcrap_rules::report::Report;

use crate::{Error, files};

/// Returns the files written. `report.json` comes last, so that its presence means that all are whole.
pub(crate) fn publish(report: &Report, out: &Path) -> Result<Vec<PathBuf>, Error> {
    let path = out.join(json::FILE_NAME);
    files::write_atomically(&path, |out| json::write(report, out))?;
    Ok(vec![path])
}
