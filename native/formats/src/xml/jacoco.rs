//! JaCoCo's XML report, of which only the classes, their methods' complexity and the lines with code are read.

use std::{collections::HashMap, io::Read, sync::Arc};

use mutcrap_rules::Text;

use super::{
    Cause, Kind, XmlError,
    document::{self, Tag, Visitor, number},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The binary name with dots.
    pub name: Text,
    /// The innermost group around it. An aggregate report has one for each module.
    pub group: Option<Text>,
    /// The name of the source file, without folders.
    pub source_file: Option<Text>,
    /// The lines of that file which have code that JaCoCo did not filter, ascending.
    pub code_lines: Option<Arc<[u32]>>,
    /// Sorted.
    pub methods: Vec<Method>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Method {
    pub name: Text,
    pub descriptor: Text,
    /// The first line of its code.
    pub line: Option<u32>,
    pub complexity: u32,
}

pub fn read(source: impl Read) -> Result<Vec<Class>, XmlError> {
    let mut report = Report::default();
    document::walk(source, &mut report)?;
    Ok(report.classes)
}

#[derive(Default)]
struct Report {
    classes: Vec<Class>,
    /// Where the current package begins among `classes`.
    package_start: usize,
    code_lines: HashMap<Text, Arc<[u32]>>,
    groups: Vec<Text>,
    class: Option<Class>,
    method: Option<Method>,
    source_file: Option<(Text, Vec<u32>)>,
}

impl Visitor for Report {
    const KIND: Kind = Kind::Jacoco;

    fn open(&mut self, _depth: usize, tag: &Tag) -> Result<(), Cause> {
        match (tag.name(), &mut self.method, &mut self.source_file) {
            ("counter", Some(method), _) if tag.required("counter", "type")? == "COMPLEXITY" => {
                // A class file cannot hold more branches than fit in 16 bits.
                let count = |part| number::<u16>("the complexity", &tag.required("counter", part)?).map(u32::from);
                method.complexity = count("missed")? + count("covered")?;
            }
            ("line", _, Some((_, lines))) => lines.push(number("the line", &tag.required("line", "nr")?)?),
            ("method", None, _) if self.class.is_some() => {
                let line = tag.attribute("line")?.map(|line| number::<i32>("the line", &line)).transpose()?;
                self.method = Some(Method {
                    name: (*tag.required("method", "name")?).into(),
                    descriptor: (*tag.required("method", "desc")?).into(),
                    line: line.and_then(|line| line.try_into().ok()),
                    complexity: 0,
                });
            }
            ("class", ..) if self.class.is_none() => {
                self.class = Some(Class {
                    name: tag.required("class", "name")?.replace('/', ".").into(),
                    group: self.groups.last().cloned(),
                    source_file: tag.attribute("sourcefilename")?.map(|name| (*name).into()),
                    ..Class::default()
                });
            }
            (name @ ("class" | "method"), ..) => return Err(Cause::damaged(format!("a <{name}> is out of place"))),
            ("sourcefile", ..) => self.source_file = Some(((*tag.required("sourcefile", "name")?).into(), Vec::new())),
            ("group", ..) => self.groups.push((*tag.attribute("name")?.unwrap_or_default()).into()),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, _depth: usize, name: &str, _text: &str) -> Result<(), Cause> {
        match name {
            "method" => {
                if let (Some(method), Some(class)) = (self.method.take(), &mut self.class) {
                    if method.complexity == 0 {
                        return Err(Cause::NoComplexity);
                    }
                    class.methods.push(method);
                }
            }
            "class" => {
                if let Some(mut class) = self.class.take() {
                    class.methods.sort();
                    self.classes.push(class);
                }
            }
            "sourcefile" => {
                if let Some((name, mut lines)) = self.source_file.take().filter(|(_, lines)| !lines.is_empty()) {
                    lines.sort_unstable();
                    self.code_lines.insert(name, lines.into());
                }
            }
            "package" => {
                let code_lines = std::mem::take(&mut self.code_lines);
                for class in &mut self.classes[self.package_start..] {
                    class.code_lines = class.source_file.as_ref().and_then(|name| code_lines.get(name)).cloned();
                }
                self.package_start = self.classes.len();
            }
            "group" => drop(self.groups.pop()),
            _ => {}
        }
        Ok(())
    }
}
