//! XML as people have it, and what is refused.

use mutcrap_formats::xml::{jacoco, pit};

use crate::support::*;

const METHODS: [Method; 2] = [PRICE, method("größe", 20, 2, "KT")];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn declared(encoding: &str, xml: &str) -> String {
    format!("<?xml version='1.0' encoding='{encoding}'?>{xml}")
}

#[test]
fn utf_16_with_neither_a_mark_nor_a_declaration_is_refused_with_its_cause() {
    let project = Project::of(&METHODS);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        project.write(PIT, utf16(&mutations("shop.Cart", &METHODS), order)).run("score").exits(2).says("UTF-16");
    }
}

#[test]
fn every_way_of_saving_the_reports_gives_the_same_result() {
    type Form = fn(String) -> Vec<u8>;
    let forms: [(&str, Form); 18] = [
        ("byte order mark", |xml| format!("\u{feff}{xml}").into()),
        ("reindented, CRLF", |xml| xml.replace('>', ">\r\n\t").replace("</", "\r\n</").into()),
        ("UTF-16LE", |xml| utf16(&format!("\u{feff}{xml}"), u16::to_le_bytes)),
        ("UTF-16BE without a mark", |xml| utf16(&format!("<?xml version='1.0'?>{xml}"), u16::to_be_bytes)),
        ("UTF-8 under a UTF-16 header", |xml| xml.replace("UTF-8", "UTF-16").into()),
        ("Latin-1", |xml| xml.chars().map(|c| c as u8).collect()),
        ("UTF-8 under a Latin-1 header", |xml| declared("ISO-8859-1", &xml).into()),
        ("UTF-8 with a mark under another header", |xml| format!("\u{feff}{}", declared("Shift_JIS", &xml)).into()),
        ("declared Mac Roman", |xml| {
            declared("macintosh", &xml).replace('ö', "\u{9a}").replace('ß', "\u{a7}").chars().map(|c| c as u8).collect()
        }),
        ("character references", |xml| xml.replace('ö', "&#xF6;").replace('ß', "&#223;").into()),
        ("wild test names", |xml| xml.replace("someTest", "&#0;&#x1b;\u{1}&#xD800; a & b &nbsp;").into()),
        ("CDATA and comments", |xml| xml.replace(">price<", "><![CDATA[pri]]><!-- a -->ce<").into()),
        ("matrix", |xml| xml.replace("killingTest>", "killingTests>").replace("someTest", "a|b").into()),
        ("unknown elements", |xml| xml.replace("<blocks>", "<x><mutator>y</mutator></x><blocks>").into()),
        ("one index", |xml| xml.replace("<indexes>", "").replace("</indexes>", "").into()),
        ("concatenated", |xml| format!("{xml}\n\u{feff}{xml}").into()),
        ("wrapped", |xml| format!("<all>{xml}</all>").into()),
        ("characters across buffers", |xml| xml.replace("someTest", &"€".repeat(30_000)).into()),
    ];
    let original = Project::of(&METHODS);
    original.run("score").exits(0);
    assert_eq!(original.methods("name detected"), ["größe 2", "price 2"]);
    for (name, form) in forms {
        let project = Project::empty();
        project.write(PIT, form(original.read(PIT))).write(JACOCO, form(original.read(JACOCO)));
        project.run("score").exits(0);
        assert_eq!(project.report(), original.report(), "{name}");
    }
}

#[test]
fn a_character_is_read_whole_wherever_a_buffer_ends() {
    let xml = mutations("shop.Cart", &[method("größe", 20, 2, "K")]);
    let name_at = xml.find("größe").unwrap();
    for into_name in 0..8 {
        let padded = " ".repeat((1 << 16) - name_at - into_name) + &xml;
        let mut items = Vec::new();
        pit::read(padded.as_bytes(), |item| items.push(item)).unwrap();
        assert!(matches!(&items[0], pit::Item::Mutant(mutant) if mutant.method.name == "größe"), "{items:?}");
    }
}

#[test]
fn a_report_that_is_cut_off_anywhere_is_refused() {
    let (by_pit, by_jacoco) = (mutations("shop.Cart", &METHODS[1..]), crate::support::jacoco("shop.Cart", &METHODS));
    for length in 0..by_pit.trim_end().len() {
        assert!(pit::read(&by_pit.as_bytes()[..length], drop).is_err(), "{length}");
    }
    for length in 0..by_jacoco.len() {
        assert!(jacoco::read(&by_jacoco.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn bad_input_is_named_with_its_file_position_and_cause() {
    let whole = mutations("shop.Cart", &[TAX]);
    let unclosed = whole.replace("</mutations>\n", "");
    let mutations_files = [
        (String::new(), "line 1, column 1: the file is empty"),
        (unclosed.clone(), "line 4, column 1: the file is cut off before </mutations>"),
        (unclosed + &whole, "line 8, column 1: the file is cut off"),
        ("<mutations>\n<é><muta".into(), "line 2, column 9: the file is cut off"),
        ("<!DOCTYPE html>\n<html><meta charset=utf-8>".into(), "line 2, column 7: this is an HTML page"),
        ("Cart.java,shop.Cart,KILLED".into(), "line 1, column 1: this is not XML"),
        ("<project/>".into(), "line 1, column 1: this is another kind of XML, with the root <project>"),
        ("<mutations>\n</mutation>".into(), "line 2, column 12: the XML is damaged"),
        ("<mutations><mutation/>".into(), "line 1, column 23: this <mutation> has no <mutatedClass>"),
        ("<mutations><mutation><index>x</index>".into(), "line 1, column 38: <index> is \"x\""),
        ("<!DOCTYPE m [<!ENTITY a 'b'>]><mutations/>".into(), "line 1, column 1: the document defines an entity"),
    ];
    let project = Project::of(&[TAX]);
    project.run(&format!("score --mutations {JACOCO} --jacoco {PIT}")).exits(2).says("swapped?");
    project.run(&format!("score --mutations {JACOCO}")).exits(2).says("this is a JaCoCo report");
    for (content, message) in mutations_files {
        project.write(PIT, content).run("score").exits(2).says(&format!("{PIT}: {message}"));
    }
    project.edit(JACOCO, "COMPLEXITY", "BRANCH").run("score").exits(2).says("no COMPLEXITY counter");
}

#[test]
fn input_is_read_up_to_the_limits_and_refused_past_them() {
    let project = Project::of(&[TAX]);
    let whole = project.read(PIT);
    let with = |test: String| project.write(PIT, whole.replacen("someTest", &test, 1)).run("score");
    let nested = |depth: usize| "<a>".repeat(depth - 3) + &"</a>".repeat(depth - 3);
    with(nested(64)).exits(0);
    with(nested(65)).exits(2).says("limit of 64");
    with("x".repeat(16 << 20)).exits(0);
    with("x".repeat(16 << 20) + "&amp;").exits(2).says("limit of 16 MiB");
    with(format!("<a b='{}'/>", "x".repeat(16 << 20))).exits(2).says("limit of 16 MiB");

    // A file with a hole takes no room.
    std::fs::File::create(project.path(PIT)).unwrap().set_len((4 << 30) + 1).unwrap();
    project.run("score").exits(2).says("limit of 4 GiB");
}

#[test]
fn an_endless_value_is_refused_without_being_read_to_its_end() {
    let endless = std::io::Read::chain(&b"<mutations><!--"[..], std::io::repeat(b'x'));
    assert!(pit::read(endless, drop).unwrap_err().to_string().contains("limit of 16 MiB"));
}
