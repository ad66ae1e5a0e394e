//! Warnings about code that the analysis could not measure as it was written.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    config::Config,
    facts::{MethodFlag, SourceFacts},
    names::{named, versioned},
    score::Score,
    scoring_unit::ScoringUnit,
    settings::Measure,
    text::Text,
};

pub(super) fn warnings(units: &[ScoringUnit], sources: &BTreeMap<Text, SourceFacts>, config: &Config) -> Vec<String> {
    let scored = || units.iter().filter(|unit| unit.excluded.is_none());
    let class = |unit: &ScoringUnit| unit.facts.id.class.split('$').next().unwrap_or_default().to_owned();
    let groovy = scored().filter(|unit| unit.facts.is(MethodFlag::Groovy)).map(class);
    let hidden = scored().filter(|unit| versioned(&unit.facts.id.class).is_some()).map(class);

    let could_fail = |unit: &&ScoringUnit| {
        let limit = config.of(&unit.facts.module).limit;
        unit.facts.complexity.is_some_and(|complexity| Score::of(complexity, 0, 1) > limit)
    };
    let classic = scored().filter(|_| config.measure == Measure::Classic);
    let unseen = classic.filter(|unit| unit.why_unseen().is_some()).filter(could_fail).map(|unit| unit.label.clone());

    let files: BTreeSet<_> = scored().filter_map(|unit| unit.facts.file.as_ref()).collect();
    let unparsed = files.into_iter().filter_map(|file| Some(format!("{file}:{}", sources.get(file)?.unparsed?)));
    [
        named("mutcrap cannot analyse Groovy, so no mutant measures: ", groovy, ". Leave those classes out with exclude."),
        named(
            "No test loads these classes of a multi-release build, since another version comes first on its class path: ",
            hidden,
            ". Put their folder first for the tests, or leave them out with exclude = META-INF.versions.*.",
        ),
        named(
            "These methods have no mutant, and would fail if they were untested: ",
            unseen,
            ". The measure classic does not check them; the plugins' measure = written does.",
        ),
        named(
            "mutcrap's parser cannot read these sources, so methods there have the class file's complexity and mutants: ",
            unparsed,
            ". What the compiler added there counts as if it were written.",
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}
