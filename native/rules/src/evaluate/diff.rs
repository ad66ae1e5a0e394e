//! What a report says of the changed lines as a whole.

use crate::names::named;
use crate::{
    config::Config,
    report::{Counts, DiffSummary, Method},
};

pub(super) fn summary(methods: &[Method], config: &Config) -> Option<DiffSummary> {
    let revision = config.diff.as_ref()?.revision.clone();
    let mut summary = DiffSummary { revision, max_undetected: config.settings.max_undetected, ..Default::default() };
    let gated = methods.iter().filter(|method| method.exclusion().is_none());
    for mutant in gated.flat_map(|method| &method.mutants).filter(|mutant| mutant.in_diff) {
        match mutant.counts {
            Counts::Detected => summary.detected += 1,
            Counts::Survived | Counts::Uncovered => summary.undetected += 1,
            Counts::Open | Counts::Skipped => summary.open += 1,
            Counts::LeftOut => {}
        }
    }
    Some(summary)
}

/// Says where the changed lines are not known.
pub(super) fn warning(methods: &[Method], config: &Config) -> Option<String> {
    let Some(diff) = &config.diff else {
        let idle = "maxUndetected checked nothing, because it counts mutants on changed lines. Set diff to a revision, such as origin/main.";
        return config.settings.max_undetected.map(|_| idle.to_owned());
    };
    let measured = methods.iter().filter(|method| method.exclusion().is_none() && !method.mutants.is_empty());
    let unseen = measured.filter_map(|method| match &method.file {
        Some(file) => diff.unseen.contains(file).then(|| file.to_string()),
        None => Some(method.class.to_string()),
    });
    named(
        "No line counts as changed in: ",
        unseen,
        ". Their sources were not found, or lie in a changed submodule or outside the git work tree.",
    )
}
