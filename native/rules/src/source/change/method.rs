//! Holds one method's instructions against the marks of its source.

use std::collections::HashMap;

use super::{
    Outlines,
    align::align,
    file::File,
    marks::{Mark, Need, Role},
    opcodes::Family,
};
use crate::{
    facts::{MethodFacts, MethodFlag, Outline, Step},
    names,
    source::syntax::Node,
    text::Text,
};

pub(super) struct Method<'a> {
    pub file: &'a File<'a>,
    pub facts: &'a MethodFacts,
    pub outline: &'a Outline,
    /// All of the file.
    methods: &'a [&'a MethodFacts],
    outlines: &'a Outlines,
    /// Those that its author may have written, by group of lines. The last copy of a `finally` block stands for all.
    steps: HashMap<usize, Vec<&'a Step>>,
}

/// An instruction, and the one place that it can come from.
pub(super) struct Found<'a> {
    pub method: &'a Method<'a>,
    pub step: &'a Step,
    pub mark: Mark<'a>,
    /// The function or lambda that the method was compiled from.
    pub home: Node<'a>,
    /// The mark of the like instruction before it, if that is certain.
    pub before: Option<Mark<'a>>,
}

impl<'a> Method<'a> {
    pub fn new(
        file: &'a File<'a>,
        facts: &'a MethodFacts,
        methods: &'a [&'a MethodFacts],
        outlines: &'a Outlines,
    ) -> Option<Self> {
        let outline = outlines.get(&facts.id).filter(|_| !facts.is(MethodFlag::Bridge))?;
        let last: HashMap<_, _> = outline.steps.iter().filter_map(|it| Some((it.finally?, it.index))).collect();
        let mut steps: HashMap<_, Vec<_>> = HashMap::new();
        for step in outline.steps.iter().filter(|it| !it.ignored && !it.copied) {
            if step.finally.is_none_or(|block| last[&block] == step.index) {
                steps.entry(file.group(step.line)).or_default().push(step);
            }
        }
        Some(Self { file, facts, outline, methods, outlines, steps })
    }

    pub fn is_kotlin(&self) -> bool {
        self.file.syntax.kotlin
    }

    /// The step at that index, or the copy that stands for it.
    pub fn step(&self, index: u32) -> Option<&'a Step> {
        let at = self.outline.steps.binary_search_by_key(&index, |it| it.index).ok()?;
        self.copies(&self.outline.steps[at]).last().filter(|it| !it.ignored && !it.copied)
    }

    /// With `step` itself.
    pub fn copies(&self, step: &'a Step) -> impl Iterator<Item = &'a Step> {
        let all = if step.finally.is_some() { &self.outline.steps[..] } else { std::slice::from_ref(step) };
        all.iter().filter(|it| it.finally == step.finally)
    }

    /// The steps of the statements on that line.
    pub fn near(&self, line: u32) -> &[&'a Step] {
        self.steps.get(&self.file.group(line)).map_or(&[], Vec::as_slice)
    }

    /// Whether the line is an initialiser that other constructors hold too. A mutant changes only one of them.
    pub fn shares(&self, line: u32) -> bool {
        let id = &self.facts.id;
        let is_twin = |it: &&&MethodFacts| it.id.class == id.class && it.id.name == id.name && it.id != *id;
        let forwards = |it: &MethodFacts| it.id.descriptor.ends_with("DefaultConstructorMarker;)V");
        id.name == "<init>"
            && !forwards(self.facts)
            && self.methods.iter().filter(is_twin).any(|it| !forwards(it) && it.lines.contains(&line))
    }

    fn of_family(&self, line: u32, family: Family) -> Vec<&'a Step> {
        self.near(line).iter().copied().filter(|it| it.family(self.is_kotlin()) == Some(family)).collect()
    }

    /// As in `2nd of 3 conditions`, if its line has others like it.
    pub fn among(&self, step: &Step) -> Option<Text> {
        let family = step.family(self.is_kotlin())?;
        let mut like = self.of_family(step.line, family);
        like.retain(|it| it.line == step.line);
        let number = like.iter().position(|it| it.index == step.index).filter(|_| like.len() > 1)? + 1;
        let ending = match (number % 100, number % 10) {
            (11..=13, _) | (_, 0 | 4..) => "th",
            (_, last) => ["st", "nd", "rd"][last - 1],
        };
        let things = match family {
            Family::Jumps => "conditions".into(),
            Family::Arithmetic => "operators".into(),
            Family::Returns => "returns".into(),
            Family::Lambdas => "lambdas".into(),
            Family::Calls(name) => format!("calls of {name}"),
        };
        Some(format!("{number}{ending} of {} {things}", like.len()).into())
    }

    pub fn find(&'a self, step: &'a Step) -> Option<Found<'a>> {
        let family = step.family(self.is_kotlin())?;
        let steps = self.of_family(step.line, family);
        let at = steps.iter().position(|it| it.index == step.index)?;
        let within = |home| {
            let marks = self.marks(home, step.line, family);
            let ways = align(&marks, &steps)?;
            let only = |at: usize| Some(marks[*ways[at].first()?]).filter(|_| ways[at].len() == 1);
            Some(Found { method: self, step, mark: only(at)?, home, before: at.checked_sub(1).and_then(only) })
        };
        let mut found = self.homes(step.line).into_iter().map(within);
        let first = found.next()??;
        found.all(|other| other.is_some_and(|other| other.mark == first.mark)).then_some(first)
    }

    /// What the method may have been compiled from, of the code around that line.
    fn homes(&self, line: u32) -> Vec<Node<'a>> {
        let mut scopes: Vec<_> = self.file.marks(self.file.group(line)).iter().map(|it| it.node).collect();
        let mut homes = Vec::new();
        while let Some(node) = scopes.pop() {
            if let Some(scope) = self.file.scope(node).filter(|it| !homes.contains(it)) {
                homes.push(scope);
                scopes.extend(Some(scope).filter(|it| it.is_lambda() && self.is_kotlin()));
            }
        }
        let callees = self.callees(line);
        homes.retain(|&home| self.may_be(home));
        if homes.len() > 1 {
            match self.lambda_in_owner() {
                Some(lambda) => homes.retain(|&home| home == lambda),
                None => homes.retain(|&home| self.agrees(home, line, &callees)),
            }
        }
        let own = names::written(self.facts);
        let forwards = !callees.contains(&own) && self.calls(line, own) && !own.starts_with('<') && self.is_kotlin();
        if forwards || homes.iter().any(|&home| self.file.is_damaged(home)) { Vec::new() } else { homes }
    }

    fn callees(&self, line: u32) -> Vec<&'a str> {
        self.file.marks(self.file.group(line)).iter().filter_map(Mark::callee).collect()
    }

    fn may_be(&self, scope: Node) -> bool {
        let name = &*self.facts.id.name;
        let has_name = |function: Node| {
            let written = function.field("name").or(function.child("simple_identifier")).map_or("", Node::text);
            let renamed = function.child("modifiers").is_some_and(|it| it.text().contains("JvmName"));
            let stems = name.split('$').map(names::plain).chain([name]);
            renamed || stems.into_iter().any(|stem| stem == written.trim_matches('`'))
        };
        let is_lambda = name.starts_with("lambda$")
            || name.contains("$lambda")
            || (self.facts.owner.is_some() && !name.contains('$') && !name.starts_with('<'));
        match scope.kind() {
            _ if name.starts_with("access$") => false,
            _ if is_lambda || scope.is_lambda() => {
                is_lambda && scope.is_lambda() && self.facts.lines.iter().all(|line| scope.lines().contains(line))
            }
            "function_value_parameters" if !name.starts_with('<') => {
                name.ends_with("$default") && has_name(scope.parent())
            }
            "method_declaration" | "function_declaration" => !name.ends_with("$default") && has_name(scope),
            "getter" => !name.starts_with('<') && !self.facts.id.descriptor.ends_with(")V"),
            "setter" => !name.starts_with('<') && self.facts.id.descriptor.ends_with(")V"),
            _ => name.starts_with('<') || name == "constructor-impl",
        }
    }

    /// The instruction that makes a lambda names its method.
    fn lambda_in_owner(&self) -> Option<Node<'a>> {
        let owner = self.methods.iter().find(|it| Some(&it.id) == self.facts.owner.as_ref())?;
        // Owners come from class files, which could name each other.
        let outer: Vec<_> = self.methods.iter().copied().filter(|it| it.id != self.facts.id).collect();
        let owner = Method::new(self.file, owner, &outer, self.outlines)?;
        let makes =
            |it: &&Step| it.family(false) == Some(Family::Lambdas) && it.name.as_ref() == Some(&self.facts.id.name);
        let step = owner.step(owner.outline.steps.iter().find(makes)?.index)?;
        let lambda = owner.find(step)?.mark.node.at;
        self.file.syntax.node(lambda)
    }

    /// Whether `home` explains all instructions around that line.
    fn agrees(&self, home: Node<'a>, line: u32, callees: &[&str]) -> bool {
        let called = callees.iter().filter(|name| !self.is_kotlin() || self.calls(line, name));
        let mut families = called.map(|name| Family::Calls(name)).chain([Family::Jumps, Family::Arithmetic]);
        families.all(|family| align(&self.marks(home, line, family), &self.of_family(line, family)).is_some())
    }

    pub fn calls(&self, line: u32, name: &str) -> bool {
        self.near(line).iter().any(|it| it.family(self.is_kotlin()) == Some(Family::Calls(name)))
    }

    /// Whether a call of Kotlin's has left no call of its name. Constructors have a capital, and are never inlined.
    fn is_inlined(&self, call: Node) -> bool {
        let name = call.call().map(|it| it.name).filter(|name| !name.is_capitalized());
        self.is_kotlin() && name.is_some_and(|name| !self.calls(name.line(), name.text().trim_matches('`')))
    }

    /// The call that a lambda was inlined into.
    fn inlined_into(&self, lambda: Node<'a>) -> Option<Node<'a>> {
        let passing = ["annotated_lambda", "value_argument", "value_arguments", "call_suffix", "prefix_expression"];
        let call = lambda.ancestors().find(|it| !passing.contains(&it.kind())).filter(|_| lambda.is_lambda());
        call.filter(|&it| it.kind() == "call_expression" && self.is_inlined(it))
    }

    fn marks(&self, home: Node<'a>, line: u32, family: Family) -> Vec<Mark<'a>> {
        let mut marks = Vec::new();
        for &mark in self.file.marks(self.file.group(line)) {
            let mut scope = self.file.scope(mark.node);
            let own = scope == Some(home);
            while let Some(lambda) = scope.filter(|&it| it != home && self.inlined_into(it).is_some()) {
                scope = self.file.scope(lambda);
            }
            let counts = match mark.role {
                Role::Inlined | Role::Emptiness => self.is_inlined(mark.node),
                Role::Lambda => self.inlined_into(mark.node).is_none(),
                // Only a plain `return` leaves more than an inlined lambda.
                Role::Return => own || mark.node.parent().kind() == "jump_expression",
                _ => true,
            };
            let invokes = family == Family::Calls("invoke") && mark.role == Role::Call && self.is_inlined(mark.node);
            if scope == Some(home) && counts && mark.is_of(family) {
                marks.push(mark);
            } else if scope == Some(home) && invokes {
                marks.push(Mark { need: Need::Maybe, ..mark });
            }
        }
        // An inline function may run its lambdas in any order.
        let lambdas = |mark: &Mark<'a>| self.file.scope(mark.node).and_then(|it| Some((it, self.inlined_into(it)?)));
        let lambdas: Vec<_> = marks.iter().filter_map(lambdas).collect();
        let unordered = lambdas.windows(2).any(|pair| pair[0].0 != pair[1].0 && pair[0].1 == pair[1].1);
        if unordered { Vec::new() } else { marks }
    }
}
