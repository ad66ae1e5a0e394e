use std::collections::BTreeMap;

use mutcrap_rules::{
    score::Score,
    settings::{Format, Runner, Settings, deciding, for_build},
};

use crate::support::*;

fn error(settings: &str) -> String {
    Settings::parse(&raw(settings)).unwrap_err().to_string()
}

#[test]
fn the_defaults_are_the_published_ones() {
    let it = config("").settings;
    assert_eq!(it.counting.to_string(), "policy=strict-v1, kotlin=source, lambdas=apart");
    assert_eq!((it.limit, it.formats, it.runner), (Score::whole(15), vec![Format::Html], Runner::Tuned));
    assert_eq!((it.fast, it.accept_debt, it.threads, it.shard, it.since), (false, false, None, None, None));
}

#[test]
fn every_setting_is_read() {
    let it = config(
        "limit=1 policy=earned-v1 kotlin=bytecode lambdas=FOLD formats=sarif,json,html,,sarif baseline=debt.json \
         acceptDebt=true since=main runner=stock threads=3 fast=true shard=2/4 skip=false",
    )
    .settings;
    assert_eq!(it.counting.to_string(), "policy=earned-v1, kotlin=bytecode, lambdas=fold");
    assert_eq!((it.limit, it.formats, it.runner), (Score::whole(1), vec![Format::Html, Format::Sarif], Runner::Stock));
    assert_eq!((it.baseline.as_deref(), it.since.as_deref()), (Some("debt.json"), Some("main")));
    assert_eq!(
        (it.fast, it.accept_debt, it.threads, it.shard.unwrap().to_string()),
        (true, true, Some(3), "2/4".into())
    );
}

#[test]
fn an_empty_value_switches_off_what_the_build_file_set() {
    let it = config("since= shard= baseline= exclude= formats=").settings;
    assert_eq!((it.since, it.shard, it.baseline, it.exclude.len(), it.formats), (None, None, None, 0, vec![]));
}

#[test]
fn a_misspelt_setting_is_told_the_closest_name() {
    assert!(error("limt=3").starts_with(r#"There is no setting "limt". Did you mean "limit"?"#));
}

#[test]
fn a_wrong_value_is_named_with_what_would_be_right() {
    let rows: [(_, &[_], _); 9] = [
        (
            "limit",
            &["", "ten", "-3", "+3", "0.5", "1e3", "NaN", "12,5", "1.2.3", ".", "1.0000000001"],
            "such as 15 or 12.5",
        ),
        ("policy", &["strict", "earned-v2"], "strict-v1, earned-v1"),
        ("formats", &["html,pdf"], "html, markdown, sarif"),
        ("kotlin", &["jvm"], "source, bytecode"),
        ("fast", &["yes"], "true, false"),
        ("skip", &["1"], "true, false"),
        ("threads", &["0", "-1", "1.5", "4097"], "from 1 to 4096"),
        ("shard", &["0/4", "5/4", "2", "1/0", "a/b", "1/10001"], "such as 2/4"),
        ("exclude", &["com/acme/*", "#toString", "a.B#", "a#b#c", "~("], "such as com.acme.dto.*"),
    ];
    for (name, values, hint) in rows {
        for value in values {
            let message = error(&format!("{name}={value}"));
            assert!(message.starts_with(&format!("The setting {name} cannot be \"{value}\"")), "{message}");
            assert!(message.contains(hint), "{message}");
        }
    }
}

#[test]
fn modules_may_differ_in_their_limit_but_not_in_their_policy() {
    let modules = [raw("limit=20 exclude=a.* policy=earned-v1"), raw("limit=30 policy=earned-v1")];
    assert_eq!(for_build(&raw("limit=10"), modules.iter()), Ok(raw("limit=10 policy=earned-v1")));
    let message = for_build(&raw("policy=strict-v1"), modules.iter()).unwrap_err().to_string();
    assert!(message.starts_with(r#"The setting policy is "strict-v1" in one module and "earned-v1" in another"#));
}

#[test]
fn shards_need_not_agree_on_what_leaves_the_report_alone() {
    assert_eq!(deciding(&raw("limit=10 lambdas=fold threads=2 shard=1/2 formats=sarif")), raw("limit=10 lambdas=fold"));
}

#[test]
fn a_setting_that_only_the_plugins_read_is_unknown_here() {
    for name in ["library", "reports", "testTasks"] {
        assert!(error(&format!("{name}=a")).starts_with(&format!("There is no setting \"{name}\"")));
    }
}

#[test]
fn a_run_is_partial_only_by_a_setting_that_is_switched_on() {
    let partial_by = ["fast=true", "since=main", "shard=1/2", "fast=FALSE since= shard= limit=3"];
    assert_eq!(partial_by.map(|it| config(it).settings.partial_by), [Some("fast"), Some("since"), Some("shard"), None]);
}

#[test]
fn the_manual_lists_the_tables_settings_with_their_defaults() {
    let table: serde_json::Value = serde_json::from_str(include_str!("../../src/settings/table.json")).unwrap();
    let rows = table["settings"].as_array().unwrap().iter();
    let stated: BTreeMap<_, _> =
        rows.map(|row| (row["name"].as_str().unwrap(), row["default"].as_str().unwrap())).collect();

    // A default that is no value, such as "all cores", stands without backticks.
    let row = |line: &'static str| {
        let (name, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        Some((name, rest.strip_prefix('`').and_then(|rest| rest.split('`').next()).unwrap_or("")))
    };
    let described = include_str!("../../../../docs/reference/settings.md").lines().filter_map(row).collect();
    assert_eq!(stated, described);
}
