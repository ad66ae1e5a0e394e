use mutcrap_rules::red_suite::{RedSuite, RedTest};

const TRACE: &str = "java.lang.IllegalStateException: no \u{1b}[31mfee\n\tat a.Fee.of(Fee.java:3)\n\
    \tat a.FeeTest.all(FeeTest.java:9)\nCaused by: a.Middle\n\tat b.C.d(C.java:1)\nCaused by: a.Root: gone\n";

fn red(exception: &str) -> RedSuite {
    let test = RedTest {
        name: "a.FeeTest > all()".into(),
        test_class: "a.FeeTest".into(),
        stack_trace: TRACE.into(),
        types: vec![exception.into()],
    };
    RedSuite { tests: vec![test], log: "pit.log".into(), ..RedSuite::default() }
}

fn cause(suite: &RedSuite) -> String {
    suite.explain().lines().find(|line| line.starts_with("Likeliest cause")).unwrap().to_owned()
}

#[test]
fn it_shows_the_test_its_exception_its_line_and_the_root_cause() {
    let text = red("a.Root").explain();
    let expected = [
        "1 test fails without any mutant, so nothing can be measured:",
        "  a.FeeTest > all()",
        "    java.lang.IllegalStateException: no  [31mfee",
        "    at a.FeeTest.all(FeeTest.java:9)",
        "    Caused by: a.Root: gone",
    ];
    assert_eq!(text.lines().take(5).collect::<Vec<_>>(), expected);
    assert!(text.ends_with("pit.log"), "{text}");
}

#[test]
fn a_second_run_says_more_than_the_exception() {
    let port = || red("java.net.BindException");
    assert!(cause(&port()).contains("port"));
    assert!(cause(&RedSuite { passes_without_probes: true, ..port() }).contains("only with mutcrap's probes"));
    assert!(cause(&RedSuite { passes_alone: true, passes_without_probes: true, ..port() }).contains("flaky"));
}

#[test]
fn packaging_comes_first_for_a_missing_class_and_last_otherwise() {
    let unpackaged = |exception| RedSuite {
        package_first: Some("mvn package".into()),
        unapplied: vec!["parallel is not applied.".into()],
        ..red(exception)
    };
    assert!(!cause(&unpackaged("java.lang.LinkageError")).contains("parallel"));
    assert!(cause(&unpackaged("java.lang.LinkageError")).ends_with("Run: mvn package"));
    assert!(cause(&unpackaged("java.lang.AssertionError")).contains("green: parallel is not applied. It may need"));
}

#[test]
fn many_tests_and_long_messages_are_cut() {
    let test = RedTest { stack_trace: "é".repeat(1000), ..red("").tests.remove(0) };
    let text = RedSuite { tests: vec![test; 23], ..RedSuite::default() }.explain();
    assert!(text.starts_with("23 tests fail") && text.contains("\n  and 3 more\n"), "{text}");
    assert_eq!((text.matches('é').count(), text.matches('…').count()), (5 * 300, 5));
}
