//! Says why a `go test -json` run failed.
//!
//! `go test` exits with 1 for a failed build as for a failed test, so a mutation tool that goes by exit codes counts
//! kills that no test earned.
//!
//! ```
//! let output = r#"{"Action":"output","Test":"TestAdd","Output":"got 3, want 4\n"}
//! {"Action":"fail","Test":"TestAdd"}"#;
//! assert_eq!(mutcrap::reason_of(output), "assertion");
//! assert_eq!(mutcrap::text(output), "got 3, want 4\n");
//! ```

use mutcrap_formats::go;
use mutcrap_rules::facts::KillReason;

/// What to add to a command's output, on a line of its own, after stopping the command at a deadline.
pub const DEADLINE_MARKER: &str = go::DEADLINE_MARKER;

/// One word for the captured `output` of a test command. The first that applies:
///
/// | Word | The output holds |
/// |---|---|
/// | `deadline` | [`DEADLINE_MARKER`], outside any event |
/// | `build-failed` | A `build-fail` event, or a `fail` event with `FailedBuild` |
/// | `assertion` | A `fail` event with `Test` |
/// | `unknown` | Anything else |
pub fn reason_of(output: impl AsRef<[u8]>) -> &'static str {
    go::lines(output.as_ref()).fold(KillReason::Unknown, |earlier, line| line.reason_after(earlier)).word()
}

/// What a person would have seen: the events' `Output`, and other lines as they are. Invalid UTF-8 becomes U+FFFD.
pub fn text(output: impl AsRef<[u8]>) -> String {
    go::lines(output.as_ref()).map(|line| String::from_utf8_lossy(line.text()).into_owned()).collect()
}
