//! The `mutcrap` program.

mod arguments;
mod error;
mod merge;
mod paths;
mod request;
mod score;
mod summary;
mod verdict;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};
use mutcrap_engine::Goal;
use mutcrap_formats::console::{Level, Line};

use crate::{
    arguments::{Arguments, Command},
    error::Error,
};

#[derive(Clone, Copy)]
enum Exit {
    Success = 0,
    Failed = 1,
    BadInput = 2,
    Undecided = 3,
    Interrupted = 130,
}

fn run(command: Command) -> Result<Exit, Error> {
    match command {
        Command::Score(score) => score::run(&score, Goal::Check, false),
        Command::Baseline { score, accept_debt } => score::run(&score, Goal::Baseline, accept_debt),
        Command::Merge(merge) => merge::run(&merge),
        Command::Verdict(verdict) => verdict::run(&verdict),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "mutcrap", &mut script);
            error::printed(io::stdout().write_all(&script)).map(|()| Exit::Success)
        }
    }
}

fn main() -> ExitCode {
    let exit = run(Arguments::parse().command).unwrap_or_else(|error| {
        _ = writeln!(io::stderr(), "error: {}", Line::new(Level::Error, &error.to_string()).text);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
