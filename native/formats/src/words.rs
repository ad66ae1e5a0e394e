//! The phrases that all reports share.

pub mod changed;
pub mod codes;
pub mod mutants;
pub mod totals;
mod verdict;

use mutcrap_rules::{
    reason::{Doubt, Exclusion, Reason, Unseen},
    report::{Advice, Counts, DebtStatus, Gate, Method, Moved, Mutant, Problem, Report, State, UnmeasuredDebt},
    score::show,
};

pub use self::verdict::{unanalysed, verdict, verdict_with};

/// As in "1 method" and "2 methods".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `file:line`, or the class if its source was not found.
pub fn place(method: &Method) -> String {
    match (&method.file, method.line) {
        (Some(file), Some(line)) => format!("{file}:{line}"),
        (Some(file), None) => file.to_string(),
        (None, Some(line)) => format!("{}:{line}", method.class),
        (None, None) => method.class.to_string(),
    }
}

/// As in "score 12.41, limit 10: complexity 5, 2 of 6 mutants detected".
pub fn numbers(method: &Method) -> String {
    let Some(complexity) = method.complexity else { return "complexity unknown".to_owned() };
    let score = method.shown_score().map_or("no score".to_owned(), |score| format!("score {score}"));
    let mut parts = vec![format!("complexity {complexity}")];
    if method.counted > 0 {
        parts.push(format!("{} of {} detected", method.detected, count(method.counted, "mutant")));
    }
    parts.extend((method.open > 0).then(|| count(method.open, "open mutant")));
    parts.extend((method.skipped > 0).then(|| format!("{} not run", count(method.skipped, "mutant"))));
    if parts.len() == 1 {
        parts.push("no counted mutant".to_owned());
    }
    format!("{score}, limit {}: {}", method.shown_limit(), parts.join(", "))
}

/// What to do about a method that fails, warns or is undecided, as a sentence.
pub fn advice(method: &Method) -> Option<String> {
    let reasons = || method.reasons.iter().map(codes::reason).collect::<Vec<_>>().join(", ");
    let run_errors = |reason: &Reason| matches!(reason, Reason::Open { doubt: Doubt::RunError, .. });
    let text = match (method.advice, method.gate) {
        (Some(Advice::Split(_)), _) => "Split it: its complexity alone exceeds the limit.".to_owned(),
        (Some(Advice::Detect(n)), _)
            if method.mutants.iter().any(|it| matches!(it.counts, Counts::Detected | Counts::Survived)) =>
        {
            format!("Make the tests detect {}.", count(n, "more mutant"))
        }
        (Some(Advice::Detect(n)), _) => format!("Write a test that runs it and detects {}.", count(n, "mutant")),
        (None, Gate::Undecided) if method.state == State::NoMutationResults => unseen(method)?.to_owned(),
        (None, Gate::Undecided) if method.reasons.contains(&Reason::NoComplexity) => {
            "Its class is missing or different in the JaCoCo report: make both reports from the same build.".to_owned()
        }
        (None, Gate::Undecided) if method.reasons.iter().any(run_errors) => {
            format!("Its mutants' runs failed ({}): look in PIT's log for a crash or a System.exit.", reasons())
        }
        (None, Gate::Undecided) if method.reasons.is_empty() => "Run again without fast.".to_owned(),
        (None, Gate::Undecided) => {
            format!("Its results are open ({}): run the analysis again.", reasons())
        }
        (None, _) => return None,
    };
    Some(text)
}

/// Why no mutant measures a method, and the way out.
fn unseen(method: &Method) -> Option<&'static str> {
    let [Reason::Unseen(why)] = method.reasons[..] else { return None };
    Some(match why {
        Unseen::Groovy => {
            "It is Groovy, which mutcrap cannot analyse. Leave its class out with exclude, or record it in the baseline."
        }
        Unseen::Filtered => {
            "PIT's filters left it no mutant. Narrow avoidCallsTo and features, use runner = tuned if a static \
             initialiser reaches it, or accept it with exclude or the baseline."
        }
        Unseen::NoneApplies => {
            "No mutator applies to its code. Widen PIT's mutators, simplify it, or accept it with exclude or the baseline."
        }
    })
}

/// How a method stands against the baseline, and what moved.
pub fn debt(method: &Method) -> Option<String> {
    let debt = method.baseline.as_ref()?;
    let status = match debt.status {
        DebtStatus::New => return Some("new: not in the baseline".to_owned()),
        DebtStatus::Worse => "worse than",
        DebtStatus::Known => "known from",
        DebtStatus::Fixed => "fixed since",
    };
    let recorded = debt.recorded?;
    let change = |moved: &Moved| match moved {
        Moved::Complexity => {
            format!("complexity went from {} to {}", recorded.complexity, method.complexity.unwrap_or(0))
        }
        Moved::MutationScore => {
            format!(
                "detected mutants went from {}/{} to {}/{}",
                recorded.detected, recorded.counted, method.detected, method.counted
            )
        }
    };
    let changes: Vec<_> = debt.moved.iter().map(change).collect();
    let changes = if changes.is_empty() { String::new() } else { format!(": {}", changes.join(", and ")) };
    let score = show(recorded.score().to_f64(), 0.0);
    let moved = if debt.recorded_as.is_some() { ", recorded under another name" } else { "" };
    let doubt = if debt.maybe_fixed { "; it may be fixed, but not all its mutants have a result" } else { "" };
    Some(format!("{status} the baseline ({score}{moved}){changes}{doubt}"))
}

pub fn unmeasured_debt(debt: &UnmeasuredDebt) -> String {
    let class = debt.entry.class.rsplit('.').next().unwrap_or_default();
    let score = show(debt.recorded.score().to_f64(), 0.0);
    format!("{class}.{}: known from the baseline ({score}), and not measured in this run.", debt.entry.name)
}

/// As in "4 of 6 mutants undetected".
pub fn missed(method: &Method) -> String {
    let unrun = if method.skipped > 0 { format!(", {} more not run", method.skipped) } else { String::new() };
    format!("{} of {} undetected{unrun}", method.counted - method.detected, count(method.counted, "mutant"))
}

/// PIT's description, without the class and method that it repeats.
pub fn change(mutant: &Mutant) -> String {
    let text = match mutant.description.rsplit_once(" for ") {
        Some((what, target)) if target.contains("::") => what,
        _ => &mutant.description,
    };
    match text.strip_prefix("removed call to ") {
        Some(callee) => format!("removed call to {}", callee.rsplit('/').next().unwrap_or(callee)),
        None => text.to_owned(),
    }
}

/// Modules, targets, `since` and shard.
pub fn scope(report: &Report) -> String {
    let scope = &report.scope;
    let modules: Vec<_> = scope.modules.iter().map(|module| &**module).collect();
    let mut parts = vec![match modules[..] {
        [] => "no module".to_owned(),
        ["."] => "the top project".to_owned(),
        [module] => format!("module {module}"),
        _ => format!("modules {}", modules.join(", ")),
    }];
    parts.push(if scope.targets.is_empty() {
        "all classes".to_owned()
    } else {
        format!("classes {}", scope.targets.join(", "))
    });
    parts.extend(scope.since.as_ref().map(|revision| format!("changes since {revision} (an estimate)")));
    parts.extend(scope.shard.map(|shard| format!("shard {shard}")));
    parts.extend(report.settings.fast.then(|| "fast".to_owned()));
    parts.join("; ")
}

/// `text` with its control characters written as escapes.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// A problem's message after its module. It may have several lines.
pub fn problem(problem: &Problem) -> String {
    let place = problem.module.as_ref().filter(|module| **module != ".").map(|module| format!("Module {module}: "));
    format!("{}{}", place.unwrap_or_default(), problem.message)
}

/// The parameter types by their simple names, as in `(int, String[])`. Empty if the descriptor is unknown.
pub fn parameters(method: &Method) -> String {
    let Some(mut rest) = method.descriptor.strip_prefix('(') else { return String::new() };
    let mut types = Vec::new();
    loop {
        let element = rest.trim_start_matches('[');
        let dimensions = rest.len() - element.len();
        let primitive = |name| Some((name, &element[1..]));
        let next = match element.chars().next() {
            Some('L') => element[1..].split_once(';'),
            Some('Z') => primitive("boolean"),
            Some('B') => primitive("byte"),
            Some('C') => primitive("char"),
            Some('S') => primitive("short"),
            Some('I') => primitive("int"),
            Some('J') => primitive("long"),
            Some('F') => primitive("float"),
            Some('D') => primitive("double"),
            _ => None,
        };
        let Some((name, after)) = next else { return format!("({})", types.join(", ")) };
        types.push(name.rsplit('/').next().unwrap_or(name).replace('$', ".") + &"[]".repeat(dimensions));
        rest = after;
    }
}

/// Why a method has no score.
pub fn unscored(method: &Method) -> Option<String> {
    let text = match method.state {
        State::Scored { .. } => return None,
        State::Inconclusive { range: None } => "It has no score, because its complexity is unknown.",
        State::Inconclusive { .. } => "It has a range instead of a score, because some mutants could count either way.",
        State::Bounded { .. } => "It has a range instead of a score, because fast did not run all its mutants.",
        State::NoMutationResults if method.reasons == [Reason::Unseen(Unseen::Groovy)] => {
            "It has no score, because mutcrap cannot analyse Groovy."
        }
        State::NoMutationResults => "It has no score, because it has no counted mutant.",
        State::Excluded => match method.exclusion()? {
            Exclusion::Configured => "It is excluded by the exclude setting, or by PIT's exclusions or annotations.",
            Exclusion::Generated => "It is excluded, because it was compiled from generated sources.",
            Exclusion::OutOfScope => "It is excluded, because it lies outside PIT's targets, the change or this shard.",
            Exclusion::Logging => "It is excluded, because it only makes a log message.",
            Exclusion::NotWritten => "It is excluded as code that nobody wrote (a compiler or a tool made it).",
            Exclusion::FilteredBridge => "It is excluded as code that nobody wrote (a bridge method).",
            Exclusion::FilteredSynthetic => "It is excluded as code that nobody wrote (a synthetic method).",
            Exclusion::FilteredOther => "It is excluded as code that nobody wrote (JaCoCo filters it).",
        },
    };
    Some(text.to_owned())
}

/// What each named rule did to a method's mutants, as sentences.
pub fn adjustments(method: &Method) -> impl Iterator<Item = String> {
    method.rules.iter().map(|(rule, did)| {
        let deeds = [("moved in", did.moved_in), ("moved out", did.moved_out), ("left out", did.dropped)];
        let done = deeds.into_iter().filter(|(_, number)| *number > 0);
        let done: Vec<_> = done.map(|(deed, number)| format!("{deed} {}", count(number, "mutant"))).collect();
        format!("The rule {rule} {}.", done.join(" and "))
    })
}
