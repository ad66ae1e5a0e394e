//! The baseline as text: JSON with one sorted entry on each line.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Baseline, Entry, Key};
use crate::{
    policy::Policy,
    report::Recorded,
    settings::{Counting, Kotlin, Lambdas, Measure},
    text::Text,
};

const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BaselineError {
    #[error(
        "line {line} is a merge-conflict marker. Keep the entries of both sides, remove the markers, and record the baseline again to tighten it."
    )]
    Conflict { line: usize },
    #[error(
        "line {line} is damaged: {cause}. Restore the file from version control, or delete it and record a new baseline."
    )]
    Damaged { line: usize, cause: String },
    #[error("it has format version {0}, and this mutcrap reads version {VERSION}. Use a newer mutcrap.")]
    Version(u32),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    schema_version: u32,
}

#[derive(Deserialize)]
struct Document {
    measure: Option<Measure>,
    policy: Policy,
    kotlin: Kotlin,
    lambdas: Lambdas,
    entries: Vec<Checked>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    module: Text,
    class: String,
    name: String,
    descriptor: String,
    complexity: u32,
    detected: u32,
    counted: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unseen: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Text>,
}

struct Checked(Entry);

/// Checks an entry while the parser is still on its line. `try_from` would blame the line after it.
impl<'de> Deserialize<'de> for Checked {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Checking;
        impl<'de> de::Visitor<'de> for Checking {
            type Value = Checked;
            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("an entry")
            }
            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Checked, A::Error> {
                let Line { module, class, name, descriptor, complexity, detected, counted, unseen, shape } =
                    Line::deserialize(de::value::MapAccessDeserializer::new(map))?;
                if complexity == 0 || detected > counted {
                    return Err(de::Error::custom(format!(
                        "{class}.{name} cannot have complexity {complexity} and {detected} of {counted} mutants detected"
                    )));
                }
                let recorded = Recorded { complexity, detected, counted, unseen };
                Ok(Checked(Entry { key: Key { module, class, name, descriptor }, recorded, shape }))
            }
        }
        deserializer.deserialize_map(Checking)
    }
}

impl Baseline {
    pub fn parse(text: &str) -> Result<Self, BaselineError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let is_marker = |line: &str| ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].iter().any(|it| line.starts_with(it));
        if let Some(position) = text.lines().position(is_marker) {
            return Err(BaselineError::Conflict { line: position + 1 });
        }
        let damaged = |error: serde_json::Error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned();
            BaselineError::Damaged { line: error.line().max(1), cause }
        };
        let Header { schema_version } = serde_json::from_str(text).map_err(damaged)?;
        if schema_version != VERSION {
            return Err(BaselineError::Version(schema_version));
        }
        let Document { measure, policy, kotlin, lambdas, entries } = serde_json::from_str(text).map_err(damaged)?;
        let mut entries: Vec<_> = entries.into_iter().map(|Checked(entry)| entry).collect();
        entries.sort();
        Ok(Self { measure, counting: Counting { policy, kotlin, lambdas }, entries })
    }

    pub fn to_text(&self) -> String {
        fn json(value: impl Serialize) -> String {
            serde_json::to_string(&value).expect("strings and numbers always serialise")
        }
        let line = |entry: &Entry| {
            let Key { module, class, name, descriptor } = entry.key.clone();
            let Recorded { complexity, detected, counted, unseen } = entry.recorded;
            let shape = entry.shape.clone();
            format!(
                "\n    {}",
                json(Line { module, class, name, descriptor, complexity, detected, counted, unseen, shape })
            )
        };
        let Counting { policy, kotlin, lambdas } = self.counting;
        format!(
            "{{\n  \"schemaVersion\": {VERSION},{}\n  \"policy\": {},\n  \"kotlin\": {},\n  \"lambdas\": {},\n  \"entries\": [{}\n  ]\n}}\n",
            self.measure.map(|measure| format!("\n  \"measure\": {},", json(measure))).unwrap_or_default(),
            json(policy),
            json(kotlin),
            json(lambdas),
            self.entries.iter().map(line).collect::<Vec<_>>().join(","),
        )
    }
}
