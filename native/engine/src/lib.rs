//! Runs the rules against files and git. The bridge and the CLI are thin layers over this crate.

pub mod files;
pub mod sources;

mod cache;
mod callers;
mod conclude;
mod diff;
mod digest;
mod error;
mod git;
mod links;
mod merge;
mod messages;
mod publish;
mod report_folder;
mod session;
mod setup;
mod shapes;
mod since;

pub use cache::{CacheAnswer, CacheQuestion, Step};
pub use conclude::{Conclusion, Request, conclude, conclude_stored};
pub use error::Error;
pub use merge::merge;
pub use messages::{Answer, Block, Finish, Observation, Open, Question, Setup};
pub use report_folder::clear_reports;
pub use session::Session;
pub use setup::Goal;
