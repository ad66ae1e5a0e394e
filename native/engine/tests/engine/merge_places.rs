//! Where a merge finds its shards, and what it does to the folder that it writes to.

use mutcrap_engine::{Conclusion, Error, Goal, merge};
use mutcrap_rules::report::Verdict;

use crate::project::*;

const ONE: &str = include_str!("samples/shard-1.json");
const TWO: &str = include_str!("samples/shard-2.json");
const OUT: &str = "target/mutcrap";
const MOVED: &str = "target/mutcrap/shard/report.json";
const PAGE: &str = "target/mutcrap/index.html";

fn with(files: &[(&str, &str)]) -> Project {
    let project = Project::new();
    files.iter().for_each(|(file, text)| _ = project.write(file, text));
    project
}

fn merged(project: &Project, places: &[&str], settings: &str) -> Result<Conclusion, Error> {
    let places: Vec<_> = places.iter().map(|place| project.root.join(place)).collect();
    merge(&project.request(Goal::Check, settings), &places)
}

#[track_caller]
fn assert_merges(project: &Project, places: &[&str]) -> String {
    let conclusion = merged(project, places, "").unwrap();
    assert_eq!(project.report().verdict, Verdict::Failed);
    conclusion.lines.into_iter().map(|line| line.text).collect()
}

fn has(project: &Project, file: &str) -> bool {
    project.root.join(file).exists()
}

#[test]
fn a_folder_gives_its_shards_by_any_name_and_each_only_once() {
    let project = with(&[
        ("in/1/report.json", ONE),
        ("in/1/stryker.json", r#"{"schemaVersion": "2"}"#),
        ("in/1/gitlab.json", "[]"),
        ("in/1/notes.txt", ONE),
        ("in/1/other.json", r#"{"facts": {}}"#),
        ("in/2.json", TWO),
    ]);
    assert_merges(&project, &["in", "in/../in/2.json"]);
    project.write("in/3/report.json", r#"{"schemaVer"#);
    assert_refused(merged(&project, &["in"], ""), &["report.json: it is not a whole report.json"]);
}

#[test]
fn a_shard_is_found_and_read_however_it_was_saved() {
    let sorted_keys = serde_json::from_str::<serde_json::Value>(TWO).unwrap().to_string();
    let project = with(&[("in/2.json", &format!("\u{feff}{sorted_keys}"))]);
    let windows = format!("\u{feff}{}", ONE.replace('\n', "\r\n"));
    project.write("in/1.json", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_merges(&project, &["in"]);
}

#[test]
fn an_earlier_result_is_no_input() {
    let project = with(&[("target/mutcrap/1.json", ONE), ("target/mutcrap/2.json", TWO)]);
    assert_merges(&project, &[OUT]);
    project.write("target/mutcrap/yesterday/report.json", project.read(REPORT));
    assert_merges(&project, &[OUT]);
}

#[test]
fn a_merge_that_fails_or_is_skipped_leaves_no_old_report() {
    let project = with(&[("in/1.json", ONE), ("in/2.json", TWO), ("empty/a.json", "{}")]);
    let refusals: [(&[_], _, _); 4] = [
        (&[], "", "with the setting reports"),
        (&["in", "absent"], "", "no shard report at"),
        (&["in", "empty"], "", "no shard report at"),
        (&["in"], "limit=ten", "limit cannot be"),
    ];
    for (places, settings, said) in refusals {
        assert_merges(&project, &["in"]);
        assert_refused(merged(&project, places, settings), &[said]);
        assert!(!has(&project, REPORT) && !has(&project, PAGE), "{said}");
    }
    assert_merges(&project, &["in"]);
    let skipped = merged(&project, &[], "skip=true limit=ten").unwrap();
    assert_eq!(skipped.lines[0].text, "mutcrap is skipped: nothing was merged, and there is no report.");
    assert!(skipped.success && !has(&project, REPORT) && !has(&project, PAGE));
}

#[test]
fn a_shard_that_a_report_would_overwrite_is_moved_whether_or_not_it_is_an_input() {
    for first in [REPORT, OUT, "1.json"] {
        let project = with(&[(REPORT, ONE), (PAGE, TWO), ("1.json", ONE), ("2.json", TWO)]);
        assert!(assert_merges(&project, &[first, "2.json"]).contains("Moved the shard"));
        assert_eq!([MOVED, "target/mutcrap/shard/index.html"].map(|file| project.read(file)), [ONE, TWO]);
    }
}

#[test]
fn a_failed_merge_says_where_it_moved_a_shard_and_the_next_one_finds_it() {
    let project = with(&[(REPORT, ONE)]);
    assert_refused(merged(&project, &[OUT], ""), &["Missing shards: 2/2", "Moved the shard"]);
    assert!(!has(&project, REPORT));
    project.write(REPORT, TWO);
    assert_merges(&project, &[OUT]);
    assert_eq!([MOVED, "target/mutcrap/shard/report-2.json"].map(|file| project.read(file)), [ONE, TWO]);
    assert_merges(&project, &[OUT]);
}

#[test]
fn a_new_shard_takes_the_place_of_one_that_was_moved_before_and_both_are_kept() {
    let earlier = ONE.replace("shop.Cart", "shop.Basket");
    let project = with(&[(REPORT, ONE), (MOVED, &earlier), ("target/mutcrap/2.json", TWO)]);
    assert_merges(&project, &[OUT]);
    assert_eq!([project.read(MOVED), project.read(&format!("{MOVED}.old"))], [ONE, &earlier]);
    assert_merges(&project, &[OUT]);
}

#[test]
fn a_part_that_is_run_again_and_again_in_the_report_folder_never_counts_twice() {
    let project = with(&[(MOVED, ONE)]);
    for _ in 0..3 {
        project.write(REPORT, TWO);
        assert_merges(&project, &[OUT]);
        assert_merges(&project, &[OUT]);
    }
    assert_eq!(project.root.join(OUT).join("shard").read_dir().unwrap().count(), 4, "every shard is kept");
}

#[test]
fn a_shard_that_is_cut_off_or_cannot_be_moved_is_kept() {
    let cut = &ONE[..ONE.len() / 2];
    let project = with(&[(REPORT, cut), ("2.json", TWO)]);
    assert_refused(merged(&project, &[OUT, "2.json"], ""), &["not a whole report.json"]);
    assert_eq!(project.read(MOVED), cut);

    let project = with(&[(REPORT, ONE), ("2.json", TWO), ("target/mutcrap/shard", "not a folder")]);
    assert_refused(merged(&project, &[OUT, "2.json"], ""), &["Cannot move the shard"]);
    assert_eq!(project.read(REPORT), ONE);
}

#[cfg(unix)]
#[test]
fn a_report_is_not_written_through_a_link_to_a_shard() {
    let project = with(&[("1.json", ONE), ("2.json", TWO)]);
    std::fs::create_dir_all(project.root.join(OUT)).unwrap();
    std::os::unix::fs::symlink("../../1.json", project.root.join(REPORT)).unwrap();
    assert_merges(&project, &[OUT, "2.json"]);
    assert_eq!(project.read("1.json"), ONE);
}
