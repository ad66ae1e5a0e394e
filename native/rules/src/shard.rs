//! Splits an analysis between machines.

use std::{cmp::Reverse, collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::stable_hash;

/// One part of several, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub(crate) part: u32,
    pub(crate) of: u32,
}

impl FromStr for Shard {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text
            .split_once('/')
            .and_then(|(part, of)| Some(Self { part: part.trim().parse().ok()?, of: of.trim().parse().ok()? }));
        let valid = parsed.filter(|shard| (1..=shard.of).contains(&shard.part) && shard.of <= 10_000);
        valid.ok_or_else(|| "this machine's part and the number of parts, counted from 1, such as 2/4".to_owned())
    }
}

impl TryFrom<String> for Shard {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.of)
    }
}

impl Shard {
    /// How many shards the analysis has.
    pub fn count(self) -> u32 {
        self.of
    }

    /// Which of the items with these `weights` are this shard's: the heaviest goes to the lightest shard so far.
    /// Each module starts at another shard, so that small modules do not pile up on the first.
    pub(crate) fn takes(self, module: &str, weights: &[u32]) -> Vec<bool> {
        let mut heaviest_first: Vec<_> = (0..weights.len()).collect();
        heaviest_first.sort_by_key(|&item| Reverse(weights[item]));
        let own = (u64::from(self.part) + stable_hash([module]) % u64::from(self.of)) % u64::from(self.of);
        let mut loads: BTreeSet<(u64, u64)> = (0..u64::from(self.of)).map(|shard| (0, shard)).collect();
        let mut taken = vec![false; weights.len()];
        for item in heaviest_first {
            let (load, shard) = loads.pop_first().expect("there is at least one shard");
            loads.insert((load + u64::from(weights[item]), shard));
            taken[item] = shard == own;
        }
        taken
    }
}
