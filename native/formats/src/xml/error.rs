//! Why an XML report cannot be read, and where.

use std::{fmt, io};

use crate::limits::Limit;

#[derive(Debug, thiserror::Error)]
#[error("{position}: {cause}")]
pub struct XmlError {
    pub position: Position,
    pub cause: Cause,
}

/// Both count from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pit,
    Jacoco,
}

impl Kind {
    fn wanted(self) -> &'static str {
        match self {
            Self::Pit => "Give PIT's mutations.xml, which it writes with outputFormats=XML",
            Self::Jacoco => "Give JaCoCo's XML report, such as target/site/jacoco/jacoco.xml",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(io::Error),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("the file is empty. The run that wrote it probably crashed: run it again")]
    Empty,
    #[error("the file is cut off before </{0}>. The run or the copy that wrote it did not finish: make it again")]
    CutOff(String),
    #[error("this is not XML. {}", .0.wanted())]
    NotXml(Kind),
    #[error("this is not XML, or it is UTF-16 or UTF-32 that does not say so. Save it as UTF-8")]
    Wide,
    #[error("this is an HTML page, not an XML report. {}", .0.wanted())]
    Html(Kind),
    #[error("this is a JaCoCo report, not PIT's mutations.xml. Are --mutations and --jacoco swapped?")]
    JacocoForPit,
    #[error("this is PIT's mutations.xml, not a JaCoCo report. Are --mutations and --jacoco swapped?")]
    PitForJacoco,
    #[error("this is another kind of XML, with the root <{root}>. {}", wanted.wanted())]
    Foreign { root: String, wanted: Kind },
    #[error("the document defines an entity of its own, which is never expanded. Give the report as its tool wrote it")]
    Entity,
    #[error("the XML is damaged: {0}. Make the report again")]
    Damaged(String),
    #[error("this <{element}> has no {part}. Give the report as its tool wrote it")]
    Missing { element: &'static str, part: &'static str },
    #[error("this <method> has no COMPLEXITY counter. Give a report that JaCoCo itself wrote: Kover's lacks it")]
    NoComplexity,
    #[error("{what} is {value:?}, which is not a number that it can have. Give the report as its tool wrote it")]
    Number { what: &'static str, value: String },
}

impl Cause {
    pub(super) fn damaged(error: impl fmt::Display) -> Self {
        Self::Damaged(excerpt(&error.to_string(), 200))
    }
}

/// The beginning of `text`, fit to be quoted in a message.
pub(super) fn excerpt(text: &str, length: usize) -> String {
    text.chars().take(length).collect()
}
