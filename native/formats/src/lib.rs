//! The formats that mutcrap reads and writes. Everything here works on streams and strings, never on paths.

pub mod console;
pub mod json;

mod words;
