//! Concludes an analysis from stored facts, as the plugins do through the bridge: `conclude REQUEST.json RUN.json…`.
//! `report-tests` makes its reports with this, because no real project has every state in it.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (request, runs) = paths.split_first().ok_or("usage: conclude REQUEST.json RUN.json…")?;
    let request = serde_json::from_slice(&fs::read(request)?)?;
    let conclusion = mutcrap_engine::conclude_stored(&request, runs, Vec::new()).map_err(|error| error.to_string())?;
    conclusion.lines.iter().for_each(|line| println!("{}", line.text));
    Ok(())
}
