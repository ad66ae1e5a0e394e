//! From the options of `score`, `baseline` and `merge` to a request to the engine.

use std::path::{Path, PathBuf};

use mutcrap_engine::Request;

use crate::{arguments::Options, paths::default_out};

/// The request that `options` stand for.
pub fn of(root: &Path, options: &Options) -> Request {
    let out = options.out.clone().unwrap_or_else(|| default_out(root));
    let list = |items: &[String]| (!items.is_empty()).then(|| items.join(","));
    // The engine would resolve it against the project, but a shell completes it from the working directory.
    let absolute = |path: &PathBuf| std::path::absolute(path).unwrap_or_else(|_| path.clone()).display().to_string();
    let settings = [
        ("limit", options.limit.clone()),
        ("tooComplex", options.too_complex.clone()),
        ("policy", options.policy.clone()),
        ("exclude", list(&options.exclude)),
        ("formats", list(&options.formats)),
        ("lambdas", options.lambdas.clone()),
        ("baseline", options.baseline.as_ref().map(absolute)),
        ("useBaseline", options.no_baseline.then(|| false.to_string())),
        ("diff", options.diff.clone()),
        ("maxUndetected", options.max_undetected.clone()),
    ];
    let settings = settings.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect();
    Request { root: root.to_owned(), out, shared_out: true, settings, ..Request::default() }
}
