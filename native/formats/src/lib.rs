//! The formats that mutcrap reads and writes. Everything here works on streams and strings, never on paths.

pub mod console;
pub mod go;
pub mod json;
pub mod limits;
pub mod stored_report;
pub mod writers;
pub mod xml;

mod codecharta;
mod findings;
mod gitlab;
mod html;
mod junit;
mod markdown;
mod markup;
mod project;
mod sarif;
mod stream;
mod stryker;
mod words;
