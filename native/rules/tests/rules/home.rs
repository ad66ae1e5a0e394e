use mutcrap_rules::source::home;

/// The folder of the file that defines `class`, which must not depend on the files' order.
fn folder(class: &str, name: &str, common: &str, jvm: &str) -> String {
    let paths = ["common", "jvm"].map(|folder| format!("{folder}/{name}"));
    let mut files = [(&*paths[0], common.to_owned()), (&*paths[1], jvm.to_owned())];
    let found = home(class, &files).unwrap().to_owned();
    files.reverse();
    assert_eq!(home(class, &files).unwrap(), found, "{class}");
    found.split('/').next().unwrap().to_owned()
}

#[test]
fn a_class_belongs_to_the_file_that_defines_it_and_not_to_the_one_that_expects_it() {
    let common = "package a\nexpect class Clock() {\n  fun now(): Int\n}\ninternal expect object Zone\n\
                  class Fee {\n  class Rate\n}\nval text = \"{ ${1} (\" + '{'\nfun interface Rule {\n  fun of(): Int\n}\nfun fee() = 1\n";
    let jvm = "package a\nactual class Clock actual constructor() {\n  actual fun now() = 1\n}\n\
               internal actual object Zone\nenum class `Rate` { A }\n";
    let classes = ["a.Clock", "a.Clock$now$1", "a.Zone", "a.Rate", "a.Fee$Rate", "a.Rule", "a.FeeKt"];
    let expected = ["jvm", "jvm", "jvm", "jvm", "common", "common", "common"];
    assert_eq!(classes.map(|class| folder(class, "Fee.kt", common, jvm)), expected);
}

#[test]
fn top_level_code_goes_by_the_name_of_its_files_class() {
    let (expected, actual) = ("expect fun least(): Int\nexpect val most: Int\n", "actual val most = 2\n");
    assert_eq!(folder("Fee_listKt", "fee-list.kt", expected, actual), "jvm");

    let common = "package a\nexpect fun least(): Int\nfun fee() = least()\n";
    for (annotations, class) in [
        ("@file:JvmName(\"FeeJvm\")", "a.FeeJvm"),
        ("@file:Suppress(\"X\")\n@file:kotlin.jvm.JvmName(name = \"JvmFeeKt\")", "a.JvmFeeKt"),
        ("@file:[JvmMultifileClass JvmName(\"Fees\")]", "a.Fees__FeeKt"),
    ] {
        let jvm = format!("{annotations}\npackage a\nactual fun least() = 1\n");
        assert_eq!([class, "a.FeeKt"].map(|it| folder(it, "Fee.kt", common, &jvm)), ["jvm", "common"]);
    }
}

#[test]
fn a_java_class_belongs_to_the_file_that_declares_it() {
    assert_eq!(folder("a.Helper", "Fee.java", "package a; class Fee {}", "package a; record Helper() {}"), "jvm");
}

#[test]
fn a_file_that_cannot_be_read_comes_before_one_without_the_class_and_else_the_first_stands() {
    assert_eq!(folder("Clock", "Fee.kt", "expect class Clock\n", "### ) {"), "jvm");
    assert_eq!(home("A", &[("a/A.kt", String::new()), ("b/A.kt", String::new())]), Some("a/A.kt"));
}
