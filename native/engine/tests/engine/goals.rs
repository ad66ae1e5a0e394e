use std::fs;

use mutcrap_engine::{Goal, Question, Session, conclude, conclude_stored, files};
use mutcrap_formats::console::Level;
use mutcrap_rules::{
    facts::Run,
    report::{ModuleNote, Verdict},
};
use serde_json::json;

use crate::{project::*, support::*};

#[test]
fn each_goal_writes_its_report_and_fails_for_its_own_reasons() {
    let with = |letters| vec![run(&[method("price", 4, letters)])];
    let rows = [
        (with("A"), Verdict::Passed, [true, true, true]),
        (with("S"), Verdict::Failed, [false, true, true]),
        (with("R"), Verdict::Undecided, [false, true, true]),
        (with(""), Verdict::Undecided, [false, true, false]),
        (vec![broken(".")], Verdict::Undecided, [false, false, false]),
    ];
    for (runs, verdict, successes) in rows {
        for (goal, success) in [Goal::Check, Goal::Report, Goal::Baseline].into_iter().zip(successes) {
            let project = Project::new();
            let it = project.conclude(goal, "", runs.clone()).unwrap();
            let recorded = goal == Goal::Baseline && success;
            let verdict = if recorded { Verdict::Passed } else { verdict };
            assert_eq!((it.success, it.verdict, project.report().verdict), (success, verdict, verdict), "{goal:?}");
            assert_eq!(it.lines.iter().any(|line| line.level == Level::Error), !success, "{goal:?} {:?}", it.lines);
            assert_eq!(project.root.join(BASELINE).exists(), recorded);
        }
    }
}

#[test]
fn a_report_that_fails_names_the_broken_module_rather_than_the_offenders() {
    let runs = vec![run(&[method("a", 20, "S")]), broken("core")];
    let it = Project::new().conclude(Goal::Report, "", runs).unwrap();
    assert_eq!((it.success, it.verdict), (false, Verdict::Failed));
    assert!(it.message.starts_with("The analysis broke in module core"), "{}", it.message);
}

#[test]
fn pits_thresholds_fail_only_a_full_check() {
    let project = Project::new();
    let missed =
        Run { missed_thresholds: vec!["Mutation score 50 is below 80.".into()], ..run(&[method("a", 1, "AS")]) };
    let full = project.conclude(Goal::Check, "", vec![missed.clone()]).unwrap();
    assert_eq!((full.success, full.message.as_str()), (false, "Mutation score 50 is below 80."));
    assert!(project.conclude(Goal::Report, "", vec![missed.clone()]).unwrap().success);
    assert!(project.conclude(Goal::Check, "shard=1/2", vec![missed.clone()]).unwrap().success);
    for partial in [Run { fast: true, ..missed.clone() }, Run { since: Some("main".into()), ..missed }] {
        assert!(project.conclude(Goal::Check, "", vec![partial]).unwrap().success);
    }
}

#[test]
fn a_module_takes_from_the_top_project_what_it_does_not_set() {
    let project = Project::new();
    let mut request = project.request(Goal::Check, "limit=10");
    request.modules = [("core".into(), raw("exclude=a.*")), ("legacy".into(), raw("limit=20"))].into();
    conclude(&request, ["core", "legacy"].map(|it| run_of(it, &[method("price", 3, "S").module(it)])).into()).unwrap();
    assert_eq!(project.report().methods.iter().map(|it| it.limit).collect::<Vec<_>>(), [10.0, 20.0]);
}

#[test]
fn a_missing_or_damaged_stored_run_is_never_a_pass() {
    let project = Project::new();
    let request = project.request(Goal::Check, "");
    assert_refused(conclude_stored(&request, &[project.root.join("gone.json")], vec![]), &["Cannot read", "gone.json"]);
    assert_refused(conclude_stored(&request, &[project.write("cut.json", "{\"module\":")], vec![]), &["is damaged"]);
    let crashed = ModuleNote { module: "web".into(), reason: "The worker died.".into() };
    assert!(!conclude_stored(&request, &[], vec![crashed]).unwrap().success);
    assert_eq!(project.report().problems[0].message, "The worker died.");
}

#[test]
fn a_session_answers_a_runner_by_its_settings() {
    let ask = |settings, question| {
        let question: Question = serde_json::from_value(question).unwrap();
        json!(Session::open(Project::new().open(".", settings)).unwrap().ask(question).unwrap())
    };
    let setup = json!({ "setup": {} });
    assert_eq!(
        ask("", setup.clone()),
        json!({ "measure": "written", "loggingCalls": mutcrap_rules::logging::calls(), "runner": "tuned", "threads": null, "allTests": false, "testCopies": true, "followsChanges": false, "reuse": true })
    );
    assert_eq!(
        ask("runner=stock threads=2 policy=earned-v1 kotlin=bytecode since=main", setup),
        json!({ "measure": "classic", "loggingCalls": mutcrap_rules::logging::calls(), "runner": "stock", "threads": 2, "allTests": true, "testCopies": false, "followsChanges": true, "reuse": false })
    );
    let failed = json!({ "judge": { "runs": [{ "ending": "failed", "failures": [] }], "crowded": false } });
    assert_eq!(ask("", failed.clone())["next"], "stop");
    assert_eq!(ask("policy=earned-v1", failed)["next"], "continue");
    assert_refused(Session::open(Project::new().open(".", "limit=ten")), &["limit cannot be \"ten\""]);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
    use std::io::{Error, ErrorKind, Write};
    let project = Project::new();
    let path = project.write(BASELINE, "old");
    let halfway = files::write_atomically(&path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(Error::from(ErrorKind::StorageFull))
    });
    assert_refused(halfway, &["Cannot write", BASELINE, "the disk has room"]);
    assert_eq!((project.read(BASELINE).as_str(), fs::read_dir(&project.root).unwrap().count()), ("old", 1));
}

#[test]
fn a_report_that_cannot_be_written_is_an_error_even_for_a_pass() {
    let project = Project::new();
    project.write("target", "a file where the folder should be");
    assert_refused(project.check(&[method("price", 1, "A")]), &["Cannot write", "mutcrap"]);
}

#[test]
fn report_json_does_not_appear_unless_every_other_report_is_whole() {
    let project = Project::new();
    project.write("target/mutcrap/index.html/file", "a folder where the page should be");
    assert_refused(project.check(&[method("price", 1, "A")]), &["Cannot write", "index.html"]);
    let left = fs::read_dir(project.root.join("target/mutcrap")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(left.collect::<Vec<_>>(), ["index.html"]);
}
