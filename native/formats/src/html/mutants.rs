//! What the page shows of a mutant. Mutants that look the same share one entry.

use mutcrap_rules::{
    facts::short_mutator_name,
    report::{Counts, Gap, Mutant},
};

use super::table::Table;
use crate::words::{self, mutants};

/// `Kind` in `page/model.js` names the parts. Numbers point into the table of texts.
pub(super) type Kind = ([usize; 5], Vec<usize>, Option<Edit>);

/// A source line, the code in it that is replaced, what replaces it, and where that begins in UTF-16 units.
type Edit = [usize; 4];

pub(super) fn kind(mutant: &Mutant, texts: &mut Table<String>) -> Kind {
    let place = mutant.place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
    let change = words::change(mutant) + &place;
    let gap = match mutant.gap {
        Some(Gap::Input) => "missing input",
        Some(Gap::Check) => "missing check",
        Some(Gap::Uncovered) | None => "",
    };
    // The cause of a kill names its test.
    let tests = mutant.tests.iter().filter(|_| matches!(mutant.counts, Counts::Survived | Counts::Uncovered));
    let own = [mutants::fate(mutant), &mutants::why(mutant), &change, short_mutator_name(&mutant.mutator), gap];
    let edit = mutant.change.as_ref().map(|change| {
        let at = change.before.chars().take(change.column.saturating_sub(1) as usize).map(char::len_utf16).sum();
        let [from, to] = change.parts();
        [texts.number(&*change.before), texts.number(from), texts.number(to), at]
    });
    (own.map(|text| texts.number(text)), tests.map(|test| texts.number(&**test)).collect(), edit)
}
