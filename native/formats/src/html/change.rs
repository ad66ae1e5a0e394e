//! What the page puts first for a reviewer. `Change` in `page/model.js` names the parts.

use std::{collections::BTreeMap, ptr};

use mutcrap_rules::report::Report;
use serde_json::{Value, json};

use crate::{findings::changed, words};

/// Null without a diff, and in a shard, which has seen only a part of it.
pub(super) fn of(report: &Report) -> Value {
    let Some(diff) = report.diff.as_ref().filter(|_| report.scope.shard.is_none()) else { return Value::Null };
    let undetected = changed::undetected(report)
        .into_iter()
        .map(|(method, mutant)| (&method.fingerprint, method.mutants.iter().position(|it| ptr::eq(it, mutant))));
    let suppressions =
        changed::suppressions(report).map(|it| (format!("{}:{}", it.file, it.line), words::changed::suppression(it)));
    let touched = report.methods.iter().filter(|method| !method.changed_lines.is_empty());
    json!({
        "totals": words::changed::totals(diff),
        "undetected": undetected.collect::<Vec<_>>(),
        "suppressions": suppressions.collect::<Vec<_>>(),
        "lines": touched.map(|method| (&method.fingerprint, &method.changed_lines)).collect::<BTreeMap<_, _>>(),
    })
}
