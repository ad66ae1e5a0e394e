use mutcrap_rules::{
    facts::{MethodFlag, Site},
    report::{Adjustment, Gate},
};

use crate::support::*;

fn family() -> Vec<Draft> {
    let owner = method("price", 2, "AS");
    let outer = method("lambda$price$1", 3, "AAS").at(20).within(&owner);
    let inner = method("lambda$price$0", 4, "N").at(30).within(&outer);
    vec![owner, outer, inner]
}

#[test]
fn lambdas_are_scored_apart_under_their_owners_name() {
    let report = report(&family(), "");
    let found: Vec<_> = report.methods.iter().map(|it| (it.label.as_str(), fraction(it))).collect();
    assert_eq!(found, [("Cart.price (lambda)", (0, 1)), ("Cart.price (lambda)", (2, 3)), ("Cart.price", (1, 2))]);
}

#[test]
fn fold_adds_each_lambdas_mutants_and_its_complexity_less_one() {
    let report = report(&family(), "lambdas=fold");
    let [it] = &report.methods[..] else { panic!("{:?}", report.methods) };
    assert_eq!((it.complexity, fraction(it), it.line, it.last_line), (Some(7), (3, 6), Some(10), Some(34)));
    assert_eq!(it.rules["fold-lambdas"], Adjustment { moved_in: 4, ..Adjustment::default() });
    let origins = [0, 5].map(|at| it.mutants[at].lambda.as_deref());
    assert_eq!(origins, [None, Some("shop.Cart.lambda$price$0")]);
}

#[test]
fn fold_keeps_what_other_rules_did_to_a_lambda() {
    let ignored = || Some(Site { ignored_by: Some("KotlinCoroutineFilter".into()), ..site(0) });
    let owner = method("price", 1, "").and("Math", 10, 'A', ignored());
    let lambda = method("invokeSuspend", 2, "S").and("Math", 10, 'A', ignored()).and("Math", 10, 'A', ignored());
    let it = report(&[lambda.within(&owner), owner], "lambdas=fold").methods.remove(0);
    assert_eq!((fraction(&it), it.rules["fold-lambdas"].moved_in), ((0, 1), 1));
    assert_eq!(it.rules["state-machine"], Adjustment { dropped: 3, ..Adjustment::default() });
}

#[test]
fn fold_adds_up_what_was_moved_into_and_out_of_lambdas() {
    let mut sum = Adjustment { moved_in: 2, moved_out: 3, dropped: 4 };
    sum += Adjustment { moved_in: 5, moved_out: 6, dropped: 7 };
    assert_eq!(sum, Adjustment { moved_in: 7, moved_out: 9, dropped: 11 });
}

#[test]
fn fold_never_hides_a_lambda_in_a_method_that_is_not_scored() {
    let owner = method("price", 1, "").filtered();
    let report = report(&[method("lambda$price$0", 4, "S").within(&owner), owner], "lambdas=fold");
    assert_eq!(named(&report, "lambda$price$0").gate, Gate::Fail);
}

#[test]
fn owners_that_form_a_circle_leave_both_methods_standing() {
    let (a, b) = (method("a", 4, "S"), method("b", 4, "S"));
    assert_eq!(report(&[a.clone().within(&b), b.within(&a)], "lambdas=fold").methods.len(), 2);
}

#[test]
fn names_are_shown_as_written() {
    let rows = [
        (false, "shop.Cart$Line", "price", "Cart.Line.price"),
        (false, "Cart$1", "run", "Cart$1.run"),
        (false, "shop.Cart", "<init>", "Cart (constructor)"),
        (false, "shop.Cart", "<clinit>", "Cart (static initialiser)"),
        (false, "shop.Cart", "price$default", "Cart.price$default"),
        (true, "shop.Cart", "price$default", "Cart.price (default arguments)"),
        (true, "shop.Cart", "price$core", "Cart.price"),
        (true, "shop.Cart", "price$suspendImpl", "Cart.price"),
        (true, "shop.Cart", "access$price", "Cart.price"),
        (true, "shop.Cart$DefaultImpls", "price", "Cart.price"),
        (true, "shop.Money", "plus-impl", "Money.plus"),
        (true, "shop.Cart", "price-a_B-3xy", "Cart.price"),
        (true, "shop.Cart", "price-WZ4Q5Ns$default", "Cart.price (default arguments)"),
        (true, "shop.Cart", "unit-pricing", "Cart.unit-pricing"),
        (true, "shop.Cart", "re-Do this", "Cart.re-Do this"),
        (true, "shop.Cart", "totalInEuro", "Cart.totalInEuro"),
    ];
    for (kotlin, class, name, label) in rows {
        let flags: &[_] = if kotlin { &[MethodFlag::Kotlin] } else { &[] };
        assert_eq!(judge(method(name, 1, "").class(class).is(flags), "").label, label);
    }
}

#[test]
fn only_a_kotlin_local_function_keeps_its_own_name_beside_its_owners() {
    let rows = [
        (true, "shop.Cart", "total$net", "Cart.total.net"),
        (true, "shop.Cart", "total$net$0", "Cart.total.net"),
        (true, "shop.Cart", "total$net$lambda$0", "Cart.total (lambda)"),
        (true, "shop.Cart", "total$lambda-1", "Cart.total (lambda)"),
        (true, "shop.Cart$total$1", "invoke$net", "Cart.total (lambda)"),
        (false, "shop.Cart", "lambda$total$0", "Cart.total (lambda)"),
    ];
    for (kotlin, class, name, label) in rows {
        let flags: &[_] = if kotlin { &[MethodFlag::Kotlin] } else { &[] };
        let owner = method("total", 1, "").is(flags);
        let report = report(&[method(name, 1, "").class(class).is(flags).within(&owner), owner], "");
        assert_eq!(named(&report, name).label, label);
    }
}

#[test]
fn fingerprints_are_unique_and_outlast_moved_lines_and_new_numbers() {
    let fingerprints = |lambdas: [(&str, u32); 3]| {
        let report = report(&lambdas.map(|(name, line)| method(name, 1, "").at(line)), "");
        lambdas.map(|(name, _)| named(&report, name).fingerprint.clone())
    };
    let before = fingerprints([("lambda$price$0", 10), ("lambda$price$1", 20), ("lambda$price$2", 30)]);
    assert_eq!(before, fingerprints([("lambda$price$9", 40), ("lambda$price$10", 50), ("lambda$price$11", 60)]));
    assert_eq!(before[1..], [format!("{}-1", before[0]), format!("{}-2", before[0])]);
    let taking = |descriptor| judge(method("add", 1, "").descriptor(descriptor), "").fingerprint;
    assert_eq!(taking("(Lshop/Cart$1Line;)V"), taking("(Lshop/Cart$2Line;)V"));
    assert_ne!(taking("(Lshop/Cart$1Line;)V"), taking("(Lshop/Cart$Line;)V"));
    let [two, three] = ["2 for one", "3 for one"].map(|name| judge(method(name, 1, ""), "").fingerprint);
    assert_ne!(two, three, "a number that the author wrote");
    // Consumers keep fingerprints between releases. This is FNV-1a of the four parts, each ended by 0xff.
    assert_eq!(judge(method("price", 1, ""), "").fingerprint, "d2b7a20a513c0666");
}
