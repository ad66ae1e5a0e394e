//! Each mutant's entry in the report.

use super::explanation;
use crate::{
    facts::{Outcome, Spot, Status, WhyNotRun},
    policy::Treatment,
    reason::{Because, Doubt},
    report::{Counts, Gap, Mutant},
    scoring_unit::{Dropped, Judged},
};

pub(super) fn describe(judged: Judged) -> Mutant {
    let (status, kill) = match judged.mutant.outcome {
        Outcome::Reported { ref status, kill, .. } => (status.name().into(), kill),
        Outcome::Contradicted => ("CONTRADICTED".into(), None),
        Outcome::NotRun(WhyNotRun::Lost) => (Status::NotStarted.name().into(), None),
        Outcome::NotRun(_) => ("SKIPPED".into(), None),
    };
    let (counts, because) = match (&judged.dropped, judged.treatment) {
        (Some(Dropped::Rule(rule)), _) => (Counts::LeftOut, Some(Because::Rule(*rule))),
        (Some(Dropped::Suppressed { .. }), _) => (Counts::LeftOut, Some(Because::Suppressed)),
        (None, Treatment::Detected(_)) => (Counts::Detected, None),
        (None, Treatment::Survived) => (Counts::Survived, None),
        (None, Treatment::Uncovered) => (Counts::Uncovered, None),
        (None, Treatment::Skipped) => (Counts::Skipped, None),
        (None, Treatment::Open(doubt)) => (Counts::Open, Some(Because::Open(doubt))),
        (None, Treatment::Elsewhere) => (Counts::Open, Some(Because::Open(Doubt::Incomplete))),
        (None, Treatment::Unearned) => (Counts::LeftOut, Some(Because::Exception)),
        (None, Treatment::Void) if kill.is_some() => (Counts::LeftOut, Some(Because::NonViable)),
        (None, Treatment::Void) => (Counts::LeftOut, Some(Because::Equivalent)),
    };
    let (gap, explanation) = match counts {
        Counts::Uncovered => {
            (Some(Gap::Uncovered), Some(explanation::of_uncovered(&judged.mutant, judged.lambda.is_some())))
        }
        Counts::Survived => {
            let (gap, text) = explanation::of_survivor(&judged.mutant);
            (gap, Some(text))
        }
        _ => (None, None),
    };
    let witnesses = judged.mutant.witnesses.iter().filter(|_| explanation.is_some() || kill.is_some());
    let tests = witnesses.flat_map(|seen| &seen.tests).map(|test| test.full_name().into()).collect();
    let mutation = judged.mutant.mutation;
    let (change, place) = match judged.mutant.spot.map(|spot| *spot) {
        Some(Spot::Certain { change, .. }) => (Some(change), None),
        Some(Spot::Among(place)) => (None, Some(place)),
        None => (None, None),
    };
    Mutant {
        mutator: mutation.mutator,
        indexes: mutation.indexes,
        line: mutation.line,
        description: mutation.description,
        status,
        kill,
        counts,
        because,
        suppression: match judged.dropped {
            Some(Dropped::Suppressed { reason }) => Some(reason),
            _ => None,
        },
        copies: (judged.copies > 0).then_some(judged.copies),
        lambda: judged.lambda,
        change,
        place,
        gap,
        explanation,
        tests,
        in_diff: false,
    }
}
