//! Modules with code that cannot be analysed.

use std::fs;

use mutcrap_engine::{Conclusion, Goal, Request, conclude, merge};
use mutcrap_rules::{report::ModuleNote, settings::Format};

use crate::{project::*, support::*};

fn check(project: &Project, modules: &[&str], settings: &str) -> Conclusion {
    let note = |module: &&str| ModuleNote { module: (*module).into(), reason: "it is an Android project".into() };
    let request = Request { unanalysed: modules.iter().map(note).collect(), ..project.request(Goal::Check, settings) };
    conclude(&request, vec![run(&[method("price", 1, "A")])]).unwrap()
}

#[test]
fn the_verdict_and_every_report_name_them() {
    let project = Project::new();
    let formats = Format::ALL.map(|(name, _)| name).join(",");
    let it = check(&project, &["watch", "phone"], &format!("formats={formats}"));
    let line = "PASSED: 1 method is within the limit of 15. 2 modules have code that is not analysed: phone, watch.";
    assert_eq!((it.success, &*it.message, &*it.lines.last().unwrap().text), (true, line, line));
    assert!(it.lines.iter().any(|line| line.text.contains("module phone: it is an Android project")));

    let reports = Vec::from_iter(fs::read_dir(project.root.join("target/mutcrap")).unwrap().flatten());
    assert!(reports.len() >= Format::ALL.len());
    for report in reports {
        assert!(fs::read_to_string(report.path()).unwrap().contains("phone"), "{report:?}");
    }
}

#[test]
fn a_modules_name_stays_text() {
    let project = Project::new();
    let it = check(&project, &[".", "<b>@all\n"], "formats=html,markdown");
    assert!(it.message.ends_with("analysed: the top project, <b>@all\\n."), "{}", it.message);
    assert!(project.read("target/mutcrap/summary.md").lines().next().unwrap().ends_with(" `<b>@all\\n`."));
    assert!(!project.read("target/mutcrap/index.html").contains("<b>@all"));
}

#[test]
fn a_long_list_is_cut() {
    let names = Vec::from_iter((10..32).map(|number| format!("m{number}")));
    let it = check(&Project::new(), &Vec::from_iter(names.iter().map(String::as_str)), "");
    assert!(it.message.contains("22 modules have") && it.message.ends_with("m29 and 2 more."), "{}", it.message);
}

#[test]
fn a_shard_and_its_merge_name_them_too() {
    let (source, target) = (Project::new(), Project::new());
    let part = check(&source, &["phone"], "shard=1/1");
    let merged = merge(&target.request(Goal::Check, ""), &[target.write("1.json", source.read(REPORT))]).unwrap();
    for it in [part, merged] {
        assert!(it.message.ends_with(" 1 module has code that is not analysed: phone."), "{}", it.message);
    }
}
