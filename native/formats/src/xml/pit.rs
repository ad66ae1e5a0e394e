//! PIT's `mutations.xml`, in all the forms that it has had.

use std::io::Read;

use mutcrap_rules::{
    Text,
    facts::{MethodId, Mutation, Status},
};

use super::{
    Cause, Kind, XmlError,
    document::{self, Tag, Visitor, number},
};

/// One `<mutation>`.
#[derive(Debug, PartialEq)]
pub struct Reported {
    /// Its descriptor is empty in reports from before 2014.
    pub method: MethodId,
    /// The name of the source file, without folders. Empty if not given.
    pub source_file: Text,
    pub mutation: Mutation,
    pub status: Status,
}

#[derive(Debug, PartialEq)]
pub enum Item {
    Mutant(Reported),
    /// The end of a `<mutations>` element, and so of one run.
    RunEnd,
}

/// Hands `each` the items of a report as they are read. They are a whole report only if this succeeds.
pub fn read(source: impl Read, each: impl FnMut(Item)) -> Result<(), XmlError> {
    document::walk(source, &mut Mutations { each, open_runs: 0, mutant_depth: None, fields: Fields::default() })
}

struct Mutations<F> {
    each: F,
    open_runs: usize,
    mutant_depth: Option<usize>,
    fields: Fields,
}

/// A text that neighbouring mutants often share, so that comparing is cheaper than interning it again.
#[derive(Default)]
struct Field {
    text: Text,
    given: bool,
}

impl Field {
    fn set(&mut self, text: &str) {
        let text = text.trim_ascii();
        if self.text != text {
            self.text = text.into();
        }
        self.given = !text.is_empty();
    }

    fn take(&mut self) -> Option<Text> {
        std::mem::take(&mut self.given).then(|| self.text.clone())
    }
}

#[derive(Default)]
struct Fields {
    status: Field,
    source_file: Field,
    class: Field,
    name: Field,
    descriptor: Field,
    mutator: Field,
    description: Field,
    line: u32,
    indexes: Vec<u32>,
}

impl Fields {
    fn take(&mut self) -> Result<Reported, Cause> {
        let missing = |part| Cause::Missing { element: "mutation", part };
        let method = MethodId {
            class: self.class.take().ok_or_else(|| missing("<mutatedClass>"))?,
            name: self.name.take().ok_or_else(|| missing("<mutatedMethod>"))?,
            descriptor: self.descriptor.take().unwrap_or_default(),
        };
        let mut mutation = Mutation {
            mutator: self.mutator.take().ok_or_else(|| missing("<mutator>"))?,
            indexes: std::mem::take(&mut self.indexes),
            line: std::mem::take(&mut self.line),
            description: self.description.take().unwrap_or_default(),
            site: None,
        };
        if mutation.indexes.is_empty() {
            return Err(missing("<index>"));
        }
        if mutation.description.is_empty() {
            mutation.description = mutation.mutator_name().into();
        }
        let status = self.status.take().ok_or_else(|| missing("status"))?.into();
        Ok(Reported { method, source_file: self.source_file.take().unwrap_or_default(), mutation, status })
    }
}

impl<F: FnMut(Item)> Visitor for Mutations<F> {
    const KIND: Kind = Kind::Pit;

    fn open(&mut self, depth: usize, tag: &Tag) -> Result<(), Cause> {
        match (tag.name(), self.mutant_depth) {
            ("mutations", None) => self.open_runs += 1,
            ("mutation", None) if self.open_runs > 0 => {
                self.mutant_depth = Some(depth);
                self.fields.status.set(&tag.attribute("status")?.unwrap_or_default());
            }
            // Skipping either would lose a mutant.
            ("mutation", None) => return Err(Cause::Missing { element: "mutation", part: "<mutations> around it" }),
            ("mutation" | "mutations", Some(_)) => return Err(Cause::CutOff("mutation".to_owned())),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, depth: usize, name: &str, text: &str) -> Result<(), Cause> {
        let fields = &mut self.fields;
        match (self.mutant_depth.map(|outer| depth - outer), name) {
            (Some(0), _) => {
                self.mutant_depth = None;
                (self.each)(Item::Mutant(fields.take()?));
            }
            (Some(1), "sourceFile") => fields.source_file.set(text),
            (Some(1), "mutatedClass") => fields.class.set(text),
            (Some(1), "mutatedMethod") => fields.name.set(text),
            (Some(1), "methodDescription") => fields.descriptor.set(text),
            (Some(1), "mutator") => fields.mutator.set(text),
            (Some(1), "description") => fields.description.set(text),
            // Code without debug information has line 0 or -1.
            (Some(1), "lineNumber") => fields.line = number::<i32>("<lineNumber>", text)?.try_into().unwrap_or(0),
            (Some(1 | 2), "index") => fields.indexes.push(number("<index>", text)?),
            (None, "mutations") => {
                self.open_runs -= 1;
                (self.each)(Item::RunEnd);
            }
            _ => {}
        }
        Ok(())
    }
}
