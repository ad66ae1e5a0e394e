//! Finds the calls to loggers. The class file tells their lines; names tell them from other calls on those lines.

use std::collections::HashSet;

use super::syntax::{Node, PerNode, Syntax};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LoggerCall {
    /// It asks whether a level is on.
    Guard,
    Message,
}

const LEVELS: &[&str] = &[
    "trace", "debug", "info", "warn", "warning", "error", "fatal", "severe", "fine", "finer", "finest", "verbose",
    "log",
];

/// These are common words, so they count only on something that is named like a logger.
const OTHERS: &[&str] = &[
    "v",
    "d",
    "i",
    "w",
    "e",
    "wtf",
    "config",
    "entering",
    "exiting",
    "entry",
    "traceEntry",
    "throwing",
    "catching",
    "printf",
    "println",
    "logp",
    "logrb",
    "logVarargs",
    "at",
    "put",
    "putAll",
    "remove",
    "clear",
    "push",
    "pop",
    "setContextMap",
];

pub(super) fn calls(syntax: &Syntax, lines: &HashSet<u32>) -> PerNode<Option<LoggerCall>> {
    let mut on_logger = syntax.per_node(false);
    let mut found = Vec::new();
    for node in syntax.nodes().rev().filter(|_| !lines.is_empty()) {
        let call = node.call();
        let name = call.as_ref().map(|call| call.name).or(node.field("field")).unwrap_or(node);
        on_logger[node] =
            name.is_name() && is_named_like_a_logger(name.text()) || node.receiver().is_some_and(|it| on_logger[it]);
        let Some(call) = call else { continue };
        let named = call.receiver.is_some_and(|receiver| on_logger[receiver]);
        // The line must be the call's own, and not that of a lambda among its arguments.
        let line =
            [Some(call.name), call.arguments].into_iter().flatten().map(Node::line).find(|it| lines.contains(it));
        let kind = match call.name.text() {
            name if is_guard(name) => LoggerCall::Guard,
            name if call.arguments.is_some() && (is_level(name) || named && OTHERS.contains(&name)) => {
                LoggerCall::Message
            }
            _ => continue,
        };
        found.extend(line.map(|line| (node, kind, line, named)));
    }
    // Beside `log.warn(…)`, the `error(…)` on the same line is no logger's.
    let explained: HashSet<u32> = found.iter().filter(|(.., named)| *named).map(|&(_, _, line, _)| line).collect();
    let mut calls = syntax.per_node(None);
    for (node, kind, line, named) in found {
        calls[node] = Some(kind).filter(|_| named || !explained.contains(&line));
    }
    calls
}

fn is_named_like_a_logger(name: &str) -> bool {
    name.starts_with("log")
        || ["Log", "LOG", "_log"].iter().any(|part| name.contains(part))
        || matches!(name, "MDC" | "NDC" | "ThreadContext" | "Timber")
}

/// Also JBoss's `debugf` and `debugv`, and `atDebug`.
fn is_level(name: &str) -> bool {
    let is = |name: &str| LEVELS.iter().any(|level| level.eq_ignore_ascii_case(name));
    is(name) || name.strip_suffix(['f', 'v']).or(name.strip_prefix("at")).is_some_and(is)
}

fn is_guard(name: &str) -> bool {
    let level = name.strip_prefix("is").and_then(|name| name.strip_suffix("Enabled"));
    level.is_some_and(|level| level.is_empty() || is_level(level))
        || matches!(name, "isLoggable" | "isEnabledFor" | "isEnabledForLevel" | "isLoggingEnabledFor")
}
