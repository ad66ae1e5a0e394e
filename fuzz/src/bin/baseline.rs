//! A baseline that is accepted survives being written and read again.
#![no_main]

use mutcrap_engine::files;
use mutcrap_rules::baseline::Baseline;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some(Ok(baseline)) = files::decode(data).map(|text| Baseline::parse(&text)) {
        assert_eq!(Baseline::parse(&baseline.to_text()), Ok(baseline));
    }
});
