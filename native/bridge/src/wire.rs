//! A message between Java and Rust: one byte of version, four of length (big-endian), then that much UTF-8 JSON.

use std::io::{BufReader, Read};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Deserializer;

use crate::exact::Exact;

pub const VERSION: u8 = 2;
const HEADER: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum WireError {
    #[error("it has wire version {0}, not {VERSION}")]
    Version(u8),
    #[error("its length does not match its header")]
    Length,
    #[error("{0}")]
    Content(#[from] serde_json::Error),
}

pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Result<T, WireError> {
    let (&header, content) = message.split_first_chunk().ok_or(WireError::Length)?;
    check(header, message.len())?;
    exactly(Deserializer::from_slice(content))
}

/// Decodes a message of `size` bytes without holding it whole. This is slower than [`decode`].
pub fn decode_stream<T: DeserializeOwned>(mut message: impl Read, size: usize) -> Result<T, WireError> {
    let mut header = [0; HEADER];
    message.read_exact(&mut header).map_err(|_| WireError::Length)?;
    check(header, size)?;
    exactly(Deserializer::from_reader(BufReader::with_capacity(size.min(1 << 16), message)))
}

fn exactly<'a, T: DeserializeOwned>(mut json: Deserializer<impl serde_json::de::Read<'a>>) -> Result<T, WireError> {
    let value = T::deserialize(Exact(&mut json))?;
    json.end()?;
    Ok(value)
}

fn check([version, length @ ..]: [u8; HEADER], size: usize) -> Result<(), WireError> {
    if version != VERSION {
        return Err(WireError::Version(version));
    }
    if u32::from_be_bytes(length) as usize + HEADER != size {
        return Err(WireError::Length);
    }
    Ok(())
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, WireError> {
    let mut message = vec![VERSION, 0, 0, 0, 0];
    serde_json::to_writer(&mut message, value)?;
    let length = u32::try_from(message.len() - HEADER).map_err(|_| WireError::Length)?;
    message[1..HEADER].copy_from_slice(&length.to_be_bytes());
    Ok(message)
}
