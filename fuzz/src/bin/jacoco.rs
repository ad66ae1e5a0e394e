//! A report that is accepted gives every method a complexity.
#![no_main]

use mutcrap_formats::xml::jacoco;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for class in jacoco::read(data).unwrap_or_default() {
        assert!(class.methods.is_sorted() && class.methods.iter().all(|method| method.complexity > 0));
    }
});
