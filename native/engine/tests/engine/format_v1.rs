//! The files in `samples/` were written in format version 1, and must open for ever. Never regenerate them.

use mutcrap_engine::{Goal, merge};
use mutcrap_rules::report::{BaselineSummary, Gate};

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
