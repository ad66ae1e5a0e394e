//! Walks XML as people have it, and hands its elements to the reader of one format.

use std::{
    borrow::Cow,
    io::{self, Read},
    str::FromStr,
};

use quick_xml::{
    Error, Reader, XmlVersion,
    errors::SyntaxError,
    escape::resolve_xml_entity,
    events::{BytesRef, BytesStart, Event},
};

use super::{Cause, Kind, Position, XmlError, decoding::decoded, error::excerpt, input::Input};
use crate::limits::{Limit, MAX_DEPTH, MAX_VALUE, Size};

const START: Position = Position { line: 1, column: 1 };

/// The reader of one format. A root has depth 0.
pub(super) trait Visitor {
    const KIND: Kind;

    fn open(&mut self, depth: usize, tag: &Tag) -> Result<(), Cause>;

    /// `text` is what stands since the last tag, untrimmed.
    fn close(&mut self, depth: usize, name: &str, text: &str) -> Result<(), Cause>;
}

pub(super) struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.name().0
    }

    pub fn attribute(&self, name: &str) -> Result<Option<Cow<'_, str>>, Cause> {
        let found = self.0.try_get_attribute(name).map_err(Cause::damaged)?;
        found.map(|it| it.normalized_value(XmlVersion::Explicit1_0).map_err(Cause::damaged)).transpose()
    }

    pub fn required(&self, element: &'static str, part: &'static str) -> Result<Cow<'_, str>, Cause> {
        self.attribute(part)?.ok_or(Cause::Missing { element, part })
    }
}

pub(super) fn number<T: FromStr>(what: &'static str, text: &str) -> Result<T, Cause> {
    text.trim_ascii().parse().map_err(|_| Cause::Number { what, value: excerpt(text, 40) })
}

/// Reads one document, or several that a script has concatenated.
pub(super) fn walk(source: impl Read, visitor: &mut impl Visitor) -> Result<(), XmlError> {
    let source =
        decoded(Size::XML.guard(source)).map_err(|error| XmlError { position: START, cause: Cause::Io(error) })?;
    let mut reader = Reader::from_reader(Input::new(source));
    reader.config_mut().allow_dangling_amp = true;
    let mut walk = Walk { visitor, depth: 0, root: None, report_seen: false, text: String::new() };
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        reader.get_mut().pending = 0;
        let step = match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) => match walk.end() {
                Ok(()) => return Ok(()),
                failed => failed,
            },
            Ok(event) => walk.take(event),
            Err(error) => Err(walk.explain(error)),
        };
        if let Err(cause) = step {
            let of_whole_file = matches!(cause, Cause::Foreign { .. }) || walk.root.is_none();
            let position = if of_whole_file { START } else { reader.get_ref().position() };
            return Err(XmlError { position, cause });
        }
    }
}

struct Walk<'a, V> {
    visitor: &'a mut V,
    depth: usize,
    /// The name of the latest root.
    root: Option<String>,
    /// Whether the format's own root has occurred, be it inside a wrapper.
    report_seen: bool,
    text: String,
}

impl<V: Visitor> Walk<'_, V> {
    const ROOT: &'static str = match V::KIND {
        Kind::Pit => "mutations",
        Kind::Jacoco => "report",
    };

    fn take(&mut self, event: Event) -> Result<(), Cause> {
        match event {
            _ if self.root.is_none() && event.contains('\0') => Err(Cause::Wide),
            Event::Start(tag) | Event::Empty(tag) if tag.len() > MAX_VALUE => Err(Limit::Value.into()),
            Event::Start(start) => self.open(&Tag(start)),
            Event::End(end) => self.close(end.name().0),
            Event::Empty(start) => {
                let tag = Tag(start);
                self.open(&tag).and_then(|()| self.close(tag.name()))
            }
            Event::Text(text) => self.add(&text),
            Event::CData(text) => self.add(&text),
            Event::GeneralRef(reference) => self.add(&resolve(&reference)),
            Event::DocType(text) if text.contains("<!ENTITY") => Err(Cause::Entity),
            _ => Ok(()),
        }
    }

    fn open(&mut self, tag: &Tag) -> Result<(), Cause> {
        if self.depth == 0 {
            self.root = Some(excerpt(tag.name(), 40));
            match (tag.name(), V::KIND) {
                ("report", Kind::Pit) => return Err(Cause::JacocoForPit),
                ("mutations", Kind::Jacoco) => return Err(Cause::PitForJacoco),
                (name, kind) if name.eq_ignore_ascii_case("html") => return Err(Cause::Html(kind)),
                _ => {}
            }
        }
        if self.depth == MAX_DEPTH {
            return Err(Limit::Depth.into());
        }
        self.report_seen = self.report_seen || tag.name() == Self::ROOT;
        self.text.clear();
        self.depth += 1;
        self.visitor.open(self.depth - 1, tag)
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        self.depth -= 1;
        self.visitor.close(self.depth, name, &self.text)?;
        self.text.clear();
        Ok(())
    }

    fn add(&mut self, text: &str) -> Result<(), Cause> {
        if self.depth == 0 {
            // Concatenated files bring their byte order marks along, and DOS's `copy` ends them with Ctrl-Z.
            return match text.chars().all(|c| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')) {
                true => Ok(()),
                false if self.root.is_none() => Err(Cause::NotXml(V::KIND)),
                false => Err(Cause::damaged("there is text after the closing tag")),
            };
        }
        if self.text.len() + text.len() > MAX_VALUE {
            return Err(Limit::Value.into());
        }
        self.text.push_str(text);
        Ok(())
    }

    fn end(&self) -> Result<(), Cause> {
        match self.root.clone() {
            None => Err(Cause::Empty),
            Some(root) if !self.report_seen => Err(Cause::Foreign { root, wanted: V::KIND }),
            Some(root) if self.depth > 0 => Err(Cause::CutOff(root)),
            Some(_) => Ok(()),
        }
    }

    fn explain(&self, error: Error) -> Cause {
        match error {
            Error::Io(error) => match error.get_ref().and_then(|inner| inner.downcast_ref::<Limit>()) {
                Some(limit) => Cause::Limit(*limit),
                None => Cause::Io(io::Error::new(error.kind(), error)),
            },
            // Every other syntax error is markup that is still open at the end of the input.
            Error::Syntax(error) if error != SyntaxError::InvalidBangMarkup => {
                Cause::CutOff(self.root.clone().unwrap_or_else(|| Self::ROOT.to_owned()))
            }
            error => Cause::damaged(error),
        }
    }
}

/// PIT escapes by the rules of XML 1.1, so a test's name can hold references that no parser accepts, such as `&#0;`.
fn resolve(reference: &BytesRef) -> Cow<'static, str> {
    match (resolve_xml_entity(reference), reference.resolve_char_ref()) {
        (Some(text), _) => text.into(),
        (None, Ok(Some(character))) => character.to_string().into(),
        (None, Ok(None)) => format!("&{};", &**reference).into(),
        (None, Err(_)) => "\u{fffd}".into(),
    }
}
