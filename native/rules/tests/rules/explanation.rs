//! Which tests a mutant names, and what is said of them.

use mutcrap_rules::{
    facts::{Change, MethodFlag, Operands, Spot, Stack, Status, Ways},
    report::{Gap, Mutant},
    sighting::{Sample, Sighting, TestFacts, Tests},
};

use crate::support::*;

fn tests() -> Tests {
    let all = [
        ("shop.OrderTest", "checksOut()", 5),
        ("shop.CartTest", "everything()", 90),
        ("shop.CartTest", "totalOfTwo(int)[1]", 40),
        ("shop.CartTest", "totalOfTwo(int)[2]", 40),
        ("shop.CartTest$Empty", "is free (for now)()", 20),
        ("shop.CartTest", "", 1),
        ("shop.OldTest", "sums[0: secret]", 7),
    ];
    Tests::new(Vec::from(all.map(|(class, name, breadth)| TestFacts {
        class: class.into(),
        name: name.into(),
        breadth,
    })))
}

/// Gives the last mutant of `draft` the witnesses that come of `sighting`.
fn seen(mut draft: Draft, sighting: Sighting, status: Status) -> Draft {
    let witnesses = tests().witnesses(&draft.0.facts.id, &sighting, &status);
    draft.0.mutants.last_mut().unwrap().witnesses = witnesses.map(Box::new);
    draft
}

fn survivor(mutator: &str, sighting: Sighting) -> Draft {
    seen(method("total", 2, "").and(mutator, 10, 'S', None), sighting, Status::Survived)
}

fn comparing(mut draft: Draft, [left, operator, mutated, right]: [&str; 4], stack: Stack) -> Draft {
    let [before, after] = [operator, mutated].map(|operator| format!("{left} {operator} {right}").into());
    let change = Change { before, after, column: left.len() as u32 + 2 };
    let operands = Some(Operands { left: left.into(), right: right.into(), stack });
    draft.0.mutants[0].spot = Some(Box::new(Spot::Certain { change, operands }));
    draft
}

fn reached(by: &[usize], differing: &[usize]) -> Sighting {
    Sighting { reaching: by.to_vec(), differing: Some(differing.to_vec()), ..Sighting::default() }
}

fn sample(test: usize, values: &[&str]) -> Sample {
    Sample { test, values: vec![values.iter().map(|&value| value.into()).collect()] }
}

fn reported(draft: Draft) -> Mutant {
    judge(draft, "").mutants.remove(0)
}

fn said(draft: Draft) -> (Option<Gap>, String) {
    let mutant = reported(draft);
    (mutant.gap, mutant.explanation.unwrap())
}

#[test]
fn tests_of_the_method_come_before_those_of_its_class_and_narrow_ones_before_broad_ones() {
    let all = [0, 1, 2, 3, 4, 5, 6];
    let named = reported(survivor("Math", reached(&all, &all))).tests;
    assert_eq!(
        named,
        ["shop.CartTest.totalOfTwo", "shop.CartTest.Empty.is free (for now)", "shop.CartTest.everything"]
    );
}

#[test]
fn only_a_test_in_which_it_makes_a_difference_can_lack_the_check() {
    let mutant = reported(survivor("Math", reached(&[1, 2, 6], &[6])));
    assert_eq!((mutant.gap, mutant.tests), (Some(Gap::Check), vec!["shop.OldTest.sums".into()]));
}

#[test]
fn a_killed_mutant_names_its_killer_and_has_no_gap() {
    let mutant =
        reported(seen(method("total", 2, "A"), Sighting { killers: vec![0], ..Sighting::default() }, Status::Killed));
    assert_eq!((mutant.gap, mutant.explanation, mutant.tests), (None, None, vec!["shop.OrderTest.checksOut".into()]));
}

#[test]
fn the_cases_of_one_test_give_their_samples_together() {
    let sighting =
        Sighting { samples: vec![sample(2, &["80", "50"]), sample(3, &["20", "50"])], ..reached(&[2, 3], &[]) };
    let draft = comparing(survivor("ConditionalsBoundary", sighting), ["total", ">", ">=", "free"], Stack::Both);
    let text = "No test has total equal to free. CartTest.totalOfTwo had 20 and 50, 80 and 50.";
    assert_eq!(said(draft), (Some(Gap::Input), text.into()));
}

#[test]
fn a_literal_is_not_repeated_as_a_sample() {
    let sighting = Sighting { samples: vec![sample(1, &["6", "5"])], ..reached(&[1], &[]) };
    let draft = comparing(survivor("ConditionalsBoundary", sighting), ["years", ">=", ">", "5"], Stack::Both);
    assert_eq!(said(draft).1, "No test has years equal to 5. CartTest.everything had 6.");
}

#[test]
fn a_value_that_the_source_does_not_have_is_not_shown() {
    let with = |stack| {
        let sighting = Sighting { samples: vec![sample(1, &["-1"])], ..reached(&[1], &[]) };
        said(comparing(survivor("ConditionalsBoundary", sighting), ["a", ">", ">=", "b"], stack)).1
    };
    assert_eq!(with(Stack::Neither), "No test has a equal to b. CartTest.everything runs it.");
    assert_eq!(with(Stack::Left), "No test has a equal to b. CartTest.everything had -1.");
}

#[test]
fn a_part_of_a_condition_that_never_decides_needs_an_input_and_one_that_does_a_check() {
    let with = |deciding: &[usize], stack| {
        let ways = Some(Ways { equal: false, jumps: true, falls: false });
        let sighting = Sighting { deciding: Some(deciding.to_vec()), ways, ..reached(&[0, 1], &[0, 1]) };
        said(comparing(survivor("NegateConditionals", sighting), ["name", "!=", "==", "null"], stack))
    };
    let (gap, text) = with(&[], Stack::Left);
    assert!(gap == Some(Gap::Input) && text.starts_with("No test has name equal to null."), "{text}");
    let (gap, text) = with(&[0], Stack::Left);
    assert!(gap == Some(Gap::Check) && text.starts_with("OrderTest.checksOut passes"), "{text}");
    assert!(with(&[], Stack::Neither).1.starts_with("It has the same outcome in every test."));
}

#[test]
fn without_probes_only_a_mutant_that_always_differs_has_a_gap() {
    let gap = |mutator| said(survivor(mutator, Sighting { reaching: vec![1], ..Sighting::default() })).0;
    assert_eq!(["Math", "ConditionalsBoundary", "NullReturnVals"].map(gap), [None; 3]);
    assert_eq!(["VoidMethodCall", "NegateConditionals"].map(gap), [Some(Gap::Check); 2]);
}

#[test]
fn an_inline_function_lacks_a_check_if_one_of_its_copies_does() {
    let inline =
        method("twice", 1, "").class("shop.SumsKt").is(&[MethodFlag::Inline]).and("Math", 10, 'N', Some(site(0)));
    let caller = |name, sighting| {
        let copy = method(name, 1, "").at(30).and("Math", 30, 'S', Some(copy_of("shop.SumsKt", 10, 0)));
        seen(copy, sighting, Status::Survived)
    };
    let report = report(&[inline, caller("a", reached(&[1], &[])), caller("b", reached(&[0], &[0]))], "");
    let mutant = &named(&report, "twice").mutants[0];
    assert_eq!((mutant.gap, &*mutant.tests[0]), (Some(Gap::Check), "shop.OrderTest.checksOut"));
}
