//! The output of `go test -json`, which may be mixed with other output or cut off.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use mutcrap_rules::facts::KillReason;
use serde::Deserialize;

use crate::limits::{Limit, MAX_VALUE};

/// What the ditto tool writes when it stops a command itself.
pub const DEADLINE_MARKER: &str = "this mutant was killed by the deadline, not by an assertion";

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Event {
    action: String,
    package: Option<String>,
    import_path: Option<String>,
    test: Option<String>,
    failed_build: Option<String>,
    output: Option<String>,
}

const ACTIONS: [&str; 11] =
    ["start", "run", "pause", "cont", "pass", "bench", "fail", "output", "skip", "build-output", "build-fail"];

/// One line of output, with its line ending.
pub struct Line<'a> {
    raw: &'a [u8],
    event: Option<Event>,
}

impl<'a> Line<'a> {
    fn parse(raw: &'a [u8]) -> Self {
        let text = String::from_utf8_lossy(raw);
        let object = Some(text.trim_start_matches('\u{feff}').trim()).filter(|text| text.starts_with('{'));
        // A program's own JSON log can have an `Action` too.
        let of_go = |it: &Event| ACTIONS.contains(&&*it.action) || it.package.is_some() || it.import_path.is_some();
        Self { raw, event: object.and_then(|text| serde_json::from_str(text).ok()).filter(of_go) }
    }

    /// What a person would have seen of it.
    pub fn text(&self) -> &[u8] {
        self.event.as_ref().map_or(self.raw, |event| event.output.as_deref().unwrap_or_default().as_bytes())
    }

    /// Why the run failed, given the reason that the lines before this one showed.
    pub fn reason_after(&self, earlier: KillReason) -> KillReason {
        let strongest_first = [KillReason::Deadline, KillReason::BuildFailed, KillReason::Assertion];
        let own = self.reason();
        strongest_first.into_iter().find(|reason| [earlier, own].contains(reason)).unwrap_or(KillReason::Unknown)
    }

    fn reason(&self) -> KillReason {
        let given = |field: &Option<String>| field.as_ref().is_some_and(|value| !value.is_empty());
        match &self.event {
            None if memchr::memmem::find(self.raw, DEADLINE_MARKER.as_bytes()).is_some() => KillReason::Deadline,
            Some(event) if event.action == "build-fail" => KillReason::BuildFailed,
            Some(event) if event.action == "fail" && given(&event.failed_build) => KillReason::BuildFailed,
            Some(event) if event.action == "fail" && given(&event.test) => KillReason::Assertion,
            _ => KillReason::Unknown,
        }
    }
}

/// The lines of `output`. A lone CR ends one too, as after a progress bar.
pub fn lines(mut output: &[u8]) -> impl Iterator<Item = Line<'_>> {
    std::iter::from_fn(move || {
        let length = match memchr::memchr2(b'\n', b'\r', output) {
            Some(end) if output[end..].starts_with(b"\r\n") => end + 2,
            Some(end) => end + 1,
            None => output.len(),
        };
        output.split_off(..length).filter(|line| !line.is_empty()).map(Line::parse)
    })
}

#[derive(Debug, thiserror::Error)]
pub enum StreamError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0}: {limit}", limit = Limit::Line)]
    LongLine(u64),
}

/// Hands `each` the lines of `input`, holding one at a time.
pub fn read(input: impl Read, mut each: impl FnMut(&Line)) -> Result<(), StreamError> {
    // Windows PowerShell redirects output as UTF-16. Any other bytes pass unchanged.
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input));
    let mut raw = Vec::new();
    for number in 1.. {
        raw.clear();
        if input.by_ref().take(MAX_VALUE as u64 + 1).read_until(b'\n', &mut raw)? == 0 {
            break;
        }
        if raw.len() > MAX_VALUE && !raw.ends_with(b"\n") {
            return Err(StreamError::LongLine(number));
        }
        lines(&raw).for_each(|line| each(&line));
    }
    Ok(())
}
