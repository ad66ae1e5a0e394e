//! Output without an event comes back untouched.
#![no_main]

use mutcrap_formats::go;
use mutcrap_rules::facts::KillReason;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut text, mut reason) = (Vec::<u8>::new(), KillReason::Unknown);
    let each = |line: &go::Line| {
        text.extend(line.text());
        reason = line.reason_after(reason);
    };
    go::read(data, each).expect("short lines from memory can always be read");
    let utf16 = data.starts_with(b"\xff\xfe") || data.starts_with(b"\xfe\xff");
    if !utf16 && !data.contains(&b'{') {
        assert_eq!(text, data);
        assert!(matches!(reason, KillReason::Unknown | KillReason::Deadline));
    }
});
