//! The parts of `scripts/bench-scale` that need Rust: making a large project, and playing the listener's calls.

mod project;

use std::{
    env,
    error::Error,
    fs::File,
    io::{BufRead, BufReader, Cursor, Read},
    path::Path,
};

use mutcrap_jni::{
    operations::{self, Run},
    wire,
};
use serde_json::{Value, json};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The next message of a recording, and its size. The file stands for the JVM's heap.
fn stream(recording: &mut impl Read) -> Outcome<(impl Read, usize)> {
    let mut header = [0; 5];
    recording.read_exact(&mut header)?;
    let [_version, length @ ..] = header;
    let length = u32::from_be_bytes(length);
    Ok((Cursor::new(header).chain(recording.take(length.into())), header.len() + length as usize))
}

/// A copy of the next message, as the bridge makes one of all but questions.
fn next(recording: &mut impl Read) -> Outcome<Vec<u8>> {
    let (mut stream, size) = stream(recording)?;
    let mut message = vec![0; size];
    stream.read_exact(&mut message)?;
    Ok(message)
}

fn listen(folder: &Path, fast: bool) -> Outcome {
    let mut recording = BufReader::new(File::open(folder.join(project::RECORDING))?);
    let stored = folder.join("run.json");
    let layout = json!({
        "code": [], "tests": [], "resources": [], "otherModules": [], "crossModule": false,
        "sourceSets": [], "classpath": [],
    });
    let open = json!({
        "root": folder, "module": ".", "settings": { "fast": fast.to_string(), "measure": "classic" },
        "goal": null, "pitThreshold": false, "renewBaseline": "",
        "pit": null, "jacoco": null, "targets": [], "otherSuites": [], "layout": layout,
    });
    let run = Run::open(&wire::encode(&open)?)?;
    run.add_methods(&next(&mut recording)?)?;
    let (question, size) = stream(&mut recording)?;
    run.ask(question, size)?;
    while !recording.fill_buf()?.is_empty() {
        run.add_block(&next(&mut recording)?)?;
    }
    let finish = json!({ "path": stored, "broken": null, "tests": null, "warnings": [], "missedThresholds": [] });
    run.finish(&wire::encode(&finish)?)?;

    let settings = json!({ "formats": env::var("FORMATS")? });
    let join = json!({
        "root": folder, "out": folder.join("listener"), "goal": "check", "settings": settings, "modules": {},
        "skipped": [], "renewBaseline": "", "runs": [stored], "broken": [], "shards": null,
    });
    let conclusion: Value = wire::decode(&operations::join(&wire::encode(&join)?)?)?;
    for line in conclusion["lines"].as_array().ok_or("the conclusion has no lines")? {
        println!("{}", line["text"].as_str().unwrap_or_default());
    }
    Ok(())
}

fn main() -> Outcome {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [verb, folder, methods] if verb == "make" => project::make(Path::new(folder), methods.parse()?),
        [verb, folder] if verb == "listener" || verb == "fast" => listen(Path::new(folder), verb == "fast"),
        _ => Err("Run this through scripts/bench-scale.".into()),
    }
}
