//! Says which mutants must run, for `since`, `shard` and `fast`, and when a mutant's tests may stop.

use serde::{Deserialize, Serialize};

use crate::{
    Config,
    aggregate::Aggregator,
    attribute::attribute,
    facts::{MethodFlag, MethodId, Mutant, Mutation, Outcome, WhyNotRun},
    gate::Tally,
    kill::Evidence,
    policy::{Policy, Treatment},
    score::detections_needed,
    scoring_unit::{Judged, ScoringUnit, roots_of},
};

/// A mutant that PIT has found and not yet run. Its ticket is its position among the candidates.
#[derive(Clone, Debug, Deserialize)]
pub struct Candidate {
    pub method: MethodId,
    pub mutation: Mutation,
    /// Whether any test reaches it.
    pub covered: bool,
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Plan {
    /// The tickets that must not run.
    pub skip: Vec<u32>,
    pub quotas: Vec<Quota>,
}

/// Once `enough` of these mutants are detected their method is sure to pass, and the others need not run.
#[derive(Debug, PartialEq, Serialize)]
pub struct Quota {
    pub tickets: Vec<u32>,
    pub enough: u32,
}

/// Plans a run, and notes every mutant of production code in it, so that one without a result is never overlooked.
pub fn plan(run: &mut Aggregator, candidates: Vec<Candidate>, config: &Config) -> Plan {
    let mut units = units(run, &candidates, config.settings.counting.policy);
    let mut causes = vec![Some(WhyNotRun::Lost); candidates.len()];
    let mut skipped = vec![false; candidates.len()];
    for ticket in take_test_code(&mut units) {
        (causes[ticket], skipped[ticket]) = (None, true);
    }
    for (ticket, cause) in out_of_scope(&units, run) {
        (causes[ticket], skipped[ticket]) = (Some(cause), true);
    }
    let mut quotas = Vec::new();
    if run.run.fast {
        attribute(&mut units, &run.run.sources, config, &mut Vec::new());
        for (tickets, enough) in needs(&units, run, config) {
            let wanted = |&ticket: &u32| candidates[ticket as usize].covered && !skipped[ticket as usize];
            let tickets: Vec<_> = tickets.into_iter().filter(wanted).collect();
            for &ticket in &tickets {
                (causes[ticket as usize], skipped[ticket as usize]) = (Some(WhyNotRun::Fast), enough == 0);
            }
            if enough > 0 && !tickets.is_empty() {
                quotas.push(Quota { tickets, enough });
            }
        }
    }
    drop(units);
    for (Candidate { method, mutation, .. }, cause) in candidates.into_iter().zip(causes) {
        if let Some(cause) = cause {
            run.add_mutant(&method, Mutant { mutation, outcome: Outcome::NotRun(cause) });
        }
    }
    Plan { skip: (0..skipped.len() as u32).filter(|&ticket| skipped[ticket as usize]).collect(), quotas }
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
            let mutant = Mutant { mutation: candidate.mutation.clone(), outcome: Outcome::NotRun(WhyNotRun::Fast) };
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
fn out_of_scope(units: &[ScoringUnit], run: &Aggregator) -> Vec<(usize, WhyNotRun)> {
    let roots = roots_of(units);
    // Weights ignore coverage, which can differ between machines.
    let mut weights = vec![0; units.len()];
    for (unit, &root) in units.iter().zip(&roots).filter(|(unit, _)| unit.facts.is(MethodFlag::Touched)) {
        weights[root] += unit.mutants.len() as u32;
    }
    let taken = run.run.shard.map(|shard| shard.takes(&run.run.module, &weights));
    let cause = |unit: &ScoringUnit, root: usize| match &taken {
        _ if !unit.facts.is(MethodFlag::Touched) => Some(WhyNotRun::Since),
        Some(taken) if !taken[root] => Some(WhyNotRun::Shard),
        _ => None,
    };
    let outside = units.iter().zip(roots).filter_map(|(unit, root)| Some((unit, cause(unit, root)?)));
    outside.flat_map(|(unit, cause)| unit.mutants.iter().map(move |judged| (judged.ticket as usize, cause))).collect()
}

/// Sets of tickets, each with the detections after which no more of it can change a gate.
fn needs(units: &[ScoringUnit], run: &Aggregator, config: &Config) -> Vec<(Vec<u32>, u32)> {
    let runs = std::slice::from_ref(&run.run);
    let matched = config.baseline.as_ref().map(|baseline| baseline.match_units(units, runs));
    let mut needs = Vec::new();
    for ((position, unit), root) in units.iter().enumerate().zip(roots_of(units)) {
        // Other runs add to these methods or judge them by other settings, so this one cannot decide them.
        let shared = units[root].facts.is(MethodFlag::Inline) || unit.facts.module != run.run.module;
        if shared || matched.as_ref().is_some_and(|matched| matched.contested[position]) {
            continue;
        }
        let limit = config.of(&unit.facts.module).limit;
        let limit = matched.as_ref().map_or(limit, |matched| matched.limit(position, limit));
        let enough = match (unit.excluded, unit.facts.complexity) {
            (Some(_), _) => 0,
            (None, None) => continue,
            // Where C alone exceeds the limit, no mutant can help.
            (None, Some(complexity)) => detections_needed(complexity, Tally::of(unit).total(), limit).unwrap_or(0),
        };
        let own = unit.mutants.iter().filter(|judged| !judged.mutant.mutation.is_project_copy());
        let tickets = |dropped| own.clone().filter(|it| it.dropped.is_some() == dropped).map(|it| it.ticket).collect();
        needs.extend([(tickets(true), 0), (tickets(false), enough)]);
    }
    needs
}

/// What a runner should do about the evidence that it has on a mutant so far.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Next {
    /// It is detected: run no more of its tests.
    Stop,
    /// A later test may still detect it.
    Continue,
    /// Another minion may be to blame: run it again with no other beside it.
    Alone,
}

pub fn next(evidence: &Evidence, policy: Policy) -> Next {
    match policy.treat(&evidence.outcome()) {
        _ if evidence.collided() => Next::Alone,
        Treatment::Detected(_) => Next::Stop,
        _ => Next::Continue,
    }
}
