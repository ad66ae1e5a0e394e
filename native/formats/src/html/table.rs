//! Distinct values, numbered as they first come.

use std::{borrow::Borrow, collections::HashMap, hash::Hash};

#[derive(Default)]
pub(super) struct Table<T>(HashMap<T, usize>);

impl<T: Eq + Hash> Table<T> {
    pub fn number<Q: Eq + Hash + ToOwned<Owned = T> + ?Sized>(&mut self, value: &Q) -> usize
    where
        T: Borrow<Q>,
    {
        let next = self.0.len();
        self.0.get(value).copied().unwrap_or_else(|| *self.0.entry(value.to_owned()).or_insert(next))
    }

    pub fn in_order(self) -> Vec<T> {
        let mut numbered: Vec<_> = self.0.into_iter().collect();
        numbered.sort_unstable_by_key(|(_, number)| *number);
        numbered.into_iter().map(|(value, _)| value).collect()
    }
}
