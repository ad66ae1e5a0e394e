//! Shards of one commit merge wherever they ran, and shards of two commits do not.

use std::fs;

use mutcrap_engine::{Conclusion, Error, Goal, merge};

use crate::{project::*, support::*};

const TEST: &str = "src/test/java/shop/CartTest.java";
const RESOURCE: &str = "src/main/resources/rates.csv";
const FILES: [(&str, &str); 3] = [(FILE, "class Cart {\n}\n"), (TEST, "class CartTest {\n}\n"), (RESOURCE, "a\n1\n")];

/// Merges two shards that ran in checkouts of their own. `prepare` gets each checkout, with its shard's number.
fn merged(prepare: impl Fn(&Project, u32)) -> Result<Conclusion, Error> {
    let mut layout = layout(".");
    layout.code[0].sources.push("target/generated".into());
    layout.tests.extend(["target/generated-test-sources".into(), "src/test/kotlin".into()]);
    layout.resources.extend([".".into(), "target/filtered".into()]);
    let target = Project::new();
    let reports = [1, 2].map(|part| {
        let checkout = Project::new();
        FILES.iter().for_each(|(file, text)| _ = checkout.write(file, text));
        prepare(&checkout, part);
        let methods = [method("price", 2, "KK"), method("total", 1, "K")];
        checkout.analyse_in(layout.clone(), &methods, &format!("shard={part}/2"));
        target.write(&format!("{part}.json"), checkout.read(REPORT))
    });
    merge(&target.request(Goal::Check, ""), &reports)
}

#[test]
fn shards_of_different_commits_are_refused_with_what_differs() {
    for ((file, text), what) in FILES.into_iter().zip(["code", "tests", "resources"]) {
        let said = format!("differ in the {what} of module .");
        assert_refused(merged(|checkout, part| _ = checkout.write(file, format!("{part}{text}"))), &[&said]);
    }
    let renamed = |checkout: &Project, part| _ = checkout.write(&format!("src/test/java/{part}.txt"), "");
    assert_refused(merged(renamed), &["differ in the tests of"]);
}

#[test]
fn what_differs_between_two_checkouts_of_one_commit_does_not_count() {
    let conclusion = merged(|checkout, part| {
        let stamped =
            ["target/generated/A.java", "target/generated-test-sources/B.java", "target/filtered/a", "ci.log"];
        stamped.iter().for_each(|file| _ = checkout.write(file, part.to_string()));
        if part == 2 {
            FILES.iter().for_each(|(file, text)| _ = checkout.write(file, text.replace('\n', "\r\n")));
            let hidden = ["src/main/java/.DS_Store", "src/test/java/.idea/a.xml", "src/main/resources/Thumbs.db"];
            hidden.iter().for_each(|file| _ = checkout.write(file, "x"));
            fs::create_dir(checkout.root.join("src/test/kotlin")).unwrap();
        }
    });
    assert!(conclusion.unwrap().lines.iter().all(|line| !line.text.contains("could not be compared")));
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_into_the_build_folder_or_in_a_circle() {
    let linked = |differing: &'static str| {
        merged(move |checkout, part| {
            ["shared/a.txt", "target/stamp", "ci.log"].iter().for_each(|file| _ = checkout.write(file, ""));
            checkout.write(differing, part.to_string());
            for (at, to) in ["shared", "target/stamp", ".", "src/test/java", "nowhere"].iter().enumerate() {
                std::os::unix::fs::symlink(checkout.root.join(to), checkout.root.join(format!("src/test/java/{at}")))
                    .unwrap();
            }
        })
    };
    assert!(linked("target/stamp").unwrap().success && linked("ci.log").unwrap().success);
    assert_refused(linked("shared/a.txt"), &["differ in the tests of"]);
}

#[test]
fn only_a_shard_has_a_digest() {
    let project = Project::new();
    for (settings, digested) in [("", false), ("shard=1/2", true)] {
        project.analyse(&[method("price", 1, "K")], settings);
        assert_eq!(project.read("target/run.json").contains("\"digest\""), digested);
    }
}
