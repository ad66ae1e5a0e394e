//! `measure = written`: leaves out what nobody wrote and what cannot matter, and brings back the bodies that tools moved.

mod bodies;
mod finally;
mod noise;
mod offers;

pub(super) use self::{
    bodies::{is_woven_body, remove_phantoms, reveal},
    finally::merge_copies,
    noise::{drop_by_instruction, drop_by_line},
    offers::decline,
};
