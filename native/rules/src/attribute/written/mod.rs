//! `measure = written`: leaves out what nobody wrote and what cannot matter, and brings back the bodies that tools moved.

mod bodies;
mod noise;

pub(super) use self::{
    bodies::{is_woven_body, remove_phantoms, reveal},
    noise::{drop_by_instruction, drop_by_line},
};
