//! A made-up project, as source files, as XML reports and as a recording of the listener's messages.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use mutcrap_jni::wire;
use mutcrap_rules::facts::{MethodFacts, MethodId, Mutation};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Outcome;

pub const RECORDING: &str = "messages.bin";

const METHODS_PER_CLASS: u32 = 20;
const MUTANTS_PER_METHOD: u32 = 10;
const LINES_PER_METHOD: u32 = 12;
const LINES_PER_CLASS: u32 = (METHODS_PER_CLASS + 1) * LINES_PER_METHOD;

struct Class {
    package: String,
    simple: String,
    methods: Vec<(MethodFacts, Vec<(Mutation, &'static str)>)>,
}

fn class(number: u32) -> Class {
    let (package, simple) = (format!("com/example/shop/area{}", number / 50), format!("OrderService{number}"));
    let method = |position: u32| {
        let serial = number * METHODS_PER_CLASS + position;
        let line = (position + 1) * LINES_PER_METHOD;
        let id = MethodId {
            class: format!("{}.{simple}", package.replace('/', ".")).into(),
            name: format!("handleOrder{serial}").into(),
            descriptor: format!("(Ljava/lang/String;L{package}/Order;)I").into(),
        };
        let mutants = (0..MUTANTS_PER_METHOD).map(|at| mutant(&id, line, at, serial)).collect();
        let facts = MethodFacts {
            module: ".".into(),
            id,
            file: Some(format!("src/main/java/{package}/{simple}.java").into()),
            line: Some(line),
            lines: (line..line + MUTANTS_PER_METHOD).collect(),
            complexity: Some(1 + serial % 16),
            ..MethodFacts::default()
        };
        (facts, mutants)
    };
    let methods = (0..METHODS_PER_CLASS).map(method).collect();
    Class { package, simple, methods }
}

/// As in PIT's reports, some descriptions are common and others name their method.
fn mutant(id: &MethodId, line: u32, at: u32, serial: u32) -> (Mutation, &'static str) {
    let own = || format!("{}::{}", id.class.replace('.', "/"), id.name);
    let (mutator, description) = match at % 5 {
        0 => ("returns.PrimitiveReturns", format!("replaced int return with 0 for {}", own())),
        1 => ("VoidMethodCall", format!("removed call to {}", own())),
        2 => ("Math", "Replaced integer addition with subtraction".to_owned()),
        _ => ("NegateConditionals", "negated conditional".to_owned()),
    };
    let mutation = Mutation {
        mutator: format!("org.pitest.mutationtest.engine.gregor.mutators.{mutator}Mutator").into(),
        indexes: vec![4 + 7 * at],
        line: line + at,
        description: description.into(),
        site: None,
    };
    (mutation, if (serial + at).is_multiple_of(7) { "SURVIVED" } else { "KILLED" })
}

pub fn make(folder: &Path, methods: u32) -> Outcome {
    let classes: Vec<_> = (0..methods / METHODS_PER_CLASS).map(class).collect();
    for Class { package, simple, .. } in &classes {
        let folder = folder.join("src/main/java").join(package);
        fs::create_dir_all(&folder)?;
        let text = "        total += order.price(line);\n".repeat(LINES_PER_CLASS as usize);
        fs::write(folder.join(format!("{simple}.java")), text)?;
    }
    type Writer = fn(&[Class], &mut BufWriter<File>) -> Outcome;
    for (name, write) in [("mutations.xml", mutations as Writer), ("jacoco.xml", jacoco), (RECORDING, messages)] {
        let mut out = BufWriter::new(File::create(folder.join(name))?);
        write(&classes, &mut out)?;
        out.into_inner()?.sync_all()?;
    }
    Ok(())
}

fn results(class: &Class) -> impl Iterator<Item = (&MethodId, &Mutation, &str)> {
    class.methods.iter().flat_map(|(facts, mutants)| mutants.iter().map(|(it, status)| (&facts.id, it, *status)))
}

fn mutations(classes: &[Class], out: &mut BufWriter<File>) -> Outcome {
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mutations partial=\"true\">")?;
    for it in classes {
        for (MethodId { class, name, descriptor }, Mutation { mutator, indexes, line, description, .. }, status) in
            results(it)
        {
            let (detected, simple, index) = (status == "KILLED", &it.simple, indexes[0]);
            writeln!(
                out,
                "<mutation detected='{detected}' status='{status}' numberOfTestsRun='1'><sourceFile>{simple}.java\
                 </sourceFile><mutatedClass>{class}</mutatedClass><mutatedMethod>{name}</mutatedMethod>\
                 <methodDescription>{descriptor}</methodDescription><lineNumber>{line}</lineNumber><mutator>{mutator}\
                 </mutator><indexes><index>{index}</index></indexes><blocks><block>1</block></blocks><killingTest>\
                 {class}Test.[engine:junit-jupiter]/[class:{class}Test]/[method:{name}()]</killingTest>\
                 <description>{description}</description></mutation>"
            )?;
        }
    }
    Ok(writeln!(out, "</mutations>")?)
}

fn jacoco(classes: &[Class], out: &mut BufWriter<File>) -> Outcome {
    write!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><report name=\"shop\">")?;
    for Class { package, simple, methods } in classes {
        write!(out, r#"<package name="{package}"><class name="{package}/{simple}" sourcefilename="{simple}.java">"#)?;
        for (MethodFacts { id, lines, complexity, .. }, _) in methods {
            write!(out, r#"<method name="{}" desc="{}" line="{}">"#, id.name, id.descriptor, lines[0])?;
            for kind in ["INSTRUCTION", "BRANCH", "LINE", "COMPLEXITY", "METHOD"] {
                write!(out, r#"<counter type="{kind}" missed="0" covered="{}"/>"#, complexity.unwrap_or(1))?;
            }
            write!(out, "</method>")?;
        }
        write!(out, r#"</class><sourcefile name="{simple}.java">"#)?;
        for line in methods.iter().flat_map(|(facts, _)| &facts.lines) {
            write!(out, r#"<line nr="{line}" mi="0" ci="4" mb="0" cb="0"/>"#)?;
        }
        write!(out, "</sourcefile></package>")?;
    }
    Ok(write!(out, "</report>")?)
}

/// All methods, the question about all mutants, then one block of results for each class.
fn messages(classes: &[Class], out: &mut BufWriter<File>) -> Outcome {
    /// The stored forms leave out what is empty, which the wire does not.
    #[derive(Serialize)]
    struct Whole<'a, T> {
        #[serde(flatten)]
        stored: &'a T,
        #[serde(flatten)]
        empty: &'a Value,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Candidate<'a> {
        method: &'a MethodId,
        mutation: Whole<'a, Mutation>,
        covered: bool,
        remembered: (),
        for_threshold: bool,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
    enum Question<'a> {
        Plan { candidates: Vec<Candidate<'a>>, thinned: [(); 0], covered: Value, dry_run: bool },
    }
    let (no_inlines, no_site) = (json!({ "inlines": [], "property": null, "logging": [] }), json!({ "site": null }));
    let whole = |stored| Whole { stored, empty: &no_site };
    let methods =
        classes.iter().flat_map(|class| &class.methods).map(|(stored, _)| Whole { stored, empty: &no_inlines });
    out.write_all(&wire::encode(&methods.collect::<Vec<_>>())?)?;
    let candidate = |(method, mutation, _)| Candidate {
        method,
        mutation: whole(mutation),
        covered: true,
        remembered: (),
        for_threshold: false,
    };
    let candidates = classes.iter().flat_map(results).map(candidate).collect();
    let covered = json!({ "tests": [], "methods": [] });
    out.write_all(&wire::encode(&Question::Plan { candidates, thinned: [], covered, dry_run: false })?)?;

    let types = ["org.opentest4j.AssertionFailedError", "java.lang.AssertionError", "java.lang.Error"];
    let thrower = "org.junit.jupiter.api.AssertionFailureBuilder";
    let failed = json!([[{ "types": types, "thrower": thrower, "inProduction": false }]]);
    for class in classes {
        let observation = |(method, mutation, status)| {
            let failures = if status == "KILLED" { &failed } else { &json!([]) };
            let evidence =
                json!({ "status": status, "failures": failures, "failedUnmutated": false, "crowded": false });
            json!({ "method": method, "mutation": whole(mutation), "evidence": evidence, "sighting": null })
        };
        out.write_all(&wire::encode(&results(class).map(observation).collect::<Vec<_>>())?)?;
    }
    Ok(())
}
