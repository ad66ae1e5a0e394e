//! From a file's bytes to UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::{
    Reader,
    encoding::{DetectedEncoding, detect_encoding},
    events::Event,
};

/// Room for an XML declaration.
const HEAD: u64 = 1 << 10;

/// `source` in UTF-8. What claims to be UTF-8 or Latin-1 passes as it is, for [`push_mislabelled`].
pub(super) fn decoded(mut source: impl Read) -> io::Result<impl Read> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD).read_to_end(&mut head)?;
    let encoding = label(&head).filter(|encoding| ![UTF_8, WINDOWS_1252].contains(encoding));
    Ok(DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).build(Cursor::new(head).chain(source)))
}

/// What quick-xml finds that the document says of itself. JaCoCo writes in the encoding that the build asks for.
fn label(head: &[u8]) -> Option<&'static Encoding> {
    match (detect_encoding(head)?, Reader::from_reader(head).read_event()) {
        // A declaration that can be read as ASCII is not UTF-16, whatever it says.
        (DetectedEncoding::AsciiCompatible, Ok(Event::Decl(it))) => it.encoder().map(Encoding::output_encoding),
        (detected, _) => Some(detected.encoding()),
    }
}

/// PIT writes in the JVM's default charset under a UTF-8 header, so a byte that is not UTF-8 is taken as
/// Windows-1252. Returns how many bytes were used: the rest begin a character.
pub(super) fn push_mislabelled(raw: &[u8], out: &mut String, ended: bool) -> usize {
    let mut rest = raw;
    loop {
        let error = match str::from_utf8(rest) {
            Ok(text) => {
                out.push_str(text);
                return raw.len();
            }
            Err(error) => error,
        };
        let (valid, after) = rest.split_at(error.valid_up_to());
        out.push_str(&String::from_utf8_lossy(valid));
        if error.error_len().is_none() && !ended {
            return raw.len() - after.len();
        }
        out.push_str(&WINDOWS_1252.decode_without_bom_handling(&after[..1]).0);
        rest = &after[1..];
    }
}
