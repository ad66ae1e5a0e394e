//! Runs the rules against files and git. The bridge and the CLI are thin layers over this crate.

pub mod files;
pub mod sources;

mod conclude;
mod digest;
mod error;
mod git;
mod publish;
mod session;
mod setup;

pub use conclude::{Conclusion, Request, conclude, conclude_stored, merge};
pub use error::Error;
pub use session::{Answer, Block, Finish, Observation, Open, Question, Session};
pub use setup::Goal;
