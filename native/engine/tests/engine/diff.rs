//! `diff` and `maxUndetected` against the real `git` program.

use insta::assert_snapshot;
use mutcrap_engine::{Conclusion, Goal, Session, merge};
use mutcrap_rules::report::{Counts, Verdict};

use crate::{console::shown, project::*, repository::*, support::*};

const CART: &str = "class Cart {
    int price() {
        int net = a + b;
        return net + tax;
    }

    int total() {
        return c + d;
    }
}
";

/// The methods of [`CART`], too simple ever to fail, with a mutant for each letter on lines 3, 4 and 8.
fn cart([net, tax, total]: [&str; 3]) -> [Draft; 2] {
    let with = |draft: Draft, line, letters: &str| {
        letters.chars().fold(draft, |it, letter| it.and("Math", line, letter, None))
    };
    let price = method("price", 1, "").at(3).edit(|it| it.lines = vec![3, 4]);
    [with(with(price, 3, net), 4, tax), with(method("total", 1, "").at(8).edit(|it| it.lines = vec![8]), 8, total)]
}

/// Line 4 differs from `main`.
fn edited() -> Project {
    let project = repository("", &[(FILE, &CART.replace("net + tax", "net"))]);
    project.write(FILE, CART);
    project
}

fn changed_lines(project: &Project) -> Vec<u32> {
    project.analyse(&cart(["S"; 3]), "diff=main");
    let report = project.report();
    let marked = report.methods.iter().flat_map(|it| &it.mutants).filter(|it| it.in_diff).map(|it| it.line);
    let lines: Vec<_> = report.methods.iter().flat_map(|it| it.changed_lines.clone()).collect();
    assert_eq!(marked.collect::<Vec<_>>(), lines);
    lines
}

#[test]
fn a_pass_lists_what_is_undetected_on_changed_lines_and_narrows_nothing() {
    let project = edited();
    assert_snapshot!(shown(project.analyse(&cart(["S", "ASN", "S"]), "diff=main")));
    assert_eq!(project.report().totals.states["SCORED"], 2);
}

#[test]
fn an_offender_comes_after_the_change_and_repeats_none_of_its_mutants() {
    assert_snapshot!(shown(edited().analyse(&cart(["S", "SN", "A"]), "diff=main limit=1.5 maxUndetected=1")));
}

#[test]
fn lines_count_from_the_merge_base_whether_committed_or_not() {
    let project = edited();
    assert_eq!(changed_lines(&project), [4]);
    commit(&project);
    git(project.top(), &["checkout", "main"]);
    project.write(FILE, CART.replace("c + d", "e"));
    commit(&project);
    git(project.top(), &["checkout", "topic"]);
    assert_eq!(changed_lines(&project), [4]);
}

#[test]
fn only_added_and_edited_lines_have_changed() {
    let from = |path: &str, old: &str| {
        let project = repository("back end", &[(path, old)]);
        std::fs::remove_file(project.root.join(path)).unwrap();
        project.write(FILE, CART);
        git(project.top(), &["add", "--all"]);
        changed_lines(&project)
    };
    assert_eq!(from(FILE, &CART.replace('\n', "\r\n")), [0; 0]);
    assert_eq!(from(FILE, &CART.replace("{\n", "{\n// removed\n")), [0; 0]);
    assert_eq!(from("old/Basket.java", &CART.replace("c + d", "c")), [8]);
    assert_eq!(from("README", "Nothing like it"), [3, 4, 8]);
    let untracked = repository("", &[]);
    untracked.write(FILE, CART);
    assert_eq!(changed_lines(&untracked), [3, 4, 8]);
}

#[cfg(unix)]
#[test]
fn a_source_behind_a_link_has_the_changed_lines_of_its_target() {
    let real = "shared/main/java/shop/Cart.java";
    let project = repository("", &[(real, &CART.replace("a + b", "a"))]);
    std::os::unix::fs::symlink("shared", project.root.join("src")).unwrap();
    project.write(real, CART);
    assert_eq!(changed_lines(&project), [3]);
}

#[test]
fn sources_that_git_cannot_look_into_are_named() {
    let project = repository("", &[]);
    project.write(FILE, CART);
    git(&project.root.join("src"), &["init"]);
    assert_eq!(changed_lines(&project), [0; 0]);
    assert!(project.report().warnings[0].starts_with(&format!("No line counts as changed in: {FILE}.")));
}

#[test]
fn max_undetected_fails_on_more_and_is_undecided_where_open_mutants_could_be_more() {
    let project = edited();
    let rows = [
        (
            "ASN",
            "maxUndetected=2",
            true,
            "PASSED: 2 methods are within the limit of 15. 2 mutants on changed lines are undetected, and maxUndetected is 2.",
        ),
        ("ASN", "maxUndetected=1", false, "FAILED: 2 mutants on changed lines are undetected, and maxUndetected is 1."),
        (
            "ASR",
            "maxUndetected=1",
            false,
            "UNDECIDED: 1 mutant on changed lines is undetected, 1 more could be, and maxUndetected is 1.",
        ),
        ("AV", "maxUndetected=0", true, "PASSED: 2 methods are within the limit of 15."),
        ("S", "maxUndetected=0 exclude=*#price", true, "PASSED: 1 method is within the limit of 15."),
    ];
    for (letters, settings, success, message) in rows {
        let conclusion = project.analyse(&cart(["S", letters, "S"]), &format!("diff=main {settings}"));
        assert_eq!((conclusion.success, &*conclusion.message), (success, message));
    }
}

#[test]
fn max_undetected_says_that_it_checked_nothing_without_a_diff() {
    let project = edited();
    assert!(project.analyse(&cart(["S"; 3]), "maxUndetected=0").success);
    assert!(project.report().warnings[0].starts_with("maxUndetected checked nothing"));
}

#[test]
fn fast_runs_the_mutants_on_changed_lines_and_since_implies_a_diff() {
    let project = edited();
    for settings in ["diff=main", "since=main"] {
        let conclusion = project.analyse(&cart(["A", "AS", "A"]), &format!("{settings} fast=true maxUndetected=0"));
        let counts: Vec<_> = named(&project.report(), "price").mutants.iter().map(|it| it.counts).collect();
        assert_eq!(
            (conclusion.verdict, counts),
            (Verdict::Failed, vec![Counts::Skipped, Counts::Detected, Counts::Survived])
        );
    }
}

#[test]
fn a_revision_that_is_of_no_use_is_refused_before_anything_runs() {
    let open = |project: &Project, settings| Session::open(project.open(".", settings));
    assert_refused(open(&edited(), "diff=mian"), &["lines that changed since \"mian\"", "does not know this revision"]);
    assert_refused(open(&Project::new(), "diff=main"), &["not in a git work tree"]);
    assert_refused(open(&edited(), "diff=main maxUndetected=-1"), &["maxUndetected", "a whole number of 0 or more"]);
    let (origin, clone) = (edited(), Project::new());
    commit(&origin);
    git(clone.top(), &["clone", "--depth=1", "--no-local", origin.top().to_str().unwrap(), "."]);
    assert_refused(open(&clone, "diff=origin/main"), &["This clone is shallow", "fetch-depth: 0"]);
}

#[test]
fn a_new_suppression_stands_first_and_a_method_suppressed_whole_is_in_the_verdict() {
    let old = CART.replace("a + b;", "a + b; // mutcrap:ignore -- old");
    let project = repository("", &[(FILE, &old)]);
    project.write(FILE, old.replace("c + d;", "c + d; // mutcrap:ignore -- later"));
    assert_snapshot!(shown(project.analyse(&cart(["S", "A", "NN"]), "since=main")));
}

#[test]
fn a_suppression_is_part_of_the_change_if_it_or_its_line_is() {
    let new = CART.replace("\n\n    int total() {", "\n    int total() {\n// mutcrap:ignore -- same");
    for (old, line) in
        [(new.clone(), None), (new.replace("same", "other"), Some(7)), (new.replace("c + d", "c"), Some(8))]
    {
        let project = repository("", &[(FILE, &old)]);
        project.write(FILE, &new);
        let message = project.analyse(&cart(["A", "A", "S"]), "diff=main").message;
        assert_eq!(project.report().suppressions[0].changed_line, line);
        assert_eq!(message.ends_with("1 method has every mutant suppressed."), line.is_some(), "{message}");
    }
}

/// Merges in a folder without git. Each shard has its settings.
fn merged(
    project: &Project,
    shards: [&str; 2],
    settings: &str,
) -> Result<(Conclusion, Project), mutcrap_engine::Error> {
    let elsewhere = Project::new();
    let store = |part: usize| {
        project.analyse(&cart(["S", "AS", "S"]), &format!("{} shard={part}/2", shards[part - 1]));
        elsewhere.write(&format!("{part}.json"), project.read(REPORT))
    };
    Ok((merge(&elsewhere.request(Goal::Check, settings), &[store(1), store(2)])?, elsewhere))
}

#[test]
fn shards_bring_their_changed_lines_to_a_merge_without_git() {
    let (project, settings) = (edited(), "diff=main maxUndetected=0");
    for given in ["", settings] {
        let (conclusion, elsewhere) = merged(&project, [settings; 2], given).unwrap();
        project.analyse(&cart(["S", "AS", "S"]), settings);
        assert_eq!((conclusion.verdict, elsewhere.report()), (Verdict::Failed, project.report()));
    }
    assert!(merged(&project, [settings; 2], "maxUndetected=1").unwrap().0.success);
    assert_refused(merged(&project, ["diff=main", ""], "").map(drop), &["they differ in diff"]);
}

#[test]
fn a_diff_that_only_the_merge_has_cannot_pass_on_mutants_that_fast_skipped() {
    let project = edited();
    project.analyse(&cart(["A"; 3]), "fast=true shard=1/1");
    let shard = project.write("target/1.json", project.read(REPORT));
    let conclusion = merge(&project.request(Goal::Check, "diff=main maxUndetected=0"), &[shard]).unwrap();
    assert_eq!((conclusion.verdict, project.report().diff.unwrap().open), (Verdict::Undecided, 1));
}
