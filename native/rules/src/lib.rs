//! Every rule of mutcrap, free of JNI, files and processes.
//!
//! Data flows one way: [`facts`] are collected by [`aggregate`] into one [`facts::Run`] per module, and [`evaluate()`]
//! turns runs into a [`report::Report`]. [`plan`] uses the same steps to say which mutants need to run.
//!
//! Each group of modules below uses only itself and the groups above it.

// Values
mod glob;
mod line_kinds;
pub mod reason;
pub mod score;
pub mod shard;
mod status;
mod text;

// What goes in and what comes out
pub mod callers;
pub mod diff;
pub mod facts;
pub mod layout;
pub mod logging;
pub mod measure;
mod names;
pub mod policy;
pub mod report;
pub mod settings;
pub mod source;

// The steps of scoring
mod attribute;
pub mod baseline;
mod config;
mod gate;
mod scoring_unit;

// While PIT runs
pub mod aggregate;
pub mod confirm;
pub mod judge;
pub mod kill;
pub mod plan;
pub mod red_suite;
pub mod reuse;
pub mod sighting;
pub mod since;
mod uncounted;

// When it has run
mod evaluate;
mod merge;
mod record;

pub use config::Config;
pub use evaluate::evaluate;
pub use merge::{MergeError, merge};
pub use record::record;
pub use text::Text;

/// The version of mutcrap.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
