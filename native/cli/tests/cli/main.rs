//! The `mutcrap` program, run as users run it.

mod adoption;
mod discovery;
mod fit;
mod input;
mod merge;
mod score;
mod support;
mod verdict;
