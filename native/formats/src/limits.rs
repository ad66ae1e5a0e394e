//! The limits past which input is refused.

pub const MAX_FILE: u64 = 4 << 30;
pub const MAX_DEPTH: usize = 64;
pub const MAX_VALUE: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("the file is larger than the limit of 4 GiB. Split it, for instance by module")]
    File,
    #[error("elements are nested deeper than the limit of {MAX_DEPTH}. No report does that: check what wrote the file")]
    Depth,
    #[error("a single value is longer than the limit of 16 MiB. Check what wrote the file")]
    Value,
    #[error("the line is longer than the limit of 16 MiB. Check what printed it")]
    Line,
}
