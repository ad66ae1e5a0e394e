use mutcrap_rules::{
    evaluate,
    facts::MethodFlag,
    report::{Gate, Report},
};

use crate::support::*;

/// The lines at which the suppressions of a source file aim. `@@` stands for a whole suppression.
fn targets(file: &str, source: &str) -> Vec<u32> {
    let found =
        mutcrap_rules::source::facts(file, &source.replace("@@", "// mutcrap:ignore -- equivalent")).suppressions;
    found.iter().map(|suppression| suppression.target).collect()
}

#[test]
fn a_comment_aims_at_its_own_line_or_at_the_next_if_it_stands_alone() {
    for ending in ["\n", "\r\n", "\r"] {
        let source = "a(); @@\n  @@\nb();\n@@\n// why\n@@\nc();\n@@\n\nd();".replace('\n', ending);
        assert_eq!(targets("A.java", &source), [1, 3, 7, 7, 9]);
    }
}

#[test]
fn the_same_text_in_a_java_literal_or_another_comment_is_none() {
    let rows: [(_, &[u32]); 12] = [
        (r#"s = "@@";"#, &[]),
        (r#"s = "\" @@";"#, &[]),
        (r#"s = "\\"; @@"#, &[1]),
        (r#"c = '"'; @@"#, &[1]),
        (r#"c = '\''; s = ""; @@"#, &[1]),
        (r#"s = "${ /* é"; @@"#, &[1]),
        ("s = \"\"\"\n @@\n \\\"\"\" @@\n \"\"\"; @@", &[4]),
        ("/* @@\n @@ */ a(); @@", &[2]),
        ("/* /* */ a(); @@", &[1]),
        ("a(); // see @@", &[]),
        ("a(); // mutcrap:ignored -- no", &[]),
        ("s = \"unclosed\na(); @@", &[2]),
    ];
    for (source, expected) in rows {
        assert_eq!(targets("A.java", source), expected, "{source}");
    }
}

#[test]
fn kotlins_raw_strings_templates_and_nested_comments_are_understood() {
    let rows: [(_, &[u32]); 10] = [
        ("val s = \"\"\"\n @@\n\"\"\" @@", &[3]),
        (r#"val s = """C:\""" @@"#, &[1]),
        (r#"val s = """"quoted"""" @@"#, &[1]),
        (r#"val s = "a\"b" @@"#, &[1]),
        (r#"val s = "${f("@@")}""#, &[]),
        (r#"val s = "${xs.map { it } + "}"} @@""#, &[]),
        (r#"val s = "\${" @@"#, &[1]),
        ("val s = \"\"\"${\n a + b @@\n} @@\"\"\"", &[2]),
        ("/* /* */ @@\n */ a() @@", &[2]),
        (r"fun `it's ${ \`() = 1 @@", &[1]),
    ];
    for (source, expected) in rows {
        assert_eq!(targets("A.kt", source), expected, "{source}");
    }
}

#[test]
fn a_suppression_works_whatever_the_parser_makes_of_the_code_before_it() {
    for file in ["A.java", "A.kt"] {
        for junk in ["", "# )", "s = \"", "s = \"\"\"", "class {{", "\0", "\u{feff}\u{c}", &"\"${".repeat(600)] {
            for ending in ["\n", "\r\n", "\r"] {
                let source = format!("{junk}\na(\"http://é\"); @@\n@@\n// why\nb(\"\");\n").replace('\n', ending);
                assert_eq!(targets(file, &source), [2, 5], "{file}: {source:?}");
            }
        }
    }
}

#[test]
fn a_literal_or_a_longer_comment_is_no_suppression_in_a_damaged_file_either() {
    for file in ["A.java", "A.kt"] {
        assert_eq!(targets(file, "a(\"@@\");\n// a(); @@\nb(); @@\n# )"), [3], "{file}");
    }
}

#[test]
fn a_line_end_is_no_part_of_a_mutators_name() {
    let found = mutcrap_rules::source::facts("A.java", "a(); // mutcrap:ignore Math\r\n").suppressions;
    assert_eq!(found[0].mutators, ["Math"]);
}

/// Survivors of Math, Increments and a variant of RemoveConditional on line 10, and a kill on line 11.
fn price() -> Draft {
    let mut draft = method("price", 8, "S").and("Increments", 10, 'S', None).and("RemoveConditional", 10, 'S', None);
    draft.0.mutants[2].mutation.mutator = format!("{}_EQUAL_ELSE", mutator("RemoveConditional")).into();
    draft.and("Math", 11, 'A', None)
}

fn with_comment(methods: &[Draft], line: usize, comment: &str) -> Report {
    let mut run = run(methods);
    let source = format!("{}a(); {comment}{}", "\n".repeat(line - 1), "\n".repeat(40));
    run.sources.insert(FILE.into(), mutcrap_rules::source::facts(FILE, &source));
    evaluate(vec![run], &config(""))
}

#[test]
fn a_suppression_leaves_out_the_named_mutators_of_its_line() {
    for (names, left_out) in
        [("", 3), ("Math", 1), ("MathMutator", 1), ("Math, Increments", 2), ("RemoveConditional", 1)]
    {
        let report = with_comment(&[price()], 10, &format!("//mutcrap:ignore {names} -- a -- b "));
        assert_eq!(fraction(&report.methods[0]), (1, 4 - left_out), "{names}");
        let listed: Vec<_> =
            report.suppressions.iter().map(|it| (&*it.file, it.line, &*it.reason, it.mutants)).collect();
        assert_eq!(listed, [(FILE, 10, "a -- b", left_out)]);
        let marked = report.methods[0].mutants.iter().filter(|it| it.suppression.as_deref() == Some("a -- b"));
        assert_eq!((marked.count() as u32, report.warnings.len()), (left_out, 0));
    }
}

#[test]
fn a_suppression_without_a_reason_has_no_effect_and_says_so() {
    for comment in ["// mutcrap:ignore", "// mutcrap:ignore Math --  "] {
        let report = with_comment(&[price()], 10, comment);
        assert_eq!((report.methods[0].gate, report.methods[0].counted), (Gate::Fail, 4));
        assert!(report.warnings[0].starts_with(&format!("{FILE}:10: this suppression has no effect")));
    }
}

#[test]
fn a_suppression_that_matches_nothing_is_warned_of_if_its_line_was_analysed() {
    let warnings = |methods: &[Draft], line| with_comment(methods, line, "// mutcrap:ignore Maths -- equal").warnings;
    for line in [10, 30] {
        assert!(warnings(&[price()], line)[0].contains(&format!("matches no mutant on line {line}.")));
    }
    for unanalysed in [MethodFlag::PitExcluded, MethodFlag::Untargeted] {
        assert!(warnings(&[method("price", 4, "").is(&[unanalysed]), method("total", 1, "A").at(20)], 10).is_empty());
    }
}

#[test]
fn a_suppression_in_an_inline_function_covers_its_copies() {
    let inline = method("clamp", 4, "").is(&[MethodFlag::Kotlin, MethodFlag::Inline]);
    let caller = method("a", 1, "").file("Other.kt").and("Math", 900, 'S', Some(copy_of("shop.Cart", 10, 0)));
    let report = with_comment(&[inline, caller], 10, "// mutcrap:ignore -- equivalent");
    assert_eq!((named(&report, "clamp").counted, report.suppressions[0].mutants), (0, 1));
}
