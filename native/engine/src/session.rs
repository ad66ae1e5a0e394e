//! One module's run, from its settings to its stored facts.

use std::{collections::BTreeMap, path::PathBuf};

use mutcrap_rules::{
    Config, Text,
    aggregate::Aggregator,
    facts::{MethodFacts, MethodFlag, MethodId, Mutant, Mutation},
    kill::Evidence,
    layout::Layout,
    plan::{self, Candidate, Next, Plan},
    settings::{Kotlin, RawSettings, Runner},
    since::{Covered, Reach, TestClass, Trace},
};
use serde::{Deserialize, Serialize};

use crate::{Error, Goal, digest, files, git, setup, sources};

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Open {
    /// The top project's folder.
    pub root: PathBuf,
    pub module: Text,
    pub settings: RawSettings,
    /// If known, a baseline that the goal would refuse is refused before PIT runs.
    pub goal: Option<Goal>,
    pub renew_baseline: String,
    pub pit: Option<String>,
    pub jacoco: Option<String>,
    pub targets: Vec<String>,
    pub layout: Layout,
}

/// One of PIT's results.
#[derive(Debug, Deserialize)]
pub struct Observation {
    pub method: MethodId,
    pub mutation: Mutation,
    pub evidence: Evidence,
}

pub type Block = Vec<Observation>;

/// What a runner asks, in the order in which it does.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// How to run PIT.
    Setup {},
    /// Where to look for mutants. Asked once the methods are known.
    Reach { tests: Vec<TestClass> },
    /// Which of PIT's mutants to run. Asked after coverage.
    Mutants { candidates: Vec<Candidate>, covered: Covered },
    /// Whether a mutant's tests may stop.
    Next(Evidence),
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Answer {
    Setup {
        runner: Runner,
        threads: Option<u32>,
        /// Whether a mutant's tests must go on after a failure.
        all_tests: bool,
        /// Whether copies of inline functions in test classes are wanted.
        test_copies: bool,
        /// Whether `Reach` needs the test classes.
        follows_changes: bool,
    },
    Reach(Reach),
    Mutants(Plan),
    Next {
        next: Next,
    },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Finish {
    /// Where to store the run.
    pub path: PathBuf,
    pub broken: Option<String>,
    pub tests: Option<u32>,
    pub warnings: Vec<String>,
    pub missed_thresholds: Vec<String>,
}

#[derive(Debug)]
pub struct Session {
    root: PathBuf,
    layout: Layout,
    config: Config,
    facts: Aggregator,
    trace: Trace,
}

impl Session {
    pub fn open(open: Open) -> Result<Self, Error> {
        let mut config = setup::config(&open.settings, &BTreeMap::new())?;
        if open.goal.is_some() || config.settings.fast {
            config.baseline =
                setup::baseline(&open.root, &config.settings, open.goal.unwrap_or_default(), &open.renew_baseline)?;
        }
        let mut facts = Aggregator::new(open.module);
        let run = &mut facts.run;
        (run.pit, run.jacoco, run.targets) = (open.pit, open.jacoco, open.targets);
        (run.since, run.shard, run.fast) = (config.settings.since.clone(), config.settings.shard, config.settings.fast);
        for code in &open.layout.code {
            code.encoding.iter().for_each(|name| sources::declare(run, &code.module, name));
        }
        // Now, because tests can write into their resources.
        run.digest = run.shard.map(|_| digest::of(&open.root, &open.layout));
        Ok(Self { root: open.root, layout: open.layout, config, facts, trace: Trace::default() })
    }

    pub fn add_methods(&mut self, methods: Vec<MethodFacts>) {
        for mut facts in methods {
            if let Some(file) = &facts.file {
                sources::add(&mut self.facts.run, &self.root, &facts.module, file);
                facts.flags.extend(self.layout.is_generated(&facts.module, file).then_some(MethodFlag::Generated));
            }
            self.facts.add_method(facts);
        }
    }

    pub fn add_block(&mut self, block: Block) {
        for Observation { method, mutation, evidence } in block {
            self.facts.add_mutant(&method, Mutant { mutation, outcome: evidence.outcome() });
        }
    }

    pub fn plan(&mut self, question: Question) -> Result<Answer, Error> {
        let settings = &self.config.settings;
        let policy = settings.counting.policy;
        Ok(match question {
            Question::Setup {} => Answer::Setup {
                runner: settings.runner,
                threads: settings.threads,
                all_tests: policy.needs_later_tests(),
                test_copies: settings.counting.kotlin == Kotlin::Source,
                follows_changes: settings.since.is_some(),
            },
            Question::Reach { tests } => {
                if let Some(revision) = &settings.since {
                    let changes = git::changes(&self.root, revision, &self.layout, &self.facts.run.encodings)
                        .map_err(|cause| Error::Since { revision: revision.clone(), cause })?;
                    self.trace = Trace::new(&mut self.facts, &changes, &self.layout, &tests);
                }
                Answer::Reach(self.trace.reach(&self.facts))
            }
            Question::Mutants { candidates, covered } => {
                self.trace.add_coverage(&mut self.facts, &covered);
                Answer::Mutants(plan::plan(&mut self.facts, candidates, &self.config))
            }
            Question::Next(evidence) => Answer::Next { next: plan::next(&evidence, policy) },
        })
    }

    /// Stores the run, for [`crate::conclude_stored`].
    pub fn finish(mut self, finish: Finish) -> Result<(), Error> {
        let run = &mut self.facts.run;
        (run.broken, run.tests, run.missed_thresholds) = (finish.broken, finish.tests, finish.missed_thresholds);
        run.warnings.extend(finish.warnings);
        let run = self.facts.finish(self.config.settings.counting.policy);
        files::write_atomically(&finish.path, |out| Ok(serde_json::to_writer(out, &run)?))
    }
}
