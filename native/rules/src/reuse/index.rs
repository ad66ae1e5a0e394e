//! The parts as they are now, and how they rest on each other.

use std::collections::{HashMap, HashSet};

use super::facts::{Id, Part, Record};

/// Stands for a part that is no more.
pub(super) const GONE: Id = Id::MAX;

#[derive(Debug, Default)]
pub(super) struct Index {
    parts: Vec<Part>,
    ids: HashMap<String, Id>,
    /// For each part, those that need it.
    users: Vec<Vec<Id>>,
    /// Those that the new cache has.
    stored: Vec<bool>,
}

impl Index {
    pub(super) fn add(&mut self, parts: Vec<Part>) {
        let total = self.parts.len() + parts.len();
        self.users.resize(total, Vec::new());
        self.stored.resize(total, false);
        for part in parts {
            let id = self.parts.len() as Id;
            part.needs.iter().for_each(|&needed| self.users[needed as usize].push(id));
            self.ids.insert(part.name.clone(), id);
            self.parts.push(part);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.parts.len()
    }

    pub(super) fn id(&self, name: &str) -> Option<Id> {
        self.ids.get(name).copied()
    }

    pub(super) fn part(&self, id: Id) -> &Part {
        &self.parts[id as usize]
    }

    pub(super) fn users(&self, id: Id) -> &[Id] {
        &self.users[id as usize]
    }

    /// These parts, and all that need them at any remove.
    pub(super) fn with_users(&self, ids: &[Id]) -> HashSet<Id> {
        let (mut all, mut waiting) = (HashSet::new(), ids.to_vec());
        while let Some(id) = waiting.pop() {
            if id != GONE && all.insert(id) {
                waiting.extend(self.users(id));
            }
        }
        all
    }

    /// Gives `record` the parts that it rests on and that no earlier record has.
    pub(super) fn complete(&mut self, record: &mut Record) {
        let mut waiting = Vec::new();
        let mut stored = std::mem::take(&mut self.stored);
        let mut reach = |ids: &[Id], waiting: &mut Vec<Id>| {
            let known = ids.iter().filter(|&&id| id != GONE);
            waiting.extend(known.filter(|&&id| !std::mem::replace(&mut stored[id as usize], true)));
        };
        record.each_list(|ids| reach(ids, &mut waiting));
        while let Some(id) = waiting.pop() {
            let part = self.part(id);
            reach(&part.needs, &mut waiting);
            reach(&part.reads, &mut waiting);
            record.parts.push((id, part.name.clone(), part.digest.clone()));
        }
        self.stored = stored;
    }
}
