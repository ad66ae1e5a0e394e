//! What a report says where code only looks untested.

use mutcrap_engine::{Goal, Request, conclude, merge};
use mutcrap_rules::{
    facts::{MethodFlag, Run},
    report::{Gate, Report, Verdict},
};

use crate::{project::*, support::*};

const CALLER: &str = "app/src/Page.kt";
const CALL: &str = "package web\nimport shop.clamp\nfun page() = clamp(1)\n";

fn inline(name: &str, letters: &str) -> Draft {
    method(name, 5, letters).class("shop.CartKt").module("core").is(&[MethodFlag::Kotlin, MethodFlag::Inline])
}

fn request(project: &Project, settings: &str) -> Request {
    let all_modules = ["core", "app", "app/demo"].map(str::to_owned).to_vec();
    Request { all_modules, ..project.request(Goal::Check, settings) }
}

/// `app/demo` is analysed too, and `app` is not.
fn report_of(methods: &[Draft], file: &str, text: &str) -> Report {
    let project = Project::new();
    project.write(file, text);
    conclude(&request(&project, ""), vec![run_of("core", methods), run_of("app/demo", &[])]).unwrap();
    project.report()
}

#[test]
fn an_inline_function_with_callers_outside_the_run_is_named_and_does_not_fail() {
    let clamp = inline("clamp", "NN").and("Math", 900, 'N', Some(copy_of("shop.CartKt", 30, 0)));
    let lambda = inline("clamp$lambda$0", "N").within(&clamp);
    let methods = [clamp, lambda, inline("passedOn", "N").at(30), inline("unused", "N").at(50)];
    let report = report_of(&methods, CALLER, CALL);
    let left_out = ["clamp", "clamp$lambda$0", "passedOn"].map(|name| reasons(named(&report, name)).concat());
    assert_eq!(left_out, ["out-of-scope"; 3]);
    assert_eq!(named(&report, "unused").gate, Gate::Fail);
    let warning = report.warnings.iter().find(|it| it.contains("lie outside this analysis")).unwrap();
    assert!(warning.contains("CartKt.clamp (called in app/src/Page.kt), CartKt.passedOn"), "{warning}");
}

#[test]
fn only_a_use_of_that_function_in_code_that_was_not_measured_is_a_call() {
    let rows = [
        (CALLER, "package shop\nval a = 1.clamp()\n", true),
        (CALLER, "import shop.*\nval a = clamp(1)\n", true),
        (CALLER, "import shop.clamp as fit\nval a = fit(1)\n", true),
        (CALLER, "import other.clamp\nval a = clamp(1)\n", false),
        (CALLER, "import shop.Cart\nval a = clamp(1)\n", false),
        (CALLER, "package shop\n// clamp(1)\nval a = \"clamp\"\n", false),
        (CALLER, "package shop\nprivate fun clamp() = 1\n", false),
        ("app/src/build/Page.kt", CALL, true),
        ("app/build/Page.kt", CALL, false),
        ("app/demo/src/Page.kt", CALL, false),
        ("notes/Page.kt", CALL, false),
    ];
    for (file, text, calls) in rows {
        let gate = named(&report_of(&[inline("clamp", "NN")], file, text), "clamp").gate;
        assert_eq!(gate, if calls { Gate::None } else { Gate::Fail }, "{file}: {text}");
    }
    let member = [inline("getTotal", "N").class("shop.Cart$Line").edit(|it| it.property = Some("total".into()))];
    let report = report_of(&member, CALLER, "import shop.Cart\nfun f(it: Cart.Line) = it.total\n");
    assert_eq!(report.verdict, Verdict::Passed);
}

#[test]
fn an_inline_function_that_a_test_here_reaches_keeps_its_score() {
    assert_eq!(named(&report_of(&[inline("clamp", "SN")], CALLER, CALL), "clamp").gate, Gate::Fail);
}

#[test]
fn a_caller_that_pit_does_not_target_lies_outside_too() {
    let file = "core/src/Page.kt";
    let page = method("page", 1, "").module("core").file(file).edit(|it| it.inlines = ["Cart.kt".into()].into());
    let verdict = |page| report_of(&[inline("clamp", "NN"), page], file, CALL).verdict;
    assert_eq!([page.clone().is(&[MethodFlag::Untargeted]), page].map(verdict), [Verdict::Passed, Verdict::Failed]);
}

#[test]
fn a_merge_without_the_sources_knows_of_the_callers() {
    let (source, target) = (Project::new(), Project::new());
    source.write(CALLER, CALL);
    conclude(&request(&source, "shard=1/1"), vec![run_of("core", &[inline("clamp", "NN")])]).unwrap();
    let shard = target.write("1.json", source.read(REPORT));
    assert_eq!(merge(&target.request(Goal::Check, ""), &[shard]).unwrap().verdict, Verdict::Passed);
}

#[test]
fn uncovered_code_beside_another_test_task_names_the_setting() {
    let hint = |suites: &[&str], method: Draft| {
        let project = Project::new();
        let run = Run { other_suites: suites.iter().map(ToString::to_string).collect(), ..run(&[method]) };
        project.conclude(Goal::Check, "", vec![run]).unwrap();
        project.report().warnings.into_iter().find(|warning| warning.contains("testTasks"))
    };
    let named = hint(&["slowTest", "uiTest"], method("price", 9, "ASN")).unwrap();
    assert!(named.contains("If slowTest or uiTest covers that code, add it to the setting testTasks"), "{named}");
    assert!(hint(&["slowTest"], method("price", 1, "N")).is_some());
    assert_eq!(hint(&["slowTest"], method("price", 1, "AN")), None);
    assert_eq!(hint(&["slowTest"], method("price", 9, "SS")), None);
    assert_eq!(hint(&[], method("price", 9, "NN")), None);
}
