//! Streaming readers of PIT's and JaCoCo's XML reports.

pub mod jacoco;
pub mod pit;
pub mod pom;

mod decoding;
mod document;
mod error;
mod input;

pub use error::{Cause, Kind, Position, XmlError};
