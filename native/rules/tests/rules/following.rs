//! Entries of the baseline across renames and moves.

use mutcrap_rules::{
    Config, evaluate,
    facts::{Run, SourceFacts},
    record,
    report::{Gate, Report},
};

use crate::{projects::*, support::*};

/// Methods, each with the shape of its code. An empty shape is none, as in a baseline of 0.1.0.
type Shaped<'a> = &'a [(Draft, &'a str)];

fn runs(methods: Shaped, config: &Config) -> Vec<Run> {
    let mut runs = execute(&methods.iter().map(|(draft, _)| draft.clone()).collect::<Vec<_>>(), config);
    let shaped = methods.iter().filter(|(_, shape)| !shape.is_empty());
    let mut shapes: Vec<_> = shaped.map(|(Draft(method), shape)| (method.facts.id.clone(), (*shape).into())).collect();
    shapes.sort();
    runs[0].sources.insert(FILE.into(), SourceFacts { lines: 99, shapes, ..SourceFacts::default() });
    runs
}

/// The labels of the methods that fail. With `fast` they must be the same.
fn failing(before: Shaped, now: Shaped) -> Vec<String> {
    let baseline = Some(record(runs(before, &config("")), &config("")));
    let [full, fast] = ["", "fast=true"].map(|settings| {
        let config = Config { baseline: baseline.clone(), ..config(settings) };
        let Report { methods, .. } = evaluate(runs(now, &config), &config);
        assert!(methods.iter().all(|it| it.gate != Gate::Undecided));
        methods.into_iter().filter(|it| it.gate == Gate::Fail).map(|it| it.label).collect::<Vec<_>>()
    });
    assert_eq!(full, fast);
    full
}

fn debt(class: &str, name: &str) -> Draft {
    method(name, 6, "ASSS").class(class)
}

const NONE: [&str; 0] = [];

#[test]
fn the_same_shape_takes_the_entry_under_any_name_and_is_held_to_it() {
    let before = [(debt("shop.Cart", "price"), "a")];
    assert_eq!(failing(&before, &[(debt("web.Basket", "cost").descriptor("(J)I"), "a")]), NONE);
    assert_eq!(failing(&before, &[(method("cost", 6, "SSSS"), "a")]), ["Cart.cost"]);
    assert_eq!(failing(&[(method("route", 20, "AS"), "a")], &[(method("steer", 20, "AS"), "a")]), NONE);
}

#[test]
fn new_code_and_copies_inherit_nothing() {
    let price = (debt("shop.Cart", "price"), "a");
    let before = std::slice::from_ref(&price);
    assert_eq!(failing(before, &[(debt("shop.Cart", "cost"), "b")]), ["Cart.cost"]);
    assert_eq!(failing(before, &[(debt("shop.Order", "price"), "b")]), ["Order.price"]);
    assert_eq!(failing(before, &[(method("cost", 7, "AASS"), "a"), (method("fee", 7, "ASSS"), "a")]), ["Cart.fee"]);
    assert_eq!(failing(before, &[price.clone(), (debt("shop.Order", "price"), "a")]), ["Order.price"]);
}

#[test]
fn an_entry_that_two_could_claim_goes_to_neither_even_if_one_passes() {
    let (before, cost) = ([(debt("shop.Cart", "price"), "a")], (debt("shop.Cart", "cost"), "a"));
    assert_eq!(failing(&before, &[cost.clone(), (debt("shop.Cart", "fee"), "a")]), ["Cart.cost", "Cart.fee"]);
    assert_eq!(failing(&before, &[cost.clone(), (method("fee", 6, "AAAA"), "a")]), ["Cart.cost"]);
    assert_eq!(failing(&[before[0].clone(), (debt("shop.Cart", "fee"), "a")], &[cost]), ["Cart.cost"]);
}

#[test]
fn twins_are_told_apart_by_the_names_that_they_keep() {
    let twins = |class| [(debt(class, "first"), "a"), (debt(class, "last"), "a")];
    assert_eq!(failing(&twins("shop.Cart"), &twins("shop.Basket")), NONE);
    let twins = |name| [(debt("shop.Cart", name), "a"), (debt("shop.Order", name), "a")];
    assert_eq!(failing(&twins("price"), &twins("cost")), NONE);
}

#[test]
fn an_edited_method_follows_its_class_to_another_package() {
    assert_eq!(failing(&[(debt("shop.Cart", "price"), "a")], &[(debt("web.Cart", "price"), "b")]), NONE);
}

#[test]
fn an_entry_without_a_shape_follows_only_its_name_signature_and_figures() {
    let copying = |class: &str| debt(class, "copy").descriptor(&format!("(L{};)I", class.replace('.', "/")));
    let before = [(copying("shop.Cart"), "")];
    assert_eq!(failing(&before, &[(copying("web.Basket"), "a")]), NONE);
    let others = [
        copying("shop.Cart").edit(|it| it.id.name = "clone".into()),
        copying("web.Basket").descriptor("(J)I"),
        copying("web.Basket").edit(|it| it.complexity = Some(7)),
        copying("web.Basket").and("Math", 10, 'S', None),
    ];
    for other in others {
        assert_eq!(failing(&before, &[(other, "a")]).len(), 1);
    }
}
