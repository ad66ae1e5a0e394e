//! The rules' tests, in one binary so that they link once.

mod aggregation;
mod baseline;
mod confirm;
mod cross_module;
mod exclusion;
mod explanation;
mod fast;
mod gate;
mod judge;
mod kills;
mod kotlin;
mod lambdas;
mod package;
mod projects;
mod red_suite;
mod score;
mod settings;
mod shards;
mod since_layout;
mod since_sources;
mod since_tests;
mod support;
mod suppression;
mod written;
mod written_source;
