//! Reads Java and Kotlin sources.

mod lexer;
mod suppressions;
mod tree;
mod written;

pub use lexer::is_kotlin;
pub(crate) use lexer::{Line, lex, lines};
pub use suppressions::may_suppress;
pub(crate) use suppressions::suppressions;
pub use written::measure;

use crate::facts::SourceFacts;

/// What the rules need of the source `text` of the file called `file`.
pub fn facts(file: &str, text: &str) -> SourceFacts {
    SourceFacts { lines: lines(text).count() as u32, suppressions: suppressions(file, text), ..SourceFacts::default() }
}
