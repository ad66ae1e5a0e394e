//! Which mutants no score will use, as far as one module's run can tell before any has run.

use crate::{
    aggregate::Aggregator,
    attribute::{leave_out, move_mutants},
    config::Config,
    reason::{Exclusion, Rule},
    scoring_unit::{Dropped, Judged, ScoringUnit},
};

/// The tickets of those mutants. `units` have not been through any step.
pub(crate) fn uncounted(mut units: Vec<ScoringUnit>, run: &Aggregator, config: &Config) -> Vec<usize> {
    let mut tickets: Vec<_> = units.iter().flat_map(|unit| &unit.mutants).map(|judged| judged.ticket).collect();
    move_mutants(&mut units, &run.run.sources, config);
    // A copy that has found no home may have one in another module.
    let homeless = |judged: &&Judged| {
        judged.dropped == Some(Dropped::Rule(Rule::LibraryCopy)) && judged.mutant.mutation.is_project_copy()
    };
    let with_copies = |judged: &Judged| [&[judged.ticket], &judged.copy_tickets[..]].concat();
    let mut needed: Vec<_> =
        units.iter().flat_map(|unit| &unit.mutants).filter(homeless).flat_map(with_copies).collect();
    leave_out(&mut units, &run.run.sources, config, &mut Vec::new());

    let may_count = |unit: &&ScoringUnit| match unit.excluded {
        // Another run may have it in scope, and another module has exclusions of its own.
        None | Some(Exclusion::OutOfScope) => true,
        Some(Exclusion::Configured) => unit.facts.module != run.run.module,
        Some(_) => false,
    };
    needed.extend(units.iter().filter(may_count).flat_map(ScoringUnit::live).flat_map(with_copies));
    needed.sort_unstable();
    tickets.retain(|ticket| needed.binary_search(ticket).is_err());
    tickets.into_iter().map(|ticket| ticket as usize).collect()
}
