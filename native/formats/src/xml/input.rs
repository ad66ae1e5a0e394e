//! Feeds the parser valid UTF-8, keeps track of the position and bounds what the parser buffers.

use std::io::{self, BufRead, Read};

use super::{Position, decoding};
use crate::limits::{Limit, MAX_VALUE};

const CHUNK: usize = 1 << 16;

pub(super) struct Input<R> {
    source: R,
    /// Read, but not yet decoded.
    raw: Vec<u8>,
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
        self.ended = read < CHUNK;
        // The slack leaves room for the markup around a value; the exact limit is checked on the value itself.
        if self.pending > MAX_VALUE + CHUNK {
            return Err(io::Error::other(Limit::Value));
        }
        let decoded = decoding::push_mislabelled(&self.raw, &mut self.chunk, self.ended);
        self.raw.drain(..decoded);
        Ok(())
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
