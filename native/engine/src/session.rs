//! One module's run, from its settings to its stored facts.

use std::{
    collections::{BTreeMap, HashSet},
    path::PathBuf,
};

use mutcrap_rules::{
    Config,
    aggregate::Aggregator,
    confirm,
    facts::{MethodFacts, MethodFlag, Mutant},
    judge,
    layout::Layout,
    logging, plan,
    settings::{Kotlin, Measure},
    sighting::Tests,
    since::Trace,
    source,
};

use crate::{
    cache::Cache,
    diff, digest,
    error::Error,
    files,
    messages::{Answer, Block, Finish, Observation, Open, Question, Setup},
    setup, since, sources,
};

#[derive(Debug)]
pub struct Session {
    root: PathBuf,
    layout: Layout,
    config: Config,
    facts: Aggregator,
    trace: Trace,
    cache: Cache,
    outlines: source::Outlines,
    tests: Tests,
}

impl Session {
    pub fn open(open: Open) -> Result<Self, Error> {
        let mut config = setup::config(&open.settings, &BTreeMap::new())?;
        let goal = open.goal.unwrap_or_default();
        let (measure, classic_because) = setup::measure(&open.root, &config.settings, open.pit_threshold)?;
        config.measure = measure;
        if open.goal.is_some() || config.settings.fast {
            config.baseline = setup::baseline(&open.root, &config, goal, &open.renew_baseline)?;
        }
        config.settings.diff.iter().try_for_each(|revision| diff::check(&open.root, revision))?;
        let mut facts = Aggregator::new(open.module);
        let run = &mut facts.run;
        (run.measure, run.classic_because) = (measure, classic_because);
        (run.pit, run.jacoco, run.targets) = (open.pit, open.jacoco, open.targets);
        (run.since, run.shard, run.fast) = (config.settings.since.clone(), config.settings.shard, config.settings.fast);
        run.other_suites = open.other_suites;
        for code in &open.layout.code {
            code.encoding.iter().for_each(|name| sources::declare(run, &code.module, name));
        }
        // Now, because tests can write into their resources.
        run.digest = run.shard.map(|_| digest::of(&open.root, &open.layout));
        Ok(Self {
            root: open.root,
            layout: open.layout,
            config,
            facts,
            trace: Trace::default(),
            cache: Cache::default(),
            outlines: source::Outlines::default(),
            tests: Tests::default(),
        })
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
        for Observation { method, mutation, evidence, sighting } in block {
            let seen = sighting.and_then(|it| self.tests.witnesses(&method, &it, &evidence.status));
            let mutant = Mutant { witnesses: seen.map(Box::new), ..Mutant::new(mutation, evidence.outcome()) };
            self.facts.add_mutant(&method, mutant);
        }
    }

    pub fn ask(&mut self, question: Question) -> Result<Answer, Error> {
        let settings = &self.config.settings;
        let policy = settings.counting.policy;
        Ok(match question {
            Question::Setup {} => Answer::Setup(Setup {
                measure: self.config.measure,
                logging_calls: logging::calls(),
                runner: settings.runner,
                threads: settings.threads,
                all_tests: policy.needs_later_tests(),
                test_copies: settings.counting.kotlin == Kotlin::Source,
                follows_changes: settings.since.is_some(),
                // An estimate must not vary with what a cache happens to hold.
                reuse: settings.reuse && settings.since.is_none(),
            }),
            Question::Reach(tests) => {
                if self.config.measure == Measure::Written {
                    sources::measure(&mut self.facts, &self.root);
                }
                if let Some(revision) = &settings.since {
                    let project = since::Project::new(&self.root, &self.layout, settings);
                    self.trace = project.trace(revision, &mut self.facts, tests)?;
                }
                Answer::Reach(self.trace.reach(&self.facts))
            }
            Question::Outline(methods) => {
                self.outlines.extend(methods.into_iter().map(|outline| (outline.method.clone(), outline)));
                Answer::Done {}
            }
            Question::Plan { candidates, thinned, covered, dry_run } => {
                let thinned = HashSet::<_>::from_iter(thinned);
                for facts in self.facts.facts_mut().filter(|facts| thinned.contains(&facts.id)) {
                    facts.flags.insert(MethodFlag::Thinned);
                }
                if let Some(revision) = settings.compared_with().filter(|_| settings.fast) {
                    self.config.diff = Some(diff::of(&self.root, revision, self.facts.facts())?);
                }
                self.trace.add_coverage(&mut self.facts, &covered);
                Answer::Plan(plan::plan(&mut self.facts, candidates, &self.config, dry_run))
            }
            Question::Explain(suite) => Answer::Text(suite.explain()),
            Question::Package { module, file } => {
                let text = sources::read(&self.root, &self.facts.run.encodings, &module, &file);
                Answer::Text(source::package(&file, &text.unwrap_or_default()))
            }
            Question::Home { module, class, files } => {
                let read = |file| sources::read(&self.root, &self.facts.run.encodings, &module, file);
                let texts: Vec<_> = files.iter().map(|file| (&**file, read(file).unwrap_or_default())).collect();
                Answer::Text(source::home(&class, &texts).unwrap_or_default().to_owned())
            }
            Question::Weigh(series) => Answer::Weight(confirm::weigh(&series)),
            Question::Judge(runs) => Answer::Ruling(judge::judge(runs, policy)),
            Question::Cache(question) => {
                Answer::Cache(self.cache.ask(question, &self.root, &self.facts.run.module, &self.config))
            }
            Question::Tests(tests) => {
                self.tests = Tests::new(tests);
                Answer::Done {}
            }
            Question::Withdraw(mutants) => {
                mutants.iter().for_each(|mutant| self.facts.withdraw(&mutant.method, &mutant.mutation));
                Answer::Done {}
            }
        })
    }

    /// Stores the run, for [`crate::conclude_stored`].
    pub fn finish(mut self, finish: Finish) -> Result<(), Error> {
        let run = &mut self.facts.run;
        (run.broken, run.tests, run.missed_thresholds) = (finish.broken, finish.tests, finish.missed_thresholds);
        run.warnings.extend(finish.warnings);
        let mut run = self.facts.finish(self.config.settings.counting.policy);
        sources::spot(&mut run, &self.root, &self.outlines);
        files::write_atomically(&finish.path, |out| Ok(serde_json::to_writer(out, &run)?))
    }
}
