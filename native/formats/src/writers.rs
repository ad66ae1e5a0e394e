//! The reports that `formats` can ask for.

use std::io::{self, Write};

use mutcrap_rules::{report::Report, settings::Format};

pub use crate::project::Project;
use crate::{codecharta, gitlab, html, junit, markdown, sarif, stryker};

/// Whether a format's paths begin at the repository, and so need [`Project::prefix`].
pub fn needs_prefix(format: Format) -> bool {
    matches!(format, Format::Sarif | Format::Gitlab)
}

pub fn write(format: Format, report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    match format {
        Format::Html => html::write(report, project, out),
        Format::Markdown => out.write_all(markdown::text(report).as_bytes()),
        Format::Sarif => sarif::write(report, project, out),
        Format::Gitlab => gitlab::write(report, project, out),
        Format::Junit => junit::write(report, out),
        Format::Codecharta => codecharta::write(report, project, out),
        Format::Stryker => stryker::write(report, project, out),
    }
}
