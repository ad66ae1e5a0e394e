use mutcrap_rules::{Text, source::shapes};

use crate::support::*;

/// The shape of the method `name`, which has code on line 2.
fn shape(file: &str, name: &str, code: &str) -> Text {
    let Draft(method) = method(name, 1, "").edit(|it| it.lines = vec![2]);
    shapes(file, &format!("class A {{\n{code}\n}}\n"), &[&method.facts]).remove(0).1
}

#[test]
fn names_modifiers_qualifiers_comments_and_layout_make_no_other_shape() {
    let java = shape("A.java", "f", "int f(A a, int n) { return n > 9 ? f(a, n - 1) : this.top; }");
    let moved = "@Pure static int g(B b, int i) { // why\r\n return i > 9\r\n ? B.g(b, i-1) : top; }";
    assert_eq!(java, shape("B.java", "g", moved));
    let kotlin = shape("A.kt", "f", "fun f(n: Int) = if (n > 9) \"$n!\" else null");
    assert_eq!(kotlin, shape("B.kt", "g$app", "internal fun g(i: Int) = if (i > 9)\n \"$i!\" else null"));
}

#[test]
fn operators_literals_and_the_use_of_names_do() {
    let bodies = ["a > 9 ? a : b", "a >= 9 ? a : b", "a > 8 ? a : b", "a > 9 ? b : a"];
    let shapes = bodies.map(|body| shape("A.java", "f", &format!("int f(int a, int b) {{ return {body}; }}")));
    assert_eq!(std::collections::BTreeSet::from(shapes).len(), bodies.len());
}

/// Stored baselines hold these values.
#[test]
fn a_shape_never_changes() {
    assert_eq!(&*shape("A.java", "f", "int f(int n) { return n > 9 ? g(\"a\") : 0; }"), "fc23d1c3db6e7fd2");
    assert_eq!(&*shape("A.kt", "f", "fun f(n: Int) = if (n > 9) g(\"a\") else 0"), "42f43e1b1411eee0");
}

#[test]
fn lambdas_take_a_shape_each_from_their_owner_and_undeclared_methods_have_none() {
    let of = |name: &str| {
        let on = |line, draft: Draft| draft.at(line).edit(|it| it.lines = vec![line]);
        let owner = on(2, method(name, 1, ""));
        let lambda = |line| on(line, method(&format!("lambda${name}${line}"), 1, "").within(&owner));
        let methods = [lambda(2), lambda(3), owner.clone(), on(1, method("<init>", 1, ""))];
        let text = format!("class A {{\nvoid {name}() {{ run(() -> 1,\n() -> 2); }}\n}}");
        let facts: Vec<_> = methods.iter().map(|Draft(method)| &method.facts).collect();
        shapes("A.java", &text, &facts).into_iter().map(|(_, shape)| shape).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!((of("a").len(), of("a")), (3, of("z")));
}
