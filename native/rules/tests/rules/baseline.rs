use mutcrap_rules::{
    Config,
    baseline::{Baseline, BaselineError},
    evaluate,
    facts::{MethodFlag, Run},
    record,
    report::{Advice, BaselineSummary, DebtStatus, Gate, Moved, Report, Verdict},
};

use crate::{projects::*, support::*};

fn recorded(methods: &[Draft]) -> Baseline {
    record(vec![run(methods)], &config(""))
}

fn with(baseline: &Baseline, settings: &str) -> Config {
    Config { baseline: Some(baseline.clone()), ..config(settings) }
}

fn against(before: &[Draft], now: &[Draft]) -> Report {
    evaluate(vec![run(now)], &with(&recorded(before), ""))
}

fn failing(report: &Report) -> Vec<&str> {
    report.methods.iter().filter(|it| it.gate == Gate::Fail).map(|it| &*it.name).collect()
}

#[test]
fn the_file_has_one_sorted_line_for_each_offender_at_its_worst() {
    let methods = [
        method("total", 20, ""),
        method("price", 9, "ASRV"),
        method("lambda$price$3", 4, "S").descriptor("(Lshop/Cart$1;)I"),
        method("atTheLimit", 15, "A"),
        method("toString", 30, "S").is(&[MethodFlag::Generated]),
    ];
    let expected = r#"{
  "schemaVersion": 1,
  "measure": "classic",
  "policy": "strict-v1",
  "kotlin": "source",
  "lambdas": "apart",
  "entries": [
    {"module":".","class":"shop.Cart","name":"lambda$price$#","descriptor":"(Lshop/Cart$#;)I","complexity":4,"detected":0,"counted":1},
    {"module":".","class":"shop.Cart","name":"price","descriptor":"()I","complexity":9,"detected":1,"counted":3},
    {"module":".","class":"shop.Cart","name":"total","descriptor":"()I","complexity":20,"detected":0,"counted":0}
  ]
}
"#;
    assert_eq!((recorded(&methods).to_text().as_str(), recorded(&methods).len()), (expected, 3));
    assert_eq!(Baseline::parse(&format!("\u{feff}{}", expected.replace('\n', "\r\n"))), Ok(recorded(&methods)));
    assert!(!recorded(&methods).is_empty() && Baseline::parse(&recorded(&[]).to_text()).unwrap().is_empty());
}

#[test]
fn any_project_passes_against_its_own_baseline_which_then_stays_as_it_is() {
    for_all(64, (project(), settings()), |(methods, settings)| {
        let runs = execute(&methods, &config(&settings));
        let baseline = Baseline::parse(&record(runs.clone(), &config(&settings)).to_text()).unwrap();
        assert_eq!(evaluate(runs.clone(), &with(&baseline, &settings)).verdict, Verdict::Passed);
        assert_eq!(record(runs, &with(&baseline, &settings)), baseline);
    });
}

fn before() -> [Draft; 6] {
    ["better", "deleted", "excluded", "fixed", "same", "worse"].map(|name| method(name, 10, "ASSS"))
}

fn now() -> Vec<Draft> {
    let methods =
        [("better", "AASS"), ("fixed", "AAAS"), ("fresh", "SS"), ("good", "A"), ("same", "ASSS"), ("worse", "SSSS")];
    let excluded = method("excluded", 10, "ASSS").is(&[MethodFlag::PitExcluded]);
    methods.map(|(name, letters)| method(name, 10, letters)).into_iter().chain([excluded]).collect()
}

#[test]
fn only_new_and_worse_methods_fail_and_each_kind_is_told_apart() {
    let report = against(&before(), &now());
    assert_eq!(failing(&report), ["fresh", "worse"]);
    assert_eq!(
        report.baseline,
        Some(BaselineSummary { new: 1, worse: 1, known: 2, fixed: 1, gone: 2, ..Default::default() })
    );
    let status = |name| named(&report, name).baseline.as_ref().map(|debt| debt.status);
    use DebtStatus::*;
    assert_eq!(
        ["fresh", "worse", "same", "fixed", "good"].map(status),
        [Some(New), Some(Worse), Some(Known), Some(Fixed), None]
    );
    let worse = named(&report, "worse");
    assert_eq!((worse.limit, worse.advice), (52.1875, Some(Advice::Detect(1))));
}

#[test]
fn a_record_below_the_limit_does_not_lower_it() {
    let config = with(&recorded(&[method("price", 4, "S")]), "limit=30");
    let report = evaluate(vec![run(&[method("price", 5, "S"), method("fresh", 5, "S")])], &config);
    assert_eq!(report.baseline, Some(BaselineSummary { fixed: 1, ..BaselineSummary::default() }));
    assert_eq!((report.verdict, named(&report, "price").limit), (Verdict::Passed, 30.0));
}

#[test]
fn recording_again_only_tightens_unless_debt_is_accepted() {
    let again = |settings| record(vec![run(&now())], &with(&recorded(&before()), settings));
    let tightened = [method("better", 10, "AASS"), method("same", 10, "ASSS"), method("worse", 10, "ASSS")];
    assert_eq!(again(""), recorded(&tightened));
    assert_eq!(again("acceptDebt=true"), recorded(&now()));
}

#[test]
fn entries_outside_the_scope_are_kept_and_not_called_gone() {
    let untargeted = method("a", 4, "S").class("web.Page");
    let kept = [untargeted.clone(), method("b", 4, "S").class("web.Deleted"), method("c", 4, "S").module("other")];
    let baseline = recorded(&[&kept[..], &[method("deleted", 4, "S")]].concat());
    let narrow = Run { targets: vec!["shop.*".into()], ..run(&[untargeted.is(&[MethodFlag::Untargeted])]) };
    assert_eq!(record(vec![narrow.clone()], &with(&baseline, "acceptDebt=true")), recorded(&kept));
    assert_eq!(evaluate(vec![narrow, broken("other")], &with(&baseline, "")).baseline.unwrap().gone, 1);
}

#[test]
fn the_report_says_whether_complexity_or_the_mutation_score_moved() {
    use Moved::*;
    let rows: [(_, _, &[_]); 8] = [
        (10, "AASSSS", &[]),
        (11, "AASSSS", &[Complexity]),
        (10, "AAASSSSSS", &[]),
        (10, "ASSSSS", &[MutationScore]),
        (10, "AAASSS", &[MutationScore]),
        (10, "AFFSSS", &[]),
        (10, "", &[MutationScore]),
        (9, "SS", &[Complexity, MutationScore]),
    ];
    for (complexity, letters, moved) in rows {
        let report = against(&[method("price", 10, "AASSSS")], &[method("price", complexity, letters)]);
        assert_eq!(report.methods[0].baseline.as_ref().unwrap().moved, moved, "{complexity} {letters}");
    }
}

#[test]
fn a_score_just_above_its_record_never_looks_equal_to_it() {
    let shown = |letters: &str| {
        let it =
            against(&[method("price", 16, &("A".repeat(99) + "S"))], &[method("price", 16, letters)]).methods.remove(0);
        (it.gate, it.shown_score().unwrap(), it.shown_limit())
    };
    assert_eq!(shown(&("A".repeat(89) + "S")), (Gate::Fail, "16.0004".into(), "16.000256".into()));
    let thirds = |before: &str, now: &str| {
        let it = against(&[method("price", 16, before)], &[method("price", 16, now)]).methods.remove(0);
        [it.shown_score().unwrap(), it.shown_limit()]
    };
    assert_eq!(thirds("AAS", "AAS"), ["25.48", "25.48"]);
    assert_eq!(thirds(&("A".repeat(29) + "S"), &("A".repeat(28) + "S")), ["16.010", "16.009"]);
}

#[test]
fn an_entry_follows_moved_lines_and_a_changed_descriptor_where_the_name_is_unique() {
    let (old, new) = (method("price", 4, "S"), method("price", 4, "S").descriptor("(J)I").at(70));
    let bridge = method("price", 1, "").descriptor("(Ljava/lang/Object;)I").is(&[MethodFlag::Bridge]).filtered();
    let overload = method("price", 4, "S").descriptor("(Z)I");
    assert_eq!(failing(&against(std::slice::from_ref(&old), &[new.clone(), bridge])).len(), 0);
    assert_eq!(failing(&against(std::slice::from_ref(&old), &[new.clone(), overload.clone()])).len(), 2);
    assert_eq!(failing(&against(&[old.clone(), overload.clone()], std::slice::from_ref(&new))).len(), 1);
    let report = against(std::slice::from_ref(&overload), &[old, overload.clone()]);
    assert_eq!(report.methods.iter().map(|it| it.gate).collect::<Vec<_>>(), [Gate::Fail, Gate::Pass]);
}

#[test]
fn an_entry_follows_a_renumbered_lambda_or_anonymous_class() {
    let numbered = |number: u32| {
        [
            method(&format!("lambda$price${number}"), 4, "S"),
            method(&format!("lambda$price${}", number + 1), 6, "S")
                .descriptor(&format!("({})I", "J".repeat(number as usize))),
            method(&format!("total$lambda${number}"), 4, "S"),
            method(&format!("sum$lambda-{number}"), 4, "S"),
            method("run", 4, "S").class(&format!("shop.Cart${number}")),
            method("run", 5, "S").class(&format!("shop.Cart${}", number + 1)),
            method("run", 4, "S").class(&format!("shop.Cart${number}Local")),
        ]
    };
    let report = against(&numbered(1), &[&numbered(9)[..], &[method("lambda$price$1", 1, "A")]].concat());
    assert_eq!(report.baseline, Some(BaselineSummary { known: 7, ..BaselineSummary::default() }));
}

#[test]
fn a_new_lambda_cannot_take_the_entry_of_an_unchanged_one() {
    let now = [method("lambda$price$0", 5, "S"), method("lambda$price$1", 6, "SS")];
    assert_eq!(failing(&against(&[method("lambda$price$0", 6, "SS")], &now)), ["lambda$price$0"]);
    assert_eq!(failing(&against(&[method("lambda$price$0", 5, "S")], &now)), ["lambda$price$1"]);
}

#[test]
fn lambdas_that_all_changed_are_paired_worst_with_worst() {
    let before = [method("lambda$price$0", 9, "S"), method("lambda$price$1", 5, "S")];
    let now = [method("lambda$price$2", 4, "S"), method("lambda$price$3", 8, "S")];
    assert_eq!(against(&before, &now).verdict, Verdict::Passed);
}

#[test]
fn a_number_in_a_written_name_is_part_of_it() {
    assert_eq!(failing(&against(&[method("sha1", 4, "S")], &[method("sha256", 4, "S")])), ["sha256"]);
}

#[test]
fn a_damaged_baseline_is_an_error_with_its_line() {
    let text = recorded(&[method("price", 9, "ASS"), method("total", 8, "SS")]).to_text();
    let rows = [
        (String::new(), 1, "EOF"),
        ("{}".to_owned(), 1, "schemaVersion"),
        (text[..text.len() - 20].to_owned(), 9, "EOF"),
        (text.replace("strict-v1", "lax"), 4, "lax"),
        (text.replace("},\n", "}\n"), 9, "expected"),
        (text.replace("\"detected\":1", "\"detected\":4"), 8, "4 of 3 mutants"),
        (text.replace("\"complexity\":8", "\"complexity\":0"), 9, "complexity 0"),
        (text.replace("\"counted\":2", "\"countd\":2"), 9, "countd"),
        (text.replace("\"entries\"", "\"entry\""), 11, "entries"),
        (text.replace("[\n", "[\n3,\n"), 8, "expected an entry"),
    ];
    for (damaged, line, cause) in rows {
        let message = Baseline::parse(&damaged).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line {line} is damaged")) && message.contains(cause), "{message}");
    }
    assert_eq!(Baseline::parse(&text.replace("},\n", "},\n=======\n")), Err(BaselineError::Conflict { line: 9 }));
    assert_eq!(Baseline::parse(r#"{"schemaVersion": 2, "debts": {}}"#), Err(BaselineError::Version(2)));
    assert!(Baseline::parse(&text.replace("\"detected\":1", "\"detected\":3")).is_ok());
}

#[test]
fn known_debt_may_be_fixed_only_if_its_missing_results_could_fix_it() {
    let maybe =
        |letters| against(&[method("price", 6, "SSSS")], &[method("price", 6, letters)]).baseline.unwrap().maybe_fixed;
    assert_eq!(["FFFF", "ASSR", "FSSS", "AASS"].map(maybe), [1, 1, 0, 0]);
}

#[test]
fn debt_outside_the_scope_is_listed_with_the_fingerprints_of_a_full_run() {
    let lambda = |number: u32| method(&format!("lambda$sum${number}"), 4 + number, "S").at(number + 1);
    let (here, there) =
        ([method("price", 4, "S"), lambda(0), lambda(1)], [lambda(2), lambda(3)].map(|it| it.module("web")));
    let runs = || vec![run(&here), run_of("web", &there)];
    let config = with(&record(runs(), &config("")), "");
    let untouched = Run { since: Some("main".into()), ..run(&here) };
    let mut debts = evaluate(vec![untouched, broken("web")], &config).unmeasured_debt;
    let full = evaluate(runs(), &config);
    let mut expected: Vec<_> = full.methods.iter().map(|it| (&it.fingerprint, it.module == ".")).collect();
    expected.sort();
    debts.sort_by(|a, b| a.fingerprint.cmp(&b.fingerprint));
    assert_eq!(debts.iter().map(|it| (&it.fingerprint, it.file.is_some())).collect::<Vec<_>>(), expected);
    assert_eq!(full.unmeasured_debt, []);
}
