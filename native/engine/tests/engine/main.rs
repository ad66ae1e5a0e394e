//! The engine's tests, in one binary so that they link once.

mod baseline;
mod console;
mod diff;
mod digest;
mod format_v1;
mod goals;
mod hints;
mod limits;
mod merge;
mod merge_places;
mod project;
mod renames;
mod repository;
mod reuse;
mod schema;
mod since;
mod sources;
#[path = "../../../rules/tests/rules/support.rs"]
mod support;
mod unanalysed;
