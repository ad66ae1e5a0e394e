use super::*;

#[test]
fn java_counts_each_condition_but_no_plain_value() {
    assert_decisions(
        JAVA,
        &[
            ("if (!(a && b) || c > 1) g();", 3),
            ("if (a & b) g();", 1),
            ("x = a < b; y = !c; z = d;", 2),
            ("x = o instanceof P(int a, Q(int b)); y = o instanceof P;", 1),
            ("x = a ? b : c;", 1),
            ("if (a ? b : c) g();", 3),
            ("while (true) { for (;;) g(); }", 0),
            ("for (int i : all) { do g(); while (a); }", 2),
            ("assert a : b; try { g(); } catch (E e) { }", 1),
        ],
    );
}

#[test]
fn a_java_switch_counts_its_distinct_ways_less_one() {
    assert_decisions(
        JAVA,
        &[
            ("switch (e) { case A: case B: g(); case C: h(); }", 2),
            ("switch (e) { case A: g(); case B: default: h(); }", 1),
            ("switch (e) { case A -> g(); case B -> h(); }", 2),
            ("x = switch (e) { case A -> 1; case B -> 2; };", 1),
            ("switch (o) { case P(int a, int b) when a > b -> g(); case P p -> h(); }", 2),
            ("if (switch (e) { case A -> a; case B -> { yield b; } }) g();", 4),
        ],
    );
}

#[test]
fn a_range_and_a_precondition_are_one_decision_and_other_library_functions_none() {
    assert_decisions(
        KOTLIN,
        &[
            ("if (x !in 1..9) g()", 1),
            ("require(x > 0); check(!s.isNullOrBlank()); assert(ok)", 3),
            ("require(a && b) { \"no\" }", 2),
            ("source.require(4); requireNotNull(a); b!!; repeat(2) { all.minOf { it.x } }", 0),
            ("val a = x is A; val b = x !is A", 1),
            ("if (!a.has<A>()) g()", 1),
        ],
    );
}

#[test]
fn a_chain_of_safe_calls_is_one_decision_with_its_elvis() {
    assert_decisions(
        KOTLIN,
        &[
            ("g(a?.b()?.c ?: d)", 1),
            ("g((a as? B)?.c)", 1),
            ("a?.b?.c = 1", 1),
            ("g(a?.b ?: c?.d ?: e)", 2),
            ("g(a ?: c?.d)", 2),
            ("g(a?.b(c?.d))", 2),
        ],
    );
}

#[test]
fn a_when_counts_its_arms_less_one_where_it_must_be_exhaustive() {
    assert_decisions(
        KOTLIN,
        &[
            ("when (n) { in 1..2, 7 -> g(); is B if ok -> h(); else -> i() }", 3),
            ("when (e) { A -> g(); B -> h() }", 2),
            ("return when (e) { A -> 1; B -> 2 }", 1),
            ("when { a && b -> g(); c -> h(); else -> i() }", 3),
        ],
    );
}
