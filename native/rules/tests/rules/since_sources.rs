//! In the sources here, `//: a b` marks a line that the line tables of methods `a` and `b` hold.

use std::collections::BTreeMap;

use mutcrap_rules::{
    aggregate::Aggregator,
    facts::MethodFlag,
    layout::Layout,
    plan::plan,
    since::{Change, Today, Trace},
};

use crate::support::*;

const JAVA: &str = r#"package shop;

import static java.lang.Math.max;
import java.util.List;

/** A cart. */
@SuppressWarnings({"unused", "all"})
public class Cart extends Base { //: <init>
    private static final int FREE = 50, CAP = 99;
    private static final int DOUBLE_FREE =
        2 * FREE;
    private final int[] steps = { //: <init>
        1, 2,
    };
    static {
        load(); //: <clinit>
    }

    /** The price. */
    @Deprecated
    public <T> int price(
            List<T> items,
            int unit)
            throws IllegalStateException
    {
        int count;

        // Braces in text mean nothing: }
        count = items.size() + "}".length(); //: price
        return sum( //: price
            count,
            unit,
            7);
    }
    boolean free(int total) { return total > DOUBLE_FREE; } //: free
    int record(int a) {
        return max(a, CAP); //: record
    }

    String label() {
        return """
            first

            last"""; //: label
    }

    enum Size {
        SMALL, LARGE;

        int weight() {
            return 3; //: weight
        }
    }

    record Line(int amount) { //: amount
        int twice() {
            return 2 * amount; //: twice
        }
        int thrice() {
            return 3 * amount; //: thrice
        }
    }

    interface Visitor {
        void visit(Cart cart);
    }
}
"#;

const KOTLIN: &str = r#"@file:JvmName("Carts")
package shop

import kotlin.math.max as larger

private const val FREE = 50
fun free(total: Int) =
    total > FREE //: free
private const val UNIT: String = "kg"

@Throws(Exception::class)
suspend fun <T> List<T>.price(
    unit: Int = 1, //: price$default
): Int {
    val count = size //: price
    return larger(count, unit) //: price
}

class Cart( //: <init>
    private val items: List<Int>, //: <init>
) : Base() {
    val heavy: Boolean
        get() = items.size > 3 //: getHeavy

    fun label() = "${items.map { it }} $UNIT" //: label
        .trim() //: label
    fun kind() = when { //: kind
        heavy -> 1 //: kind
        else -> 2 //: kind
    }
    val order =
        object : Order { //: <init>
            override fun rank() = 4 //: rank
        }

    companion object {
        fun empty() = Cart(listOf()) //: empty
        fun `of one`() = Cart(listOf(5)) //: one
    }
}
"#;

const KOTLIN_FILE: &str = "src/main/java/shop/Cart.kt";

fn touched(run: &Aggregator) -> String {
    run.facts().filter(|it| it.is(MethodFlag::Touched)).map(|it| &*it.id.name).collect::<Vec<_>>().join(" ")
}

fn trace(methods: &[Draft], change: Change, layout: &Layout) -> (Aggregator, Trace) {
    let mut run = opened(".", methods);
    run.run.since = Some("main".into());
    let trace = Trace::new(&mut run, &[change], layout, &Today::default());
    assert_eq!(run.run.whole_because, None);
    (run, trace)
}

/// The methods that are touched when `from` becomes `to` in `old`, or "all".
fn after(file: &str, old: &str, from: &str, to: &str) -> String {
    assert_eq!(old.matches(from).count(), 1, "{from}");
    let new = old.replace(from, to);
    let mut tables: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (number, line) in (1..).zip(new.lines()) {
        let names = line.split_once("//: ").into_iter().flat_map(|(_, names)| names.split(' '));
        names.for_each(|name| tables.entry(name).or_default().push(number));
    }
    let methods: Vec<_> =
        tables.into_iter().map(|(name, lines)| method(name, 1, "").file(file).edit(|it| it.lines = lines)).collect();
    let change =
        Change { path: file.into(), old: Some(old.into()), new: Some(new.replace('\n', "\r\n")), ..Change::default() };
    let (run, _) = trace(&methods, change, &layout("."));
    if run.facts().all(|it| it.is(MethodFlag::Touched)) { "all".into() } else { touched(&run) }
}

#[test]
fn a_java_edit_touches_the_methods_that_it_can_affect() {
    let rows = [
        ("items.size()", "items.size() + 1", "price"),
        ("@Deprecated\n", "", "price"),
        ("int unit)", "long unit)", "price"),
        ("            throws IllegalStateException\n", "", "price"),
        ("int count;", "long count;", "price"),
        ("            unit,\n", "", "price"),
        ("            unit,\n", "            // unit,\n", "price"),
        ("7);", "8);", "price"),
        ("\"}\"", "\"{\"", "price"),
        ("total >", "total >=", "free"),
        ("    boolean free", "    // mutcrap:ignore -- equivalent\n    boolean free", "free"),
        ("first\n\n", "first\n", "label"),
        ("return 3;", "return 4;", "weight"),
        ("2 * amount", "amount + amount", "twice"),
        ("    String label", "    int added() {\n        return 1; //: added\n    }\n\n    String label", "added"),
        ("2 * FREE", "3 * FREE", "free"),
        ("FREE = 50", "FREE = 60", "free record"),
        ("1, 2,", "1, 3,", "<init>"),
        ("    static {\n        load(); //: <clinit>\n    }\n", "", "<init>"),
        ("java.lang.Math.max", "shop.Maths.max", "record"),
        ("Line(int amount)", "Line(long amount)", "amount thrice twice"),
        ("extends Base", "extends Other", "all"),
        ("package shop;", "package store;", "all"),
        ("package shop;", "", "all"),
        ("    enum Size", "    int uncompiled() { return 1; }\n    enum Size", "all"),
        ("    enum Size", "    }\n    enum Size", "all"),
        ("    enum Size", "    class Open {\n    enum Size", "all"),
        ("/** The price. */", "/**\n     * What it costs.\n     */\n", ""),
        ("import java.util.List;", "import java.util.List;\nimport java.util.Set;", ""),
        ("    static {", "    private static final int total = 0;\n    static {", ""),
        ("visit(Cart cart)", "visit(Cart cart, int depth)", ""),
        ("    boolean free(int total) { return total > DOUBLE_FREE; } //: free\n", "", ""),
    ];
    for (from, to, expected) in rows {
        assert_eq!(after(FILE, JAVA, from, to), expected, "{from} → {to}");
    }
}

#[test]
fn a_method_that_merely_names_a_changed_type_or_method_is_not_touched() {
    let java = "class Cart {
        interface Sized {
            int size();
        }
        int weigh(Sized it) { return it.size(); } //: weigh
        // mutcrap:ignore Math -- equivalent
        int price() { return 1 + 0; } //: price
    }";
    let rows = [
        ("interface Sized", "sealed interface Sized", ""),
        ("int size();", "short size();", ""),
        ("ignore Math", "ignore Increments", "price"),
        ("class Cart", "package shop;\nclass Cart", "all"),
    ];
    for (from, to, expected) in rows {
        assert_eq!(after(FILE, java, from, to), expected, "{from} → {to}");
    }
    let kotlin = "fun net() = 1 //: net\nfun gross() = net() + 1 //: gross\n";
    assert_eq!(after(KOTLIN_FILE, kotlin, "= 1", "= 2"), "net");
}

#[test]
fn a_kotlin_edit_touches_the_functions_that_it_can_affect() {
    let rows = [
        ("total > FREE", "total >= FREE", "free"),
        ("free(total: Int)", "free(total: Long)", "free"),
        ("FREE = 50", "FREE = 60", "free"),
        ("\"kg\"", "\"lb\"", "label"),
        ("@Throws(Exception::class)\n", "", "price price$default"),
        ("Int = 1,", "Int = 2,", "price price$default"),
        ("math.max as", "math.min as", "price price$default"),
        ("size > 3", "size > 4", "getHeavy kind"),
        ("        .trim() //: label\n", "", "label"),
        ("        heavy -> 1 //: kind\n", "", "kind"),
        ("rank() = 4", "rank() = 5", "<init> rank"),
        ("listOf()", "emptyList()", "empty"),
        ("listOf(5)", "listOf(6)", "one"),
        ("List<Int>,", "Set<Int>,", "<init> empty getHeavy kind label one rank"),
        ("\"Carts\"", "\"Baskets\"", "all"),
        ("class Cart(", "/** A cart. */\nclass Cart(", ""),
    ];
    for (from, to, expected) in rows {
        assert_eq!(after(KOTLIN_FILE, KOTLIN, from, to), expected, "{from} → {to}");
    }
}

#[test]
fn kotlin_declarations_that_span_lines_in_unusual_ways_are_cut_whole() {
    let kotlin = "typealias Rate<T> = (T) -> Int
class Cart
    @JvmOverloads
    constructor(val size: Int) { //: <init>
    val heavy: Boolean
        @Synchronized get() = size > 3 //: getHeavy
    @[Pure JsName(\"a\")]
    fun kind() = heavy //: kind
    fun tax(rate: Rate<Int>) = rate(1) //: tax
}
";
    let rows = [("size > 3", "size > 4", "getHeavy kind"), ("\"a\"", "\"b\"", "kind"), ("-> Int", "-> Long", "tax")];
    for (from, to, expected) in rows {
        assert_eq!(after(KOTLIN_FILE, kotlin, from, to), expected, "{from} → {to}");
    }
}

#[test]
fn the_order_of_enum_constants_matters() {
    let java = "enum Size { //: <clinit>
        SMALL, //: <clinit>
        LARGE, //: <clinit>
        ;
        int weight() { return 3; } //: weight
    }";
    let (small, large) = ("SMALL, //: <clinit>\n", "LARGE, //: <clinit>\n");
    assert_eq!(after(FILE, java, &format!("{small}        {large}"), &format!("{large}        {small}")), "<clinit>");
}

#[test]
fn a_file_that_the_parser_cannot_read_in_either_version_is_touched_whole() {
    assert_eq!(after(FILE, JAVA, "return 3;", "return 3 #;"), "all");
    assert_eq!(after(FILE, &JAVA.replace("return 3;", "return 3 #;"), "3 #", "3"), "all");
    assert_eq!(after(KOTLIN_FILE, KOTLIN, "listOf(5)", "listOf(5 #)"), "all");
    assert_eq!(after(KOTLIN_FILE, KOTLIN, "class Cart(", "load()\nclass Cart("), "all");
}

#[test]
fn odd_characters_and_huge_expressions_leave_an_edit_as_narrow_as_it_is() {
    let (sum, nest) = ("1 + ".repeat(20_000) + "1", "(".repeat(20_000) + "1" + &")".repeat(20_000));
    // The third is how bytes that do not decode arrive.
    for value in ["\u{c}1", "1 /* \u{85}\u{a0} */", "\"\u{80}\u{85}\u{ff}\"", &sum, &nest] {
        let java = format!("\u{feff}{}", JAVA.replace("return 3;", &format!("return {value} + 3;")));
        assert_eq!(after(FILE, &java, "+ 3;", "+ 4;"), "weight");
        let kotlin = format!("\u{feff}{}", KOTLIN.replace("listOf(5)", &format!("listOf({value}, 5)")));
        assert_eq!(after(KOTLIN_FILE, &kotlin, ", 5)", ", 6)"), "one");
    }
}

/// An edit of line 10.
fn edit(path: &str) -> Change {
    let head = if path.ends_with(".kt") { "fun price(): Int" } else { "int price()" };
    let text = |body| Some(format!("{}{head} {{ return {body}; }}\n", "\n".repeat(9)));
    Change { path: path.into(), old: text(1), new: text(2), ..Change::default() }
}

#[test]
fn a_new_file_is_touched_whole_and_no_other() {
    let methods = [method("a", 1, ""), method("b", 1, "").at(90), method("c", 1, "").file("src/main/java/C.java")];
    assert_eq!(touched(&trace(&methods, Change { old: None, ..edit(FILE) }, &layout(".")).0), "a b");
}

#[test]
fn methods_that_cannot_be_placed_are_touched_rather_than_missed() {
    let (lineless, fileless) =
        (method("a", 1, "").edit(|it| it.lines.clear()), method("b", 1, "").edit(|it| it.file = None));
    let methods = [method("price", 1, ""), lineless, fileless];
    assert_eq!(touched(&trace(&methods, edit(FILE), &layout(".")).0), "price a");
    assert_eq!(touched(&trace(&methods, edit(KOTLIN_FILE), &layout(".")).0), "b");
}

#[test]
fn a_suspend_lambda_is_not_touched_for_its_methods_without_lines() {
    let untouched = method("untouched", 1, "").file(KOTLIN_FILE).edit(|it| it.lines = vec![40]);
    let part = |name, lines| method(name, 1, "").file(KOTLIN_FILE).within(&untouched).edit(|it| it.lines = lines);
    let methods = [
        method("price", 1, "").file(KOTLIN_FILE),
        part("create", vec![]),
        part("invokeSuspend", vec![41]),
        untouched.clone(),
    ];
    assert_eq!(touched(&trace(&methods, edit(KOTLIN_FILE), &layout(".")).0), "price");
}

#[test]
fn renaming_a_kotlin_file_touches_the_functions_whose_class_is_named_after_it() {
    let methods = [method("price", 1, "").class("shop.CartKt"), method("total", 1, "")].map(|it| it.file(KOTLIN_FILE));
    let change = Change { new: edit(KOTLIN_FILE).old, renamed: true, ..edit(KOTLIN_FILE) };
    assert_eq!(touched(&trace(&methods, change, &layout(".")).0), "price");
}

fn inlining(name: &str, file: &str) -> Draft {
    method(name, 1, "").class(name).file("src/main/java/Other.kt").edit(|it| it.inlines = [file.into()].into())
}

#[test]
fn a_changed_inline_function_brings_its_callers_and_a_method_its_lambdas() {
    let price = method("price", 1, "").file(KOTLIN_FILE);
    let lambda = method("lambda", 1, "").at(40).within(&price);
    let nested = inlining("nested", "Cart.kt").file("src/main/java/Nested.kt").is(&[MethodFlag::Inline]);
    let rest =
        [lambda, inlining("caller", "Cart.kt"), nested, inlining("far", "Nested.kt"), inlining("other", "Tax.kt")];
    let after = |price: Draft| touched(&trace(&[&[price][..], &rest].concat(), edit(KOTLIN_FILE), &layout(".")).0);
    assert_eq!(after(price.clone().is(&[MethodFlag::Inline])), "price lambda caller nested far");
    assert_eq!(after(price), "price lambda");
}

#[test]
fn a_change_in_another_module_reaches_its_copies_and_what_cross_module_mutates() {
    let (kotlin, java) = ("core/src/main/java/Tax.kt", "core/src/main/java/Tax.java");
    let methods = [inlining("caller", "Tax.kt"), inlining("other", "Cart.kt"), method("price", 1, "").file(java)];
    let layout = Layout { other_modules: vec!["core".into()], cross_module: true, ..layout(".") };
    assert_eq!([kotlin, java].map(|path| touched(&trace(&methods, edit(path), &layout).0)), ["caller", "price"]);
}

#[test]
fn only_the_mutants_of_touched_methods_run() {
    let methods =
        [method("price", 4, "AA"), method("total", 4, "SS").at(20), method("tax", 4, "S").class("shop.Tax").at(30)];
    let (mut run, trace) = trace(&methods, edit(FILE), &layout("."));
    assert_eq!(trace.reach(&run).classes, Some(["shop.Cart".into()].into()));
    assert_eq!(skipped(&plan(&mut run, candidates(&methods[..2]), &config(""), false)), [2, 3]);
    let report = mutcrap_rules::evaluate(vec![run.finish(Default::default())], &config(""));
    assert_eq!(["total", "tax"].map(|name| reasons(named(&report, name)).concat()), ["out-of-scope"; 2]);
}
