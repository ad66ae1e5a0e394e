//! The `exclude` setting.

use crate::{facts::MethodFacts, glob::Glob, names};

/// One item of `exclude`: a class glob, and optionally a method glob after `#`.
#[derive(Clone, Debug)]
pub struct Exclude {
    class: Glob,
    method: Option<Glob>,
}

impl Exclude {
    pub(crate) fn new(item: &str) -> Result<Self, String> {
        let expected = "globs such as com.acme.dto.* or *#toString";
        let glob = |text: &str| match text {
            _ if text.is_empty() || (text.contains(['/', '#']) && !text.starts_with('~')) => Err(expected.to_owned()),
            _ => Glob::new(text).map_err(|error| format!("{expected} ({error})")),
        };
        let (class, method) = item.split_once('#').map_or((item, None), |(class, method)| (class, Some(method)));
        Ok(Self { class: glob(class)?, method: method.map(glob).transpose()? })
    }

    pub(crate) fn matches(&self, facts: &MethodFacts) -> bool {
        let named = |glob: &Glob| glob.matches(&facts.id.name) || glob.matches(names::written(facts));
        self.class.matches(&facts.id.class) && self.method.as_ref().is_none_or(named)
    }
}
