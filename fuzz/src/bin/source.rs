//! Every suppression that is found stands on a line of its file.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    for file in ["A.java", "A.kt"] {
        let facts = mutcrap_rules::source::facts(file, &text);
        assert!(facts.suppressions.iter().all(|it| (1..=facts.lines).contains(&it.line) && it.target >= it.line));
    }
});
