//! Reads Java and Kotlin sources.

mod change;
mod constructors;
mod constructs;
mod functions;
mod home;
mod misreading;
mod package;
mod shape;
mod suppressions;
mod syntax;
mod text;
pub(crate) mod tree;
mod uses;
pub(crate) mod walk;
mod written;

pub use change::{Outlines, spot};
pub use constructors::Constructors;
pub use functions::Functions;
pub(crate) use functions::{accessor, property};
pub use home::home;
pub use package::package;
pub use shape::shapes;
pub use suppressions::may_suppress;
pub(crate) use suppressions::suppressions;
pub use text::is_kotlin;
pub(crate) use text::lines;
pub(crate) use uses::Uses;
pub use written::measure;

use crate::facts::SourceFacts;

/// What the rules need of the source `text` of the file called `file`.
pub fn facts(file: &str, text: &str) -> SourceFacts {
    SourceFacts { lines: lines(text).count() as u32, suppressions: suppressions(file, text), ..SourceFacts::default() }
}
