//! Builds facts tersely. The engine's tests share this file, and neither side uses all of it.
#![allow(dead_code)]

use mutcrap_rules::{
    Config,
    aggregate::Aggregator,
    evaluate,
    facts::{MethodFacts, MethodFlag, MethodId, MethodRun, Mutant, Mutation, Origin, Outcome, Run, Site, WhyNotRun},
    kill::{Evidence, Thrown},
    layout::{Code, Layout, SourceSet},
    plan::{Candidate, Decision, Plan},
    report::{Method, Report},
    settings::{RawSettings, Settings},
};

pub const FILE: &str = "src/main/java/shop/Cart.java";
pub const ASSERTION_ERROR: &str = "java.lang.AssertionError";

/// A throwable of these types, thrown by test code.
pub fn thrown(types: &[&str]) -> Thrown {
    Thrown { types: types.iter().map(|&it| it.into()).collect(), thrower: "shop.CartTest".into(), in_production: false }
}

/// PIT's result for a letter: killed by an `A`ssertion or an `E`xception, `K`illed for no recorded reason, `T`imed out,
/// out of `M`emory, `S`urvived, `N`o coverage, non-`V`iable, e`Q`uivalent, `R`un error, `P`ending, `G`oing, and `?`.
pub fn evidence(letter: char) -> Evidence {
    let status = match letter {
        'A' | 'E' | 'K' => "KILLED",
        'T' => "TIMED_OUT",
        'M' => "MEMORY_ERROR",
        'S' => "SURVIVED",
        'N' => "NO_COVERAGE",
        'V' => "NON_VIABLE",
        'Q' => "EQUIVALENT",
        'R' => "RUN_ERROR",
        'P' => "NOT_STARTED",
        'G' => "STARTED",
        '?' => "FROM_THE_FUTURE",
        _ => panic!("no result is called {letter}"),
    };
    let failures = match letter {
        'A' => vec![vec![thrown(&[ASSERTION_ERROR])]],
        'E' => vec![vec![thrown(&["java.lang.NullPointerException"])]],
        _ => Vec::new(),
    };
    Evidence { failures, ..Evidence::of_status(status.into()) }
}

/// As [`evidence`], and `F` for a mutant that `fast` skipped, `C` for a contradicted one.
pub fn outcome(letter: char) -> Outcome {
    match letter {
        'F' => Outcome::NotRun(WhyNotRun::Fast),
        'C' => Outcome::Contradicted,
        _ => evidence(letter).outcome(),
    }
}

pub fn mutator(name: &str) -> String {
    format!("org.pitest.mutationtest.engine.gregor.mutators.{name}Mutator")
}

pub fn mutant(index: u32, line: u32, letter: char) -> Mutant {
    let description = "Replaced integer addition with subtraction".into();
    let mutation = Mutation { mutator: mutator("Math").into(), indexes: vec![index], line, description, site: None };
    Mutant::new(mutation, outcome(letter))
}

/// An integer addition in Kotlin, the `ordinal`th on its line.
pub fn site(ordinal: u32) -> Site {
    Site { opcode: 96, ordinal, ..Site::default() }
}

/// The same, copied from that `line` of a `class` of the project.
pub fn copy_of(class: &str, line: u32, ordinal: u32) -> Site {
    Site { origin: Some(Origin { class: class.into(), line, project: true }), ..site(ordinal) }
}

#[derive(Clone, Debug)]
pub struct Draft(pub MethodRun);

/// A method of `shop.Cart` on lines 10 to 14, with a mutant on line 10 for each letter.
pub fn method(name: &str, complexity: u32, letters: &str) -> Draft {
    let facts = MethodFacts {
        module: ".".into(),
        id: MethodId { class: "shop.Cart".into(), name: name.into(), descriptor: "()I".into() },
        file: Some(FILE.into()),
        complexity: Some(complexity),
        ..MethodFacts::default()
    };
    let mutants = (0..).zip(letters.chars()).map(|(index, letter)| mutant(index, 0, letter)).collect();
    Draft(MethodRun { facts, mutants }).at(10)
}

impl Draft {
    pub fn edit(mut self, change: impl FnOnce(&mut MethodFacts)) -> Self {
        change(&mut self.0.facts);
        self
    }

    /// Moves it and its mutants to `line`.
    pub fn at(mut self, line: u32) -> Self {
        self.0.mutants.iter_mut().for_each(|mutant| mutant.mutation.line = line);
        self.edit(|facts| (facts.line, facts.lines) = (Some(line), (line..line + 5).collect()))
    }

    pub fn class(self, class: &str) -> Self {
        self.edit(|facts| facts.id.class = class.into())
    }

    pub fn descriptor(self, descriptor: &str) -> Self {
        self.edit(|facts| facts.id.descriptor = descriptor.into())
    }

    pub fn module(self, module: &str) -> Self {
        self.edit(|facts| facts.module = module.into())
    }

    pub fn file(self, file: &str) -> Self {
        self.edit(|facts| facts.file = Some(file.into()))
    }

    pub fn is(self, flags: &[MethodFlag]) -> Self {
        self.edit(|facts| facts.flags.extend(flags))
    }

    pub fn filtered(self) -> Self {
        self.is(&[MethodFlag::Filtered]).edit(|facts| facts.complexity = None)
    }

    pub fn within(self, owner: &Draft) -> Self {
        self.edit(|facts| facts.owner = Some(owner.0.facts.id.clone()))
    }

    /// Adds a mutant of the mutator called `name`. One with a `site` makes the method Kotlin's.
    pub fn and(mut self, name: &str, line: u32, letter: char, site: Option<Site>) -> Self {
        let mut added = mutant(self.0.mutants.len() as u32, line, letter);
        self.0.facts.flags.extend(site.as_ref().map(|_| MethodFlag::Kotlin));
        (added.mutation.mutator, added.mutation.site) = (mutator(name).into(), site.map(Box::new));
        self.0.mutants.push(added);
        self
    }
}

/// Settings written as `limit=10 fast=true`.
pub fn raw(settings: &str) -> RawSettings {
    let pairs = settings.split_whitespace().map(|pair| pair.split_once('=').expect("a setting is name=value"));
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

pub fn config(settings: &str) -> Config {
    let settings = Settings::parse(&raw(settings)).unwrap();
    Config { measure: settings.measure.unwrap_or_default(), settings, ..Config::default() }
}

/// A run of `module` that knows the facts of `methods`, and none of their mutants yet.
pub fn opened(module: &str, methods: &[Draft]) -> Aggregator {
    let mut run = Aggregator::new(module.into());
    methods.iter().for_each(|Draft(method)| run.add_method(method.facts.clone()));
    run
}

pub fn run_of(module: &str, methods: &[Draft]) -> Run {
    let mut run = opened(module, methods);
    for Draft(method) in methods {
        method.mutants.iter().for_each(|mutant| run.add_mutant(&method.facts.id, mutant.clone()));
    }
    run.finish(Default::default())
}

pub fn run(methods: &[Draft]) -> Run {
    run_of(".", methods)
}

/// The mutants as PIT knows them before it runs any.
pub fn candidates(methods: &[Draft]) -> Vec<Candidate> {
    let of_method = |Draft(method): &Draft| {
        let candidates = method.mutants.iter().map(|mutant| Candidate {
            for_threshold: false,
            method: method.facts.id.clone(),
            mutation: mutant.mutation.clone(),
            covered: mutant.outcome != outcome('N'),
            remembered: None,
        });
        candidates.collect::<Vec<_>>()
    };
    methods.iter().flat_map(of_method).collect()
}

/// The tickets that `plan` skips.
pub fn skipped(plan: &Plan) -> Vec<usize> {
    (0..plan.decisions.len()).filter(|&ticket| matches!(plan.decisions[ticket], Decision::Skip(_))).collect()
}

pub fn broken(module: &str) -> Run {
    Run { module: module.into(), broken: Some("2 tests fail without any mutant.".into()), ..Run::default() }
}

pub fn report(methods: &[Draft], settings: &str) -> Report {
    evaluate(vec![run(methods)], &config(settings))
}

/// The report's entry for a method that stands alone.
pub fn judge(method: Draft, settings: &str) -> Method {
    report(&[method], settings).methods.remove(0)
}

#[track_caller]
pub fn named<'a>(report: &'a Report, name: &str) -> &'a Method {
    let found: Vec<_> = report.methods.iter().filter(|method| method.name == name).collect();
    assert_eq!(found.len(), 1, "methods called {name}");
    found[0]
}

/// Detected and counted.
pub fn fraction(method: &Method) -> (u32, u32) {
    (method.detected, method.counted)
}

pub fn json(report: &Report) -> String {
    serde_json::to_string(report).unwrap()
}

/// The usual folders of a module.
pub fn layout(module: &str) -> Layout {
    let folder = |name: &str| format!("{module}/{name}").trim_start_matches("./").to_owned();
    let sources = vec![folder("src/main/java")];
    let code = vec![Code { module: module.into(), sources, build_folder: folder("target"), ..Code::default() }];
    let (tests, resources) = (vec![folder("src/test/java")], vec![folder("src/main/resources")]);
    Layout { code, tests, resources, ..Layout::default() }
}

pub fn source_set(module: &str, name: &str, folders: &[&str]) -> SourceSet {
    let folder = |name: &str| format!("{module}/{name}").trim_start_matches("./").to_owned();
    let folders = folders.iter().map(|name| folder(name)).collect();
    SourceSet { module: module.into(), name: name.into(), folders, build_folder: folder("target") }
}

/// The layout of `module` in a build with `others`, all with the usual folders.
pub fn layout_among(module: &str, others: &[&str]) -> Layout {
    let usual = |module: &&str| {
        ["main", "test", "testFixtures"].map(|name| {
            let folders = ["java", "kotlin", "resources"].map(|kind| format!("src/{name}/{kind}"));
            source_set(module, name, &folders.each_ref().map(String::as_str))
        })
    };
    Layout {
        other_modules: others.iter().map(ToString::to_string).collect(),
        source_sets: others.iter().chain([&module]).flat_map(usual).collect(),
        ..layout(module)
    }
}

/// A method's reasons as `report.json` has them.
pub fn reasons(method: &Method) -> Vec<String> {
    serde_json::from_value(serde_json::json!(method.reasons)).unwrap()
}
