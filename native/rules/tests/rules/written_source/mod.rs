//! What `measure = written` reads from a source file.

mod damage;
mod decisions;
mod kinds;
mod logging;
mod methods;

use mutcrap_rules::{
    facts::{LineKind, MethodFacts, MethodFlag, MethodId, SourceFacts},
    source,
};

const JAVA: &str = "A.java";
const KOTLIN: &str = "A.kt";
/// A number from JaCoCo that bounds nothing here, so that the count in the source shows.
const HIGH: u32 = 100_000;

/// Takes `name` or `Class.name`.
fn id(name: &str) -> MethodId {
    let (class, name) = name.split_once('.').unwrap_or(("A", name));
    MethodId { class: class.into(), name: name.into(), descriptor: "()V".into() }
}

fn method(name: &str, lines: &[u32], jacoco: u32) -> MethodFacts {
    MethodFacts { id: id(name), lines: lines.into(), complexity: Some(jacoco), ..MethodFacts::default() }
}

fn lambda(name: &str, owner: &str, lines: &[u32]) -> MethodFacts {
    MethodFacts { owner: Some(id(owner)), ..method(name, lines, HIGH) }
}

struct Measured {
    methods: Vec<MethodFacts>,
    source: SourceFacts,
}

fn measure(file: &str, text: &str, methods: impl Into<Vec<MethodFacts>>) -> Measured {
    let (mut methods, mut source) = (methods.into(), SourceFacts::default());
    source::measure(file, text, &mut methods.iter_mut().collect::<Vec<_>>(), &mut source);
    Measured { methods, source }
}

/// Measures a method `f` that begins on the first line of `body`. It calls a logger wherever `log.` stands.
fn body(file: &str, body: &str) -> Measured {
    let text =
        if file == JAVA { format!("class A {{ void f() {{ {body}\n}} }}") } else { format!("fun f() {{ {body}\n}}") };
    let logging = (1..).zip(text.lines()).filter(|(_, line)| line.contains("log.")).map(|(number, _)| number).collect();
    let measured = measure(file, &text, [MethodFacts { logging, ..method("f", &[1], HIGH) }]);
    assert_eq!(measured.source.unparsed, None, "{body}");
    measured
}

#[track_caller]
fn assert_decisions(file: &str, cases: &[(&str, u32)]) {
    for (code, decisions) in cases {
        assert_eq!(body(file, code).complexities(), [decisions + 1], "{code}");
    }
}

impl Measured {
    fn complexities(&self) -> Vec<u32> {
        self.methods.iter().map(|method| method.complexity.unwrap()).collect()
    }

    fn flagged(&self, flag: MethodFlag) -> Vec<&str> {
        self.methods.iter().filter(|method| method.is(flag)).map(|method| &*method.id.name).collect()
    }

    fn lines(&self, kind: LineKind) -> Vec<u32> {
        let known = (1..).map_while(|line| Some((line, self.source.kinds.has(line, kind)?)));
        known.filter(|(_, has)| *has).map(|(line, _)| line).collect()
    }
}
