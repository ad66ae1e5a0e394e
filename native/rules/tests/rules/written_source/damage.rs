use proptest::prelude::*;

use super::*;

#[test]
fn a_damaged_member_keeps_jacocos_number_and_all_mutants_while_the_others_are_measured() {
    let text = "class A {\nvoid f() {\ng(# #);\n}\nvoid h() { }\n}";
    let measured = measure(JAVA, text, [method("f", &[3], 7), method("h", &[5], 7), method("added", &[], 7)]);
    assert_eq!(measured.source.unparsed, Some(3));
    assert_eq!(measured.complexities(), [7, 1, 7]);
    assert_eq!(measured.lines(LineKind::Ordering), [2, 3, 4]);
    assert_eq!(measured.flagged(MethodFlag::Unwritten), ["added"]);
}

#[test]
fn a_declaration_that_the_grammar_may_take_for_calls_is_measured() {
    let text = "@Old(\"a\", level = B.C)\n@Quiet(\"b\")\npublic abstract class A {\nfun f() = a ?: b\n}\n";
    let measured = measure(KOTLIN, text, [method("f", &[4], HIGH)]);
    assert_eq!((measured.complexities(), measured.source.unparsed), (vec![2], None));
    assert_eq!(measure(KOTLIN, "val a = 1\ng()\n", []).source.unparsed, Some(2));
}

#[test]
fn long_chains_and_deep_nesting_fit_a_small_stack() {
    const LINKS: usize = 5000;
    let check = || {
        for file in [JAVA, KOTLIN] {
            assert_decisions(
                file,
                &[
                    (&format!("x = a{};", " + a".repeat(LINKS)), 0),
                    (&format!("log.info(a); a{};", ".b()".repeat(LINKS)), 0),
                    (&format!("x = {}a{};", "(".repeat(LINKS), ")".repeat(LINKS)), 0),
                    (&format!("{}{{ }}", "if (a) { g(); } else ".repeat(LINKS)), LINKS as u32),
                ],
            );
        }
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(check).unwrap().join().unwrap();
}

proptest! {
    #[test]
    fn no_text_and_no_lines_panic(
        text in "(class A|fun f|void f|if|when|log\\.info|@B|public|é|[(){}\"=;.,\r\n ]|->|\\?:| a ){0,30}",
        lines in proptest::collection::vec(0u32..9, 0..3),
    ) {
        for file in [JAVA, KOTLIN] {
            let logs = MethodFacts { logging: lines.clone(), ..method("f", &lines, 3) };
            measure(file, &text, [logs, lambda("lambda$f$0", "lambda$f$0", &lines), method("<init>", &lines, 3)]);
        }
    }
}
