//! Gives the shards that 0.1.0 stored what the rules now expect of a run.

use mutcrap_rules::facts::Run;

/// 0.1.0 stored the name of a called method only within PIT's description of the mutant.
pub(super) fn add_callees(run: &mut Run) {
    for mutation in run.methods.iter_mut().flat_map(|method| &mut method.mutants).map(|it| &mut it.mutation) {
        if let Some(site) = mutation.site.as_mut().filter(|site| site.calls.is_some() && site.callee.is_none()) {
            site.callee = callee(&mutation.description).map(Into::into);
        }
    }
}

/// These are all the forms in which PIT's mutators describe the change of a call.
fn callee(description: &str) -> Option<&str> {
    match description.split_once("::") {
        Some((change, name)) if change.starts_with("removed call to ") => Some(name),
        Some((_, rest)) => rest.strip_suffix(" with argument").or(rest.strip_suffix(" with receiver")),
        None => Some(description.split_once('#')?.1.split_once(" with ")?.0),
    }
}

#[cfg(test)]
mod tests {
    use super::callee;

    #[test]
    fn the_callee_is_found_in_each_of_pits_descriptions() {
        let rows = [
            ("removed call to a/Log::info", Some("info")),
            ("removed call to a/Cart::<init>", Some("<init>")),
            ("removed call to a/Cart::wait for it with receiver", Some("wait for it with receiver")),
            ("replaced call to a/Text::trim with receiver", Some("trim")),
            ("replaced call to a/Text::pad with argument", Some("pad")),
            ("Replaced BigDecimal#add with BigDecimal#subtract.", Some("add")),
            ("replaced int return with 0 for a/Cart::total", None),
            ("negated conditional", None),
        ];
        for (description, name) in rows {
            assert_eq!(callee(description), name, "{description}");
        }
    }
}
