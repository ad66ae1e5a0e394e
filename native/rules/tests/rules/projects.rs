//! Random projects for the property tests, and a runner that obeys a plan.

use std::collections::BTreeSet;

use mutcrap_rules::{
    Config,
    facts::{MethodFlag, Origin, Run, Site},
    plan::{Decision, plan},
    policy::Treatment,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};

use crate::support::{Draft, FILE, candidates, copy_of, method, opened, site};

/// Checks `claim` on the same `cases` values in every run.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, claim: impl Fn(S::Value)) {
    let seeded = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    };
    let checked = TestRunner::new(seeded).run(&strategy, |value| {
        claim(value);
        Ok(())
    });
    checked.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn letters(alphabet: &str, most: usize) -> impl Strategy<Value = String> + use<> {
    vec(select(alphabet.chars().collect::<Vec<_>>()), 0..=most).prop_map(String::from_iter)
}

/// One of the `complexity`, the results of the method's own mutants and of three copies, and the kind of method.
type Shape = (u32, String, String, u8);

const RESULTS: &str = "AAAAAEEKTSSSNNVR";

fn shapes() -> impl Strategy<Value = Vec<Shape>> {
    vec((1..14u32, letters(RESULTS, 7), letters(RESULTS, 3), 0..10u8), 1..9)
}

/// Modules `core` and `app`. They hold plain methods, lambdas, excluded and filtered methods, suppressed mutants,
/// Kotlin artefacts, and copies of an inline function of `core`: in both modules, in tests, and beside library copies.
pub fn project() -> impl Strategy<Value = Vec<Draft>> {
    shapes().prop_map(|shapes| {
        let inline = method("clamp", 4, "").class("shop.InlineKt").module("core").is(&[MethodFlag::Inline]).at(500);
        let mut methods = vec![(0..3).fold(inline, |it, ordinal| it.and("Math", 500, 'N', Some(site(ordinal))))];
        for (number, (complexity, own, extra, kind)) in (1..).zip(shapes) {
            let (line, module) = (number * 10, if number % 3 == 0 { "app" } else { "core" });
            let plain = method(&format!("m{number}"), complexity, &own).module(module).at(line);
            let with = |draft: Draft, line: u32, site: &dyn Fn(u32) -> Option<Site>| {
                (0..).zip(extra.chars()).fold(draft, |it, (at, letter)| it.and("Math", line, letter, site(at)))
            };
            let copy = |ordinal| Some(copy_of("shop.InlineKt", 500, ordinal));
            let library = Some(Origin { class: "kotlin.CollectionsKt".into(), line: 1, project: false });
            match kind {
                0 | 1 => {
                    let lambda = |suffix: u32, letters| {
                        let name = format!("lambda$m{number}${suffix}");
                        method(&name, 1 + (complexity + suffix) % 6, letters).module(module).at(line + 5).within(&plain)
                    };
                    methods.extend([lambda(0, &extra), lambda(1, &own), plain]);
                }
                2 => methods.push(plain.class("shop.dto.Item")),
                3 => methods.push(plain.filtered()),
                4 => methods.push(with(plain, SUPPRESSED, &|_| None)),
                5 => methods.push(with(plain, 900, &copy)),
                6 => methods.push(
                    with(method("test", 1, "").class(&format!("shop.Test{number}")), 900, &copy)
                        .module(module)
                        .is(&[MethodFlag::Test]),
                ),
                7 => methods.push(with(plain, 900, &|at| Some(Site { origin: library.clone(), ..site(at) }))),
                8 => methods.push(with(plain, line, &|at| {
                    Some(Site { ignored_by: Some("KotlinCoroutineFilter".into()), ..site(at) })
                })),
                _ => methods.push(plain),
            }
        }
        methods
    })
}

const SUPPRESSED: u32 = 1;

pub fn settings() -> impl Strategy<Value = String> {
    let policy = select(vec!["strict-v1", "earned-v1"]);
    let (lambdas, kotlin) = (select(vec!["apart", "fold"]), select(vec!["source", "source", "bytecode"]));
    (select(vec!["6", "6 tooComplex=warn", "10", "12.5", "15", "30"]), policy, lambdas, kotlin).prop_map(
        |(limit, policy, lambdas, kotlin)| {
            format!("limit={limit} policy={policy} lambdas={lambdas} kotlin={kotlin} exclude=shop.dto.*")
        },
    )
}

/// Runs each module as a runner does: it leaves out what the plan skips, and the rest of a quota that is met.
pub fn execute(methods: &[Draft], config: &Config) -> Vec<Run> {
    let modules: BTreeSet<_> = methods.iter().map(|Draft(method)| method.facts.module.clone()).collect();
    let run = |module: &str| {
        let own: Vec<_> = methods.iter().filter(|Draft(method)| method.facts.module == module).cloned().collect();
        execute_module(module, &own, config)
    };
    modules.iter().map(|module| run(module)).collect()
}

fn execute_module(module: &str, methods: &[Draft], config: &Config) -> Run {
    let (settings, mut run) = (&config.settings, opened(module, methods));
    (run.run.fast, run.run.shard) = (settings.fast, settings.shard);
    let source = format!("a(); // mutcrap:ignore -- equivalent{}", "\n".repeat(600));
    run.run.sources.insert(FILE.into(), mutcrap_rules::source::facts(FILE, &source));
    let mut plan = plan(&mut run, candidates(methods), config, false);
    let mutants = methods.iter().flat_map(|Draft(method)| method.mutants.iter().map(|it| (&method.facts.id, it)));
    for (decision, (id, mutant)) in plan.decisions.iter().zip(mutants) {
        let quota = match *decision {
            Decision::Run { quota: Some(position), .. } => Some(&mut plan.quotas[position as usize]),
            _ => None,
        };
        if matches!(decision, Decision::Skip(_)) || quota == Some(&mut 0) {
            continue;
        }
        if let (Some(enough), Treatment::Detected(_)) = (quota, settings.counting.policy.treat(&mutant.outcome)) {
            *enough -= 1;
        }
        run.add_mutant(id, mutant.clone());
    }
    run.finish(settings.counting.policy)
}
