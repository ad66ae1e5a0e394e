use mutcrap_rules::{
    evaluate,
    facts::{MethodFlag::*, Run},
    report::{Excluded, Gate, State},
};

use crate::support::*;

#[test]
fn the_first_reason_that_applies_excludes_a_method() {
    let rows: [(&[_], _); 8] = [
        (&[PitExcluded, Generated, Untargeted, Filtered], "configured"),
        (&[Generated, Untargeted, Filtered], "generated"),
        (&[Untargeted, Filtered], "out-of-scope"),
        (&[Filtered, Bridge, Synthetic], "jacoco-filtered:bridge"),
        (&[Filtered, Synthetic], "jacoco-filtered:synthetic"),
        (&[Filtered], "jacoco-filtered:other"),
        (&[MarkedGenerated, Filtered], "jacoco-filtered:other"),
        (&[MarkedGenerated], "generated"),
    ];
    for (flags, reason) in rows {
        let it = judge(method("price", 30, "SR").is(flags), "");
        assert_eq!(
            (it.state, it.gate, it.open, reasons(&it)),
            (State::Excluded, Gate::None, 0, vec![reason.to_owned()])
        );
    }
    assert_eq!(judge(method("lambda$price$0", 4, "S").is(&[Synthetic]), "").gate, Gate::Fail);
}

#[test]
fn a_lambda_in_a_method_that_is_marked_as_generated_is_generated_too() {
    let owner = method("equals", 4, "").is(&[MarkedGenerated]);
    let report = report(&[method("lambda$equals$0", 30, "").within(&owner), owner], "");
    assert_eq!(reasons(named(&report, "lambda$equals$0")), ["generated"]);
}

#[test]
fn the_report_says_how_much_was_excluded() {
    let methods = [method("equals", 9, "SSS").filtered(), method("hashCode", 5, "SS").filtered(), method("a", 1, "A")];
    let report = report(&methods, "");
    assert_eq!(report.totals.excluded, [("jacoco-filtered:other".into(), Excluded { methods: 2, mutants: 5 })].into());
    assert!(report.warnings.is_empty());
}

#[test]
fn excluding_everything_is_warned_of() {
    assert!(report(&[method("price", 4, "S")], "exclude=*").warnings[0].starts_with("Every method is excluded"));
    assert!(report(&[method("price", 4, "")], "exclude=*").warnings.is_empty());
    // A change or a shard may rightly hold nothing to gate.
    let whole = run(&[method("price", 4, "S")]);
    for part in [Run { since: Some("main".into()), ..whole.clone() }, Run { shard: "1/2".parse().ok(), ..whole }] {
        assert!(evaluate(vec![part], &config("exclude=*")).warnings.is_empty());
    }
}

#[test]
fn globs_match_as_pits_do() {
    let rows = [
        ("com.acme.dto.*", "com.acme.dto.deep.Item", true),
        ("com.acme.dto.*", "com.acme.dtos.Item", false),
        ("com.acme.Item", "comXacme.Item", false),
        ("com.acme.Item", "com.acme.Item$Part", false),
        ("com.acme.Item$*", "com.acme.Item$Part", true),
        ("acme.Item", "com.acme.Item", false),
        ("*.It?m", "com.acme.Item", true),
        ("*.It?m", "com.acme.Itm", false),
        ("com.**.Item", "com.Item", true),
        ("com.**.Item", "com.a.b.Item", true),
        ("com.**.Item", "com.a.MyItem", false),
        ("*.Größe", "shop.Größe", true),
        ("~.*(Dto|Vo)", "shop.ItemVo", true),
        ("~Dto|Vo", "shop.ItemVo", false),
        ("~[^/]*", "shop.Item", true),
        ("*#toString", "shop.Item", true),
        ("*#to*", "shop.Item", true),
        ("*#to", "shop.Item", false),
        ("shop.Cart#toString", "shop.Item", false),
        ("a.B,shop.Item", "shop.Item", true),
    ];
    for (glob, class, excluded) in rows {
        let it = judge(method("toString", 4, "S").class(class), &format!("exclude={glob}"));
        assert_eq!(it.state == State::Excluded, excluded, "{glob} on {class}");
    }
}

#[test]
fn a_kotlin_function_is_excluded_by_its_written_name_or_its_jvm_name() {
    for exclude in ["exclude=*#price", "exclude=*#price$core"] {
        assert_eq!(judge(method("price$core", 4, "S").is(&[Kotlin]), exclude).state, State::Excluded);
    }
}

#[test]
fn an_excluded_method_takes_its_lambdas_along_and_no_others() {
    for (flags, settings) in [(&[][..], "exclude=*#price"), (&[PitExcluded], "")] {
        let (price, total) = (method("price", 1, "").is(flags), method("total", 1, ""));
        let outer = method("lambda$price$1", 4, "S").within(&price);
        let inner = method("invoke", 4, "S").class("shop.Cart$price$1").within(&outer);
        let other = method("lambda$total$2", 4, "S").within(&total);
        let report = report(&[price, total, outer, inner, other], settings);
        assert_eq!(report.totals.excluded["configured"].methods, 3);
        assert_eq!(named(&report, "lambda$total$2").gate, Gate::Fail);
    }
}
