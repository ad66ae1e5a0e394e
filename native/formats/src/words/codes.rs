//! The codes of `report.json` in words, for a reader who has no manual at hand.

use mutcrap_rules::{reason::Reason, report::State};

/// A status, kill reason, state or exclusion, as it can stand after a number.
pub fn in_words(code: &str) -> String {
    let words = match code {
        "NO_COVERAGE" => "uncovered",
        "NON_VIABLE" => "that the JVM could not load",
        "MEMORY_ERROR" => "out of memory",
        "RUN_ERROR" => "whose run failed",
        "STARTED" => "not finished",
        "assertion" => "by an assertion",
        "exception" => "by an exception",
        "deadline" => "by the deadline",
        "memory" => "by running out of memory",
        "unknown" => "of unknown cause",
        "build-failed" => "because the JVM could not load them",
        "NO_MUTATION_RESULTS" => "without mutants",
        "configured" => "by the settings",
        "generated" => "generated sources",
        "not-written" => "made by a compiler or a tool",
        "logging" => "only logging",
        "jacoco-filtered:bridge" => "bridge methods",
        "jacoco-filtered:synthetic" => "synthetic methods",
        "jacoco-filtered:other" => "filtered by JaCoCo",
        _ => return code.to_lowercase().replace(['_', '-'], " "),
    };
    words.to_owned()
}

/// As in "2 with run errors".
pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Open { doubt, mutants } => format!("{mutants} with {}", in_words(&doubt.to_string())),
        _ => in_words(&reason.to_string()),
    }
}

/// What a state says of its method.
pub fn meaning(state: State) -> &'static str {
    match state {
        State::Scored { .. } => "All its mutants have a result.",
        State::Bounded { .. } => {
            "fast ran only the mutants that could change the verdict. Its score is a range: from all others being \
             detected to none."
        }
        State::Inconclusive { .. } => "Some mutants could count either way, or its complexity is unknown.",
        State::NoMutationResults => "No mutant of it counts, so it has no score.",
        State::Excluded => "It is not judged. Open it to see why.",
    }
}
