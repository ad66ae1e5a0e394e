//! Prints the summary, and turns the verdict into an exit code.

use std::io::{self, Write};

use mutcrap_engine::Conclusion;
use mutcrap_formats::console::{Level, Line};
use mutcrap_rules::report::Verdict;

use crate::{Error, Exit, error};

/// Prints one line of the summary.
pub fn say(text: &str) -> Result<(), Error> {
    error::printed(writeln!(io::stdout(), "{}", Line::new(Level::Info, text).text))
}

pub fn end(conclusion: &Conclusion) -> Result<Exit, Error> {
    let summary: String = conclusion.lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
    error::printed(io::stdout().write_all(summary.as_bytes()))?;
    Ok(match conclusion.verdict {
        _ if conclusion.success => Exit::Success,
        Verdict::Failed => Exit::Failed,
        _ => Exit::Undecided,
    })
}
