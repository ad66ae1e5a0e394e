//! Says which mutants must run, for `since`, `shard` and `fast`, and when a mutant's tests may stop.

use serde::{Deserialize, Serialize};

use crate::{
    Config,
    aggregate::Aggregator,
    facts::{MethodId, Mutant, Mutation, Outcome, Trait, Unrun},
    gate::Tally,
    kill::Evidence,
    policy::{Policy, Treatment},
    score::detections_needed,
    shape::shape,
    subject::{Judged, Subject, roots_of},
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
    let mut subjects = subjects(run, &candidates, config.settings.counting.policy);
    let mut causes = vec![Some(Unrun::Lost); candidates.len()];
    let mut skipped = vec![false; candidates.len()];
    for ticket in take_test_code(&mut subjects) {
        (causes[ticket], skipped[ticket]) = (None, true);
    }
    for (ticket, cause) in out_of_scope(&subjects, run) {
        (causes[ticket], skipped[ticket]) = (Some(cause), true);
    }
    let mut quotas = Vec::new();
    if run.run.fast {
        shape(&mut subjects, &run.run.sources, config, &mut Vec::new());
        for (tickets, enough) in needs(&subjects, run, config) {
            let wanted = |&ticket: &u32| candidates[ticket as usize].covered && !skipped[ticket as usize];
            let tickets: Vec<_> = tickets.into_iter().filter(wanted).collect();
            for &ticket in &tickets {
                (causes[ticket as usize], skipped[ticket as usize]) = (Some(Unrun::Fast), enough == 0);
            }
            if enough > 0 && !tickets.is_empty() {
                quotas.push(Quota { tickets, enough });
            }
        }
    }
    drop(subjects);
    for (Candidate { method, mutation, .. }, cause) in candidates.into_iter().zip(causes) {
        if let Some(cause) = cause {
            run.add_mutant(&method, Mutant { mutation, outcome: Outcome::Unrun(cause) });
        }
    }
    Plan { skip: (0..skipped.len() as u32).filter(|&ticket| skipped[ticket as usize]).collect(), quotas }
}

fn subjects(run: &Aggregator, candidates: &[Candidate], policy: Policy) -> Vec<Subject> {
    let mut subjects: Vec<_> =
        run.facts().map(|facts| Subject { facts: facts.clone(), ..Subject::default() }).collect();
    subjects.sort_by(|a, b| a.facts.id.cmp(&b.facts.id));
    if run.run.takes_all() {
        subjects.iter_mut().for_each(|subject| subject.facts.traits.extend([Trait::Touched]));
    }
    // PIT lists a method's mutants together, so each method is found, and its list grown, about once.
    let mut tickets = 0..;
    for same in candidates.chunk_by(|a, b| a.method == b.method) {
        let judged = same.iter().zip(&mut tickets).map(|(candidate, ticket)| {
            let mutant = Mutant { mutation: candidate.mutation.clone(), outcome: Outcome::Unrun(Unrun::Fast) };
            Judged { ticket, ..Judged::new(mutant, policy) }
        });
        match subjects.binary_search_by(|subject| subject.facts.id.cmp(&same[0].method)) {
            Ok(position) => subjects[position].mutants.extend(judged),
            Err(_) => judged.for_each(drop),
        }
    }
    subjects
}

/// Takes out the tickets that change what a test's author wrote. Test classes are mutated only for the copies in them.
fn take_test_code(subjects: &mut [Subject]) -> Vec<usize> {
    let tests = subjects.iter_mut().filter(|subject| subject.facts.is(Trait::Test));
    let own = tests.flat_map(|test| test.mutants.extract_if(.., |judged| !judged.mutant.mutation.is_project_copy()));
    own.map(|judged| judged.ticket as usize).collect()
}

/// The tickets outside `since` or this shard. A method's lambdas stay with it.
fn out_of_scope(subjects: &[Subject], run: &Aggregator) -> Vec<(usize, Unrun)> {
    let roots = roots_of(subjects);
    // Weights ignore coverage, which can differ between machines.
    let mut weights = vec![0; subjects.len()];
    for (subject, &root) in subjects.iter().zip(&roots).filter(|(subject, _)| subject.facts.is(Trait::Touched)) {
        weights[root] += subject.mutants.len() as u32;
    }
    let taken = run.run.shard.map(|shard| shard.takes(&run.run.module, &weights));
    let cause = |subject: &Subject, root: usize| match &taken {
        _ if !subject.facts.is(Trait::Touched) => Some(Unrun::Since),
        Some(taken) if !taken[root] => Some(Unrun::Shard),
        _ => None,
    };
    let outside = subjects.iter().zip(roots).filter_map(|(subject, root)| Some((subject, cause(subject, root)?)));
    outside
        .flat_map(|(subject, cause)| subject.mutants.iter().map(move |judged| (judged.ticket as usize, cause)))
        .collect()
}

/// Sets of tickets, each with the detections after which no more of it can change a gate.
fn needs(subjects: &[Subject], run: &Aggregator, config: &Config) -> Vec<(Vec<u32>, u32)> {
    let runs = std::slice::from_ref(&run.run);
    let matched = config.baseline.as_ref().map(|baseline| baseline.match_subjects(subjects, runs));
    let mut needs = Vec::new();
    for ((position, subject), root) in subjects.iter().enumerate().zip(roots_of(subjects)) {
        // Other runs add to these methods or judge them by other settings, so this one cannot decide them.
        let shared = subjects[root].facts.is(Trait::Inline) || subject.facts.module != run.run.module;
        if shared || matched.as_ref().is_some_and(|matched| matched.contested[position]) {
            continue;
        }
        let limit = config.of(&subject.facts.module).limit;
        let limit = matched.as_ref().map_or(limit, |matched| matched.limit(position, limit));
        let enough = match (subject.excluded, subject.facts.complexity) {
            (Some(_), _) => 0,
            (None, None) => continue,
            // Where C alone exceeds the limit, no mutant can help.
            (None, Some(complexity)) => detections_needed(complexity, Tally::of(subject).total(), limit).unwrap_or(0),
        };
        let own = subject.mutants.iter().filter(|judged| !judged.mutant.mutation.is_project_copy());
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
