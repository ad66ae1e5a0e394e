//! The command line.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use clap::{Args, Parser, Subcommand, ValueHint};

/// Scores each JVM method from its complexity and its mutants, and fails on the risky ones.
///
/// score = C² × (1 − MS)³ + C, where C is the cyclomatic complexity and MS the share of detected mutants.
#[derive(Parser)]
#[command(
    name = "mutcrap",
    version,
    propagate_version = true,
    after_help = "\
Examples:
  mutcrap score                     Score the PIT and JaCoCo reports of the build in this folder
  mutcrap baseline                  Record today's offenders, so that only new or worse ones fail
  mutcrap merge */report.json       Join the reports of all shards
  go test -json | mutcrap verdict   Say why a Go test run failed

Exit codes: 0 passed, 1 failed, 2 bad input or usage, 3 undecided."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Score and gate existing PIT and JaCoCo XML reports
    #[command(after_help = "\
Examples:
  mutcrap score
  mutcrap score ../shop --limit 10 --exclude 'shop.dto.*,*#toString' --formats html,sarif
  mutcrap score --diff origin/main --max-undetected 0
  mutcrap score --mutations mutations.xml --jacoco jacoco.xml --out reports

Exit codes: 0 passed, 1 failed, 2 bad input or usage, 3 undecided.")]
    Score(Score),
    /// Record the offenders of existing reports, or tighten the record
    #[command(after_help = "\
Examples:
  mutcrap baseline --limit 10
  mutcrap baseline --limit 10 --accept-debt

Exit codes: 0 recorded, 2 bad input or usage, 3 nothing was measured.")]
    Baseline {
        #[command(flatten)]
        score: Score,
        /// Also add new offenders and raise entries
        #[arg(long)]
        accept_debt: bool,
    },
    /// Join the reports of all shards, and gate
    #[command(after_help = "\
The shards bring their settings, baseline and changed lines. An option given here wins.

Examples:
  mutcrap merge shard-1/report.json shard-2/report.json
  mutcrap merge shards/* --out reports --formats html,markdown

Exit codes: 0 passed, 1 failed, 2 bad input or usage, 3 undecided.")]
    Merge(Merge),
    /// Say why a `go test -json` run failed: deadline, build-failed, assertion or unknown
    #[command(after_help = "\
Examples:
  go test -json ./... 2>&1 | mutcrap verdict
  mutcrap verdict --text output.json
  mutcrap verdict --deadline 30s -- go test -json ./...

Exit codes: 0 whatever the word, 2 bad input or usage.")]
    Verdict(Verdict),
    /// Print a shell's completion script
    #[command(after_help = "\
Examples:
  source <(mutcrap completions bash)
  mutcrap completions fish > ~/.config/fish/completions/mutcrap.fish")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Score {
    /// The top project's folder, in which reports and sources are looked for
    #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// PIT's XML reports [default: found under DIR]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub mutations: Vec<PathBuf>,
    /// JaCoCo's XML reports [default: found under DIR]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub jacoco: Vec<PathBuf>,
    /// The encoding of the sources, such as ISO-8859-1 [default: the POM's project.build.sourceEncoding, else UTF-8]
    #[arg(long, value_name = "CHARSET")]
    pub encoding: Option<String>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
pub struct Merge {
    /// Each shard's report.json, or folders to search for them
    #[arg(value_name = "REPORT", required = true)]
    pub reports: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// The rules check these values, so that a mistake gets the same message here as in the plugins.
#[derive(Args)]
pub struct Options {
    /// The folder for reports [default: target/mutcrap, or build/reports/mutcrap in a Gradle build]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// The highest passing score [default: 15]
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    pub limit: Option<String>,
    /// Whether a method fails or only warns if its complexity alone exceeds the limit [default: fail]
    #[arg(long, value_name = "fail|warn")]
    pub too_complex: Option<String>,
    /// What counts as detected. Only the plugins can measure earned-v1 [default: strict-v1]
    #[arg(long)]
    pub policy: Option<String>,
    /// Classes and methods to leave out, such as com.acme.dto.*,*#toString
    #[arg(long, value_name = "GLOBS")]
    pub exclude: Vec<String>,
    /// Reports beside report.json: html, markdown, sarif, gitlab, junit, codecharta, stryker [default: html]
    #[arg(long)]
    pub formats: Vec<String>,
    /// Score lambdas apart, or fold them into the method around them [default: apart]
    #[arg(long, value_name = "apart|fold")]
    pub lambdas: Option<String>,
    /// The record of known offenders [default: the project's mutcrap-baseline.json, if present]
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Judge as if there were no baseline
    #[arg(long, conflicts_with = "baseline")]
    pub no_baseline: bool,
    /// List first the undetected mutants on lines that changed since this git revision
    #[arg(long, value_name = "REVISION")]
    pub diff: Option<String>,
    /// Fail if more mutants than this are undetected on changed lines [default: no limit]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    pub max_undetected: Option<String>,
}

#[derive(Args)]
pub struct Verdict {
    /// Print what a person would have seen, in place of the word
    #[arg(long)]
    pub text: bool,
    /// Run COMMAND, and stop it and its children after this long, such as 30s or 2m
    #[arg(long, value_name = "TIME", value_parser = duration, requires = "command")]
    pub deadline: Option<Duration>,
    /// The captured output [default: standard input]
    #[arg(conflicts_with = "deadline")]
    pub file: Option<PathBuf>,
    /// The test command
    #[arg(last = true, requires = "deadline", value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration = humantime::parse_duration(text).ok().filter(|duration| !duration.is_zero());
    duration.ok_or("give a time above zero with its unit, such as 500ms, 30s or 1m30s")
}
