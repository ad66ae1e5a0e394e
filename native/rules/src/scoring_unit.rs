//! A method on its way from facts to a score.

use std::collections::{BTreeMap, HashMap};

use crate::{
    facts::{MethodFacts, MethodFlag, MethodId, Mutant, Mutation},
    policy::{Policy, Treatment},
    reason::{Exclusion, Rule, Unseen},
    report::Adjustment,
    text::Text,
};

/// Why a rule took a mutant out of its method's fraction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dropped {
    Rule(Rule),
    Suppressed { reason: Text },
}

/// A mutant with what the rules have said of it.
#[derive(Clone, Debug)]
pub(crate) struct Judged {
    pub mutant: Mutant,
    pub treatment: Treatment,
    pub dropped: Option<Dropped>,
    /// How many inlined copies stand behind its outcome.
    pub copies: u32,
    /// The lambda that it was folded in from.
    pub lambda: Option<Text>,
    /// The planner's number for it.
    pub ticket: u32,
    /// Those of its copies.
    pub copy_tickets: Vec<u32>,
}

impl Judged {
    pub fn new(mutant: Mutant, policy: Policy) -> Self {
        Self {
            treatment: policy.treat(&mutant.outcome),
            mutant,
            dropped: None,
            copies: 0,
            lambda: None,
            ticket: 0,
            copy_tickets: Vec::new(),
        }
    }

    /// Takes another result for the same mutant: any detection counts.
    pub fn absorb(&mut self, other: &Self) {
        let undetected_alike =
            other.treatment == self.treatment && matches!(self.treatment, Treatment::Survived | Treatment::Uncovered);
        let better = (other.treatment, &other.mutant.outcome) < (self.treatment, &self.mutant.outcome);
        match (&mut self.mutant.witnesses, &other.mutant.witnesses) {
            (Some(own), Some(more)) if undetected_alike => own.add((**more).clone()),
            (own, theirs) if better => own.clone_from(theirs),
            _ => {}
        }
        if better {
            self.treatment = other.treatment;
            self.mutant.outcome = other.mutant.outcome.clone();
        }
    }
}

/// What gets one score: a method, with the mutants that the rules attribute to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScoringUnit {
    pub facts: MethodFacts,
    pub mutants: Vec<Judged>,
    /// The name that people see.
    pub label: String,
    /// Its name as compiled, where that is another. `exclude` takes both.
    pub compiled_label: Option<String>,
    /// The reason, if it is excluded.
    pub excluded: Option<Exclusion>,
    /// Under `measure = written`, why no mutant measures it.
    pub unseen: Option<Unseen>,
    /// A digest of its code, by which its entry in the baseline finds it under another name.
    pub shape: Option<Text>,
    pub adjustments: BTreeMap<Rule, Adjustment>,
}

impl ScoringUnit {
    pub fn adjust(&mut self, rule: Rule) -> &mut Adjustment {
        self.adjustments.entry(rule).or_default()
    }

    /// Drops each of the remaining mutants for which `rule` names one.
    pub fn drop_where(&mut self, rule: impl Fn(&MethodFacts, &Mutation) -> Option<Rule>) {
        for judged in self.mutants.iter_mut().filter(|judged| judged.dropped.is_none()) {
            if let Some(rule) = rule(&self.facts, &judged.mutant.mutation) {
                judged.dropped = Some(Dropped::Rule(rule));
                self.adjustments.entry(rule).or_default().dropped += 1;
            }
        }
    }

    /// Why it has no mutant, if it has none that counts or that the user has suppressed.
    pub fn why_unseen(&self) -> Option<Unseen> {
        let by_rule = |judged: &Judged| matches!(judged.dropped, Some(Dropped::Rule(_)));
        match () {
            () if self.excluded.is_some() || !self.mutants.iter().all(by_rule) => None,
            () if self.facts.is(MethodFlag::Groovy) => Some(Unseen::Groovy),
            () if self.facts.is(MethodFlag::Thinned) => Some(Unseen::Filtered),
            () => Some(Unseen::NoneApplies),
        }
    }

    /// The mutants that no rule has dropped.
    pub fn live(&self) -> impl Iterator<Item = &Judged> {
        self.mutants.iter().filter(|judged| judged.dropped.is_none())
    }
}

/// For each lambda, the position of the method that it is written in.
pub(crate) fn owners<'a>(methods: impl Iterator<Item = &'a MethodFacts>) -> Vec<Option<usize>> {
    let methods: Vec<_> = methods.collect();
    let positions: HashMap<(&Text, &MethodId), usize> =
        methods.iter().enumerate().map(|(position, facts)| ((&facts.module, &facts.id), position)).collect();
    methods.iter().map(|facts| positions.get(&(&facts.module, facts.owner.as_ref()?)).copied()).collect()
}

/// The position `start`, then that of its owner, and so on outwards.
pub(crate) fn outwards(owners: &[Option<usize>], start: Option<usize>) -> impl Iterator<Item = usize> {
    // The bound only matters for damaged facts, in which owners form a circle.
    std::iter::successors(start, |&at| owners[at]).take(64)
}

/// For each method, the position of the one that it is written in, through any nesting of lambdas; else its own.
pub(crate) fn roots<'a>(methods: impl Iterator<Item = &'a MethodFacts>) -> Vec<usize> {
    let owners = owners(methods);
    let root = |start| outwards(&owners, Some(start)).find(|&at| owners[at].is_none());
    (0..owners.len()).map(|start| root(start).unwrap_or(start)).collect()
}

pub(crate) fn roots_of(units: &[ScoringUnit]) -> Vec<usize> {
    roots(units.iter().map(|unit| &unit.facts))
}
