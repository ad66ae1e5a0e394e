//! A message between Java and Rust: one byte of version, four of length (big-endian), then that much UTF-8 JSON.

use serde::{Serialize, de::DeserializeOwned};

pub const VERSION: u8 = 1;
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
    let (&[version, a, b, c, d], content) = message.split_first_chunk::<HEADER>().ok_or(WireError::Length)?;
    if version != VERSION {
        return Err(WireError::Version(version));
    }
    if u32::from_be_bytes([a, b, c, d]) as usize != content.len() {
        return Err(WireError::Length);
    }
    Ok(serde_json::from_slice(content)?)
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, WireError> {
    let mut message = vec![VERSION, 0, 0, 0, 0];
    serde_json::to_writer(&mut message, value)?;
    let length = u32::try_from(message.len() - HEADER).map_err(|_| WireError::Length)?;
    message[1..HEADER].copy_from_slice(&length.to_be_bytes());
    Ok(message)
}
