//! From runs to their report: shape → baseline → gate.

mod method;
mod summary;
mod totals;

use crate::{
    Config,
    facts::Run,
    report::{Report, ReportSettings, SCHEMA_VERSION},
    shape::{join, shape},
};

/// Scores and gates finished runs. Their order does not matter.
pub fn evaluate(mut runs: Vec<Run>, config: &Config) -> Report {
    let counting = config.settings.counting;
    let (mut subjects, sources) = join(&mut runs, counting.policy);
    let mut totals = totals::of_mutants(&subjects);
    let any_mutant = subjects.iter().any(|subject| !subject.mutants.is_empty());
    let mut warnings = summary::run_warnings(&runs, &subjects);
    let suppressions = shape(&mut subjects, &sources, config, &mut warnings);

    let scope = summary::scope(&runs, config);
    let matched = config.baseline.as_ref().map(|baseline| baseline.match_subjects(&subjects, &runs));
    let methods = method::describe_all(subjects, matched.as_ref(), &sources, config);
    totals::add_methods(&mut totals, &methods);
    let problems = summary::problems(&runs, any_mutant);
    warnings.extend(summary::nothing_gated(&methods, &scope, any_mutant));
    Report {
        schema_version: SCHEMA_VERSION,
        policy: counting.policy,
        limit: config.settings.limit.to_f64(),
        verdict: summary::verdict(&methods, &problems, &scope),
        versions: summary::versions(&runs),
        settings: ReportSettings {
            kotlin: counting.kotlin,
            lambdas: counting.lambdas,
            fast: runs.iter().any(|run| run.fast),
        },
        scope,
        totals,
        problems,
        warnings,
        baseline: matched.map(|matched| matched.summary(&methods)),
        suppressions,
        methods,
        facts: None,
    }
}
