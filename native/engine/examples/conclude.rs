//! Concludes an analysis from facts in JSON: `conclude REQUEST.json RUNS.json`.
//! `report-tests` makes its reports with this, because no real project has every state in it.

use std::{env, error::Error, fs, path::PathBuf};

use mutcrap_engine::{Request, conclude, sources};
use mutcrap_rules::facts::Run;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [request, runs] = &paths[..] else { return Err("usage: conclude REQUEST.json RUNS.json".into()) };
    let request: Request = serde_json::from_slice(&fs::read(request)?)?;
    let mut runs: Vec<Run> = serde_json::from_slice(&fs::read(runs)?)?;
    for run in &mut runs {
        let files: Vec<_> = run.methods.iter().filter_map(|method| method.facts.file.clone()).collect();
        let module = run.module.clone();
        files.iter().for_each(|file| sources::add(run, &request.root, &module, file));
    }
    let conclusion = conclude(&request, runs).map_err(|error| error.to_string())?;
    conclusion.lines.iter().for_each(|line| println!("{}", line.text));
    Ok(())
}
