//! One decision for each mutant: run it, know its result already, or skip it as uncounted or for `since`, `shard` or `fast`.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    aggregate::Aggregator,
    attribute::attribute,
    config::Config,
    facts::{MethodFlag, MethodId, Mutant, Mutation, Outcome, Status, WhyNotRun},
    gate::{Bar, Tally},
    policy::Policy,
    score::detections_needed,
    scoring_unit::{Judged, ScoringUnit, roots_of},
    settings::Measure,
    uncounted::uncounted,
};

/// A mutant that PIT has found and not yet run. Its ticket is its position among the candidates.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    pub method: MethodId,
    pub mutation: Mutation,
    /// Whether any test reaches it.
    pub covered: bool,
    /// What a history plugin of PIT says of it.
    pub remembered: Option<Status>,
    /// Whether one of PIT's thresholds needs its result, even if no score does.
    pub for_threshold: bool,
}

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct Plan {
    /// One for each candidate, in their order.
    pub decisions: Vec<Decision>,
    /// Once so many of a quota's mutants are detected their method is sure to pass, and the others need not run.
    pub quotas: Vec<u32>,
    /// For each method of the baseline, the detections below which it is worse. Its survivors then get a second look.
    pub recorded: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    /// Against the tests that reach it, unless the quota at this position is met first.
    Run {
        quota: Option<u32>,
        /// Its method's position in [`Plan::recorded`].
        recorded: Option<u32>,
    },
    Known(Status),
    Skip(Skip),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Skip {
    /// It changes what a test's author wrote.
    TestCode,
    /// No score uses it.
    Uncounted,
    Since,
    Shard,
    Fast,
}

/// Plans a run, and notes every mutant of production code in it, so that one without a result is never overlooked.
/// A `dry_run` is PIT's, which starts no mutant.
pub fn plan(run: &mut Aggregator, candidates: Vec<Candidate>, config: &Config, dry_run: bool) -> Plan {
    let units = || units(run, &candidates, config.settings.counting.policy);
    let mut decisions: Vec<_> = candidates.iter().map(|candidate| in_scope(candidate, dry_run)).collect();
    if config.measure == Measure::Written {
        let uncounted = uncounted(units(), run, config);
        for ticket in uncounted.into_iter().filter(|&ticket| !candidates[ticket].for_threshold) {
            decisions[ticket] = Decision::Skip(Skip::Uncounted);
        }
    }
    let mut units = units();
    for ticket in take_test_code(&mut units) {
        decisions[ticket] = Decision::Skip(Skip::TestCode);
    }
    for (ticket, why) in out_of_scope(&units, run, &decisions) {
        // Every shard must say the same of a mutant that none runs.
        if why != Skip::Shard || decisions[ticket] != Decision::Skip(Skip::Uncounted) {
            decisions[ticket] = Decision::Skip(why);
        }
    }
    let mut plan = Plan { decisions, quotas: Vec::new(), recorded: Vec::new() };
    if run.run.fast || config.baseline.is_some() {
        attribute(&mut units, &run.run.sources, config, &mut Vec::new());
        for Need { tickets, changed, enough, recorded } in needs(&units, run, config) {
            if recorded {
                plan.hold_to(&tickets, enough);
            }
            let unchanged = tickets.into_iter().filter(|ticket| !changed.contains(ticket));
            let covered = unchanged.map(|ticket| ticket as usize).filter(|&at| candidates[at].covered);
            if run.run.fast {
                plan.ration(covered, enough);
            }
        }
    }
    drop(units);
    for (Candidate { method, mutation, .. }, decision) in candidates.into_iter().zip(&plan.decisions) {
        if let Some(why) = decision.without_a_result() {
            run.add_mutant(&method, Mutant::new(mutation, Outcome::NotRun(why)));
        }
    }
    plan
}

/// The decision on a mutant, unless it is skipped.
fn in_scope(candidate: &Candidate, dry_run: bool) -> Decision {
    match &candidate.remembered {
        Some(status) if *status != Status::NotStarted => Decision::Known(status.clone()),
        _ if dry_run => Decision::Known(Status::NotStarted),
        _ if !candidate.covered => Decision::Known(Status::NoCoverage),
        _ => Decision::Run { quota: None, recorded: None },
    }
}

impl Plan {
    /// Notes that the baseline expects `enough` of these mutants to be detected.
    fn hold_to(&mut self, tickets: &[u32], enough: u32) {
        for &ticket in tickets {
            if let Decision::Run { recorded, .. } = &mut self.decisions[ticket as usize] {
                *recorded = Some(self.recorded.len() as u32);
            }
        }
        self.recorded.push(enough);
    }

    /// Lets no more of these mutants run than it takes to detect `enough` of them.
    fn ration(&mut self, tickets: impl Iterator<Item = usize>, enough: u32) {
        let position = self.quotas.len() as u32;
        let mut used = false;
        for ticket in tickets {
            match &mut self.decisions[ticket] {
                Decision::Skip(_) => {}
                decision if enough == 0 => *decision = Decision::Skip(Skip::Fast),
                Decision::Run { quota, .. } => (*quota, used) = (Some(position), true),
                Decision::Known(_) => {}
            }
        }
        self.quotas.extend(used.then_some(enough));
    }
}

impl Decision {
    /// What the mutant stands as until a result comes. Test code is no part of the run.
    fn without_a_result(&self) -> Option<WhyNotRun> {
        match self {
            Self::Skip(Skip::TestCode) => None,
            Self::Skip(Skip::Uncounted) => Some(WhyNotRun::Uncounted),
            Self::Skip(Skip::Since) => Some(WhyNotRun::Since),
            Self::Skip(Skip::Shard) => Some(WhyNotRun::Shard),
            Self::Skip(Skip::Fast) | Self::Run { quota: Some(_), .. } => Some(WhyNotRun::Fast),
            Self::Run { quota: None, .. } | Self::Known(_) => Some(WhyNotRun::Lost),
        }
    }
}

fn units(run: &Aggregator, candidates: &[Candidate], policy: Policy) -> Vec<ScoringUnit> {
    let mut units: Vec<_> =
        run.facts().map(|facts| ScoringUnit { facts: facts.clone(), ..ScoringUnit::default() }).collect();
    units.sort_by(|a, b| a.facts.id.cmp(&b.facts.id));
    if run.run.takes_all() {
        units.iter_mut().for_each(|unit| unit.facts.flags.extend([MethodFlag::Touched]));
    }
    // PIT lists a method's mutants together, so each method is found, and its list grown, about once.
    let mut tickets = 0..;
    for same in candidates.chunk_by(|a, b| a.method == b.method) {
        let judged = same.iter().zip(&mut tickets).map(|(candidate, ticket)| {
            let mutant = Mutant::new(candidate.mutation.clone(), Outcome::NotRun(WhyNotRun::Fast));
            Judged { ticket, ..Judged::new(mutant, policy) }
        });
        match units.binary_search_by(|unit| unit.facts.id.cmp(&same[0].method)) {
            Ok(position) => units[position].mutants.extend(judged),
            Err(_) => judged.for_each(drop),
        }
    }
    units
}

/// Takes out the tickets that change what a test's author wrote. Test classes are mutated only for the copies in them.
fn take_test_code(units: &mut [ScoringUnit]) -> Vec<usize> {
    let tests = units.iter_mut().filter(|unit| unit.facts.is(MethodFlag::Test));
    let own = tests.flat_map(|test| test.mutants.extract_if(.., |judged| !judged.mutant.mutation.is_project_copy()));
    own.map(|judged| judged.ticket as usize).collect()
}

/// The tickets outside `since` or this shard. A method's lambdas stay with it.
fn out_of_scope(units: &[ScoringUnit], run: &Aggregator, decisions: &[Decision]) -> Vec<(usize, Skip)> {
    let roots = roots_of(units);
    // Weights ignore coverage, which can differ between machines.
    let mut weights = vec![0; units.len()];
    for (unit, &root) in units.iter().zip(&roots).filter(|(unit, _)| unit.facts.is(MethodFlag::Touched)) {
        let counts = |judged: &&Judged| decisions[judged.ticket as usize] != Decision::Skip(Skip::Uncounted);
        weights[root] += unit.mutants.iter().filter(counts).count() as u32;
    }
    let taken = run.run.shard.map(|shard| shard.takes(&run.run.module, &weights));
    let cause = |unit: &ScoringUnit, root: usize| match &taken {
        _ if !unit.facts.is(MethodFlag::Touched) => Some(Skip::Since),
        Some(taken) if !taken[root] => Some(Skip::Shard),
        _ => None,
    };
    let outside = units.iter().zip(roots).filter_map(|(unit, root)| Some((unit, cause(unit, root)?)));
    outside.flat_map(|(unit, cause)| unit.mutants.iter().map(move |judged| (judged.ticket as usize, cause))).collect()
}

/// Some tickets, with the detections after which no more of them can change a gate.
struct Need {
    tickets: Vec<u32>,
    /// Those on changed lines, whose results the report needs in any case.
    changed: HashSet<u32>,
    enough: u32,
    /// Whether the baseline has their method.
    recorded: bool,
}

fn needs(units: &[ScoringUnit], run: &Aggregator, config: &Config) -> Vec<Need> {
    let matched = config.baseline.as_ref().map(|baseline| baseline.match_by_name(units, config));
    let mut needs = Vec::new();
    for ((position, unit), root) in units.iter().enumerate().zip(roots_of(units)) {
        // Other runs add to these methods or judge them by other settings, so this one cannot decide them.
        let shared = units[root].facts.is(MethodFlag::Inline) || unit.facts.module != run.run.module;
        if shared || matched.as_ref().is_some_and(|matched| matched.contested[position]) {
            continue;
        }
        let (tally, recorded) = (Tally::of(unit), matched.as_ref().and_then(|matched| matched.recorded[position]));
        let limit = Bar::of(unit, &tally, recorded, config).tolerated;
        let enough = match (unit.excluded, unit.facts.complexity) {
            (Some(_), _) => 0,
            (None, None) => continue,
            // Where C alone exceeds the limit, no mutant can help.
            (None, Some(complexity)) => detections_needed(complexity, tally.total(), limit).unwrap_or(0),
        };
        let own = unit.mutants.iter().filter(|judged| !judged.mutant.mutation.is_project_copy());
        let tickets = |dropped| own.clone().filter(|it| it.dropped.is_some() == dropped).map(|it| it.ticket).collect();
        let diff = config.diff.as_ref().filter(|_| unit.excluded.is_none());
        let is_changed = |it: &&Judged| diff.is_some_and(|diff| diff.touches(&unit.facts, it.mutant.mutation.line));
        let changed = own.clone().filter(is_changed).map(|it| it.ticket).collect();
        needs.push(Need { tickets: tickets(true), changed: HashSet::new(), enough: 0, recorded: false });
        needs.push(Need { tickets: tickets(false), changed, enough, recorded: recorded.is_some() });
    }
    needs
}
