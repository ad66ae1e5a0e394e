//! The formats that mutcrap reads and writes. Everything here works on streams and strings, never on paths.

pub mod console;
pub mod go;
pub mod json;
pub mod limits;
pub mod xml;

mod words;
