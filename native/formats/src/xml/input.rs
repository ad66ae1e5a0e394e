//! Turns a file's bytes into valid UTF-8, keeps track of the position and enforces the limits on size.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Position;
use crate::limits::{Limit, MAX_FILE, MAX_VALUE};

const CHUNK: usize = 1 << 16;

pub(super) struct Input<R> {
    source: R,
    /// Read, but not yet decoded.
    raw: Vec<u8>,
    total: u64,
    /// Absent for UTF-8, in which other bytes are taken as Windows-1252.
    decoder: Option<Decoder>,
    ended: bool,
    chunk: String,
    consumed: usize,
    chunk_start: Position,
    /// Bytes consumed since the parser last gave an event. It buffers them all.
    pub pending: usize,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            raw: Vec::new(),
            total: 0,
            decoder: None,
            ended: false,
            chunk: String::new(),
            consumed: 0,
            chunk_start: Position { line: 1, column: 1 },
            pending: 0,
        }
    }

    pub fn position(&self) -> Position {
        let passed = &self.chunk.as_bytes()[..self.consumed];
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64;
        let Position { line, column } = self.chunk_start;
        match memchr::memrchr(b'\n', passed) {
            None => Position { line, column: column + characters(passed) },
            Some(last) => Position {
                line: line + memchr::memchr_iter(b'\n', passed).count() as u64,
                column: characters(&passed[last..]),
            },
        }
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.chunk_start = self.position();
        self.chunk.clear();
        self.consumed = 0;
        let read = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.raw)?;
        if self.total == 0 {
            self.decoder = sniff(&self.raw).map(Encoding::new_decoder_with_bom_removal);
        }
        self.total += read as u64;
        self.ended = read < CHUNK;
        if self.total > MAX_FILE {
            return Err(io::Error::other(Limit::File));
        }
        // The slack leaves room for the markup around a value; the exact limit is checked on the value itself.
        if self.pending > MAX_VALUE + CHUNK {
            return Err(io::Error::other(Limit::Value));
        }
        let decoded = match &mut self.decoder {
            Some(decoder) => {
                self.chunk.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or_default());
                decoder.decode_to_string(&self.raw, &mut self.chunk, self.ended).1
            }
            None => decode_leniently(&self.raw, &mut self.chunk, self.ended),
        };
        self.raw.drain(..decoded);
        Ok(())
    }
}

/// The encoding that a file's first bytes show, unless it is one that [`decode_leniently`] reads.
fn sniff(start: &[u8]) -> Option<&'static Encoding> {
    let encoding = match (Encoding::for_bom(start), start) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
        // A header that can be read as ASCII is not UTF-16, whatever it says.
        (None, _) => declared(start)?.output_encoding(),
    };
    Some(encoding).filter(|encoding| ![UTF_8, WINDOWS_1252].contains(encoding))
}

fn declared(start: &[u8]) -> Option<&'static Encoding> {
    let header = start.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let after = &header[memchr::memmem::find(header, b"encoding")?..];
    Encoding::for_label(after.split(|byte| b"\"'".contains(byte)).nth(1)?)
}

/// PIT writes in the JVM's default charset under a UTF-8 header. Returns how many bytes were decoded.
fn decode_leniently(raw: &[u8], out: &mut String, ended: bool) -> usize {
    let mut rest = raw;
    loop {
        let error = match str::from_utf8(rest) {
            Ok(text) => {
                out.push_str(text);
                return raw.len();
            }
            Err(error) => error,
        };
        let (valid, after) = rest.split_at(error.valid_up_to());
        out.push_str(&String::from_utf8_lossy(valid));
        if error.error_len().is_none() && !ended {
            return raw.len() - after.len();
        }
        out.push_str(&WINDOWS_1252.decode_without_bom_handling(&after[..1]).0);
        rest = &after[1..];
    }
}

impl<R: Read> BufRead for Input<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.chunk.len() && !self.ended {
            self.refill()?;
        }
        Ok(&self.chunk.as_bytes()[self.consumed..])
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
        self.pending += amount;
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(out)?;
        self.consume(amount);
        Ok(amount)
    }
}
