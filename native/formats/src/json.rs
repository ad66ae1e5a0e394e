//! `report.json` and its JSON Schema.

use std::io::{self, Write};

use mutcrap_rules::report::Report;

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, report)?;
    out.write_all(b"\n")
}

/// The text of `docs/report.schema.json`.
pub fn schema() -> String {
    let schema = schemars::generate::SchemaSettings::draft2020_12().into_generator().into_root_schema_for::<Report>();
    format!("{:#}\n", schema.to_value())
}
