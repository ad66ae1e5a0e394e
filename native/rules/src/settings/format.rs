//! The reports that an analysis writes.

use super::table;

/// The name under which `formats` can ask for the report that is always written.
pub(super) const JSON: &str = "json";

/// The name of the report that is always written.
pub fn json_report_file() -> &'static str {
    table::report_file(JSON)
}

/// A report beside `report.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Html,
    Markdown,
    Sarif,
    Gitlab,
    Junit,
    Codecharta,
    Stryker,
}

impl Format {
    pub const ALL: [(&str, Self); 7] = [
        ("html", Self::Html),
        ("markdown", Self::Markdown),
        ("sarif", Self::Sarif),
        ("gitlab", Self::Gitlab),
        ("junit", Self::Junit),
        ("codecharta", Self::Codecharta),
        ("stryker", Self::Stryker),
    ];

    pub fn file_name(self) -> &'static str {
        let (name, _) = Self::ALL.into_iter().find(|(_, format)| *format == self).expect("ALL lists every format");
        table::report_file(name)
    }
}
