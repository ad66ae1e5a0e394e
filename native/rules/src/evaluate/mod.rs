//! From runs to their report: attribute → baseline → gate.

mod diff;
mod explanation;
mod method;
mod mutant;
mod summary;
mod totals;
mod unmeasured;

use crate::{
    attribute::{attribute, join, unused_exclusions},
    config::Config,
    facts::Run,
    report::{Report, ReportSettings, SCHEMA_VERSION},
    settings::Measure,
};

/// Scores and gates finished runs. Their order does not matter.
pub fn evaluate(mut runs: Vec<Run>, config: &Config) -> Report {
    let counting = config.settings.counting;
    let (mut units, sources) = join(&mut runs, counting.policy);
    // Classic totals hold all that PIT reported, so they are taken before any mutant is moved.
    let reported =
        (config.measure == Measure::Classic).then(|| totals::of_mutants(units.iter().flat_map(|unit| &unit.mutants)));
    let any_mutant = units.iter().any(|unit| !unit.mutants.is_empty());
    let mut warnings = summary::run_warnings(&runs, &units);
    let suppressions = attribute(&mut units, &sources, config, &mut warnings);
    let mut totals = reported.unwrap_or_else(|| {
        let scored = units.iter().filter(|unit| unit.excluded.is_none());
        totals::of_mutants(scored.flat_map(|unit| unit.live()))
    });
    if runs.iter().all(|run| run.broken.is_none()) {
        warnings.extend(unused_exclusions(&units, config));
    }
    warnings.extend(unmeasured::warnings(&units, &sources, config));

    let scope = summary::scope(&runs, config);
    let matched = config.baseline.as_ref().map(|baseline| baseline.match_units(&units, &runs, config));
    let methods = method::describe_all(units, matched.as_ref(), &sources, config);
    totals::add_methods(&mut totals, &methods);
    let diff = diff::summary(&methods, config);
    warnings.extend(diff::warning(&methods, config));
    warnings.extend(summary::other_suites(&runs, &methods));
    let problems = summary::problems(&runs, any_mutant);
    warnings.extend(summary::nothing_gated(&methods, &scope, any_mutant));
    Report {
        schema_version: SCHEMA_VERSION,
        policy: counting.policy,
        limit: config.settings.limit.to_f64(),
        verdict: summary::verdict(&methods, diff.as_ref(), &problems, &scope),
        versions: summary::versions(&runs),
        settings: ReportSettings {
            measure: config.measure,
            classic_because: runs.iter().filter_map(|run| run.classic_because).min(),
            kotlin: counting.kotlin,
            lambdas: counting.lambdas,
            fast: runs.iter().any(|run| run.fast),
        },
        scope,
        totals,
        problems,
        warnings,
        baseline: matched.as_ref().map(|matched| matched.summary(&methods)),
        unmeasured_debt: matched.map(|matched| matched.unmeasured(&methods, config)).unwrap_or_default(),
        diff,
        suppressions,
        methods,
        facts: None,
    }
}
