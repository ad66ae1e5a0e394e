//! Finding reports, and telling modules apart.

use serde_json::json;

use crate::support::*;

fn two_modules() -> Project {
    let project = Project::empty();
    for (module, class, method) in [("core", "Cart", PRICE), ("apps/web", "Page", TAX)] {
        project.write(&format!("{module}/src/main/java/shop/{class}.java"), "\n".repeat(30));
        project.write(&format!("{module}/{PIT}"), mutations(&format!("shop.{class}"), &[method]));
        project.write(&format!("{module}/{JACOCO}"), jacoco(&format!("shop.{class}"), &[method]));
    }
    project
}

const BOTH: [&str; 2] = ["apps/web shop.Page SCORED", "core shop.Cart SCORED"];

#[test]
fn the_reports_of_every_module_are_found_and_named() {
    let project = two_modules();
    project.write("api/src/main/java/shop/Api.java", "");
    for sample in ["core/src/test/resources", "core/target/test-classes", "core/target/it/sample", ".git"] {
        project.write(&format!("{sample}/mutations.xml"), "a test's sample");
    }
    project.write("core/target/it/sample/pom.xml", "");
    let ran = project.run("score").exits(0).says(&format!("PIT:      core/{PIT}"));
    ran.says(&format!("JaCoCo:   apps/web/{JACOCO}")).says("Skipped:  module api");
    assert_eq!(project.methods("module class state"), BOTH);
    assert_eq!(project.report()["scope"]["modules"], json!(["apps/web", "core"]));
}

#[test]
fn the_report_is_the_same_however_the_files_are_named() {
    let project = two_modules();
    project.run("score").exits(0);
    let found = project.read("target/mutcrap/report.json");
    let named = format!("score --mutations core/{PIT},apps/web/{PIT} --jacoco core/{JACOCO} apps/web/{JACOCO} --out a");
    project.run(&named).exits(0);
    assert_eq!(project.read("a/report.json"), found);
    let mut elsewhere = project.command();
    Ran(elsewhere.current_dir(project.path("core")).args(["score", "..", "--out", "b"]).output().unwrap()).exits(0);
    assert_eq!(project.read("core/b/report.json"), found);
}

#[test]
fn a_gradle_build_is_read_and_written_in_its_own_folders() {
    let project = Project::empty();
    project
        .write("settings.gradle.kts", "")
        .write("lib/build/reports/pitest/mutations.xml", mutations("shop.Cart", &[TAX]));
    project.write("build/reports/jacoco/all/testCodeCoverageReport.xml", jacoco("shop.Cart", &[TAX]));
    project.run("score").exits(0).says("module lib").says("build/reports/mutcrap/report.json");
}

#[test]
fn an_aggregate_report_serves_modules_that_have_none_and_doubles_nothing() {
    let groups = format!(
        r#"<group name="all"><group name="x">{}</group><group name="y">{}</group></group>"#,
        package("shop.Cart", &[PRICE]),
        package("shop.Page", &[TAX])
    );
    for removed in [&[][..], &["target/site"], &["src"], &["src", "target/site"]] {
        let project = two_modules();
        project.write("coverage/target/site/jacoco-aggregate/jacoco.xml", report_of(&groups));
        for folder in removed {
            std::fs::remove_dir_all(project.path(&format!("core/{folder}"))).unwrap();
            std::fs::remove_dir_all(project.path(&format!("apps/web/{folder}"))).unwrap();
        }
        project.run("score").exits(0);
        assert_eq!(project.methods("module class state"), BOTH, "without {removed:?}");
    }
}

#[test]
fn a_class_that_is_tested_from_two_modules_counts_once() {
    let project = two_modules();
    let from_web = mutations("shop.Page", &[TAX]) + &mutations("shop.Cart", &[method("price", 10, 5, "NNKNNN")]);
    project.write(&format!("apps/web/{PIT}"), from_web).run("score").exits(0);
    assert_eq!(project.methods("module name detected counted"), ["apps/web tax 2 2", "core price 3 6"]);
}

#[test]
fn classes_of_one_name_in_two_modules_stay_apart() {
    let project = Project::empty();
    for (module, method) in [("a", PRICE), ("b", method("price", 10, 2, "K"))] {
        project.write(&format!("{module}/{PIT}"), mutations("shop.Cart", &[method]));
        project.write(&format!("{module}/{JACOCO}"), jacoco("shop.Cart", &[method]));
    }
    project.run("score").exits(0);
    assert_eq!(project.methods("module complexity counted"), ["a 5 6", "b 2 1"]);
}

#[test]
fn a_module_with_mutants_but_no_jacoco_report_is_undecided() {
    let project = two_modules();
    std::fs::remove_file(project.path(&format!("core/{JACOCO}"))).unwrap();
    project.run("score").exits(3).says("in no JaCoCo report: shop.Cart");
}

#[test]
fn of_timestamped_reports_only_the_newest_will_do() {
    let project = Project::empty();
    project.write(JACOCO, jacoco("shop.Cart", &[TAX]));
    project.write("target/pit-reports/202403020900/mutations.xml", mutations("shop.Cart", &[TAX]));
    project.write("target/pit-reports/202403011530/mutations.xml", "older, though written later");
    project.run("score").exits(0).says("202403020900/mutations.xml (the newest of 2)");
    project.write("target/pit-reports/202403030900/index.html", "");
    project.run("score").exits(2).says("202403030900, left no mutations.xml");
}

#[test]
fn a_missing_report_is_bad_input_with_the_way_to_make_it() {
    let project = Project::empty();
    project.run("score").exits(2).says("outputFormats");
    project.write(PIT, "").run("score").exits(2).says("mvn jacoco:report");
    project.run(&format!("score {PIT}")).exits(2).says("--mutations");
    project.run("score nowhere").exits(2).says("Cannot read nowhere");
}
