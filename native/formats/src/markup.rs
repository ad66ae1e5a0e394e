//! Text within XML and HTML.

use std::fmt::{self, Write};

/// Displays as text in an element or a double-quoted attribute. What XML 1.0 cannot hold is shown as an escape.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\n' | '\t' => f.write_char(c),
            _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => write!(f, "{}", c.escape_default()),
            _ => f.write_char(c),
        })
    }
}
