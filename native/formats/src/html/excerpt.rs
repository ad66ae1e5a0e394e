//! The lines of a source file that show a method.

use std::{collections::BTreeSet, ops::RangeInclusive};

use mutcrap_rules::{report::Method, source::Functions};

use crate::words;

/// The first and last line of each part of a method: from its declaration to its closing brace, or else its lines in the
/// class file. `None` if a source of this `length` cannot be the method's.
pub(super) fn of(method: &Method, functions: &Functions, length: usize) -> Option<Vec<(usize, usize)>> {
    let mutated = method.mutants.iter().map(|it| it.line);
    let known = method.line.into_iter().chain(method.last_line).chain(method.lines.iter().copied()).chain(mutated);
    let known: BTreeSet<_> = known.map(|line| line as usize).chain(by_signature(method, functions)).collect();
    let lines = *known.first().filter(|first| **first > 0)?..=*known.last()?;
    let spans = if is_constructor(method) {
        scattered(&method.name, &known, functions)
    } else {
        vec![functions.around(&method.name, &lines).unwrap_or(lines).into_inner()]
    };
    spans.iter().all(|&(_, last)| last <= length).then_some(spans)
}

/// The line of a constructor's declaration. JaCoCo's report gives only its first line of code, which can be a field's.
fn by_signature(method: &Method, functions: &Functions) -> Option<usize> {
    let line = method.line.filter(|_| &*method.name == "<init>" && method.lines.is_empty())?;
    let parameters = words::parameters(method);
    let types = parameters.strip_prefix('(')?.strip_suffix(')')?.split_terminator(", ");
    let simple: Vec<_> = types.filter_map(|it| it.rsplit('.').next()).collect();
    functions.constructors.declared(method.class.rsplit(['.', '$']).next()?, line as usize, &simple)
}

/// Of an object or of a class.
pub(super) fn is_constructor(method: &Method) -> bool {
    method.name.starts_with('<') || method.name.starts_with("constructor-impl")
}

/// A constructor's declaration, then the initialisers that were compiled into it. Other members lie between them.
fn scattered(name: &str, known: &BTreeSet<usize>, functions: &Functions) -> Vec<(usize, usize)> {
    let declared = |&line: &usize| functions.around(name, &(line..=line));
    // A class has many static blocks, and none is the declaration.
    let declaration = known.iter().find_map(declared).filter(|_| name == "<init>");
    let mut spans: Vec<(usize, usize)> = Vec::new();
    for line in known.iter().filter(|line| !declaration.as_ref().is_some_and(|it| it.contains(line))) {
        let (first, last) =
            declared(line).or_else(|| functions.constructors.initialiser(*line)).unwrap_or(*line..=*line).into_inner();
        match spans.last_mut() {
            Some((_, end)) if first <= *end + 1 => *end = last.max(*end),
            _ => spans.push((first, last)),
        }
    }
    declaration.map(RangeInclusive::into_inner).into_iter().chain(spans).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn method(name: &str, descriptor: &str, line: u32) -> Method {
        let method = json!({
            "module": ".", "class": "A", "name": name, "descriptor": descriptor, "label": "", "fingerprint": "",
            "line": line, "state": "NO_MUTATION_RESULTS", "reasons": [], "detected": 0,
            "counted": 0, "open": 0, "skipped": 0, "limit": 15, "gate": "NONE", "mutants": [],
        });
        serde_json::from_value(method).unwrap()
    }

    /// The excerpt of a method whose statements are the lines that end in `//`.
    fn spans(file: &str, name: &str, source: &str) -> Option<Vec<(usize, usize)>> {
        let own: Vec<_> = (1..).zip(source.lines()).filter(|(_, it)| it.ends_with("//")).map(|(at, _)| at).collect();
        let kept = source.split("CUT").next().unwrap();
        let method = Method { last_line: own.last().copied(), lines: own.clone(), ..method(name, "", own[0]) };
        of(&method, &Functions::of(file, kept), kept.lines().count())
    }

    /// The same for a method that lies in one place.
    fn excerpt(file: &str, name: &str, source: &str) -> Option<(usize, usize)> {
        let [only] = spans(file, name, source)?[..] else { panic!("it has several parts") };
        Some(only)
    }

    #[test]
    fn a_constructor_has_its_declaration_first_and_then_whole_initialisers() {
        let java = "class A {\n  int a = f( //\n    1);\n  A() {}\n  A(int b) { //\n  } //\n  void g() {}\n  {\n    g(); //\n  }\n}";
        assert_eq!(spans("A.java", "<init>", java), Some(vec![(5, 6), (2, 3), (8, 10)]));
        let implicit = "class A { //\n  void g() {}\n  int a = 1; //\n  int b = 2; //\n}";
        assert_eq!(spans("A.java", "<init>", implicit), Some(vec![(1, 1), (3, 4)]));
        let constants = "enum A {\n  B(1, //\n    2);\n  void g() {}\n  static {\n    g(); //\n  }\n}";
        assert_eq!(spans("A.java", "<clinit>", constants), Some(vec![(2, 3), (5, 7)]));
        let kotlin = "class A( //\n  b: Int,\n) {\n  fun g() {}\n  init {\n    val c = 1 //\n  }\n}";
        assert_eq!(spans("A.kt", "<init>", kotlin), Some(vec![(1, 3), (5, 7)]));
    }

    #[test]
    fn a_constructor_of_which_only_a_field_is_known_is_found_by_its_parameters() {
        let source =
            "class A<T> {\n  int a = 1;\n  A() {}\n  A(final Map.Entry<B, C[]> b, long... c) {}\n  A(T b) {}\n}";
        let spans = |descriptor| of(&method("<init>", descriptor, 2), &Functions::of("A.java", source), 6).unwrap();
        assert_eq!(spans("()V"), [(3, 3), (2, 2)]);
        assert_eq!(spans("(Ljava/util/Map$Entry;[J)V"), [(4, 4), (2, 2)]);
        assert_eq!(spans("(Ljava/lang/Object;)V"), [(2, 2)]);
    }

    #[test]
    fn a_method_runs_from_its_declaration_to_its_closing_brace() {
        let wrapped =
            "/** f(x) */\nint f(int a,\n      int b) {\n  // f(a)\n  if (a) { //\n    g(); //\n  }\n}\nint g;";
        assert_eq!(excerpt("A.java", "f", wrapped), Some((2, 8)));
        let kotlin = "fun f(\n    a: Int,\n): Int {\n    return a //\n}\nfun g() {\n}";
        assert_eq!(excerpt("A.kt", "f", kotlin), Some((1, 5)));
        assert_eq!(excerpt("A.java", "f", "@Override\nint f()\n{\nreturn 1; //\n  }"), Some((2, 5)));
        assert_eq!(excerpt("A.java", "<init>", "class B {\n  B() { //\n    g(); //\n  } //\n}"), Some((2, 4)));
        assert_eq!(excerpt("A.java", "<clinit>", "class B {\n  static {\n    g(); //\n  }\n}"), Some((2, 4)));
    }

    #[test]
    fn a_kotlin_function_is_found_under_the_name_that_the_compiler_gave_it() {
        for name in ["net", "net$default", "net-impl", "net$shop_main", "total$net"] {
            let source = "fun total() {\n  fun `net`(): Int {\n    return 1 //\n  }\n}";
            assert_eq!(excerpt("A.kt", name, source), Some((2, 4)), "{name}");
        }
        assert_eq!(excerpt("A.kt", "b", "@JvmName(\"b\")\nfun a() {\n  g() //\n}"), Some((2, 4)));
        let property = "var isOpen: Boolean\n  get() {\n    val a = 1\n    return b\n  }\n  set(it) {\n    g()\n  }\n";
        assert_eq!(excerpt("A.kt", "isOpen", &property.replace("return b", "return b //")), Some((2, 5)));
        assert_eq!(excerpt("A.kt", "setOpen", &property.replace("g()", "g() //")), Some((6, 8)));
    }

    #[test]
    fn a_neighbour_is_not_taken_in() {
        let java = "class A {\n  int f() { return 1; } //\n  int g() {\n  }\n}";
        assert_eq!(excerpt("A.java", "f", java), Some((2, 2)));
        assert_eq!(excerpt("A.kt", "f", "class A {\n  fun f() = 0\n  fun f(a: Int) = a //\n}"), Some((3, 3)));
    }

    #[test]
    fn a_lambda_shows_its_own_lines_alone() {
        assert_eq!(excerpt("A.java", "lambda$f$0", "void f() {\n  run(() ->\n    g()); //\n}"), Some((3, 3)));
        for name in ["f$lambda$0", "f$lambda-0", "invoke"] {
            assert_eq!(excerpt("A.kt", name, "fun f() {\n  run {\n    g() //\n  }\n}"), Some((3, 3)), "{name}");
        }
    }

    #[test]
    fn a_method_that_cannot_be_parsed_shows_the_lines_of_its_class_file() {
        assert_eq!(excerpt("A.java", "f", "int f() {\n  g(# 1); //\n  return 1; //\n}"), Some((2, 3)));
    }

    #[test]
    fn a_file_that_has_become_too_short_gives_nothing() {
        assert_eq!(excerpt("A.java", "f", "int f() {\n  g(); //\nCUT\n  return 1; //\n}"), None);
    }
}
