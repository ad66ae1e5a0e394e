use mutcrap_engine::{Goal, Open, Session};
use mutcrap_rules::{facts::Run, report::Gate, settings::Measure};

use crate::{project::*, support::*};

fn debt() -> Vec<Draft> {
    vec![method("price", 9, "ASS")]
}

fn more_debt() -> Vec<Draft> {
    vec![method("price", 9, "ASS"), method("total", 5, "NN")]
}

#[test]
fn check_passes_after_baseline_and_then_only_new_debt_fails() {
    let project = Project::new();
    assert!(!project.check(&debt()).unwrap().success);
    assert!(project.record(&debt(), "").unwrap().message.ends_with(": 1. Commit this file."));
    assert!(project.check(&debt()).unwrap().success);
    assert!(!project.check(&more_debt()).unwrap().success);
    assert_eq!(project.report().worst_first(Gate::Fail).iter().map(|it| &*it.name).collect::<Vec<_>>(), ["total"]);

    let first = project.read(BASELINE);
    let again = project.record(&more_debt(), "").unwrap();
    assert!(again.success && again.message.ends_with("only recorded with acceptDebt."), "{}", again.message);
    assert_eq!(project.read(BASELINE), first);
    assert!(project.record(&more_debt(), "acceptDebt=true").unwrap().message.ends_with(": 2, from 1."));
    assert!(project.check(&more_debt()).unwrap().success);
}

#[test]
fn a_named_baseline_must_exist_unless_it_is_being_recorded() {
    let project = Project::new();
    let check = || project.conclude(Goal::Check, "baseline=config/debt.json", vec![run(&debt())]);
    assert_refused(check(), &["debt.json does not exist"]);
    project.record(&debt(), "baseline=config/debt.json").unwrap();
    assert!(check().unwrap().success && !project.check(&debt()).unwrap().success);
}

#[test]
fn a_partial_or_broken_run_leaves_the_baseline_alone() {
    let project = Project::new();
    project.record(&debt(), "").unwrap();
    let before = project.read(BASELINE);
    for (setting, name) in [("fast=true", "fast"), ("since=main", "since"), ("shard=1/2", "shard")] {
        assert_refused(
            project.record(&[method("price", 9, "A")], setting),
            &["full run", &format!("Switch off {name}")],
        );
        assert_refused(Session::open(Open { goal: Some(Goal::Baseline), ..project.open(".", setting) }), &["full run"]);
    }
    assert!(!project.conclude(Goal::Baseline, "", vec![run(&[method("a", 1, "A")]), broken("web")]).unwrap().success);
    assert_eq!(project.read(BASELINE), before);
}

#[test]
fn a_baseline_of_other_settings_is_refused_with_the_command_that_renews_it() {
    for setting in ["policy=earned-v1", "kotlin=bytecode", "lambdas=fold"] {
        let project = Project::new();
        project.record(&debt(), "").unwrap();
        let check = || project.conclude(Goal::Check, setting, vec![run(&debt())]);
        assert_refused(check(), &["policy=strict-v1, kotlin=source, lambdas=apart", setting, "with: renew it"]);
        assert_refused(project.record(&debt(), setting), &["with: renew it"]);
        project.record(&debt(), &format!("{setting} acceptDebt=true")).unwrap();
        assert!(check().unwrap().success);
    }
}

#[test]
fn a_damaged_baseline_is_neither_taken_as_empty_nor_overwritten() {
    let project = Project::new();
    project.write(BASELINE, "{\n<<<<<<< HEAD\n");
    let said = [BASELINE, "line 2 is a merge-conflict marker"];
    assert_refused(project.check(&[method("price", 1, "A")]), &said);
    assert_refused(project.record(&debt(), "acceptDebt=true"), &said);
    assert_refused(Session::open(Open { goal: Some(Goal::Check), ..project.open(".", "") }), &said);
    assert_eq!(project.read(BASELINE), "{\n<<<<<<< HEAD\n");
}

#[test]
fn fast_plans_with_the_baseline() {
    let project = Project::new();
    project.record(&[method("price", 9, "SS")], "").unwrap();
    assert!(project.analyse(&[method("price", 9, "SS")], "fast=true").success);
    assert_eq!(project.report().totals.skipped, 2);
}

#[cfg(unix)]
mod unix {
    use std::{
        env,
        fs::{self, Permissions},
        os::unix::{
            fs::{MetadataExt, PermissionsExt, symlink},
            process::CommandExt,
        },
        process::Command,
    };

    use super::*;

    #[test]
    fn a_linked_baseline_stays_a_link() {
        let project = Project::new();
        project.record(&debt(), "baseline=shared.json").unwrap();
        symlink("shared.json", project.root.join(BASELINE)).unwrap();
        project.record(&more_debt(), "acceptDebt=true").unwrap();
        assert!(project.root.join(BASELINE).is_symlink() && project.read("shared.json").contains("total"));
    }

    /// Root may write anywhere, so it runs the current test again as an ordinary user.
    fn rerun_unprivileged(project: &Project) {
        fs::set_permissions(&project.root, Permissions::from_mode(0o777)).unwrap();
        let copy = project.root.join("tests");
        // Were this process to write the copy, a sibling test's fork could hold it open and keep it from starting.
        assert!(Command::new("cp").arg(env::current_exe().unwrap()).arg(&copy).status().unwrap().success());
        let mut command = Command::new(copy);
        command.args(["--exact", std::thread::current().name().unwrap()]).env("TMPDIR", &project.root);
        let output = command.current_dir(&project.root).uid(65534).gid(65534).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && said.contains("1 passed"), "{said}");
    }

    #[test]
    fn a_read_only_folder_loses_neither_the_baseline_nor_the_report() {
        let project = Project::new();
        if project.root.metadata().unwrap().uid() == 0 {
            return rerun_unprivileged(&project);
        }
        project.record(&debt(), "baseline=config/debt.json").unwrap();
        let before = project.read("config/debt.json");
        let set_mode = |mode| fs::set_permissions(project.root.join("config"), Permissions::from_mode(mode)).unwrap();
        set_mode(0o555);
        let result = project.record(&more_debt(), "baseline=config/debt.json acceptDebt=true");
        set_mode(0o755);
        assert_refused(result, &["Cannot write", "debt.json", "its folder is writable"]);
        assert_eq!((project.read("config/debt.json"), project.report().methods.len()), (before, 2));
    }
}

#[test]
fn a_baseline_of_0_1_0_keeps_a_build_on_classic_until_it_is_recorded_anew() {
    let project = Project::new();
    project.write(BASELINE, include_str!("samples/0.1.0/baseline.json"));
    let unseen = [method("fee", 1, "A"), method("route", 5, "")];

    let kept = project.analyse(&unseen, "");
    let hints = kept.lines.iter().filter(|line| line.text.contains("measure = written and acceptDebt"));
    assert_eq!((kept.success, hints.count(), project.report().settings.measure), (true, 1, Measure::Classic));

    let asked = Open { goal: Some(Goal::Check), ..project.open(".", "measure=written") };
    assert_refused(Session::open(asked), &["recorded with measure=classic", "has measure=written"]);

    let written = Run { measure: Measure::Written, ..run(&unseen) };
    assert!(project.conclude(Goal::Baseline, "measure=written acceptDebt=true", vec![written]).unwrap().success);
    assert!(project.analyse(&unseen, "").success);
    assert_eq!(project.report().settings.measure, Measure::Written);
}

#[test]
fn runs_of_two_measures_are_refused() {
    let written = Run { measure: Measure::Written, ..run_of("web", &[]) };
    assert_refused(Project::new().conclude(Goal::Check, "", vec![run(&debt()), written]), &["Set measure once"]);
}

#[test]
fn without_use_baseline_the_file_is_not_read_but_an_empty_name_still_means_the_usual_one() {
    let (project, methods) = (Project::new(), [method("price", 4, "S")]);
    project.record(&methods, "").unwrap();
    assert!(project.analyse(&methods, "baseline=").success);
    project.write(BASELINE, "damaged");
    assert!(!project.analyse(&methods, "useBaseline=false fast=true").success);
    assert_eq!(project.report().baseline, None);
    assert_refused(project.record(&methods, "useBaseline=false"), &["cannot be recorded with useBaseline = false"]);
}

#[test]
fn a_merge_does_without_the_baseline_if_it_or_its_shards_say_so_unless_it_names_one() {
    let (project, methods) = (Project::new(), [method("price", 4, "S")]);
    project.record(&methods, "").unwrap();
    let off = "useBaseline=false";
    for (of_shard, of_merge, success) in
        [("", "", true), (off, "", false), ("", off, false), (off, "baseline=mutcrap-baseline.json", true)]
    {
        project.conclude(Goal::Check, &format!("shard=1/1 {of_shard}"), vec![run(&methods)]).unwrap();
        let shard = project.write("1.json", project.read(REPORT));
        let conclusion = mutcrap_engine::merge(&project.request(Goal::Check, of_merge), &[shard]).unwrap();
        assert_eq!(conclusion.success, success, "{of_shard}, {of_merge}");
    }
}
