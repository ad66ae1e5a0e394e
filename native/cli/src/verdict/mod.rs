//! `mutcrap verdict`: why a `go test -json` run failed.

mod deadline;
mod family;

use std::io::{self, Read, Write};

use mutcrap_formats::go::{self, DEADLINE_MARKER, Line};
use mutcrap_rules::facts::KillReason;

use crate::{Error, Exit, arguments::Verdict, error};

/// Follows a test command's output, and prints either its text or, at the end, its word.
struct Watcher {
    prints_text: bool,
    reason: KillReason,
    mid_line: bool,
    printed: io::Result<()>,
}

impl Watcher {
    fn new(prints_text: bool) -> Self {
        Self { prints_text, reason: KillReason::Unknown, mid_line: false, printed: Ok(()) }
    }

    fn take(&mut self, line: &Line) {
        self.reason = line.reason_after(self.reason);
        if self.prints_text && self.printed.is_ok() {
            self.mid_line = line.text().last().map_or(self.mid_line, |&last| last != b'\n');
            self.printed = io::stdout().write_all(line.text());
        }
    }

    fn add_marker(&mut self) {
        let gap = if self.mid_line { "\n" } else { "" };
        go::lines(format!("{gap}{DEADLINE_MARKER}\n").as_bytes()).for_each(|line| self.take(&line));
    }

    fn end(&mut self) -> Result<Exit, Error> {
        let word = if self.prints_text { Ok(()) } else { writeln!(io::stdout(), "{}", self.reason) };
        let printed = std::mem::replace(&mut self.printed, Ok(()));
        error::printed(printed.and(word).and_then(|()| io::stdout().flush())).map(|()| Exit::Success)
    }
}

pub fn run(verdict: &Verdict) -> Result<Exit, Error> {
    let mut watcher = Watcher::new(verdict.text);
    if let (Some(time), [program, arguments @ ..]) = (verdict.deadline, &verdict.command[..]) {
        return deadline::run(program, arguments, time, watcher);
    }
    let (name, input): (_, Box<dyn Read>) = match verdict.file.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => (path.display().to_string(), Box::new(error::open(path)?)),
        None => ("standard input".to_owned(), Box::new(io::stdin())),
    };
    go::read(input, |line| watcher.take(line)).map_err(|cause| Error::Stream { name, cause })?;
    watcher.end()
}
