//! Lays a statement's marks over its instructions, in every way that is possible.

use super::marks::{Mark, Need};
use crate::facts::Step;

/// More instructions or marks of one family in a statement are not matched, which bounds the time for each mutant.
const CROWD: usize = 100;

/// For each step, the marks that it has in some way. `None` if there is no way: source and class file disagree.
pub(super) fn align(marks: &[Mark], steps: &[&Step]) -> Option<Vec<Vec<usize>>> {
    if marks.len().max(steps.len()) > CROWD {
        return None;
    }
    let moves = |mark: usize, step: usize| {
        let need = marks.get(mark).map(|it| it.need);
        let fits = marks.get(mark).zip(steps.get(step)).is_some_and(|(mark, step)| mark.fits(step));
        let pass = need.is_some_and(|need| need != Need::Always).then_some((mark + 1, step));
        let take = fits.then_some((mark + usize::from(need != Some(Need::Any)), step + 1));
        [pass, take].into_iter().flatten()
    };
    let states = || (0..=marks.len()).flat_map(|mark| (0..=steps.len()).map(move |step| (mark, step)));
    let grid = || vec![vec![false; steps.len() + 1]; marks.len() + 1];

    let mut ends = grid();
    for (mark, step) in states().rev() {
        ends[mark][step] = (mark, step) == (marks.len(), steps.len()) || moves(mark, step).any(|(m, s)| ends[m][s]);
    }
    let (mut reached, mut found) = (grid(), vec![Vec::new(); steps.len()]);
    reached[0][0] = true;
    for (mark, step) in states() {
        for (next_mark, next_step) in moves(mark, step).filter(|&(m, s)| ends[m][s]) {
            if reached[mark][step] {
                reached[next_mark][next_step] = true;
                if next_step > step {
                    found[step].push(mark);
                }
            }
        }
    }
    ends[0][0].then_some(found)
}
