use std::path::PathBuf;

use mutcrap_engine::{Goal, merge};
use mutcrap_rules::report::Verdict;

use crate::{project::*, support::*};

fn methods() -> [Draft; 3] {
    [method("price", 9, "KSS"), method("total", 3, "NN"), method("tax", 6, "KKT")]
}

/// The reports of two shards, moved to where `target` can find them.
fn shards(source: &Project, target: &Project, settings: &str) -> [PathBuf; 2] {
    [1, 2].map(|part| {
        let it = source.analyse(&methods(), &format!("{settings} shard={part}/2 threads={part}"));
        assert_eq!((it.verdict, it.success), (Verdict::Partial, true));
        target.write(&format!("{part}.json"), source.read(REPORT))
    })
}

#[test]
fn merging_elsewhere_gives_the_report_of_one_run_with_its_settings_and_baseline() {
    let (source, target) = (Project::new(), Project::new());
    source.record(&methods()[..1], "lambdas=fold").unwrap();
    let reports = shards(&source, &target, "limit=10 lambdas=fold");
    let merged = merge(&target.request(Goal::Check, ""), &reports).unwrap();
    assert_eq!((merged.success, merged.message.as_str()), (false, "FAILED: 1 method is above the limit."));
    source.analyse(&methods(), "limit=10 lambdas=fold");
    assert_eq!(target.read(REPORT), source.read(REPORT));
}

#[test]
fn merge_takes_a_new_limit_but_not_another_way_of_counting() {
    let project = Project::new();
    let reports = shards(&project, &project, "limit=10");
    assert!(merge(&project.request(Goal::Check, "limit=33 policy=strict-v1"), &reports).unwrap().success);
    assert_refused(
        merge(&project.request(Goal::Check, "policy=earned-v1"), &reports),
        &["The shards ran with policy=strict-v1"],
    );
}

#[test]
fn a_file_that_is_no_whole_shard_report_is_refused_by_name() {
    let project = Project::new();
    let [first, _] = shards(&project, &project, "");
    let whole = project.read("2.json");
    project.analyse(&methods(), "");
    let rows = [
        (project.read(REPORT), "is not a shard's report"),
        (whole[..whole.len() / 2].to_owned(), "not a whole report.json"),
        (String::new(), "not a whole report.json"),
        (whole.replace("\"schemaVersion\": 1", "\"schemaVersion\": 2"), "schema version 2"),
        (r#"{ "schemaVersion": 2, "facts": { "runs": "elsewhere" } }"#.to_owned(), "schema version 2"),
    ];
    for (text, said) in rows {
        let reports = [first.clone(), project.write("bad.json", text)];
        assert_refused(merge(&project.request(Goal::Check, ""), &reports), &["bad.json", said]);
    }
    assert_refused(merge(&project.request(Goal::Check, ""), &[first]), &["Missing shards: 2/2"]);
}
