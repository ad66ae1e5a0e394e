//! Reads a Java byte array piece by piece.

use std::io::{self, Read};

use jni::{Env, objects::JByteArray, sys::jsize};

pub struct ArrayReader<'a, 'local> {
    env: &'a Env<'local>,
    array: &'a JByteArray<'local>,
    position: usize,
    size: usize,
}

impl<'a, 'local> ArrayReader<'a, 'local> {
    pub fn new(env: &'a Env<'local>, array: &'a JByteArray<'local>, size: usize) -> Self {
        Self { env, array, position: 0, size }
    }
}

impl Read for ArrayReader<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut piece = vec![0; out.len().min(self.size - self.position)];
        self.array.get_region(self.env, self.position as jsize, &mut piece).map_err(io::Error::other)?;
        out.iter_mut().zip(&piece).for_each(|(byte, signed)| *byte = signed.cast_unsigned());
        self.position += piece.len();
        Ok(piece.len())
    }
}
