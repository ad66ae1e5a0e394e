//! JSON that is written while it is made, because a large report must not be in memory twice.

use std::cell::RefCell;

use serde::{Serialize, Serializer};

/// An iterator's items as an array. It is empty when serialised again.
pub(crate) struct Array<I>(RefCell<I>);

pub(crate) fn array<I: Iterator<Item: Serialize>>(items: I) -> Array<I> {
    Array(RefCell::new(items))
}

impl<I: Iterator<Item: Serialize>> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
