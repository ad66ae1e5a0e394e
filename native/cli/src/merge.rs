//! `mutcrap merge`.

use std::path::Path;

use crate::{Error, Exit, arguments::Merge, request, summary};

pub fn run(merge: &Merge) -> Result<Exit, Error> {
    let mut request = request::of(Path::new("."), &merge.options);
    request.renew_baseline = "the plugin's baseline goal or task, with acceptDebt".to_owned();
    summary::end(&mutcrap_engine::merge(&request, &merge.reports)?)
}
