use super::*;

#[test]
fn the_source_lowers_a_complexity_but_neither_raises_nor_invents_one() {
    let filtered = MethodFacts { complexity: None, ..method("f", &[1], 0) };
    let measured = measure(KOTLIN, "fun f() = a == b || c", [method("f", &[1], 9), method("f", &[1], 2), filtered]);
    assert_eq!(measured.methods.iter().map(|it| it.complexity).collect::<Vec<_>>(), [Some(3), Some(2), None]);
}

#[test]
fn a_method_is_found_under_the_names_that_tools_give_it_but_not_under_another() {
    let text = "fun f(a: Int = b ?: 1) = a in 1..2 || c\n@JvmName(\"h\") fun g() = a in 1..2\nval p get() = a ?: b";
    let names = ["f$suspendImpl", "f$$forInline", "f$shop", "f-Xcrcloo", "f_aroundBody0", "f$default", "other"];
    let methods = names.map(|name| method(name, &[1], HIGH));
    assert_eq!(measure(KOTLIN, text, methods).complexities(), [3, 3, 3, 3, 3, 2, HIGH]);
    assert_eq!(measure(KOTLIN, text, [method("h", &[2], HIGH), method("getP", &[3], HIGH)]).complexities(), [2, 2]);
}

#[test]
fn overloads_on_one_line_get_the_greatest_count() {
    let text = "class A { void f() { x = !a; } void f(int b) { x = a && c; }\nvoid f(long b) { } }";
    assert_eq!(measure(JAVA, text, [method("f", &[1], HIGH), method("f", &[2], HIGH)]).complexities(), [3, 1]);
}

#[test]
fn a_constructor_counts_the_initialisers_that_it_runs() {
    let text = "class A {\nint x = a ? 1 : 2;\nA() { if (b) g(); }\nA(int c) { this(); }\nstatic { s = a && b; } }";
    let methods = [method("<init>", &[2, 3], HIGH), method("<init>", &[4], HIGH), method("<clinit>", &[5], HIGH)];
    assert_eq!(measure(JAVA, text, methods).complexities(), [3, 1, 3]);
}

#[test]
fn a_kotlin_lambda_counts_for_its_function_unless_it_surely_has_a_method() {
    let text = "fun f() {\ng { a ?: b }\nh { c ?: d }.i { e && j }\nk { l(::m) ?: n }\n}";
    let with = |lambda| measure(KOTLIN, text, [method("f", &[2, 3, 4], HIGH), lambda]).complexities();
    assert_eq!(with(lambda("f$lambda$0", "f", &[2])), [5, 2]);
    assert_eq!(with(lambda("f$lambda$0", "f", &[3])), [6, 3]);
    assert_eq!(with(lambda("A$f$1.invoke", "f", &[4])), [6, 2]);
}

#[test]
fn nested_lambdas_on_one_line_are_told_apart_by_their_owners() {
    let methods =
        [method("f", &[1], HIGH), lambda("f$lambda$0", "f", &[1]), lambda("f$lambda$0$0", "f$lambda$0", &[1])];
    assert_eq!(measure(KOTLIN, "fun f() = g { h { a && b } ?: c }", methods).complexities(), [1, 2, 3]);
}

#[test]
fn a_function_is_found_although_all_its_lines_lie_in_an_inlined_lambda() {
    let text = "fun f() {\nloop {\nif (a) return\n}\n}";
    assert_eq!(measure(KOTLIN, text, [method("f", &[3, 4], HIGH)]).complexities(), [2]);
}

#[test]
fn a_crossinline_lambda_raises_its_owner_above_jacocos_number() {
    let text = "fun f() = map { a && b }";
    let copy = lambda("A$f$$inlined$map$1.collect", "f", &[]);
    let inner = lambda("A$f$$inlined$map$1$2.emit", "A$f$$inlined$map$1.collect", &[50]);
    assert_eq!(measure(KOTLIN, text, [method("f", &[1], 1), copy, inner]).complexities(), [3, 1, 1]);
    assert_eq!(measure(KOTLIN, text, [method("f", &[1], 1)]).complexities(), [1]);
}

#[test]
fn a_method_without_lines_is_unwritten_unless_it_may_be_declared_or_its_class_has_none() {
    let methods = [
        method("f", &[1], 1),
        method("$$_hibernate_clear", &[], 5),
        method("g", &[], 1),
        method("h", &[], 5),
        method("i", &[], 1),
        method("i_aroundBody0", &[1], 1),
        method("<init>", &[], 1),
        method("Stripped.j", &[], 1),
    ];
    let text = "class A { void f() { } void g() { } void h() { } void i() { } }";
    assert_eq!(measure(JAVA, text, methods).flagged(MethodFlag::Unwritten), ["$$_hibernate_clear", "g"]);
}

#[test]
fn a_method_outside_all_functions_is_unwritten_but_no_accessor_with_a_body_and_no_lambda() {
    let text = "class A : I {\nval x by lazy { 1 }\nval y get() = 2\n// Nothing\n}";
    let methods = [
        method("forwarded", &[1], 1),
        method("getX", &[2], 1),
        lambda("x_delegate$lambda$0", "<init>", &[2]),
        method("getY", &[3], 1),
        method("stale", &[4], 1),
    ];
    assert_eq!(measure(KOTLIN, text, methods).flagged(MethodFlag::Unwritten), ["forwarded", "getX"]);
}

#[test]
fn the_body_of_an_enum_constant_is_named_but_no_anonymous_class_among_its_arguments() {
    let text = "enum A {\nX(new R() { void f() { } }) {\nvoid f() { } } }";
    let constants = measure(JAVA, text, [method("A$1.f", &[2], 1), method("A$2.f", &[3], 1)]).source.constants;
    assert_eq!(constants, [("A$2".into(), "X".into())].into());
}
