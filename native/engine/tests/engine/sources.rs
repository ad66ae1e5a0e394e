//! How a session reads the sources that its layout names.

use encoding_rs::SHIFT_JIS;
use mutcrap_engine::{Goal, merge};

use crate::{project::*, support::*};

/// A source whose line 10, where the mutant of a [`method`] is, holds `code` and a suppression.
fn source(code: &str, reason: &str) -> String {
    format!("{}{code} // mutcrap:ignore -- {reason}\n", "\n".repeat(9))
}

fn shift_jis(text: &str) -> Vec<u8> {
    SHIFT_JIS.encode(text).0.into_owned()
}

/// The reason of the suppression that passes the method, and the warnings.
fn suppressed(file: &str, bytes: &[u8], encoding: Option<&str>) -> (String, String) {
    let project = Project::new();
    project.write(file, bytes);
    assert!(project.analyse_in(encoded(encoding), &[method("price", 4, "S").file(file)], "").success);
    let report = project.report();
    (report.suppressions[0].reason.to_string(), report.warnings.concat())
}

#[test]
fn a_source_is_read_by_its_byte_order_mark_else_as_declared_else_as_utf_8() {
    let text = source("class Cart {}", "größer");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows = [
        (FILE, text.clone().into_bytes(), None),
        (FILE, format!("\u{feff}{text}").into_bytes(), Some("ISO-8859-1")),
        (FILE, utf16, None),
        (FILE, latin1(&text), Some("ISO-8859-1")),
        (FILE, latin1(&text), Some("Cp1252")),
        ("src/main/java/Cart.kt", text.clone().into_bytes(), Some("ISO-8859-1")),
    ];
    for (file, bytes, encoding) in rows {
        assert_eq!(suppressed(file, &bytes, encoding), ("größer".into(), String::new()), "{file} {encoding:?}");
    }
}

#[test]
fn half_of_a_declared_shift_jis_character_is_no_backslash() {
    let bytes = shift_jis(&source("a(\"表\");", "同値"));
    assert!(bytes.contains(&b'\\'));
    assert_eq!(suppressed(FILE, &bytes, Some("windows-31j")), ("同値".into(), String::new()));
}

#[test]
fn an_undeclared_or_unknown_encoding_still_suppresses_and_is_warned_of() {
    for bytes in [latin1(&source("a(\"é\");", "größer")), shift_jis(&source("a(\"価格\");", "同値"))] {
        let (_, warnings) = suppressed(FILE, &bytes, None);
        assert!(warnings.starts_with(&format!("{FILE} is not valid UTF-8")), "{warnings}");
    }
    let (reason, warnings) = suppressed(FILE, source("a();", "größer").as_bytes(), Some("IBM437"));
    assert_eq!(reason, "größer");
    assert!(warnings.contains("does not know the encoding \"IBM437\""), "{warnings}");
}

#[test]
fn a_merge_shows_excerpts_in_the_encoding_that_the_shards_declared() {
    let project = Project::new();
    project.write(FILE, latin1(&format!("{}say(\"Grüße\");\n", "\n".repeat(9))));
    project.analyse_in(encoded(Some("ISO-8859-1")), &[method("price", 4, "S")], "shard=1/1");
    let shard = project.write("1.json", project.read(REPORT));
    merge(&project.request(Goal::Check, "formats=stryker"), &[shard]).unwrap();
    assert!(project.read("target/mutcrap/mutation.json").contains("Grüße"));
}

#[test]
fn a_baseline_in_another_encoding_is_refused_rather_than_misread() {
    let (project, methods) = (Project::new(), [method("größe", 9, "S")]);
    project.record(&methods, "").unwrap();
    project.write(BASELINE, latin1(&project.read(BASELINE)));
    assert_refused(project.check(&methods), &[BASELINE, "not UTF-8"]);
}

#[test]
fn a_method_from_a_generated_source_folder_is_excluded() {
    let (project, mut layout) = (Project::new(), layout("."));
    layout.code[0].sources.push("target/antlr".into());
    project.analyse_in(layout, &[method("parse", 9, "S").file("target/antlr/P.java"), method("price", 1, "K")], "");
    let report = project.report();
    assert_eq!(["parse", "price"].map(|name| named(&report, name).reasons.len()), [1, 0]);
    assert_eq!(report.totals.excluded["generated"].methods, 1);
}
