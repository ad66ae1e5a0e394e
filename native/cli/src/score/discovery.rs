//! Which report files to read.

use std::{
    collections::BTreeMap,
    fmt, fs,
    path::{Path, PathBuf},
};

use mutcrap_rules::Text;

use super::project::Project;
use crate::Error;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReportFile {
    pub module: Text,
    pub path: PathBuf,
    /// How many older reports were passed over for it.
    older: usize,
}

impl fmt::Display for ReportFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.older {
            0 => write!(f, "{}", self.path.display()),
            older => write!(f, "{} (the newest of {})", self.path.display(), older + 1),
        }
    }
}

fn listed(project: &Project, paths: impl IntoIterator<Item = (PathBuf, usize)>) -> Vec<ReportFile> {
    let file = |(path, older): (PathBuf, usize)| ReportFile { module: project.module_of(&path), path, older };
    let mut files: Vec<_> = paths.into_iter().map(file).collect();
    files.sort();
    files.dedup();
    files
}

/// Lists are comma-separated, but a comma can also be part of a file's name.
fn named(project: &Project, arguments: &[PathBuf]) -> Vec<ReportFile> {
    let split = |argument: &PathBuf| match argument.to_str() {
        Some(list) if list.contains(',') && !argument.exists() => list.split(',').map(PathBuf::from).collect(),
        _ => vec![argument.clone()],
    };
    listed(project, arguments.iter().flat_map(split).map(|path| (path, 0)))
}

pub fn jacoco(project: &Project, arguments: &[PathBuf]) -> Result<Vec<ReportFile>, Error> {
    match (arguments, &project.jacoco_reports[..]) {
        ([], []) => Err(Error::NoJacoco(project.root.clone())),
        ([], found) => Ok(listed(project, found.iter().map(|path| (path.clone(), 0)))),
        _ => Ok(named(project, arguments)),
    }
}

pub fn mutations(project: &Project, arguments: &[PathBuf]) -> Result<Vec<ReportFile>, Error> {
    if !arguments.is_empty() {
        return Ok(named(project, arguments));
    }
    if project.mutation_reports.is_empty() {
        return Err(Error::NoMutations(project.root.clone()));
    }
    let mut by_folder: BTreeMap<_, Vec<&Path>> = BTreeMap::new();
    for path in &project.mutation_reports {
        let folder = path.ancestors().nth(if stamped_folder(path).is_some() { 2 } else { 1 });
        by_folder.entry(folder).or_default().push(path);
    }
    let taken = by_folder.values().map(|paths| Ok((newest(paths)?.to_owned(), paths.len() - 1)));
    Ok(listed(project, taken.collect::<Result<Vec<_>, Error>>()?))
}

/// With `timestampedReports`, each of PIT's runs has a folder such as `202403011530`.
fn is_stamped(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.len() >= 12 && name.iter().all(u8::is_ascii_digit)
}

fn stamped_folder(report: &Path) -> Option<&Path> {
    report.parent().filter(|folder| is_stamped(folder))
}

/// Stamps decide where there are any, because copying and checking out change a file's time.
fn newest<'a>(reports: &[&'a Path]) -> Result<&'a Path, Error> {
    let stamped = reports.iter().filter(|report| stamped_folder(report).is_some()).max();
    let plain = reports.iter().filter(|report| stamped_folder(report).is_none());
    let written = |report: &&&Path| report.metadata().and_then(|metadata| metadata.modified()).ok();
    let report = *stamped.into_iter().chain(plain).max_by_key(written).expect("a folder is listed for its reports");
    if let Some(folder) = stamped_folder(report) {
        let siblings = fs::read_dir(folder.join("..")).into_iter().flatten().flatten();
        let siblings = siblings.map(|entry| folder.with_file_name(entry.file_name()));
        if let Some(newer) = siblings.filter(|other| is_stamped(other) && **other > *folder).max() {
            return Err(Error::Stale { older: report.to_owned(), newer });
        }
    }
    Ok(report)
}
