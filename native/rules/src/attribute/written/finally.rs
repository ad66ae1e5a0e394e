//! A compiler repeats a `finally` block for each way out of its `try`.

use std::collections::{HashMap, hash_map::Entry};

use crate::scoring_unit::{Judged, ScoringUnit};

/// Makes one mutant of those in the copies of an instruction. It is detected if any of them is.
pub(in crate::attribute) fn merge_copies(unit: &mut ScoringUnit) {
    let original = |judged: &Judged| judged.mutant.mutation.site.as_ref()?.finally;
    if !unit.mutants.iter().any(|judged| original(judged).is_some()) {
        return;
    }
    let mut mutants = std::mem::take(&mut unit.mutants);
    mutants.sort_by(|a, b| a.mutant.mutation.cmp_identity(&b.mutant.mutation));
    let mut firsts = HashMap::new();
    for judged in mutants {
        let key = original(&judged).filter(|_| judged.dropped.is_none());
        match key.map(|at| firsts.entry((at, judged.mutant.mutation.mutator.clone()))) {
            Some(Entry::Occupied(first)) => {
                let first: &mut Judged = &mut unit.mutants[*first.get()];
                first.absorb(&judged);
                first.copy_tickets.push(judged.ticket);
            }
            Some(Entry::Vacant(entry)) => {
                entry.insert(unit.mutants.len());
                unit.mutants.push(judged);
            }
            None => unit.mutants.push(judged),
        }
    }
}
