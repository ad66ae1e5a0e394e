use std::collections::BTreeSet;

use mutcrap_rules::{
    Config,
    baseline::Baseline,
    evaluate,
    facts::{Arm, MethodFlag, Site},
    measure::{ClassicBecause, choose},
    plan::{Decision, Skip, plan},
    record,
    report::{Advice, DebtStatus, Gate, Verdict},
    settings::{Measure, SettingError, Settings},
};

use crate::support::*;

const WRITTEN: &str = "measure=written";

fn calling(class: &str, name: &str) -> Option<Site> {
    Some(Site { opcode: 182, calls: Some(class.into()), callee: Some(name.into()), ..Site::default() })
}

fn reasons(method: Draft, settings: &str) -> (Gate, Vec<String>) {
    let method = judge(method, settings);
    (method.gate, method.reasons.iter().map(ToString::to_string).collect())
}

/// The tickets that no score needs.
fn uncounted(methods: &[Draft], settings: &str, for_threshold: bool) -> Vec<usize> {
    let mut candidates = candidates(methods);
    candidates.iter_mut().for_each(|candidate| candidate.for_threshold = for_threshold);
    let decisions = plan(&mut opened(".", methods), candidates, &config(settings), false).decisions;
    (0..decisions.len()).filter(|&ticket| decisions[ticket] == Decision::Skip(Skip::Uncounted)).collect()
}

#[test]
fn a_build_that_names_no_measure_stays_on_classic_for_three_reasons() {
    use {ClassicBecause::*, Measure::*};
    for (settings, baseline, threshold, chosen) in [
        ("", None, false, (Written, None)),
        ("", Some(Classic), false, (Classic, Some(Baseline))),
        ("", None, true, (Classic, Some(PitThreshold))),
        ("kotlin=bytecode", None, false, (Classic, Some(KotlinBytecode))),
        ("", Some(Written), true, (Written, None)),
        (WRITTEN, Some(Classic), true, (Written, None)),
        ("measure=classic", None, false, (Classic, None)),
        ("measure=", Some(Classic), false, (Classic, Some(Baseline))),
    ] {
        assert_eq!(choose(&config(settings).settings, baseline, threshold), chosen, "{settings} {baseline:?}");
    }
    let both = Settings::parse(&raw("measure=written kotlin=bytecode"));
    assert_eq!(both.err(), Some(SettingError::WrittenBytecode));
}

#[test]
fn a_method_without_mutants_is_undecided_only_if_it_would_fail_untested() {
    let none = || vec!["no-mutants:none-applies".to_owned()];
    assert_eq!(reasons(method("price", 3, ""), WRITTEN), (Gate::None, vec![]));
    assert_eq!(reasons(method("price", 4, ""), WRITTEN), (Gate::Undecided, none()));
    assert_eq!(judge(method("price", 16, ""), WRITTEN).advice, Some(Advice::Split(true)));
    let thinned = method("price", 4, "").is(&[MethodFlag::Thinned]);
    assert_eq!(reasons(thinned, WRITTEN).1, ["no-mutants:filtered"]);

    let classic = report(&[method("price", 4, ""), method("tax", 3, ""), method("fee", 4, "AA")], "");
    assert_eq!(classic.verdict, Verdict::Passed);
    assert!(classic.warnings[0].contains("untested: Cart.price. "), "{:?}", classic.warnings);
}

#[test]
fn groovy_is_named_and_never_told_to_split() {
    let groovy = report(&[method("price", 21, "").is(&[MethodFlag::Groovy]), method("fee", 1, "A")], WRITTEN);
    assert_eq!((groovy.verdict, named(&groovy, "price").advice), (Verdict::Undecided, None));
    assert!(groovy.warnings[0].contains("Groovy, so no mutant measures: shop.Cart."));
}

#[test]
fn a_baseline_accepts_an_unseen_method_until_it_grows() {
    let methods = |complexity| vec![run(&[method("price", complexity, ""), method("fee", 1, "A")])];
    let text = record(methods(4), &config(WRITTEN)).to_text();
    assert!(text.contains(r#""measure": "written""#) && text.contains(r#""counted":0,"unseen":true"#), "{text}");
    let with = Config { baseline: Some(Baseline::parse(&text).unwrap()), ..config(WRITTEN) };
    let same = evaluate(methods(4), &with);
    assert_eq!(same.verdict, Verdict::Passed);
    assert_eq!(named(&same, "price").baseline.as_ref().unwrap().status, DebtStatus::Known);
    assert_eq!(evaluate(methods(5), &with).verdict, Verdict::Undecided);
}

#[test]
fn tightening_a_baseline_of_0_1_0_adds_no_line_to_it() {
    let runs = || vec![run(&[method("price", 4, "N")])];
    let old = record(runs(), &config("")).to_text().replace("  \"measure\": \"classic\",\n", "");
    let with = Config { baseline: Some(Baseline::parse(&old).unwrap()), ..config("") };
    assert_eq!(record(runs(), &with).to_text(), old);
}

#[test]
fn logging_hints_and_tools_calls_count_for_nothing() {
    let logging = Some(Site { logging: true, ..site(0) });
    let price = method("price", 1, "A")
        .and("Math", 10, 'S', logging)
        .and("VoidMethodCall", 10, 'S', calling("java.util.ArrayList", "ensureCapacity"))
        .and("DroppedCall", 10, 'S', calling("shop.Cart", "$$_hibernate_read_id"))
        .and("DroppedCall", 10, 'S', calling("java.util.List", "add"));
    assert_eq!(fraction(&judge(price.clone(), "")), (1, 5));
    let written = report(&[price], WRITTEN);
    assert_eq!(fraction(&written.methods[0]), (1, 2));
    assert_eq!(Vec::from_iter(written.methods[0].rules.keys()), ["compiler-generated", "hint", "logging"]);
    assert_eq!(written.totals.statuses.values().sum::<u32>(), 2);
}

#[test]
fn only_what_counts_runs_unless_a_threshold_needs_it() {
    let methods = [
        method("fee", 2, "S").and("VoidMethodCall", 10, 'S', calling("kotlin.jvm.internal.Intrinsics", "checkNotNull")),
        method("gen", 2, "S").is(&[MethodFlag::Generated]),
        method("old", 2, "S"),
    ];
    assert_eq!(uncounted(&methods, "measure=written exclude=*#old", false), [1, 2, 3]);
    assert_eq!(uncounted(&methods, "measure=written exclude=*#old", true), [0usize; 0]);
    assert_eq!(uncounted(&methods, "exclude=*#old", false), [0usize; 0]);
}

#[test]
fn a_copy_runs_unless_its_function_is_known_not_to_count() {
    let caller = method("call", 1, "")
        .at(30)
        .is(&[MethodFlag::Generated])
        .and("Math", 30, 'S', Some(copy_of("shop.Cart", 10, 0)))
        .and("Math", 30, 'S', Some(copy_of("other.Module", 10, 0)));
    let inline = method("twice", 1, "").is(&[MethodFlag::Inline]).and("Math", 10, 'N', Some(site(0)));
    assert_eq!(uncounted(&[caller.clone(), inline.clone()], WRITTEN, false), [0usize; 0]);
    assert_eq!(uncounted(&[caller, inline], "measure=written exclude=*#twice", false), [0, 2]);
}

#[test]
fn a_woven_body_counts_for_the_overload_that_it_was_moved_from() {
    let body = method("price_aroundBody0", 10, "NN")
        .descriptor("(Lshop/Cart;ILorg/aspectj/lang/JoinPoint;)I")
        .is(&[MethodFlag::Filtered, MethodFlag::Synthetic]);
    let woven = report(&[method("price", 1, ""), method("price", 1, "").descriptor("(I)I"), body], WRITTEN);
    let numbers = woven.methods.iter().map(|it| (&*it.descriptor, it.complexity, it.counted));
    assert_eq!(Vec::from_iter(numbers), [("()I", Some(1), 0), ("(I)I", Some(10), 2)]);
}

#[test]
fn exclude_takes_the_names_that_reports_show() {
    let total = method("getTotal", 1, "S").is(&[MethodFlag::Kotlin]).edit(|it| it.property = Some("total".into()));
    let methods = [total, method("toDto", 1, "S"), method("on", 1, "S").class("META-INF.versions.17.shop.Tax")];
    for (item, excluded) in [
        ("Cart.total (getter)", vec!["Cart.total (getter)"]),
        ("shop.Cart.total", vec!["Cart.total (getter)"]),
        ("shop.Cart#total", vec!["Cart.total (getter)"]),
        ("*#getTotal", vec!["Cart.total (getter)"]),
        ("shop.Tax", vec!["Tax.on (Java 17)"]),
        ("Cart.total (setter)", vec![]),
        ("*Dto", vec![]),
    ] {
        let mut settings = config(WRITTEN);
        settings.settings = Settings::parse(&[("exclude".to_owned(), item.to_owned())].into()).unwrap();
        let report = evaluate(vec![run(&methods)], &settings);
        let labels = report.methods.iter().filter(|it| it.exclusion().is_some()).map(|it| it.label.as_str());
        assert_eq!(Vec::from_iter(labels), excluded, "{item}");
        assert_eq!(report.warnings.iter().any(|it| it.contains("matches no class")), excluded.is_empty(), "{item}");
    }
}

#[test]
fn an_enum_constants_body_and_a_value_class_are_named_as_written_and_excluded_by_either_name() {
    let methods = [
        method("apply", 1, "S").class("shop.Cart$Op$1"),
        method("run", 1, "S").class("shop.Cart$Op$1$1"),
        method("apply", 1, "S").class("shop.Cart$Op$10"),
        method("constructor-impl", 1, "S").class("shop.M").is(&[MethodFlag::Kotlin]),
    ];
    let labels = |exclude: &str, excluded: bool| {
        let mut run = run(&methods);
        run.sources.entry(FILE.into()).or_default().constants.insert("shop.Cart$Op$1".into(), "PLUS".into());
        let mut settings = config(WRITTEN);
        settings.settings = Settings::parse(&[("exclude".to_owned(), exclude.to_owned())].into()).unwrap();
        let methods = evaluate(vec![run], &settings).methods.into_iter();
        BTreeSet::from_iter(methods.filter(|it| it.exclusion().is_some() == excluded).map(|it| it.label))
    };
    let all = ["Cart.Op.PLUS.apply", "Cart.Op.PLUS$1.run", "Cart.Op$10.apply", "M (constructor)"];
    assert_eq!(labels("", false), all.map(String::from).into());
    for items in ["Cart.Op.PLUS.apply,M (constructor)", "Cart.Op$1.apply,M.constructor", "*$1#apply,*#constructor"] {
        assert_eq!(labels(items, true), [all[0], all[3]].map(String::from).into(), "{items}");
    }
    assert_eq!(judge(methods[3].clone(), "").label, "M.constructor");
}

#[test]
fn an_offered_mutant_exists_only_where_the_source_asks_for_it() {
    let logged = |name| Some(Site { logging: true, ..calling("java.util.Set", name).unwrap() });
    let price = method("price", 1, "")
        .and("WhenArm", 10, 'A', Some(site(0)))
        .and("WhenArm", 10, 'S', Some(Site { opcode: 153, ..site(0) }))
        .and("WhenArm", 11, 'S', Some(site(0)))
        .and("LoggedCall", 12, 'S', logged("add"))
        .and("LoggedCall", 12, 'S', logged("remove"));
    let mut run = run(std::slice::from_ref(&price));
    let source = run.sources.entry(FILE.into()).or_default();
    (source.arms, source.logged_calls) = ([(10, Arm::WithCode)].into(), [(12, "add".into())].into());
    let method = &evaluate(vec![run], &config(WRITTEN)).methods[0];
    assert_eq!((fraction(method), method.mutants.len()), ((1, 2), 2));
    assert_eq!(uncounted(&[price], WRITTEN, false), [0, 1, 2, 3, 4]);
}

#[test]
fn the_copies_of_a_finally_block_all_run_and_count_once() {
    let copy = |of| Some(Site { finally: Some(of), ..site(0) });
    let close = method("close", 1, "")
        .and("Math", 10, 'N', copy(7))
        .and("Math", 10, 'S', copy(9))
        .and("Math", 10, 'A', copy(7))
        .and("Math", 10, 'N', copy(9))
        .and("Increments", 10, 'N', copy(9));
    assert_eq!(fraction(&judge(close.clone(), WRITTEN)), (1, 3));
    assert_eq!(uncounted(&[close], WRITTEN, false), [0usize; 0]);
}
