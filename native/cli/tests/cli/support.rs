//! Small projects and reports for the tests.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;

pub const PIT: &str = "target/pit-reports/mutations.xml";
pub const JACOCO: &str = "target/site/jacoco/jacoco.xml";

/// A method as both tools see it.
#[derive(Clone, Copy)]
pub struct Method {
    pub name: &'static str,
    pub descriptor: &'static str,
    pub line: u32,
    pub complexity: u32,
    /// A letter for each mutant's status. The first is on `line`, and each other on the next.
    pub mutants: &'static str,
}

pub const fn method(name: &'static str, line: u32, complexity: u32, mutants: &'static str) -> Method {
    Method { name, descriptor: "()I", line, complexity, mutants }
}

/// Scores 12.41.
pub const PRICE: Method = method("price", 10, 5, "KKSSSN");
pub const TAX: Method = method("tax", 20, 2, "KK");

fn simple(class: &str) -> &str {
    class.rsplit('.').next().unwrap()
}

fn escaped(name: &str) -> String {
    name.replace('<', "&lt;").replace('>', "&gt;")
}

/// A `<mutations>` element.
pub fn mutations(class: &str, methods: &[Method]) -> String {
    let mut xml = "<mutations partial=\"true\">\n".to_owned();
    for Method { name, descriptor, line, mutants, .. } in methods {
        for (index, letter) in (0..).zip(mutants.chars()) {
            let statuses = ["KILLED", "SURVIVED", "NO_COVERAGE", "TIMED_OUT", "RUN_ERROR"];
            let status = statuses.into_iter().find(|status| status.starts_with(letter)).unwrap();
            xml += &format!(
                "<mutation detected='{}' status='{status}'><sourceFile>{}.java</sourceFile><mutatedClass>{class}\
                 </mutatedClass><mutatedMethod>{}</mutatedMethod><methodDescription>{descriptor}</methodDescription>\
                 <lineNumber>{}</lineNumber><mutator>org.pitest.MathMutator</mutator><indexes><index>{index}</index>\
                 </indexes><blocks><block>0</block></blocks><killingTest>someTest</killingTest>\
                 <description>Replaced addition</description></mutation>\n",
                "KTR".contains(letter),
                simple(class),
                escaped(name),
                line + index,
            );
        }
    }
    xml + "</mutations>\n"
}

/// A `<package>` element with one class.
pub fn package(class: &str, methods: &[Method]) -> String {
    let (mut listed, mut lines) = (String::new(), String::new());
    for Method { name, descriptor, line, complexity, mutants } in methods {
        listed += &format!(
            r#"<method name="{}" desc="{descriptor}" line="{line}"><counter type="LINE" missed="7" covered="7"/><counter type="COMPLEXITY" missed="1" covered="{}"/></method>"#,
            escaped(name),
            complexity - 1
        );
        lines.extend((*line..).take(mutants.len().max(1)).map(|line| format!(r#"<line nr="{line}"/>"#)));
    }
    let (path, file) = (class.replace('.', "/"), format!("{}.java", simple(class)));
    format!(
        r#"<package name="shop"><class name="{path}" sourcefilename="{file}">{listed}<counter type="COMPLEXITY" missed="90" covered="9"/></class><sourcefile name="{file}">{lines}</sourcefile></package>"#
    )
}

pub fn report_of(content: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd"><report name="shop">{content}</report>"#
    )
}

pub fn jacoco(class: &str, methods: &[Method]) -> String {
    report_of(&package(class, methods))
}

pub struct Project(TempDir);

impl Project {
    pub fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("my shop (é) ").tempdir().unwrap())
    }

    /// A Maven build with reports on the class `shop.Cart`.
    pub fn of(methods: &[Method]) -> Self {
        Self::seen_as(methods, methods)
    }

    pub fn seen_as(by_pit: &[Method], by_jacoco: &[Method]) -> Self {
        let project = Self::empty();
        project.write(PIT, mutations("shop.Cart", by_pit)).write(JACOCO, jacoco("shop.Cart", by_jacoco));
        project
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), content).unwrap();
        self
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn edit(&self, relative: &str, from: &str, to: &str) -> &Self {
        let text = self.read(relative);
        assert!(text.contains(from), "{relative} has no {from}");
        self.write(relative, text.replace(from, to))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mutcrap"));
        command.current_dir(self.0.path()).env_remove("GITHUB_STEP_SUMMARY");
        command
    }

    /// `arguments` are separated by spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        Ran(self.command().args(arguments.split_whitespace()).output().unwrap())
    }

    pub fn report(&self) -> Value {
        serde_json::from_str(&self.read("target/mutcrap/report.json")).unwrap()
    }

    /// For each method of the report, the values of these space-separated `fields`.
    pub fn methods(&self, fields: &str) -> Vec<String> {
        let row = |method: &Value| {
            let values: Vec<_> = fields.split(' ').map(|field| method[field].to_string().replace('"', "")).collect();
            values.join(" ")
        };
        self.report()["methods"].as_array().unwrap().iter().map(row).collect()
    }
}

pub struct Ran(pub Output);

impl Ran {
    /// Both streams, with the separators of paths as on Unix.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&[&self.0.stdout[..], &self.0.stderr].concat()).replace('\\', "/")
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.0.status.code(), Some(code), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }
}
