//! What the console says of reuse.

const MAX_NAMES: usize = 3;

/// Why a run may reuse little.
#[derive(Debug, Default)]
pub(super) enum Cause {
    #[default]
    NoCache,
    Unreadable,
    /// In the words of the context.
    Context(Vec<String>),
    Parts(Vec<String>),
}

pub(super) fn summary(reused: u32, total: u32, cause: &Cause, folder: &str) -> String {
    let count = format!("Reused {} of {} result{}", grouped(reused), grouped(total), if total == 1 { "" } else { "s" });
    if reused >= total.div_ceil(2) {
        return count;
    }
    let because = match cause {
        Cause::NoCache => format!("the cache in {folder} has none for this module"),
        Cause::Unreadable => format!("the cache in {folder} is damaged, or of another version of mutcrap"),
        Cause::Context(changes) => changes.join(", and "),
        Cause::Parts(names) if names.is_empty() => {
            "the cache has none for the other mutants and their tests".to_owned()
        }
        Cause::Parts(names) => {
            let shown = names.iter().take(MAX_NAMES).map(|name| name.replace(char::is_control, " "));
            let more = names.len().checked_sub(MAX_NAMES + 1).map(|more| format!(" and {} more", more + 1));
            format!("of changes to: {}{}", shown.collect::<Vec<_>>().join(", "), more.unwrap_or_default())
        }
    };
    format!("{count}, because {because}.")
}

fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
