//! The Rust side of every message, against `java-shim/wire.txt`. A test in Java holds its side against the same file.

use std::{collections::BTreeSet, env, fs, path::Path};

use mutcrap_engine::{Block, CacheAnswer, Conclusion, Finish, Open, Question, Setup};
use mutcrap_jni::{operations::VerdictRequest, wire};
use mutcrap_rules::{confirm::Weight, facts::MethodFacts, judge::Ruling, plan::Plan, since::Reach};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value, json};

fn form<T: JsonSchema>(name: &str, lines: &mut BTreeSet<String>) {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    describe(name, ".", settings.into_generator().into_root_schema_for::<T>().as_value(), lines);
}

/// One line for each leaf: `.` leads to a field, `|` to a variant's data, `[]` to an item and `{}` to a map's value.
fn describe(path: &str, separator: &str, schema: &Value, lines: &mut BTreeSet<String>) {
    let items = |key: &str| schema[key].as_array().cloned().unwrap_or_default();
    let constants = [items("enum"), vec![schema["const"].clone()]].concat();
    let constants: Vec<_> = constants.iter().filter_map(Value::as_str).collect();
    // `null` is left out throughout, since Java's types do not say where it may stand.
    let kind = schema["type"].as_str().or_else(|| schema["type"][0].as_str());
    match kind {
        _ if !constants.is_empty() => lines.extend(constants.iter().map(|name| format!("{path} = {name}"))),
        None | Some("null") => {
            items("oneOf").iter().for_each(|variant| describe(path, "|", variant, lines));
            items("anyOf").iter().for_each(|either| describe(path, ".", either, lines));
        }
        Some("array") => describe(&format!("{path}[]"), ".", &schema["items"], lines),
        Some("object") => match (schema["properties"].as_object(), &schema["additionalProperties"]) {
            (Some(fields), _) => {
                fields
                    .iter()
                    .for_each(|(name, field)| describe(&format!("{path}{separator}{name}"), ".", field, lines));
            }
            (None, value @ Value::Object(_)) => describe(&format!("{path}{{}}"), ".", value, lines),
            (None, _) => _ = lines.insert(format!("{path}: nothing")),
        },
        Some(plain) => _ = lines.insert(format!("{path}: {plain}")),
    }
}

#[test]
fn every_message_has_the_form_that_java_is_held_to() {
    let mut lines = BTreeSet::new();
    form::<Open>("open", &mut lines);
    form::<Vec<MethodFacts>>("methods", &mut lines);
    form::<Block>("block", &mut lines);
    form::<Question>("question", &mut lines);
    form::<Finish>("finish", &mut lines);
    form::<VerdictRequest>("verdict", &mut lines);
    form::<Setup>("setup", &mut lines);
    form::<Reach>("reach", &mut lines);
    form::<Plan>("plan", &mut lines);
    form::<Weight>("weight", &mut lines);
    form::<Ruling>("ruling", &mut lines);
    form::<CacheAnswer>("cache", &mut lines);
    form::<Conclusion>("conclusion", &mut lines);

    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../java-shim/wire.txt");
    if env::var_os("UPDATE_WIRE").is_some() {
        fs::write(&file, lines.iter().flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
    }
    let stated: BTreeSet<_> = fs::read_to_string(&file).unwrap().lines().map(str::to_owned).collect();
    let drift: Vec<_> = lines.symmetric_difference(&stated).collect();
    assert!(drift.is_empty(), "Run this with UPDATE_WIRE=1, then change Java's types to match: {drift:#?}");
}

/// The JSON pointers of all objects in `value`.
fn objects(value: &Value, pointer: String) -> Vec<String> {
    let below = |(key, inner): (String, &Value)| objects(inner, format!("{pointer}/{key}"));
    match value {
        Value::Array(items) => (0..).map(|at: u32| at.to_string()).zip(items).flat_map(below).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key.clone(), it)).flat_map(below).chain([pointer.clone()]).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_missing_or_unknown_field_is_an_error_at_any_depth() {
    let method = json!({ "class": "A", "name": "a", "descriptor": "()V" });
    let origin = json!({ "class": "B", "line": 1, "project": true });
    let site = json!({ "opcode": 96, "ordinal": 0, "ignoredBy": null, "calls": null, "callee": null, "origin": origin, "logging": false });
    let mutation = json!({ "mutator": "Math", "indexes": [1], "line": 1, "description": "", "site": site });
    let candidate =
        json!({ "method": method, "mutation": mutation, "covered": true, "remembered": null, "forThreshold": false });
    let covered = json!({ "tests": [], "methods": [method] });
    let whole =
        json!({ "plan": { "candidates": [candidate], "thinned": [method], "covered": covered, "dryRun": false } });
    let accepted = |question: &Value| {
        let message = wire::encode(question).unwrap();
        let streamed = wire::decode_stream::<Question>(&message[..], message.len());
        assert_eq!(wire::decode::<Question>(&message).is_ok(), streamed.is_ok());
        streamed.is_ok()
    };
    assert!(accepted(&whole));

    let pointers = objects(&whole, String::new());
    assert_eq!(pointers.len(), 10);
    for pointer in pointers {
        let changed = |change: &dyn Fn(&mut serde_json::Map<String, Value>)| {
            let mut question = whole.clone();
            change(question.pointer_mut(&pointer).unwrap().as_object_mut().unwrap());
            question
        };
        assert!(!accepted(&changed(&|it| _ = it.insert("unknown".into(), json!(1)))), "{pointer} takes more");
        for name in whole.pointer(&pointer).unwrap().as_object().unwrap().keys() {
            assert!(!accepted(&changed(&|it| _ = it.remove(name))), "{pointer} does without {name}");
        }
    }
}
