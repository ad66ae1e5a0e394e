//! The pipeline: join → Kotlin → suppress → exclude → fold → baseline → gate → report.

mod method;
mod summary;

use std::collections::BTreeMap;

use crate::{
    Text,
    baseline::Baseline,
    exclusion,
    facts::{Run, SourceFacts, Trait},
    join, kotlin, lambdas, names,
    report::{ModuleNote, Report, ReportSettings, SCHEMA_VERSION, SuppressionUse},
    settings::{Kotlin, Lambdas, Settings},
    subject::Subject,
    suppression, totals,
};

/// Everything but the facts that decides a report.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    /// The settings of modules that have their own; only `limit` and `exclude` are read.
    pub modules: BTreeMap<Text, Settings>,
    pub skipped: Vec<ModuleNote>,
    pub baseline: Option<Baseline>,
}

impl Config {
    pub(crate) fn of(&self, module: &Text) -> &Settings {
        self.modules.get(module).unwrap_or(&self.settings)
    }
}

/// Turns joined methods into the units that are scored.
pub(crate) fn shape(
    subjects: &mut Vec<Subject>,
    sources: &BTreeMap<Text, SourceFacts>,
    config: &Config,
    warnings: &mut Vec<String>,
) -> Vec<SuppressionUse> {
    let counting = config.settings.counting;
    if counting.kotlin == Kotlin::Source {
        kotlin::to_source(subjects);
    }
    subjects.retain(|subject| !subject.facts.is(Trait::Test));
    let suppressions = suppression::apply(subjects, sources, warnings);
    names::label(subjects);
    exclusion::apply(subjects, config);
    if counting.lambdas == Lambdas::Fold {
        lambdas::fold(subjects);
    }
    suppressions
}

/// Scores and gates finished runs. Their order does not matter.
pub fn evaluate(mut runs: Vec<Run>, config: &Config) -> Report {
    let counting = config.settings.counting;
    let (mut subjects, sources) = join::join(&mut runs, counting.policy);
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
