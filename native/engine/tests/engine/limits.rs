//! Input past its limit is refused before it fills the memory.

use std::{fs::File, path::PathBuf};

use mutcrap_engine::{Goal, conclude_stored, merge};

use crate::{project::*, support::*};

/// A file with a hole, which takes no room.
fn sized(project: &Project, file: &str, length: u64) -> PathBuf {
    let path = project.root.join(file);
    File::create(&path).unwrap().set_len(length).unwrap();
    path
}

#[test]
fn a_baseline_past_its_limit_is_refused_by_its_size() {
    let project = Project::new();
    sized(&project, BASELINE, (256 << 20) + 1);
    assert_refused(project.check(&[method("price", 1, "K")]), &[BASELINE, "limit of 256 MiB"]);
}

#[cfg(unix)]
#[test]
fn a_baseline_without_an_end_is_refused_at_its_limit() {
    assert_refused(Project::new().conclude(Goal::Check, "baseline=/dev/zero", Vec::new()), &["limit of 256 MiB"]);
}

#[test]
fn a_shard_or_a_stored_run_is_read_up_to_its_limit_and_refused_past_it() {
    let project = Project::new();
    let request = project.request(Goal::Check, "");
    let at_limit = [sized(&project, "large.json", 4 << 30)];
    assert_refused(merge(&request, &at_limit), &["not a whole report.json"]);
    assert_refused(conclude_stored(&request, &at_limit, Vec::new()), &["is damaged"]);
    let past = [sized(&project, "large.json", (4 << 30) + 1)];
    assert_refused(merge(&request, &past), &["large.json", "limit of 4 GiB"]);
    assert_refused(conclude_stored(&request, &past, Vec::new()), &["large.json", "limit of 4 GiB"]);
}
