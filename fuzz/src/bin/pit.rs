//! A report that is accepted has no mutant outside a finished run.
#![no_main]

use mutcrap_formats::xml::pit::{self, Item};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut last = None;
    match pit::read(data, |item| last = Some(item)) {
        Ok(()) => assert_eq!(last, Some(Item::RunEnd)),
        Err(error) => assert!(error.position.line <= data.len() as u64 + 1, "{error}"),
    }
});
