//! The `exclude` setting.

use crate::{facts::MethodFacts, glob::Glob, names};

/// One item of `exclude`: a class glob, and optionally a method glob after `#`. Or a method as reports show it.
#[derive(Clone, Debug)]
pub struct Exclude {
    pub(crate) item: String,
    class: Glob,
    method: Option<Glob>,
    /// Whether `class` may also be a label such as `Cart.total (getter)`.
    may_be_label: bool,
}

impl Exclude {
    pub(crate) fn new(item: &str) -> Result<Self, String> {
        let expected = "globs such as com.acme.dto.* or *#toString";
        let glob = |text: &str| match text {
            _ if text.is_empty() || (text.contains(['/', '#']) && !text.starts_with('~')) => Err(expected.to_owned()),
            _ => Glob::new(text).map_err(|error| format!("{expected} ({error})")),
        };
        let (class, method) = item.split_once('#').map_or((item, None), |(class, method)| (class, Some(method)));
        // `*Dto` must go on meaning classes, and not take in a method `toDto`.
        let last = item.split(" (").next().and_then(|name| name.rsplit_once('.')).map_or("", |(_, last)| last);
        let names_member = last.starts_with(char::is_lowercase) && !last.contains(['*', '?']);
        let may_be_label = method.is_none() && !item.starts_with('~') && (names_member || item.ends_with(')'));
        Ok(Self { item: item.to_owned(), class: glob(class)?, method: method.map(glob).transpose()?, may_be_label })
    }

    pub(crate) fn matches(&self, facts: &MethodFacts, label: &str) -> bool {
        let class = names::versioned(&facts.id.class).map_or(&*facts.id.class, |(_, plain)| plain);
        // The label whole, and without each of its remarks in turn.
        let labels = || label.match_indices(" (").map(|(at, _)| &label[..at]).chain([label]);
        let named = |glob: &Glob| {
            let member = |shown: &str| shown.rsplit_once('.').is_some_and(|(_, name)| glob.matches(name));
            glob.matches(&facts.id.name)
                || glob.matches(names::written(facts))
                || (facts.property.is_some() && labels().any(member))
        };
        let package = &class[..class.rfind('.').map_or(0, |at| at + 1)];
        let shown = |name: &str| self.class.matches(name) || self.class.matches(&format!("{package}{name}"));
        ((self.class.matches(class) || self.class.matches(&facts.id.class)) && self.method.as_ref().is_none_or(named))
            || (self.may_be_label && labels().any(shown))
    }
}
