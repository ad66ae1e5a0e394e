//! Kotlin's `x in low..high`, which has a jump for each bound.

use super::{Edit, Found, Role, conditions::is_operand, effects};
use crate::source::change::opcodes::Asks;

pub(super) fn negate(found: &Found) -> Option<Edit> {
    spell_out(found, |inclusive| match (found.mark.role, inclusive) {
        (Role::Low, _) => Some(("<", "")),
        (_, true) => Some((">", "")),
        (_, false) => Some((">=", "")),
    })
    .filter(|_| !found.step.compares_floats())
}

pub(super) fn shift(found: &Found) -> Option<Edit> {
    spell_out(found, |inclusive| match (found.mark.role, inclusive, found.step.asks()?) {
        (Role::Low, ..) => Some((">", "")),
        (_, true, Asks::Greater) => Some(("<", "")),
        // For a constant, the compiler has made it `x < high + 1`.
        (_, true, Asks::Less) => found.step.compares_two().then_some(("<=", " + 1")),
        (_, false, Asks::Less) => Some(("<=", "")),
        _ => None,
    })
}

/// Writes both comparisons. `mutated` gives the operator of the mutant's, and what follows its bound.
fn spell_out(found: &Found, mutated: impl Fn(bool) -> Option<(&'static str, &'static str)>) -> Option<Edit> {
    let check = found.mark.node;
    let range = check.last()?.bare().binary().filter(|_| check.kind() == "check_expression")?;
    let subject = check.first()?;
    // The subject is evaluated once, and the bounds whatever it is.
    let once = !effects::of(found, subject).is_empty();
    let changes =
        |bound: super::Node| !effects::of(found, bound).is_empty() || (once && bound.all().any(|it| it.text() == "it"));
    if changes(range.left) || changes(range.right) {
        return None;
    }
    let (value, low, high) = (if once { "it" } else { subject.inline()? }, range.left.inline()?, range.right.inline()?);
    let inclusive = range.operator.text() == "..";
    let (operator, more) = mutated(inclusive)?;
    let both = match found.mark.role {
        Role::Low => format!("{value} {operator} {low} && {value} {} {high}", if inclusive { "<=" } else { "<" }),
        _ => format!("{value} >= {low} && {value} {operator} {high}{more}"),
    };
    let text = match check.has("!") {
        negated if once => {
            let (sign, code) = (if negated { "!" } else { "" }, subject.inline()?);
            let receiver = if subject.binds_tightly() { code.into() } else { format!("({code})") };
            format!("{sign}{receiver}.let {{ {both} }}")
        }
        true => format!("!({both})"),
        false if is_operand(check) && !check.parent().is_logical() => format!("({both})"),
        false => both,
    };
    Some(Edit::replace(check, text))
}
