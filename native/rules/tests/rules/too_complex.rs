use mutcrap_rules::{
    Config, evaluate, record,
    report::{Advice, Gate},
};

use crate::{projects::*, support::*};

const WARN: &str = "tooComplex=warn limit=8";

#[test]
fn complexity_above_the_limit_only_warns_unless_the_weakly_tested_part_exceeds_it_too() {
    let (split, detect) = (Some(Advice::Split(true)), |more| Some(Advice::Detect(more)));
    // At 12 of 16 undetected, C² × (1 − MS)³ is 16² / 4³ × 27; at 5 it is 7.81, and at 6 it is 13.5.
    let missing = |undetected: usize| "S".repeat(undetected) + &"A".repeat(16 - undetected);
    let rows = [
        (16, missing(0), Gate::Pass, true, split),
        (16, missing(5), Gate::Pass, true, split),
        (16, missing(6), Gate::Fail, false, detect(1)),
        (16, missing(12), Gate::Fail, false, detect(7)),
        (16, "AR".to_owned(), Gate::Undecided, false, None),
        (16, String::new(), Gate::Fail, false, split),
        (8, missing(1), Gate::Fail, false, detect(1)),
        (8, missing(0), Gate::Pass, false, None),
    ];
    for (complexity, letters, gate, warns, advice) in rows {
        let it = judge(method("route", complexity, &letters), WARN);
        assert_eq!(
            (it.gate, it.too_complex, it.advice, it.limit),
            (gate, warns, advice, 8.0),
            "{complexity} {letters}"
        );
    }
    assert_eq!(judge(method("route", 9, "A"), "limit=8").gate, Gate::Fail);
}

#[test]
fn a_weakly_tested_part_exactly_at_the_limit_only_warns() {
    let gate = |limit| judge(method("route", 16, "AAAS"), &format!("tooComplex=warn limit={limit}")).gate;
    assert_eq!(["4", "3.999999999"].map(gate), [Gate::Pass, Gate::Fail]);
}

#[test]
fn recording_ends_the_warning_until_the_method_gets_worse() {
    let baseline = Some(record(vec![run(&[method("route", 16, "A")])], &config(WARN)));
    let config = Config { baseline, ..config(WARN) };
    let judged = |complexity| evaluate(vec![run(&[method("route", complexity, "A")])], &config).methods.remove(0);
    assert_eq!([16, 17].map(judged).map(|it| (it.gate, it.too_complex)), [(Gate::Pass, false), (Gate::Pass, true)]);
}

#[test]
fn fast_runs_what_it_takes_to_tell_a_warning_from_a_failure() {
    let config = config(&format!("{WARN} fast=true"));
    let judged = |letters| evaluate(execute(&[method("route", 16, letters)], &config), &config).methods.remove(0);
    assert_eq!(["AAAA", "AASS"].map(judged).map(|it| (it.gate, it.skipped)), [(Gate::Pass, 1), (Gate::Fail, 0)]);
}
