//! Whether PIT and JaCoCo saw the same class. Neither report has a checksum, and JaCoCo's leaves out the methods
//! that it filters without saying so, so a missing method must be told from a generated one.

use std::{cell::LazyCell, collections::HashSet};

use mutcrap_formats::xml::jacoco::{Class, Method};
use mutcrap_rules::facts::{MethodId, MethodRun};

use super::{owners::owner_name, reading::overloads};

pub fn find<'a>(class: &'a Class, id: &MethodId) -> Option<&'a Method> {
    overloads(class, &id.name).iter().find(|method| method.descriptor == id.descriptor)
}

/// Says how `class` differs from the one that PIT `mutated`, if it does. `source` reads its source file.
pub fn difference(class: &Class, mutated: &[&MethodRun], source: impl FnOnce() -> Option<String>) -> Option<String> {
    let comparison = Comparison::new(class, mutated);
    let generates =
        LazyCell::new(|| source().is_some_and(|text| text.contains("lombok") || text.contains("Generated")));
    mutated.iter().find_map(|method| {
        let id = &method.facts.id;
        let lines: Vec<_> = method.mutants.iter().map(|it| it.mutation.line).filter(|&line| line > 0).collect();
        match find(class, id) {
            Some(listed) => comparison
                .stray_line(listed, &lines)
                .map(|line| format!("PIT has line {line} in {}, which JaCoCo has elsewhere", id.name)),
            None if comparison.has_other_signature(id) => Some(format!("{} has another signature", id.name)),
            None if comparison.could_be_filtered(&lines, || *generates) => None,
            None => Some(format!("JaCoCo has no method {}", id.name)),
        }
    })
}

/// Whether a method's lines are one stretch that no other method of its class begins in.
fn is_plain(method: &Method) -> bool {
    !method.name.starts_with('<') && !method.name.contains('$') && owner_name(&method.name).is_none()
}

struct Comparison<'a> {
    class: &'a Class,
    mutated: HashSet<(&'a str, &'a str)>,
    /// The lines with code, if lines can be compared: other compilers than Java's copy and invent them.
    code_lines: Option<&'a [u32]>,
    /// The plain methods by their first line.
    starts: Vec<(u32, &'a Method)>,
}

impl<'a> Comparison<'a> {
    fn new(class: &'a Class, mutated: &[&'a MethodRun]) -> Self {
        let java = class.source_file.as_ref().is_some_and(|file| file.ends_with(".java"));
        let plain = class.methods.iter().filter(|method| is_plain(method));
        let mut starts: Vec<_> = plain.filter_map(|method| Some((method.line?, method))).collect();
        starts.sort();
        Self {
            class,
            mutated: mutated.iter().map(|it| (&*it.facts.id.name, &*it.facts.id.descriptor)).collect(),
            code_lines: class.code_lines.as_deref().filter(|_| java),
            starts,
        }
    }

    fn is_mutated(&self, method: &Method) -> bool {
        self.mutated.contains(&(&*method.name, &*method.descriptor))
    }

    /// How many plain methods begin at or before `line`.
    fn begun(&self, line: u32) -> usize {
        self.starts.partition_point(|&(start, _)| start <= line)
    }

    /// A mutant's line before its method begins, or after the next one has.
    fn stray_line(&self, method: &Method, lines: &[u32]) -> Option<u32> {
        let start = method.line.filter(|_| self.code_lines.is_some() && is_plain(method))?;
        let next = self.starts.get(self.begun(start)).map_or(u32::MAX, |&(next, _)| next);
        lines.iter().copied().find(|line| !(start..=next).contains(line))
    }

    /// Each report has the name with a descriptor that the other lacks. Compilers overload the exempt names.
    fn has_other_signature(&self, id: &MethodId) -> bool {
        !["<init>", "invoke", "create"].contains(&&*id.name)
            && overloads(self.class, &id.name).iter().any(|other| !self.is_mutated(other))
    }

    /// Whether a method that JaCoCo does not list, with mutants on `lines`, looks like one that it filters.
    fn could_be_filtered(&self, lines: &[u32], source_generates: impl Fn() -> bool) -> bool {
        let (Some(code_lines), [first, others @ ..]) = (self.code_lines, lines) else { return true };
        // The members of records and enums, bridges and Lombok's methods sit on the declaration of a type or field.
        let begins_constructor = || overloads(self.class, "<init>").iter().any(|it| it.line == Some(*first));
        let on_declaration =
            others.iter().all(|line| line == first) && (self.begun(*first) == 0 || begins_constructor());
        let in_renamed_method = |&line: &u32| {
            code_lines.binary_search(&line).is_ok()
                && self.starts[..self.begun(line)].last().is_some_and(|(_, method)| !self.is_mutated(method))
        };
        self.class.methods.is_empty() || on_declaration || (!lines.iter().any(in_renamed_method) && source_generates())
    }
}
