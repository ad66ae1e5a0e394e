//! The limits past which input is refused.

use std::io::{self, Read};

pub const MAX_DEPTH: usize = 64;
pub const MAX_VALUE: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("the file is larger than the limit of 4 GiB. Split it, for instance by module")]
    File,
    #[error("the file is larger than the limit of 4 GiB for one analysis. Analyse fewer modules or classes at a time")]
    Analysis,
    #[error(
        "the file is larger than the limit of 256 MiB for a baseline. Check that the baseline setting names the right file"
    )]
    Baseline,
    #[error("elements are nested deeper than the limit of {MAX_DEPTH}. No report does that: check what wrote the file")]
    Depth,
    #[error("a single value is longer than the limit of 16 MiB. Check what wrote the file")]
    Value,
    #[error("the line is longer than the limit of 16 MiB. Check what printed it")]
    Line,
}

/// The most that a kind of file may hold.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    bytes: u64,
    limit: Limit,
}

impl Size {
    pub const XML: Self = Self { bytes: 4 << 30, limit: Limit::File };
    /// A shard's report or a stored run. A million mutants take about 1 GiB.
    pub const ANALYSIS: Self = Self { bytes: 4 << 30, limit: Limit::Analysis };
    /// About a million methods.
    pub const BASELINE: Self = Self { bytes: 256 << 20, limit: Limit::Baseline };

    pub fn check(self, length: u64) -> io::Result<()> {
        if length > self.bytes { Err(io::Error::other(self.limit)) } else { Ok(()) }
    }

    /// `source`, failing once it has given more. A pipe or a device does not say beforehand how much it holds.
    pub fn guard<R: Read>(self, source: R) -> Guarded<R> {
        Guarded { source, size: self, total: 0 }
    }
}

pub struct Guarded<R> {
    source: R,
    size: Size,
    total: u64,
}

impl<R: Read> Read for Guarded<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let read = self.source.read(out)?;
        self.total += read as u64;
        self.size.check(self.total).map(|()| read)
    }
}
