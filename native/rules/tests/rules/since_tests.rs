use mutcrap_rules::{
    facts::MethodFlag,
    since::{Change, Covered, Reach, TestClass, Trace},
};

use crate::support::*;

const TEST_FILE: &str = "src/test/java/shop/CartTest.java";
const KOTLIN_FILE: &str = "src/test/java/shop/CartTest.kt";

const TESTS: &str = r#"class CartTest {
    @Test void prices() { assertEquals(3, new Cart().price("a")); }
    @Test void totals() { assertEquals(4, total()); }
}"#;

fn methods() -> Vec<Draft> {
    let price = method("price", 1, "").edit(|it| it.inlines = ["Inline.kt".into()].into());
    let inline = |name, file| method(name, 1, "").file(file).is(&[MethodFlag::Inline]);
    let plain = ["<init>", "total", "getWeight"].map(|name| method(name, 1, ""));
    let beside = method("beside", 1, "").file("src/Inline.kt");
    [&[price, inline("clamp", "src/Inline.kt"), inline("far", "src/Far.kt"), beside][..], &plain].concat()
}

fn class(file: &str) -> TestClass {
    TestClass { name: "shop.CartTest".into(), file: Some(file.into()), used_by_others: false }
}

fn edit(path: &str, old: &str, from: &str, to: &str) -> Change {
    assert!(old.contains(from));
    Change { path: path.into(), old: Some(old.into()), new: Some(old.replace(from, to)) }
}

/// The touched methods, or why the module is analysed whole. The changed class covers the methods in `covers`.
fn follow(change: Change, class: TestClass, covers: Option<&str>) -> (Reach, String) {
    let mut run = opened(".", &methods());
    run.run.since = Some("main".into());
    let trace = Trace::new(&mut run, &[change], &layout("."), std::slice::from_ref(&class));
    let reach = trace.reach(&run);
    let covered = covers.map(|names| Covered {
        tests: [class.name].into(),
        methods: names.split_whitespace().map(|name| method(name, 1, "").0.facts.id).collect(),
    });
    trace.add_coverage(&mut run, &covered.unwrap_or_default());
    let touched: Vec<_> = run.facts().filter(|it| it.is(MethodFlag::Touched)).map(|it| &*it.id.name).collect();
    (reach, run.run.whole_because.clone().unwrap_or(touched.join(" ")))
}

fn java(from: &str, to: &str, covers: &str) -> (Reach, String) {
    follow(edit(TEST_FILE, TESTS, from, to), class(TEST_FILE), Some(covers))
}

#[test]
fn a_weakened_test_brings_the_methods_that_its_class_covers() {
    let (reach, touched) = java("assertEquals(4, total())", "total()", "total");
    assert_eq!(reach, Reach { classes: None, changed_tests: ["shop.CartTest".into()].into() });
    assert_eq!(touched, "total");
    assert_eq!(java("\"a\"", "\"b\"", "price").1, "price clamp");
}

#[test]
fn a_new_test_brings_what_it_covers_even_if_it_is_tagged() {
    assert_eq!(java("\n}", "\n    @Test void more() { total(); }\n}", "total").1, "total");
    let new = Change { path: TEST_FILE.into(), old: None, new: Some(format!("@Tag(\"fast\") {TESTS}")) };
    assert_eq!(follow(new, class(TEST_FILE), Some("total")).1, "total");
}

#[test]
fn a_comment_in_a_test_leaves_nothing_to_analyse_but_a_blank_line_in_its_text_does() {
    let (reach, touched) = java("{\n", "{\n\n    // @Disabled is not needed.\n", "total");
    assert_eq!((reach.classes, touched.as_str()), (Some([].into()), ""));
    let text = edit(TEST_FILE, "s = \"\"\"\n\n\"\"\";", "\n\n", "\n");
    assert_eq!(follow(text, class(TEST_FILE), Some("total")).1, "total");
}

#[test]
fn a_deleted_or_disabled_test_brings_the_whole_module() {
    let whole = |file| (Reach::default(), format!("a test was deleted or disabled when {file} changed"));
    for to in
        ["void totals", "// @Test void totals", "@Disabled @Test void totals", "@Test(enabled = false) void totals"]
    {
        assert_eq!(java("@Test void totals", to, "total"), whole(TEST_FILE), "{to}");
    }
    let deleted = Change { path: TEST_FILE.into(), old: Some("class CartTest extends Base {}".into()), new: None };
    assert_eq!(follow(deleted, class(TEST_FILE), None), whole(TEST_FILE));
    for test in ["\"totals\" { total() }", "test(\"totals\") { total() }"] {
        let kotest = edit(KOTLIN_FILE, &format!("class CartTest : Spec({{\n{test}\n}})"), test, "");
        assert_eq!(follow(kotest, class(KOTLIN_FILE), Some("")), whole(KOTLIN_FILE));
    }
}

#[test]
fn each_way_to_switch_off_a_kotlin_test_brings_the_whole_module() {
    let old = "class CartTest {\n    @[Test Slow] fun totals() { total() }\n}";
    let rows = [
        ("Test Slow", "Slow"),
        ("Slow", "org.junit.Ignore"),
        ("Test Slow", "Test(enabled = false) Slow"),
        ("total()", "Assumptions.assumeTrue(false); total()"),
    ];
    for (from, to) in rows {
        let why = follow(edit(KOTLIN_FILE, old, from, to), class(KOTLIN_FILE), Some("total")).1;
        assert_eq!(why, format!("a test was deleted or disabled when {KOTLIN_FILE} changed"), "{to}");
    }
    assert_eq!(follow(edit(KOTLIN_FILE, old, "Slow", "Fast"), class(KOTLIN_FILE), Some("total")).1, "total");
}

#[test]
fn a_test_file_that_the_parser_cannot_read_brings_the_whole_module() {
    assert_eq!(java("4, total()", "4 # total()", "total").1, format!("the unparsable test file {TEST_FILE} changed"));
}

#[test]
fn a_method_reference_and_a_generic_constructor_are_calls() {
    for (call, name) in [("cart::total", "total"), ("Cart::new", "Cart"), ("new shop.Cart<Item>()", "Cart")] {
        let change = edit(TEST_FILE, &format!("class CartTest {{ @Test void a() {{ check({call}); }} }}"), call, "1");
        assert_eq!(follow(change, class(TEST_FILE), Some("")).1, format!("{TEST_FILE} no longer calls {name}"));
    }
}

#[test]
fn a_test_that_no_longer_reaches_what_it_called_brings_the_whole_module() {
    assert_eq!(java("total()", "4", "price").1, format!("{TEST_FILE} no longer calls total"));
    assert_eq!(java("new Cart()", "cart", "price").1, format!("{TEST_FILE} no longer calls Cart"));
    assert_eq!(java("total()", "viaHelper()", "total").1, "total");
    let property = edit(KOTLIN_FILE, "@Test fun weighs() { check(cart.weight > 0) }", "cart.weight", "1");
    assert_eq!(follow(property, class(KOTLIN_FILE), Some("")).1, format!("{KOTLIN_FILE} no longer calls getWeight"));
}

#[test]
fn a_changed_helper_brings_the_whole_module() {
    let rows = [
        (TestClass { used_by_others: true, ..class(TEST_FILE) }, Some("total")),
        (class("src/test/java/Elsewhere.java"), Some("total")),
        (class(TEST_FILE), None),
    ];
    for (class, covers) in rows {
        assert_eq!(
            follow(edit(TEST_FILE, TESTS, "3", "5"), class, covers).1,
            format!("the test helper {TEST_FILE} changed")
        );
    }
}

#[test]
fn a_build_file_or_resource_brings_the_whole_module_and_a_document_nothing() {
    let after = |path: &str| follow(Change { path: path.into(), ..Change::default() }, class(TEST_FILE), None).1;
    assert_eq!(after("pom.xml"), "the build file pom.xml changed");
    assert_eq!(after("src/main/resources/a.csv"), "the resource src/main/resources/a.csv changed");
    assert_eq!(after("README.md"), "");
}
