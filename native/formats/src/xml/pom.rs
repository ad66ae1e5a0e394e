//! The one thing that scoring existing reports needs of a `pom.xml`.

use std::io::Read;

use quick_xml::{Reader, events::Event};

use super::{decoding::decoded, input::Input};

const PROPERTY: [&str; 3] = ["project", "properties", "project.build.sourceEncoding"];

/// The encoding that a POM itself declares for sources, outside any profile. It may refer to another property.
pub fn source_encoding(pom: impl Read) -> Option<String> {
    let mut reader = Reader::from_reader(Input::new(decoded(pom).ok()?));
    let (mut open, mut buffer) = (Vec::new(), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => open.push(tag.name().0.to_owned()),
            Event::End(_) => _ = open.pop(),
            Event::Text(text) if open == PROPERTY && !text.trim().is_empty() => return Some(text.trim().to_owned()),
            Event::Eof => return None,
            _ => buffer.clear(),
        }
    }
}
