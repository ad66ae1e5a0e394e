//! CodeCharta's cc.json 2.0: a city whose districts are folders and files, and whose buildings are methods.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use md5::Md5;
use mutcrap_rules::report::{Gate, Method, Report, State};
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    project::{Project, by_path},
    words,
};

/// Each metric's name, title, whether folders sum it (`absolute`), and whether more is better (1) or worse (-1).
const METRICS: [(&str, &str, &str, i8); 7] = [
    ("rloc", "Lines of code", "absolute", -1),
    ("complexity", "Cyclomatic complexity", "absolute", -1),
    ("mutation_crap", "mutcrap score", "relative", -1),
    ("mutation_score", "Detected mutants in percent", "relative", 1),
    ("undetected_mutants", "Undetected mutants", "absolute", -1),
    ("failing_methods", "Methods above their limit", "absolute", -1),
    ("undecided_methods", "Undecided methods", "absolute", -1),
];

/// A metric that was not measured is absent.
#[derive(Serialize)]
struct Metrics {
    rloc: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    complexity: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mutation_crap: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mutation_score: Option<f64>,
    undetected_mutants: u32,
    failing_methods: u8,
    undecided_methods: u8,
}

#[derive(Default)]
struct District {
    districts: BTreeMap<String, District>,
    buildings: BTreeMap<String, Metrics>,
}

#[derive(Serialize)]
struct Node {
    id: String,
    name: String,
    r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    children: Option<Vec<Node>>,
}

#[derive(Serialize)]
struct Body {
    files: [Node; 1],
    lenses: BTreeMap<&'static str, Lens>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Lens {
    attributes: BTreeMap<String, Metrics>,
    attribute_descriptors: Value,
    attribute_types: Value,
}

pub(crate) fn write(report: &Report, project: &Project, out: &mut impl Write) -> io::Result<()> {
    let mut attributes = BTreeMap::new();
    let root = node("root".to_owned(), "", city(report, project), &mut attributes);
    let described = METRICS.map(|(name, title, _, direction)| {
        let descriptor = json!({
            "title": title, "description": title, "hintLowValue": "", "hintHighValue": "", "link": "",
            "direction": direction,
        });
        (name, descriptor)
    });
    let lens = Lens {
        attributes,
        attribute_descriptors: described.into_iter().collect(),
        attribute_types: METRICS.into_iter().map(|(name, _, kind, _)| (name, kind)).collect(),
    };
    let body = serde_json::to_string(&Body { files: [root], lenses: [("metrics", lens)].into() })?;
    // A map has no other place for words.
    let name = if report.scope.unanalysed.is_empty() { String::new() } else { format!(" {}", words::verdict(report)) };
    let meta =
        json!({ "projectName": format!("mutcrap{name}"), "apiVersion": "2.0", "checksum": hex(&Md5::digest(&body)) });
    writeln!(out, r#"{{"meta":{meta},{}"#, &body[1..])
}

fn city(report: &Report, project: &Project) -> District {
    let mut city = District::default();
    for (path, methods) in by_path(report.methods.iter().filter(|method| method.state != State::Excluded)) {
        let source = methods[0].file.as_ref().and_then(|file| project.source(file)).unwrap_or_default();
        let lines: Vec<_> = source.lines().collect();
        // CodeCharta would collapse dots, and with them the ids of different nodes.
        let names = path.split('/').filter(|name| !["", ".", ".."].contains(name));
        let file = names.fold(&mut city, |district, name| district.districts.entry(name.to_owned()).or_default());
        for method in methods {
            let plain = format!("{}{}", method.label, words::parameters(method)).replace('/', " ");
            let mut name = plain.clone();
            let mut number = 1;
            while file.buildings.contains_key(&name) {
                number += 1;
                name = format!("{plain} {number}");
            }
            file.buildings.insert(name, metrics(method, &lines));
        }
    }
    city
}

fn metrics(method: &Method, lines: &[&str]) -> Metrics {
    let first = method.line.unwrap_or(1).max(1) as usize;
    let last = method.last_line.map_or(first, |last| first.max(last as usize));
    let is_code = |line: &str| !line.is_empty() && !["//", "/*", "* ", "*/"].iter().any(|it| line.starts_with(it));
    let code = lines.get(first - 1..last).map(|own| own.iter().filter(|line| is_code(line.trim())).count());
    let score = match method.state {
        State::Scored { score, .. } => Some(score),
        _ => None,
    };
    Metrics {
        // A building without area would not be drawn.
        rloc: code.unwrap_or(last - first + 1).max(1),
        complexity: method.complexity,
        mutation_crap: score,
        mutation_score: score.map(|_| 100.0 * f64::from(method.detected) / f64::from(method.counted)),
        undetected_mutants: method.counted - method.detected,
        failing_methods: (method.gate == Gate::Fail).into(),
        undecided_methods: (method.gate == Gate::Undecided).into(),
    }
}

fn node(name: String, path: &str, district: District, attributes: &mut BTreeMap<String, Metrics>) -> Node {
    let mut children = Vec::new();
    for (name, inner) in district.districts {
        let path = format!("{path}/{name}");
        children.push(node(name, &path, inner, attributes));
    }
    for (name, metrics) in district.buildings {
        let id = id(&format!("{path}/{name}"));
        attributes.insert(id.clone(), metrics);
        children.push(Node { id, name, r#type: "File", children: None });
    }
    Node { id: id(if path.is_empty() { "/" } else { path }), name, r#type: "Folder", children: Some(children) }
}

/// As CodeCharta makes it, so that its tools can join this map with others.
fn id(path: &str) -> String {
    hex(&Sha256::digest(path)[..8])
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
