use insta::assert_snapshot;
use mutcrap_engine::{Conclusion, Goal, conclude};
use mutcrap_rules::{
    facts::{MethodFlag, Run},
    report::ModuleNote,
};

use crate::{project::*, support::*};

/// Each line with its level, less those that name a report by its absolute path.
pub fn shown(conclusion: Conclusion) -> String {
    let lines = conclusion.lines.iter().filter(|line| !line.text.starts_with("Report: "));
    lines.map(|line| format!("{:<7} {}", format!("{:?}", line.level), line.text).trim_end().to_owned() + "\n").collect()
}

fn checked(settings: &str, runs: Vec<Run>) -> String {
    shown(Project::new().conclude(Goal::Check, settings, runs).unwrap())
}

#[test]
fn offenders_come_worst_first_with_advice_and_their_undetected_mutants() {
    let mut total = method("total", 4, "NN").at(30);
    total.0.mutants[0].mutation.description = "removed call to java/util/List::clear".into();
    total.0.mutants[1].mutation.description = "replaced int return with 0 for shop/Cart::total".into();
    let methods = [
        method("price", 5, "AESSSN"),
        total,
        method("route", 17, "").at(50),
        method("tax", 4, "RRC").at(70),
        method("poll", 6, "ATTS").at(90),
        method("equals", 9, "SS").filtered(),
    ];
    assert_snapshot!(checked("limit=10", vec![run(&methods)]));
}

#[test]
fn a_pass_says_what_was_measured_and_suppressed() {
    let mut run = run(&[method("price", 5, "S").and("Math", 11, 'A', None)]);
    let source =
        format!("{}{}", "\n".repeat(9), "a(); // mutcrap:ignore -- equivalent\n\n// mutcrap:ignore -- stale\n\n");
    run.sources.insert(FILE.into(), mutcrap_rules::source::facts(FILE, &source));
    assert_snapshot!(checked("", vec![run]));
}

#[test]
fn a_baseline_tells_new_worse_and_fixed_apart_and_says_what_moved() {
    let project = Project::new();
    project.record(&["fixed", "gone", "known", "worse"].map(|name| method(name, 9, "ASS")), "").unwrap();
    let now =
        [method("fixed", 9, "AAA"), method("known", 9, "ASS"), method("worse", 10, "SS"), method("fresh", 4, "N")];
    assert_snapshot!(shown(project.check(&now).unwrap()));
}

#[test]
fn a_broken_module_is_named_beside_the_others_scope() {
    let project = Project::new();
    let mut request = project.request(Goal::Check, "");
    request.skipped.push(ModuleNote { module: "bom".into(), reason: "it has no classes".into() });
    let core = Run {
        since: Some("origin/main".into()),
        whole_because: Some("the build file pom.xml changed".into()),
        targets: vec!["shop.*".into()],
        fast: true,
        ..run_of("core", &[method("price", 4, "AF").module("core")])
    };
    let web = Run { broken: Some("1 test fails without any mutant:\n\tPageTest.renders".into()), ..broken("web") };
    assert_snapshot!(shown(conclude(&request, vec![core, web]).unwrap()));
}

#[test]
fn runs_without_a_measured_verdict_say_why() {
    let unchanged = Run { since: Some("main".into()), ..run(&[method("price", 4, "")]) };
    let shard = checked("shard=2/4", vec![run(&[method("price", 4, "S")])]);
    assert_snapshot!([checked("", vec![run(&[])]), checked("", vec![unchanged]), shard].join("---\n"));
}

#[test]
fn users_text_cannot_forge_a_line_or_drive_the_terminal() {
    let text = checked("", vec![run(&[method("a\nPASSED \u{1b}[2J", 4, "S").is(&[MethodFlag::Kotlin])])]);
    assert!(text.contains(r"Cart.a\nPASSED \u{1b}[2J"), "{text}");
}

#[test]
fn a_long_list_is_cut_short_and_says_where_the_rest_is() {
    let methods: Vec<_> = (0..203).map(|at| method(&format!("m{at}"), 4, "S")).collect();
    let text = checked("", vec![run(&methods)]);
    assert_eq!(text.matches("Cart.m").count(), 200);
    assert!(text.contains("and 3 more, listed in report.json") && text.contains("203 methods are above"));
}

#[test]
fn a_pass_names_the_few_methods_with_most_undetected_mutants_and_those_that_are_too_complex() {
    let mut methods: Vec<_> = (0..7).map(|at| method(&format!("m{at}"), 2, &format!("A{}", "N".repeat(at)))).collect();
    methods.extend([method("route", 20, "AAAS"), method("equals", 9, "SSSSSSSS").filtered()]);
    assert_snapshot!(checked("tooComplex=warn", vec![run(&methods)]));
}

#[test]
fn known_debt_that_fast_did_not_finish_may_be_fixed() {
    let project = Project::new();
    project.record(&[method("price", 4, "SSSS"), method("total", 4, "NN")], "measure=classic").unwrap();
    let text = shown(project.analyse(&[method("price", 4, "AAAA"), method("total", 4, "NN")], "fast=true"));
    assert!(
        text.contains("2 known, 0 fixed") && text.contains("1 of the known may be fixed: fast did not run"),
        "{text}"
    );
}
