//! Scores, settings and exit codes.

use serde_json::json;

use crate::support::*;

#[test]
fn a_method_above_the_limit_fails_with_its_place_and_advice() {
    let project = Project::of(&[PRICE, TAX, method("<init>", 3, 1, "")]);
    project.write("src/main/java/shop/Cart.java", "\n".repeat(30));
    let ran = project.run("score --limit 10").exits(1).says("src/main/java/shop/Cart.java:10  Cart.price");
    ran.says("score 12.41, limit 10").says("detect 1 more mutant");
    assert_eq!(
        project.methods("name state complexity detected counted gate"),
        ["<init> NO_MUTATION_RESULTS 1 0 0 NONE", "price SCORED 5 2 6 FAIL", "tax SCORED 2 2 2 PASS"]
    );
    assert_eq!(project.report()["totals"]["statuses"], json!({ "KILLED": 4, "NO_COVERAGE": 1, "SURVIVED": 3 }));
    assert_eq!(project.report()["settings"]["kotlin"], "bytecode");
    project.run("score").exits(0).says("PASSED");
    project.run("score --limit 10 --exclude *#x --exclude *#y,*#price").exits(0);
}

#[test]
fn a_run_error_is_no_kill_although_pit_calls_it_detected() {
    let project = Project::of(&[method("price", 10, 5, "RR")]);
    project.run("score").exits(3);
    assert_eq!(project.methods("state reasons"), ["INCONCLUSIVE [run-errors:2]"]);
}

#[test]
fn a_report_without_mutants_never_passes() {
    Project::seen_as(&[], &[TAX]).run("score").exits(3).says("No mutants were found");
}

#[test]
fn results_contradict_within_a_run_but_any_detection_counts_across_runs() {
    let (killed, survived) = (method("price", 10, 5, "K"), method("price", 10, 5, "S"));
    let project = Project::seen_as(&[killed, survived], &[killed]);
    project.run("score").exits(3).says("1 with contradicting results");
    project.write(PIT, mutations("shop.Cart", &[survived]) + &mutations("shop.Cart", &[killed])).run("score").exits(0);
    assert_eq!(project.report()["totals"]["statuses"], json!({ "KILLED": 1 }));
}

#[test]
fn a_lambda_follows_the_overload_that_it_is_written_in() {
    let overload = Method { descriptor: "(I)I", ..method("price", 40, 2, "K") };
    let project =
        Project::of(&[PRICE, overload, method("lambda$price$0", 41, 4, "SS"), method("lambda$null$1", 42, 1, "K")]);
    project.run("score --lambdas fold").exits(0);
    assert_eq!(project.methods("name complexity counted"), ["lambda$null$1 1 1", "price 5 6", "price 5 3"]);
    project.run("score").exits(1);
    project.run("score --exclude *#price").exits(0);
}

#[test]
fn kotlin_gets_a_warning_and_its_source_is_found_outside_its_packages_folder() {
    let project = Project::of(&[TAX, method("tax$lambda$0", 21, 1, "K")]);
    project.edit(PIT, ".java", ".kt").edit(JACOCO, ".java", ".kt");
    project.write("src/main/kotlin/Cart.kt", format!("package shop{}", "\n".repeat(30)));
    project.write("src/main/kotlin/other/Cart.kt", "package other");
    project.run("score").exits(0).says("understates Kotlin's complexity");
    let file = "src/main/kotlin/Cart.kt";
    assert_eq!(project.methods("label file"), [format!("Cart.tax {file}"), format!("Cart.tax (lambda) {file}")]);
}

#[test]
fn generated_sources_are_excluded() {
    for folder in ["target/generated-sources/annotations", "build/generated/ksp"] {
        let project = Project::of(&[PRICE]);
        project.write(&format!("{folder}/shop/Cart.java"), "").run("score --limit 10");
        assert_eq!(project.methods("state reasons"), ["EXCLUDED [generated]"], "{folder}");
    }
    let project = Project::of(&[PRICE]);
    project.write("src/generated-sources/shop/Cart.java", "").run("score --limit 10");
    assert_eq!(project.methods("state"), ["SCORED"], "a folder's name alone takes no method out of the gate");
}

#[test]
fn a_refused_run_leaves_no_older_verdict() {
    let project = Project::of(&[TAX]);
    let refusals = [
        ("--policy earned-v1", "needs to know why each mutant died"),
        ("--limit -1", "a number of 1 or more"),
        ("--formats pdf", "one of: html"),
        ("--jacoco gone.xml", "Cannot read gone.xml"),
        ("--mutations target", "target is a folder"),
        ("--baseline gone.json", "does not exist"),
    ];
    for (arguments, cause) in refusals {
        project.run("score").exits(0);
        project.run(&format!("score {arguments}")).exits(2).says(cause);
        assert_eq!(project.path("target/mutcrap").read_dir().unwrap().count(), 0, "{arguments}");
    }
    project.write("other/junit.xml", "<testsuite/>").run("score --out other").exits(0);
    project.run("score --out other --limit x").exits(2);
    assert!(project.path("other/junit.xml").exists() && !project.path("other/report.json").exists());
    project.write("other/report.json", "{}").run("score --out other --limit x").exits(2);
    assert_eq!(project.read("other/report.json"), "{}");
}

#[test]
fn the_program_explains_itself() {
    let project = Project::empty();
    project.run("--version").exits(0).says(&format!("mutcrap {}", env!("CARGO_PKG_VERSION")));
    project.run("").exits(2).says("Usage:");
    for command in ["", "score", "baseline", "merge", "verdict", "completions"] {
        project.run(&format!("{command} --help")).exits(0).says("Examples:");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        project.run(&format!("completions {shell}")).exits(0).says("accept-debt");
    }
}

#[test]
fn sources_are_read_in_the_encoding_of_the_flag_or_of_the_nearest_pom() {
    let project = Project::of(&[PRICE]);
    let source = format!("{}a(); // mutcrap:ignore -- größer\n{}", "\n".repeat(11), "\n".repeat(9));
    project.write("src/main/java/shop/Cart.java", source.chars().map(|c| c as u8).collect::<Vec<_>>());
    let pom = |name| {
        let property = |name| {
            format!("<properties><project.build.sourceEncoding>{name}</project.build.sourceEncoding></properties>")
        };
        format!("<project><profiles><profile>{}</profile></profiles>{}</project>", property("KOI8-R"), property(name))
    };
    let rows = [("ISO-8859-1", "", true), ("UTF-8", "--encoding latin1", true), ("${encoding}", "", false)];
    for (declared, flag, known) in rows {
        let ran = project.write("pom.xml", pom(declared)).run(&format!("score {flag}")).exits(0);
        assert_eq!(project.methods("counted"), ["5"]);
        assert_eq!(project.report()["suppressions"][0]["reason"] == "größer", known);
        assert_eq!(ran.text().contains("is not valid UTF-8"), !known);
    }
}
