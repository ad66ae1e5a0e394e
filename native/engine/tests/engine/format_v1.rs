//! The files in `samples/` were written in format version 1, and must open for ever. Never regenerate them.

use mutcrap_engine::{Goal, merge};
use mutcrap_rules::report::{BaselineSummary, Gate, Report};
use serde_json::Value;

use crate::{project::*, support::*};

#[test]
fn a_version_1_baseline_still_holds_its_methods() {
    let project = Project::new();
    project.write(BASELINE, include_str!("samples/baseline.json"));
    assert!(project.check(&[method("price", 9, "ASS"), method("lambda$price$7", 4, "S")]).unwrap().success);
    assert_eq!(project.report().baseline, Some(BaselineSummary { known: 2, ..BaselineSummary::default() }));
}

#[test]
fn version_1_shards_still_merge() {
    let project = Project::new();
    let first = project.write("1.json", include_str!("samples/shard-1.json"));
    let second = project.write("2.json", include_str!("samples/shard-2.json"));
    let conclusion = merge(&project.request(Goal::Check, ""), &[first, second]).unwrap();
    assert!(conclusion.lines[0].text.contains("could not be compared"));
    assert!(!project.read(REPORT).contains("could not be compared"));
    let report = project.report();
    let found: Vec<_> = report.methods.iter().map(|it| (&*it.name, fraction(it), it.gate)).collect();
    let expected = [
        ("lambda$price$0", (0, 1), Gate::Pass),
        ("price", (1, 3), Gate::Pass),
        ("total", (0, 1), Gate::Fail),
        ("clamp", (1, 1), Gate::Pass),
    ];
    assert_eq!((found, report.limit, report.suppressions.len()), (expected.into(), 10.0, 1));
}

#[test]
fn inlined_calls_in_version_1_shards_are_still_told_apart_by_their_callee() {
    let clamp_with_copy_calling = |callee: &str| {
        let project = Project::new();
        let shards = [include_str!("samples/shard-1.json"), include_str!("samples/shard-2.json")].map(|text| {
            let mut shard: Value = serde_json::from_str(text).unwrap();
            let methods = shard["facts"]["runs"][0]["methods"].as_array_mut().unwrap().iter_mut();
            let mutants = methods.flat_map(|method| method["mutants"].as_array_mut().unwrap());
            for mutation in mutants.map(|it| &mut it["mutation"]).filter(|it| it["site"].is_object()) {
                let name = if mutation["site"]["origin"].is_null() { "info" } else { callee };
                mutation["description"] = format!("removed call to a/Log::{name}").into();
                mutation["site"]["calls"] = "a.Log".into();
            }
            project.write(&format!("{}.json", text.len()), shard.to_string())
        });
        merge(&project.request(Goal::Check, ""), &shards).unwrap();
        fraction(named(&project.report(), "clamp"))
    };
    assert_eq!(["info", "warn"].map(clamp_with_copy_calling), [(1, 1), (1, 2)]);
}

/// Release 0.1.0 wrote all four files, for `fixtures/cases/kotlin-mixed`.
#[test]
fn the_shards_and_baseline_of_release_0_1_0_give_the_report_that_it_merged() {
    let project = Project::new();
    project.write(BASELINE, include_str!("samples/0.1.0/baseline.json"));
    let first = project.write("1.json", include_str!("samples/0.1.0/shard-1.json"));
    let second = project.write("2.json", include_str!("samples/0.1.0/shard-2.json"));

    assert!(merge(&project.request(Goal::Check, "limit=1"), &[first, second]).unwrap().success);

    let mut stored: Report = serde_json::from_str(include_str!("samples/0.1.0/merged.json")).unwrap();
    stored.versions.mutcrap = mutcrap_rules::VERSION.to_owned();
    assert!(stored.baseline.as_ref().is_some_and(|baseline| baseline.known > 0));
    let mut merged = project.report();
    let added = merged.warnings.pop_if(|warning| warning.starts_with("These methods have no mutant"));
    assert_eq!((merged, added.is_some()), (stored, true));
}
