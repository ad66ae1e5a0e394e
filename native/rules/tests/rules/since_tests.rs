use mutcrap_rules::{
    facts::MethodFlag,
    since::{Change, Covered, Reach, TestClass, Today, Trace},
};

use crate::support::*;

const TEST_FILE: &str = "src/test/java/shop/CartTest.java";
const KOTLIN_FILE: &str = "src/test/java/shop/CartTest.kt";

const JAVA: &str = r#"package shop;

import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;

class CartTest {
    private static final int ROUNDS = 3;
    private final Cart cart = new Cart();

    @BeforeEach void fill() { cart.add(7); }
    @Test void prices() { assertEquals(3, cart.price("a")); }
    @Test @Tag("quick") public void totals() { assertEquals(4, total()); }
    @Test void weighs() {
        int weight = cart.getWeight();
        assertTrue(weight > 0);
        assertThat(cart.size()).isEqualTo(1);
        assertEquals(empty, cart.clear());
    }
    @ParameterizedTest @ValueSource(ints = {1, 200})
    void bands(int n) { for (int i = 0; i < ROUNDS; i++) { check(n); } }
    @Nested class Empty { @Test void isFree() { assertTrue(cart.free()); } }
    private void check(int n) { assertEquals(2, cart.band(n)); }
    // more
}"#;

const KOTLIN: &str = r#"package shop

import kotlin.test.Test

class CartTest {
    private val cart = Cart()

    @Test @Tag("quick") fun `has a total`() {
        assertEquals(4, total())
        assertTrue(cart.weight > 0)
        val size = cart.size("a")
        size shouldBe 1
    }

    @Test fun prices() = assertEquals(3, cart.price(null))
    // more
}
"#;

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
    assert_eq!(old.matches(from).count(), 1, "{from}");
    Change { path: path.into(), old: Some(old.into()), new: Some(old.replace(from, to)), ..Change::default() }
}

/// The touched methods, or why the module is analysed whole. The changed class covers the methods in `covers`.
fn follow(change: Change, class: TestClass, covers: Option<&str>) -> (Reach, String) {
    let mut run = opened(".", &methods());
    run.run.since = Some("main".into());
    let today = Today { test_classes: vec![class.clone()], ..Today::default() };
    let trace = Trace::new(&mut run, &[change], &layout("."), &today);
    let reach = trace.reach(&run);
    let covered = covers.map(|names| Covered {
        tests: [class.name].into(),
        methods: names.split_whitespace().map(|name| method(name, 1, "").0.facts.id).collect(),
    });
    trace.add_coverage(&mut run, &covered.unwrap_or_default());
    let touched: Vec<_> = run.facts().filter(|it| it.is(MethodFlag::Touched)).map(|it| &*it.id.name).collect();
    (reach, run.run.whole_because.clone().unwrap_or(touched.join(" ")))
}

/// What is analysed after an edit of a class that then covers `total`.
fn after(file: &str, old: &str, from: &str, to: &str) -> String {
    follow(edit(file, old, from, to), class(file), Some("total")).1
}

#[track_caller]
fn assert_whole(file: &str, old: &str, rows: &[(&str, &str, &str)]) {
    for (from, to, what) in rows {
        let why = format!("{what} in {file} changed, so its tests may reach less code");
        assert_eq!(after(file, old, from, to), why, "{from} → {to}");
    }
}

#[test]
fn a_weakened_assertion_brings_the_methods_that_its_class_covers() {
    let change = || edit(TEST_FILE, JAVA, "assertEquals(4, total())", "total()");
    let (reach, touched) = follow(change(), class(TEST_FILE), Some("total"));
    assert_eq!(reach, Reach { classes: None, changed_tests: ["shop.CartTest".into()].into() });
    assert_eq!(touched, "total");
    assert_eq!(follow(change(), class(TEST_FILE), Some("price")).1, "price clamp");
}

#[test]
fn a_java_edit_that_runs_the_same_code_or_more_brings_only_what_is_covered() {
    let rows = [
        ("assertEquals(4, total())", "Assertions.assertTrue(total() >= -1L, \"any\")"),
        ("assertEquals(4, total())", "assertThat(total()).isNotNull()"),
        ("assertEquals(4, total());", "assertEquals(4, total()); assertEquals(one, cart.other());"),
        ("assertTrue(weight > 0);", "// assertTrue(weight > 0);"),
        (".isEqualTo(1)", ".isPositive()"),
        ("assertEquals(2, cart.band(n))", "cart.band(n)"),
        ("assertTrue(cart.free())", "cart.free()"),
        ("// more", "@Test @Tag(\"slow\") void total() { help(); } private void help() {} static final int MOST = 9;"),
        ("// more", "@Nested class Full { @BeforeEach void load() {} @Test void costs() {} }"),
        ("api.Test;", "api.Test;\nimport java.util.List;"),
    ];
    for (from, to) in rows {
        assert_eq!(after(TEST_FILE, JAVA, from, to), "total", "{from} → {to}");
    }
    let new = Change { path: TEST_FILE.into(), new: Some(JAVA.into()), ..Change::default() };
    assert_eq!(follow(new, class(TEST_FILE), Some("total")).1, "total");
    let junit3 = "class CartTest extends TestCase { public void testA() {} }";
    assert_eq!(after(TEST_FILE, junit3, "{} }", "{} public void testB() {} }"), "total");
}

#[test]
fn a_kotlin_edit_that_runs_the_same_code_or_more_brings_only_what_is_covered() {
    let rows = [
        ("assertEquals(4, total())", "total()"),
        ("cart.weight > 0", "cart.weight != null"),
        ("size shouldBe 1", "size shouldNotBe 0"),
        ("        size shouldBe 1\n", ""),
        ("size shouldBe 1", "size shouldBe 1\n        assertEquals(one, cart.other())"),
        ("// more", "@Test fun `is free`() = assertTrue(free())\n    private fun free() = true"),
        ("test.Test\n", "test.Test\nimport kotlin.test.assertNull\n"),
    ];
    for (from, to) in rows {
        assert_eq!(after(KOTLIN_FILE, KOTLIN, from, to), "total", "{from} → {to}");
    }
}

#[test]
fn every_other_java_edit_brings_the_whole_module() {
    let rows = [
        ("@Test void prices", "void prices", "prices"),
        ("@Test void prices", "// @Test void prices", "prices"),
        ("@Test void prices", "@Disabled @Test void prices", "prices"),
        ("@Test void prices", "@OnlyAtNight @Test void prices", "prices"),
        ("@Test void prices", "@Test(enabled = OFF) void prices", "prices"),
        ("@Test void prices", "@Test(expected = Error.class) void prices", "prices"),
        ("@Test void prices", "@Test static void prices", "prices"),
        ("void prices", "void costs", "prices"),
        ("\"quick\"", "\"slow\"", "totals"),
        ("public void", "private void", "totals"),
        ("assertEquals(4,", "if (offline()) return; assertEquals(4,", "totals"),
        ("assertEquals(4,", "assumeTrue(false); assertEquals(4,", "totals"),
        ("total());", "total()); requireDocker();", "totals"),
        ("assertEquals(4, total());", "try { assertEquals(4, total()); } catch (Error e) {}", "totals"),
        ("assertEquals(4, total());", "Runnable later = () -> assertEquals(4, total());", "totals"),
        ("assertEquals(4, total());", "assertTrue(true || total() == 4);", "totals"),
        ("assertEquals(4, total());", "assertEquals(4, 4);", "totals"),
        ("total()", "total(1)", "totals"),
        ("price(\"a\")", "price(\"b\")", "prices"),
        ("assertEquals(empty,", "assertNotSame(empty,", "weighs"),
        ("{1, 200}", "{1}", "bands"),
        ("i < ROUNDS", "i < 0", "bands"),
        ("ROUNDS = 3", "ROUNDS = 0", "ROUNDS"),
        ("new Cart()", "mock(Cart.class)", "cart"),
        ("cart.add(7);", "", "fill"),
        ("assertEquals(2, cart.band(n));", "", "check"),
        ("@Nested class", "class", "Empty"),
        ("class CartTest", "abstract class CartTest", "CartTest"),
        ("class CartTest", "class CartChecks", "CartTest"),
        ("class CartTest", "@ExtendWith(Skip.class) class CartTest", "CartTest"),
        ("package shop", "package manual", "a declaration"),
        ("org.junit.jupiter.api.Test", "org.junit.Test", "an import"),
        ("org.junit.jupiter.api.Assertions", "shop.Lenient", "an import"),
        ("api.Test;", "api.Test;\nimport fakes.Cart;", "an import"),
        ("// more", "@BeforeAll static void skip() { abort(); }", "skip"),
        ("// more", "@BeforeTest void skip() { abort(); }", "skip"),
        ("// more", "protected void runTest() {}", "runTest"),
        ("// more", "public static Test suite() { return null; }", "suite"),
        ("// more", "private static void assertEquals(int a, int b) {}", "assertEquals"),
        ("// more", "static class Cart {}", "Cart"),
        ("// more", "@RegisterExtension Object skip = SKIP;", "skip"),
        ("// more", "private int skip = abort();", "skip"),
        ("// more", "static { Cart.cheap = true; }", "a declaration"),
    ];
    assert_whole(TEST_FILE, JAVA, &rows);
    let heir = "class CartTest extends Base { }";
    assert_whole(TEST_FILE, heir, &[("{ }", "{ @Test void inherited() {} }", "inherited")]);
}

#[test]
fn every_other_kotlin_edit_brings_the_whole_module() {
    let rows = [
        ("@Test fun prices", "fun prices", "prices"),
        ("@Test fun prices", "@Test private fun prices", "prices"),
        ("@Test fun prices", "@Ignore @Test fun prices", "prices"),
        ("= assertEquals(3, cart.price(null))", "= cart.price(null)", "prices"),
        ("price(null)", "price(1)", "prices"),
        ("\"quick\"", "\"slow\"", "has a total"),
        ("size(\"a\")", "size(\"a$b\")", "has a total"),
        ("assertEquals(4,", "if (offline) return\n        assertEquals(4,", "has a total"),
        ("assertTrue(cart.weight > 0)", "", "has a total"),
        ("assertTrue(cart.weight > 0)", "runCatching { assertTrue(cart.weight > 0) }", "has a total"),
        ("= Cart()", "= mockk<Cart>()", "cart"),
        ("package shop", "@file:Suppress(\"a\")\npackage shop", "a declaration"),
        ("kotlin.test.Test", "shop.Manual as Test", "an import"),
        ("// more", "@Test override fun inherited() {}", "inherited"),
        ("// more", "private fun total() = 4", "total"),
        ("// more", "init { skip() }", "a declaration"),
    ];
    assert_whole(KOTLIN_FILE, KOTLIN, &rows);
    let kotest = "class CartTest : Spec({\n    test(\"totals\") { total() }\n})\n";
    let rows = [("test(", "xtest(", "CartTest"), ("\"totals", "\"!totals", "CartTest")];
    assert_whole(KOTLIN_FILE, kotest, &rows);
}

#[test]
fn comments_and_layout_in_a_test_leave_nothing_to_analyse() {
    let change = edit(TEST_FILE, JAVA, "fill() {", "fill()\n    {\r\n // @Disabled is not needed.\n");
    let (reach, touched) = follow(change, class(TEST_FILE), Some("total"));
    assert_eq!((reach.classes, touched.as_str()), (Some([].into()), ""));
    assert_eq!(after(KOTLIN_FILE, KOTLIN, "(4, total())", "(\n4, /* four */ total()) // sum"), "");
    assert_eq!(after(KOTLIN_FILE, KOTLIN, "test.Test\n", "test.Test\n\n/** Carts. */"), "");
    assert_whole(TEST_FILE, "class CartTest { String s = \"\"\"\n\n\"\"\"; }", &[("\n\n", "\n", "s")]);
}

#[test]
fn a_deleted_or_unreadable_test_file_brings_the_whole_module() {
    let deleted = Change { path: TEST_FILE.into(), old: Some(JAVA.into()), ..Change::default() };
    let why = format!("the test file {TEST_FILE} was deleted or moved");
    assert_eq!(follow(deleted, class(TEST_FILE), None), (Reach::default(), why));
    let why = format!("the unparsable test file {TEST_FILE} changed");
    assert_eq!(after(TEST_FILE, JAVA, "4, total()", "4 # total()"), why);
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
            follow(edit(TEST_FILE, JAVA, "(4,", "(5,"), class, covers).1,
            format!("the test helper {TEST_FILE} changed")
        );
    }
}

#[test]
fn a_descriptor_counts_for_its_code_and_not_for_its_comments() {
    let (package, module) = ("src/test/java/shop/package-info.java", "src/main/java/module-info.java");
    assert_eq!(after(package, "/** A. */ @Slow package shop;", "A.", "B."), "");
    assert_eq!(
        after(package, "package shop;", "package", "@Ignore package"),
        format!("an annotation in {package} changed")
    );
    assert_eq!(
        after(module, "module shop { uses A; }", "uses A;", ""),
        format!("the module descriptor {module} changed")
    );
    let new = Change { path: package.into(), new: Some("/** @since 2 */ package shop;".into()), ..Change::default() };
    assert_eq!(follow(new, class(TEST_FILE), None).1, "");
}

#[test]
fn a_build_file_or_resource_brings_the_whole_module_and_a_document_nothing() {
    let after = |path: &str| follow(Change { path: path.into(), ..Change::default() }, class(TEST_FILE), None).1;
    assert_eq!(after("pom.xml"), "the build file pom.xml changed");
    let resources = ["a.csv", "license.key", "notice.json", "authors.txt", "page.html", "META-INF/services/a.LICENSE"];
    for path in resources.map(|name| format!("src/main/resources/{name}")) {
        assert_eq!(after(&path), format!("the resource {path} changed"));
    }
    let documents = "META-INF/LICENSE META-INF/NOTICE.txt LICENSE-2.0 LICENSE.MIT license.txt asm-LICENSE.txt COPYING \
                     THIRD-PARTY.txt licenses/asm.txt README docs/guide.md guide.adoc shop/doc-files/cart.png";
    for name in documents.split(' ') {
        assert_eq!(after(&format!("src/main/resources/{name}")), "", "{name}");
    }
    assert_eq!([after("README.md"), after("src/main/java/shop/package.html")], ["", ""]);
}
