//! Reads `// mutcrap:ignore Math, Increments -- reason`.

use super::lexer::{Line, lex};
use crate::{facts::Suppression, text::Text};

const MARKER: &str = "mutcrap:ignore";

pub fn may_suppress(text: &str) -> bool {
    text.contains(MARKER)
}

pub(crate) fn suppressions(file: &str, text: &str) -> Vec<Suppression> {
    if !may_suppress(text) {
        return Vec::new();
    }
    let lines = lex(file, text);
    let parse = |(position, line): (usize, &Line)| {
        let rest = line.comment.as_deref()?.trim_start().strip_prefix(MARKER)?;
        if rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        let (names, reason) = rest.split_once("--").unwrap_or((rest, ""));
        // Comments that stand alone can be stacked above one line.
        let comment_only = |line: &&Line| line.code.is_empty() && line.comment.is_some();
        let below = lines[position..].iter().take_while(comment_only).count();
        Some(Suppression {
            line: position as u32 + 1,
            target: (position + below) as u32 + 1,
            mutators: names.split([',', ' ', '\t']).filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            reason: Some(reason.trim()).filter(|reason| !reason.is_empty()).map(Text::from),
        })
    };
    lines.iter().enumerate().filter_map(parse).collect()
}
