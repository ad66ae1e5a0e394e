//! `kotlin = source`: scores what the author wrote, not what the compiler made of it.

mod artefacts;
mod copies;
pub(super) mod outside;
mod scope;
mod templates;

use crate::{facts::MethodFlag, scoring_unit::ScoringUnit};

pub(crate) fn to_source(units: &mut Vec<ScoringUnit>) {
    units.iter_mut().filter(|unit| unit.facts.is(MethodFlag::Kotlin)).for_each(artefacts::drop_from);
    templates::remove(units);
    copies::move_home(units);
    scope::leave_out_half_measured(units);
}
