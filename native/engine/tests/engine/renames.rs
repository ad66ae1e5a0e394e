//! Baselines against renamed and moved code, with real sources.

use std::fs;

use mutcrap_engine::{Conclusion, Goal, merge};
use mutcrap_rules::facts::Run;

use crate::{project::*, support::*};

const BODY: &str = "(int n) {\n return n > 9 ? 3 : n > 4 ? 2 : n > 1 ? 1 : 0;\n}";

/// Writes the class, and gives the run of its module. Its one method is above the limit.
fn module(project: &Project, module: &str, class: &str, name: &str, body: &str) -> Run {
    let file = format!("{module}/src/{class}.java");
    project.write(&file, format!("class {class} {{\nint {name}{body}\n}}\n"));
    let method = method(name, 4, "SS").at(3).module(module).class(&format!("shop.{class}")).file(&file);
    let mut run = run_of(module, &[method.edit(|it| it.lines = vec![3])]);
    mutcrap_engine::sources::add(&mut run, &project.root, module, &file.into());
    run
}

fn recorded() -> Project {
    let project = Project::new();
    project.conclude(Goal::Baseline, "", vec![module(&project, "core", "Cart", "tier", BODY)]).unwrap();
    project
}

fn check(project: &Project, run: Run) -> Conclusion {
    project.conclude(Goal::Check, "", vec![run]).unwrap()
}

#[test]
fn an_entry_follows_the_same_code_under_other_names_and_recording_renames_it() {
    let project = recorded();
    let renamed = module(&project, "core", "Basket", "level", &BODY.replace("n >", "years >").replace("n)", "years)"));
    let conclusion = check(&project, renamed.clone());
    assert!(conclusion.success);
    assert!(conclusion.lines.iter().any(|line| line.text.contains("1 known, 0 fixed, 0 gone; 1 renamed or moved")));
    let before = project.read(BASELINE);
    project.conclude(Goal::Baseline, "", vec![renamed]).unwrap();
    assert_eq!(project.read(BASELINE), before.replace("Cart", "Basket").replace("tier", "level"));
}

#[test]
fn other_code_with_the_same_figures_is_new_debt() {
    let project = recorded();
    assert!(!check(&project, module(&project, "core", "Cart", "level", &BODY.replace('9', "8"))).success);
}

#[test]
fn an_entry_leaves_a_module_outside_the_build_only_once_that_is_gone() {
    let project = recorded();
    let copy = module(&project, "web", "Cart", "tier", BODY);
    assert!(!check(&project, copy.clone()).success);
    assert_eq!(project.report().unmeasured_debt.len(), 1);

    fs::remove_dir_all(project.root.join("core/src")).unwrap();
    project.write("core/target/left-over", "");
    assert!(check(&project, copy).success);
    assert_eq!(project.report().unmeasured_debt, []);
}

#[test]
fn a_merge_without_the_sources_follows_what_its_shards_did() {
    let (project, elsewhere) = (recorded(), Project::new());
    fs::remove_dir_all(project.root.join("core")).unwrap();
    project.conclude(Goal::Check, "shard=1/1", vec![module(&project, "web", "Basket", "level", BODY)]).unwrap();
    let shard = elsewhere.write("1.json", project.read(REPORT));
    assert!(merge(&elsewhere.request(Goal::Check, ""), &[shard]).unwrap().success);
}

#[test]
fn a_file_of_0_1_0_gets_shapes_only_with_accept_debt() {
    let project = recorded();
    let shaped = project.read(BASELINE).replace("\n  \"measure\": \"classic\",", "");
    let (start, end) = (shaped.find(",\"shape\"").unwrap(), shaped.find("}\n").unwrap());
    let old = [&shaped[..start], &shaped[end..]].concat();
    project.write(BASELINE, &old);
    for (settings, expected) in [("", &old), ("acceptDebt=true", &shaped), ("", &shaped)] {
        project.conclude(Goal::Baseline, settings, vec![module(&project, "core", "Cart", "tier", BODY)]).unwrap();
        assert_eq!(&project.read(BASELINE), expected);
    }
}
