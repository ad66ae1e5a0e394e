//! `report.json` and its JSON Schema.

use std::io::{self, Read, Write};

use mutcrap_rules::report::{Report, SCHEMA_VERSION, ShardFacts};
use serde::Deserialize;

pub const FILE_NAME: &str = "report.json";

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    out.write_all(b"\n")
}

/// The text of `docs/report.schema.json`.
pub fn schema() -> String {
    let schema = schemars::generate::SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<Report>();
    format!("{:#}\n", schema.to_value())
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is not a whole report.json of mutcrap: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("it has schema version {0}, and this mutcrap reads version {SCHEMA_VERSION}. Use a newer mutcrap")]
    Version(u32),
}

/// The raw facts in a report: empty unless it is a shard's.
pub fn read_shard(mut input: impl Read) -> Result<ShardFacts, ReadError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Header {
        schema_version: u32,
    }
    #[derive(Deserialize)]
    struct Stored {
        #[serde(default)]
        facts: ShardFacts,
    }
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(serde_json::Error::io)?;
    // The version comes first: another version's facts would look like damage.
    match serde_json::from_slice(&bytes)? {
        Header { schema_version: SCHEMA_VERSION } => Ok(serde_json::from_slice::<Stored>(&bytes)?.facts),
        Header { schema_version } => Err(ReadError::Version(schema_version)),
    }
}
