//! Telling what JaCoCo filters from reports of different revisions.

use crate::support::*;

const SOURCE: &str = "src/main/java/shop/Cart.java";

#[track_caller]
fn assert_differs(project: &Project, how: &str) {
    project.run("score").exits(3).says("different revisions").says(how);
    let with_mutants = project.report()["methods"].as_array().unwrap().clone().into_iter();
    for method in with_mutants.filter(|method| method["mutants"][0].is_object()) {
        assert_eq!((&method["state"], &method["reasons"][0]), (&"INCONCLUSIVE".into(), &"no-complexity".into()));
    }
}

#[test]
fn a_class_that_jacoco_does_not_know_is_undecided() {
    assert_differs(Project::of(&[TAX]).edit(JACOCO, "shop/Cart", "shop/Basket"), "in no JaCoCo report: shop.Cart");
}

#[test]
fn a_changed_class_does_not_pass_on_the_methods_that_still_join() {
    let seen_by_jacoco = [
        (vec![PRICE], "no method tax"),
        (vec![PRICE, Method { name: "duty", ..TAX }], "no method tax"),
        (vec![PRICE, Method { descriptor: "(J)I", ..TAX }], "tax has another signature"),
        (vec![PRICE, Method { line: 23, ..TAX }], "line 20 in tax"),
        (vec![PRICE, Method { line: 13, ..TAX }], "line 14 in price"),
    ];
    for (methods, how) in seen_by_jacoco {
        assert_differs(&Project::seen_as(&[PRICE, TAX], &methods), how);
    }
}

#[test]
fn two_jacoco_reports_that_disagree_are_not_trusted() {
    let project = Project::of(&[TAX]);
    project.write("target/site/jacoco-it/jacoco.xml", jacoco("shop.Cart", &[TAX])).run("score").exits(0);
    project.write("target/site/jacoco-it/jacoco.xml", jacoco("shop.Cart", &[Method { complexity: 9, ..TAX }]));
    assert_differs(&project, "list it differently");
}

#[test]
fn a_member_on_a_declarations_line_is_filtered() {
    let project = Project::seen_as(&[method("hashCode", 3, 1, "N"), TAX], &[TAX]);
    project.run("score").exits(0).says("1 method with 1 mutant: jacoco-filtered:other");
    assert_eq!(project.methods("name state"), ["hashCode EXCLUDED", "tax SCORED"]);
}

#[test]
fn any_other_missing_method_is_filtered_only_if_its_source_marks_code_as_generated() {
    let project = Project::seen_as(&[PRICE, TAX], &[PRICE]);
    assert_differs(project.write(SOURCE, "class Cart {}"), "no method tax");
    project.write(SOURCE, "@Generated").run("score").exits(0).says("jacoco-filtered:other");
    assert_differs(project.write(JACOCO, jacoco("shop.Cart", &[PRICE, method("duty", 20, 2, "KK")])), "no method tax");
}

#[test]
fn a_class_that_jacoco_lists_empty_is_filtered_whole() {
    let project = Project::seen_as(&[PRICE], &[]);
    project.run("score");
    assert_eq!(project.methods("state reasons"), ["EXCLUDED [jacoco-filtered:other]"]);
}

#[test]
fn a_complex_method_without_mutants_still_fails() {
    let project = Project::of(&[TAX]);
    let both = package("shop.Cart", &[TAX]) + &package("shop.Till", &[method("ring", 5, 16, "")]);
    project.write(JACOCO, report_of(&both)).run("score").exits(1).says("branches but no mutant: shop.Till");
}

#[test]
fn without_descriptors_a_unique_name_joins_and_overloads_are_inconclusive() {
    let project = Project::of(&[PRICE, TAX, Method { descriptor: "(I)I", line: 30, ..TAX }]);
    project.edit(PIT, "<methodDescription>()I</methodDescription>", "");
    project.edit(PIT, "<methodDescription>(I)I</methodDescription>", "");
    project.run("score").exits(3).says("overloads cannot be told apart: shop.Cart.tax");
    assert_eq!(project.methods("name state"), ["price SCORED", "tax INCONCLUSIVE", "tax INCONCLUSIVE"]);
    assert_eq!(project.report()["totals"]["statuses"]["KILLED"], 6);
}
