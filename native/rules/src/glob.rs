//! PIT's globs: `*`, `?`, `**.` for any packages, and `~` before a regular expression.

use regex_lite::Regex;

#[derive(Clone, Debug)]
pub(crate) struct Glob(Regex);

impl Glob {
    pub(crate) fn new(glob: &str) -> Result<Self, regex_lite::Error> {
        let pattern = match glob.strip_prefix('~') {
            Some(regex) => regex.to_owned(),
            None => regex_lite::escape(glob).replace(r"\*\*\.", r"(?:.*\.)?").replace(r"\*", ".*").replace(r"\?", "."),
        };
        Regex::new(&format!("^(?:{pattern})$")).map(Self)
    }

    pub(crate) fn matches(&self, name: &str) -> bool {
        self.0.is_match(name)
    }
}
