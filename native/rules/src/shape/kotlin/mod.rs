//! `kotlin = source`: scores what the author wrote, not what the compiler made of it.

mod artefacts;
mod copies;
mod scope;
mod templates;

use crate::{facts::Trait, subject::Subject};

pub(crate) fn to_source(subjects: &mut Vec<Subject>) {
    subjects.iter_mut().filter(|subject| subject.facts.is(Trait::Kotlin)).for_each(artefacts::drop_from);
    templates::remove(subjects);
    copies::move_home(subjects);
    scope::leave_out_half_measured(subjects);
}
