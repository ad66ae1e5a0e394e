//! Every rule of mutcrap, free of JNI, files and processes.
//!
//! Data flows one way: [`facts`] are collected by [`aggregate`] into one [`facts::Run`] per module, and [`evaluate()`]
//! turns runs into a [`report::Report`]. [`plan`] and [`since`] use the same steps to say which mutants need to run.

pub mod aggregate;
pub mod baseline;
pub mod facts;
pub mod kill;
pub mod plan;
pub mod policy;
pub mod report;
pub mod score;
pub mod settings;
pub mod shard;
pub mod since;
pub mod suppression;

mod evaluate;
mod exclusion;
mod gate;
mod glob;
mod join;
mod kotlin;
mod lambdas;
mod names;
mod source;
mod subject;
mod text;
mod totals;

pub use evaluate::{Config, evaluate};
pub use text::Text;

/// The version of mutcrap.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
