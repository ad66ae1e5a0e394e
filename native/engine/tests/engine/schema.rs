use std::{env, fs, path::Path};

use mutcrap_engine::Goal;
use mutcrap_formats::json;
use mutcrap_rules::facts::MethodFlag;
use serde_json::{Value, json};

use crate::{project::*, support::*};

#[test]
fn the_published_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/report.schema.json");
    // The switch that renews the snapshots renews this file too.
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(&path, json::schema()).unwrap();
    }
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let current = parse(&fs::read_to_string(path).unwrap()) == parse(&json::schema());
    assert!(current, "Renew docs/report.schema.json with: INSTA_UPDATE=always cargo test -p mutcrap-engine");
}

/// A report with every state and every optional field.
fn rich_report(settings: &str) -> Value {
    let project = Project::new();
    project.record(&[method("price", 9, "ASS")], "lambdas=fold").unwrap();
    let price = method("price", 10, "ASNV").and("Math", 11, 'S', None);
    let mut run = run(&[
        method("lambda$price$0", 2, "S").within(&price),
        price,
        method("clamp", 2, "").is(&[MethodFlag::Inline]),
        method("caller", 1, "").and("Math", 900, 'A', Some(copy_of("shop.Cart", 10, 0))),
        method("poll", 6, "TT"),
        method("route", 17, ""),
        method("tax", 4, "RC"),
        method("total", 4, "AF"),
        method("lost", 1, "A").edit(|it| (it.complexity, it.file) = (None, None)),
        method("equals", 9, "S").filtered(),
    ]);
    let source = format!("{}a(); // mutcrap:ignore -- equivalent", "\n".repeat(10));
    run.sources.insert(FILE.into(), mutcrap_rules::source::facts(FILE, &source));
    project.conclude(Goal::Check, &format!("lambdas=fold {settings}"), vec![run, broken("web")]).unwrap();
    serde_json::from_str(&project.read(REPORT)).unwrap()
}

#[test]
fn real_reports_fit_the_schema_and_wrong_ones_do_not() {
    let schema = jsonschema::validator_for(&serde_json::from_str(&json::schema()).unwrap()).unwrap();
    let stored = serde_json::from_str(include_str!("samples/shard-1.json")).unwrap();
    let report = rich_report("");
    assert_eq!(report["totals"]["states"].as_object().unwrap().len(), 5);
    for valid in [&report, &rich_report("shard=1/2 limit=12.5"), &stored] {
        assert_eq!(schema.iter_errors(valid).map(|error| error.to_string()).collect::<Vec<_>>(), [""; 0]);
    }
    let wrong = [
        ("/schemaVersion", json!(2)),
        ("/verdict", json!("FINE")),
        ("/methods/1/score", json!(null)),
        ("/methods/0/state", json!("SCORED")),
        ("/methods/1/mutants/0/kill", json!("luck")),
    ];
    for (pointer, value) in wrong {
        let mut changed = report.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert!(!schema.is_valid(&changed), "{pointer}");
    }
}

#[test]
fn the_fixed_fields_keep_their_names_and_forms() {
    let project = Project::new();
    project.conclude(Goal::Check, "limit=10", vec![run(&[method("price", 5, "AESSSS")])]).unwrap();
    let report: Value = serde_json::from_str(&project.read(REPORT)).unwrap();
    let score = 12.407407407407407;
    let fixed = json!({
        "schemaVersion": 1, "policy": "strict-v1", "limit": 10, "verdict": "FAILED",
        "versions": { "mutcrap": env!("CARGO_PKG_VERSION") },
        "settings": { "kotlin": "source", "lambdas": "apart" },
        "scope": { "modules": ["."], "since": null, "shard": null },
        "totals": { "statuses": { "KILLED": 2, "SURVIVED": 4 }, "contradicted": 0, "kills": { "assertion": 1, "exception": 1 } },
        "methods": [{
            "module": ".", "class": "shop.Cart", "name": "price", "descriptor": "()I", "file": FILE, "line": 10,
            "state": "SCORED", "reasons": [], "complexity": 5, "detected": 2, "counted": 6, "open": 0,
            "score": score, "range": [score, score], "limit": 10, "gate": "FAIL", "advice": { "detect": 1 },
            "mutants": [{
                "mutator": mutator("Math"), "indexes": [0], "line": 10, "status": "KILLED", "kill": "assertion",
                "description": "Replaced integer addition with subtraction",
            }],
        }],
    });
    assert_holds(&report, &fixed, "");
}

fn assert_holds(whole: &Value, part: &Value, at: &str) {
    match part {
        Value::Object(fields) => fields.iter().for_each(|(name, it)| assert_holds(whole, it, &format!("{at}/{name}"))),
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            assert_holds(whole, &items[0], &format!("{at}/0"))
        }
        _ => assert_eq!(whole.pointer(at), Some(part), "{at}"),
    }
}
