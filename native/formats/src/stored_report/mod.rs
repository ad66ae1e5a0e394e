//! Reads a `report.json` back, for a merge. It is streamed, because it can take gigabytes.

mod migration;

use std::{
    fmt,
    io::{BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use mutcrap_rules::{
    report::{SCHEMA_VERSION, ShardFacts},
    shard::Shard,
};
use serde::{
    Deserialize, Deserializer,
    de::{self, IgnoredAny, MapAccess, Visitor},
};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(std::io::Error),
    #[error("it is not a whole report.json of mutcrap: {0}")]
    Damaged(serde_json::Error),
    #[error("it has schema version {0}, and this mutcrap reads version {SCHEMA_VERSION}. Use a newer mutcrap")]
    Version(u32),
}

/// What a file is, as far as its beginning tells. It may still be damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A shard's report, with its part if it names one.
    Shard(Option<Shard>),
    /// A report of mutcrap that holds a verdict.
    Verdict,
    Other,
}

pub fn kind(input: impl Read) -> Kind {
    let mut seen = Seen::default();
    // Reading stops with an error as soon as the kind is known.
    _ = read(input, Goal::Kind, &mut seen);
    match seen {
        Seen { version: Some(_), shard, has_facts, .. } if shard.is_some() || has_facts => Kind::Shard(shard),
        Seen { by_mutcrap: true, .. } => Kind::Verdict,
        _ => Kind::Other,
    }
}

/// The raw facts in a report: empty unless it is a shard's.
pub fn facts(input: impl Read) -> Result<ShardFacts, ReadError> {
    let mut seen = Seen::default();
    let result = read(input, Goal::Facts, &mut seen);
    // Another version's facts would look like damage.
    match (seen.version, result) {
        (Some(version), _) if version != SCHEMA_VERSION => Err(ReadError::Version(version)),
        (_, Err(error)) if error.is_io() => Err(ReadError::Io(error.into())),
        (_, Err(error)) => Err(ReadError::Damaged(error)),
        (None, Ok(())) => Err(ReadError::Damaged(de::Error::missing_field("schemaVersion"))),
        (Some(_), Ok(())) => {
            seen.facts.runs.iter_mut().for_each(migration::add_callees);
            Ok(seen.facts)
        }
    }
}

fn read(input: impl Read, goal: Goal, seen: &mut Seen) -> serde_json::Result<()> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut json = serde_json::Deserializer::from_reader(BufReader::with_capacity(1 << 16, text));
    json.deserialize_map(Reading { goal, seen })?;
    json.end()
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Kind,
    Facts,
}

/// What was read of a report, also if the rest of it is damaged.
#[derive(Default)]
struct Seen {
    version: Option<u32>,
    by_mutcrap: bool,
    has_scope: bool,
    shard: Option<Shard>,
    has_facts: bool,
    facts: ShardFacts,
}

struct Reading<'a> {
    goal: Goal,
    seen: &'a mut Seen,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "camelCase")]
enum Field {
    SchemaVersion,
    Versions,
    Scope,
    Facts,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Versions {
    mutcrap: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Scope {
    shard: Option<Shard>,
}

impl<'de> Visitor<'de> for Reading<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a report")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { goal, seen } = self;
        while let Some(field) = map.next_key()? {
            seen.has_facts |= matches!(field, Field::Facts);
            match (field, goal) {
                (Field::SchemaVersion, _) => seen.version = Some(map.next_value()?),
                (Field::Facts, Goal::Facts) => seen.facts = map.next_value()?,
                (Field::Versions, Goal::Kind) => seen.by_mutcrap = map.next_value::<Versions>()?.mutcrap.is_some(),
                (Field::Scope, Goal::Kind) => (seen.shard, seen.has_scope) = (map.next_value::<Scope>()?.shard, true),
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
            if seen.version.is_some() && seen.by_mutcrap && seen.has_scope {
                return Err(de::Error::custom("its kind is known"));
            }
        }
        Ok(())
    }
}
