//! Which methods an edit of a production source file can affect.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::{
    Change,
    members::{Kind, Member, members},
};
use crate::{facts::MethodFacts, source};

/// One version of the file.
struct Version<'a> {
    lines: Vec<&'a str>,
    members: Vec<Member<'a>>,
    /// The lines of the suppression comments, by the line that they aim at.
    suppressions: HashMap<usize, Vec<usize>>,
}

impl<'a> Version<'a> {
    fn of(path: &str, text: &'a str) -> Option<Self> {
        let members = members(path, text)?;
        let mut suppressions: HashMap<_, Vec<_>> = HashMap::new();
        for found in source::suppressions(path, text) {
            suppressions.entry(found.target as usize - 1).or_default().push(found.line as usize - 1);
        }
        Some(Self { lines: source::lines(text).collect(), members, suppressions })
    }

    /// What must be the same for a member to be unchanged. Its place among its neighbours is no part of that.
    fn identity(&self, member: &Member) -> Vec<&'a str> {
        let above = self.suppressions.get(&member.lines.start).into_iter().flatten().copied();
        let lines = member.within.iter().flat_map(Range::clone).chain(above).chain(member.lines.clone());
        lines.map(|at| self.lines[at]).collect()
    }

    fn missing_from(&self, other: &Self) -> Vec<&Member<'a>> {
        let others: HashSet<_> = other.members.iter().map(|member| other.identity(member)).collect();
        self.members.iter().filter(|member| !others.contains(&self.identity(member))).collect()
    }

    /// The members that mention one of `names`, or a field that does.
    fn users(&self, mut names: Vec<&'a str>) -> Vec<&Member<'a>> {
        let (mut users, mut rest): (Vec<&Member>, Vec<&Member>) = (Vec::new(), self.members.iter().collect());
        while let Some(name) = names.pop() {
            for user in rest.extract_if(.., |member| member.words.contains(name)) {
                if let Kind::Names(more) = &user.kind {
                    names.extend(more);
                }
                users.push(user);
            }
        }
        users
    }
}

fn holds(member: &Member, method: &MethodFacts) -> bool {
    method.lines.iter().any(|&line| member.lines.contains(&(line as usize).wrapping_sub(1)))
}

/// Those of the file's `methods` that changed, or that use a changed field or import; all of them if in doubt.
pub(super) fn touches<'a>(change: &Change, methods: &[&'a MethodFacts]) -> Vec<&'a MethodFacts> {
    traced(change, methods).unwrap_or_else(|| methods.to_vec())
}

fn traced<'a>(change: &Change, methods: &[&'a MethodFacts]) -> Option<Vec<&'a MethodFacts>> {
    let old = Version::of(&change.path, change.old.as_deref()?)?;
    let new = Version::of(&change.path, change.new.as_deref()?)?;
    let mut changed = new.missing_from(&old);
    let untraceable = |member: &&Member| match member.kind {
        Kind::Package => true,
        Kind::Body => !methods.iter().any(|method| holds(member, method)),
        _ => false,
    };
    if changed.iter().any(untraceable) {
        return None;
    }
    let (mut names, mut initialisers) = (Vec::new(), false);
    for member in old.missing_from(&new) {
        match &member.kind {
            Kind::Package => return None,
            Kind::Names(declared) => names.extend(declared),
            Kind::Initialiser => initialisers = true,
            Kind::Body | Kind::Other => {}
        }
    }
    changed.extend(new.users(names));
    // A lambda's plumbing has no lines either, and goes where its owner does.
    let ids: HashSet<_> = methods.iter().map(|method| &method.id).collect();
    let unplaced =
        |it: &MethodFacts| it.lines.is_empty() && !it.owner.as_ref().is_some_and(|owner| ids.contains(owner));
    // Kotlin names a class after the file, and the baseline goes by that class.
    let of_file = |it: &MethodFacts| it.id.class.split('$').next().is_some_and(|class| class.ends_with("Kt"));
    let touched = |method: &&MethodFacts| {
        (initialisers && method.id.name.starts_with('<'))
            || (unplaced(method) && !changed.is_empty())
            || (change.renamed && of_file(method))
            || changed.iter().any(|member| holds(member, method))
    };
    Some(methods.iter().copied().filter(touched).collect())
}
