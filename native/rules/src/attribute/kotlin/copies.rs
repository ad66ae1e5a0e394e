//! An inline function never runs itself; its copies do. Their mutants go back to the function that was copied.

use std::collections::{BTreeSet, HashMap};

use crate::{
    facts::{MethodFlag, Mutation, Origin},
    names::without_numbers,
    policy::Treatment,
    reason::Rule,
    scoring_unit::{Dropped, Judged, ScoringUnit, outwards, owners, roots_of},
    text::Text,
};

pub(super) fn move_home(units: &mut [ScoringUnit]) {
    let homes = Homes::new(units);
    let mut moves = Vec::new();
    for caller in 0..units.len() {
        if !units[caller].mutants.iter().any(|judged| origin(judged).is_some()) {
            continue;
        }
        for mut judged in std::mem::take(&mut units[caller].mutants) {
            let found = origin(&judged).map(|origin| (homes.find(units, caller, origin), origin.line));
            match found {
                Some((Some(home), line)) => {
                    units[caller].adjust(Rule::InlineCopy).moved_out += 1;
                    judged.mutant.mutation.line = line;
                    moves.push((home, judged));
                    continue;
                }
                Some((None, _)) => {
                    units[caller].adjust(Rule::LibraryCopy).dropped += 1;
                    judged.dropped = Some(Dropped::Rule(Rule::LibraryCopy));
                }
                None => {}
            }
            units[caller].mutants.push(judged);
        }
    }
    let mut reached: BTreeSet<_> = moves.iter().map(|(home, _)| *home).collect();
    let copied_files: BTreeSet<_> = units.iter().flat_map(|unit| &unit.facts.inlines).collect();
    reached.extend((0..units.len()).filter(|&at| only_returns(&units[at], &copied_files)));
    for (home, copy) in moves {
        receive(&mut units[home], copy);
    }
    for home in reached {
        drop_returns(&mut units[home]);
    }
}

fn origin(judged: &Judged) -> Option<&Origin> {
    judged.mutant.mutation.site.as_ref().filter(|_| judged.dropped.is_none())?.origin.as_ref()
}

/// Finds the method that a copied line was written in.
struct Homes {
    owners: Vec<Option<usize>>,
    /// Inline functions and their lambdas.
    by_class: HashMap<Text, Vec<usize>>,
    /// The lines of those that their class files lack, since they went into a class of a callee's making.
    passed_on: HashMap<(Text, u32), usize>,
}

impl Homes {
    fn new(units: &[ScoringUnit]) -> Self {
        let roots = roots_of(units);
        let owners = owners(units.iter().map(|unit| &unit.facts));
        let mut homes = Self { owners, by_class: HashMap::new(), passed_on: HashMap::new() };
        for (position, unit) in units.iter().enumerate() {
            if units[roots[position]].facts.is(MethodFlag::Inline) && !unit.facts.is(MethodFlag::Test) {
                homes.by_class.entry(unit.facts.id.class.clone()).or_default().push(position);
                for origin in unit.mutants.iter().filter_map(origin) {
                    let home = homes.passed_by(units, position, origin);
                    homes.passed_on.extend(home.map(|home| ((origin.class.clone(), origin.line), home)));
                }
            }
        }
        homes
    }

    fn find(&self, units: &[ScoringUnit], caller: usize, origin: &Origin) -> Option<usize> {
        let candidates = self.by_class.get(&origin.class).into_iter().flatten().copied();
        let on_line = candidates.filter(|&at| units[at].facts.lines.binary_search(&origin.line).is_ok());
        let inline = on_line.min_by_key(|&at| {
            let facts = &units[at].facts;
            (
                facts.module != units[caller].facts.module,
                facts.is(MethodFlag::Filtered),
                !facts.is(MethodFlag::Inline),
                at,
            )
        });
        inline
            .or_else(|| self.passed_on.get(&(origin.class.clone(), origin.line)).copied())
            .or_else(|| self.passed_by(units, caller, origin))
    }

    /// A lambda that is passed to `sortedBy` and its like lands in a class of the callee's making, below its author.
    fn passed_by(&self, units: &[ScoringUnit], copy: usize, origin: &Origin) -> Option<usize> {
        outwards(&self.owners, self.owners[copy]).find(|&at| units[at].facts.id.class == origin.class)
    }
}

/// What a mutant shares with its copies.
fn likeness(mutation: &Mutation) -> impl PartialEq {
    // The ordinal of a call counts only the calls to the same method.
    let site = mutation.site.as_ref().map(|site| (site.opcode, site.ordinal, &site.calls, &site.callee));
    (&mutation.mutator, mutation.line, site)
}

fn receive(home: &mut ScoringUnit, copy: Judged) {
    home.adjust(Rule::InlineCopy).moved_in += 1;
    let same = |own: &&mut Judged| likeness(&own.mutant.mutation) == likeness(&copy.mutant.mutation);
    // An arm is known by its first instruction, which is another where a lambda was inlined.
    let is_arm = |it: &Judged| {
        let (own, copy) = (&it.mutant.mutation, &copy.mutant.mutation);
        matches!(own.mutator_name(), "SwitchArm" | "WhenArm") && own.mutator == copy.mutator && own.line == copy.line
    };
    let only_arm = home.facts.is(MethodFlag::Inline)
        && is_arm(&copy)
        && home.mutants.iter().filter(|own| is_arm(own)).count() == 1;
    let mut own = home.mutants.iter_mut().filter(|own| own.dropped != Some(Dropped::Rule(Rule::LibraryCopy)));
    match own.find(|own| same(own) || (only_arm && is_arm(own))) {
        Some(own) => {
            own.absorb(&copy);
            own.copies += 1;
            own.copy_tickets.push(copy.ticket);
            own.copy_tickets.extend(copy.copy_tickets);
        }
        None => home.mutants.push(Judged { copies: 1, ..copy }),
    }
}

/// Whether it is an inline function whose copies can hold no mutant, and so cannot show that they exist.
fn only_returns(unit: &ScoringUnit, copied_files: &BTreeSet<&Text>) -> bool {
    let facts = &unit.facts;
    facts.is(MethodFlag::Inline)
        && facts.file_name().is_some_and(|file| copied_files.contains(&file))
        // The copies of an object within an inline function do return.
        && without_numbers(&facts.id.class) == *facts.id.class
        && unit.live().all(|judged| returns(&judged.mutant.mutation))
}

fn returns(mutation: &Mutation) -> bool {
    mutation.site.as_ref().is_some_and(|site| site.returns())
}

/// A copy has no return instruction, so these mutants can only be reached from Java or by reflection.
fn drop_returns(home: &mut ScoringUnit) {
    if !home.facts.is(MethodFlag::Inline) {
        return;
    }
    for position in 0..home.mutants.len() {
        let judged = &mut home.mutants[position];
        let unreached = judged.dropped.is_none() && judged.copies == 0 && judged.treatment == Treatment::Uncovered;
        if unreached && returns(&judged.mutant.mutation) {
            judged.dropped = Some(Dropped::Rule(Rule::InlineReturn));
            home.adjust(Rule::InlineReturn).dropped += 1;
        }
    }
}
