//! Joining shard reports.

use mutcrap_engine::{Finish, Observation, Open, Question, Request, Session};
use mutcrap_rules::{
    facts::{MethodFacts, MethodId, Mutation},
    kill::Evidence,
    plan::{Candidate, Decision},
    settings::RawSettings,
};

use crate::support::*;

/// Does what a plugin does for shard `part` of 2, in a project whose method `risky` scores 12.
fn write_shard(project: &Project, part: u32, out: &str) {
    let settings = RawSettings::from([("limit".into(), "10".into()), ("shard".into(), format!("{part}/2"))]);
    let (root, stored) = (project.path(""), project.path("run.json"));
    let open = Open { root: root.clone(), module: ".".into(), settings: settings.clone(), ..Open::default() };
    let mut session = Session::open(open).unwrap();
    let id = |name: &str| MethodId { class: "shop.Cart".into(), name: name.into(), descriptor: "()I".into() };
    let methods = [(id("risky"), "SURVIVED"), (id("safe"), "KILLED")];
    let facts =
        |id: &MethodId| MethodFacts { module: ".".into(), id: id.clone(), complexity: Some(3), ..Default::default() };
    session.add_methods(methods.iter().map(|(id, _)| facts(id)).collect());

    let mutation = || Mutation { mutator: "Math".into(), indexes: vec![1], ..Mutation::default() };
    let candidates = methods.iter().map(|(id, _)| Candidate {
        for_threshold: false,
        method: id.clone(),
        mutation: mutation(),
        covered: true,
        remembered: None,
    });
    let answer = session.ask(Question::Plan {
        candidates: candidates.collect(),
        thinned: Vec::new(),
        covered: Default::default(),
        dry_run: false,
    });
    let Ok(mutcrap_engine::Answer::Plan(plan)) = answer else { panic!("{answer:?}") };
    for (_, (method, status)) in plan.decisions.iter().zip(methods).filter(|(it, _)| !matches!(it, Decision::Skip(_))) {
        session.add_block(vec![Observation {
            method,
            mutation: mutation(),
            evidence: Evidence::of_status(status.into()),
            sighting: None,
        }]);
    }
    session.finish(Finish { path: stored.clone(), ..Finish::default() }).unwrap();
    let request = Request { root, out: project.path(out), settings, ..Request::default() };
    mutcrap_engine::conclude_stored(&request, &[stored], Vec::new()).unwrap();
}

fn sharded() -> Project {
    let project = Project::empty();
    write_shard(&project, 1, "one");
    write_shard(&project, 2, "two");
    project
}

#[test]
fn shards_are_gated_together_by_their_own_limit_unless_one_is_given() {
    let project = sharded();
    project.run("merge two/report.json one").exits(1).says("Cart.risky");
    assert_eq!(project.methods("name score"), ["risky 12.0", "safe 3.0"]);
    project.run("merge one two --limit 12").exits(0);
}

#[test]
fn anything_but_each_shard_once_is_bad_input_and_leaves_no_verdict() {
    let project = sharded();
    project.write("copy.json", project.read("one/report.json"));
    project.write("cut.json", &project.read("two/report.json")[..99]);
    project.run("merge one two --out whole").exits(1);
    let refusals = [
        ("one", "Missing shards: 2/2"),
        ("one copy.json two", "repeated"),
        ("one two absent", "no shard report at absent"),
        ("one cut.json", "cut.json"),
        ("whole", "not a shard"),
    ];
    for (reports, cause) in refusals {
        project.run("merge one two").exits(1);
        project.run(&format!("merge {reports}")).exits(2).says(cause);
        assert!(!project.path("target/mutcrap/report.json").exists());
    }
}

#[test]
fn a_shard_in_the_output_folder_stays_if_the_merge_is_refused_and_is_moved_if_not() {
    let project = sharded();
    let shard = project.read("one/report.json");
    project.run("merge one/report.json --out one").exits(2);
    project.run("merge one/report.json two --out one").exits(1).says("Moved the shard one/report.json to one/shard/");
    project.run("merge one two --out one").exits(1);
    assert_eq!(project.read("one/shard/report.json"), shard);
}

#[test]
fn a_folder_for_each_shard_stands_for_its_own_report_whatever_else_it_holds() {
    let project = sharded();
    project.write("one/cucumber/report.json", "[]").write("two/backup.json", project.read("two/report.json"));
    project.run("merge one two").exits(1);
}

#[test]
fn other_tools_files_in_the_output_folder_stay() {
    let project = sharded();
    project.write("out/junit.xml", "<testsuite/>").run("merge one two --out out").exits(1);
    project.run("merge one --out out").exits(2);
    assert!(project.path("out/junit.xml").exists() && !project.path("out/report.json").exists());
}

#[cfg(unix)]
#[test]
fn a_shard_can_come_through_a_pipe() {
    use std::{io::Write, process::Stdio};
    let project = sharded();
    let mut merge = project.command();
    let mut merge =
        merge.args(["merge", "one", "/dev/stdin"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    merge.stdin.take().unwrap().write_all(project.read("two/report.json").as_bytes()).unwrap();
    Ran(merge.wait_with_output().unwrap()).exits(1).says("Cart.risky");
}
