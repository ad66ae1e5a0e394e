use super::*;

#[test]
fn a_kind_covers_its_statement_but_not_the_bodies_within() {
    let measured = body(JAVA, "\nif (a\n< b) {\ng(new B<C>());\n}\nx =\n-y;\nz = a == b;");
    assert_eq!(measured.lines(LineKind::Condition), [2, 3, 8]);
    assert_eq!(measured.lines(LineKind::Ordering), [2, 3]);
    assert_eq!(measured.lines(LineKind::Arithmetic), [6, 7]);
}

#[test]
fn a_java_case_is_no_condition_but_its_guard_is() {
    let code = "\nswitch (o) {\ncase P(int a) -> g();\ncase Q q when ok -> g();\n}";
    assert_eq!(body(JAVA, code).lines(LineKind::Condition), [4]);
}

#[test]
fn kotlins_words_for_operators_have_kinds_but_its_library_functions_none() {
    let code =
        "\nall.minOf { it.x }\ng(a shl b)\nfor (i in 0 until n) g()\nfor (x in all) g()\na.takeIf { ok }\na?.b()";
    let measured = body(KOTLIN, code);
    assert_eq!(measured.lines(LineKind::Condition), [4, 5, 6, 7]);
    assert_eq!(measured.lines(LineKind::Ordering), [4]);
    assert_eq!(measured.lines(LineKind::Arithmetic), [3, 4]);
}

#[test]
fn a_kotlin_increment_may_have_the_line_before_it() {
    assert_eq!(body(KOTLIN, "\ng()\ni += 2\ng()\ni *= 2").lines(LineKind::Arithmetic), [2, 3, 5]);
}

#[test]
fn lines_end_as_compilers_end_them() {
    assert_eq!(measure(KOTLIN, "val a = 1\r\nval b = 1\rval c = a + b\n", []).lines(LineKind::Arithmetic), [3]);
}

#[test]
fn a_when_asks_for_mutants_of_the_arms_that_nothing_else_changes() {
    use mutcrap_rules::facts::Arm::{Bare, WithCode};
    for (code, arms) in [
        (
            "when {\na &&\nb -> g()\nc -> {\nh() }\nelse -> {\ni() } }",
            vec![(3, WithCode), (4, WithCode), (7, WithCode)],
        ),
        (
            "when {\na -> {}\nb -> continue\nc -> return@g\nd -> return@g 1\nelse -> Unit }",
            vec![(3, Bare), (4, Bare), (5, WithCode)],
        ),
        (
            "when (a) {\nis B -> g()\nis C -> throw e\nis D -> {}\nelse -> error(m) }",
            vec![(3, WithCode), (4, Bare), (5, WithCode)],
        ),
        ("when {\na -> log.info(m)\nelse -> log.warn(m) }\nif (a)\ng()", vec![]),
    ] {
        assert_eq!(Vec::from_iter(body(KOTLIN, code).source.arms), arms, "{code}");
    }
}
