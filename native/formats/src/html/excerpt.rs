//! The lines of a source file that show a method. A class file knows only the lines of its statements.

use std::ops::RangeInclusive;

use mutcrap_rules::report::Method;

/// How far a declaration or a closing brace is looked for.
const REACH: usize = 12;

/// Line numbers from the method's declaration to its closing brace. `None` if the source cannot be this method's.
pub(super) fn of(method: &Method, lines: &[&str]) -> Option<RangeInclusive<usize>> {
    let known = || method.line.into_iter().chain(method.last_line).chain(method.mutants.iter().map(|it| it.line));
    let first = (known().min()? as usize).checked_sub(1)?;
    let last = Some(known().max()? as usize - 1).filter(|last| *last < lines.len())?;
    let Some(start) = declaration(method, lines, first) else { return Some(first + 1..=last + 1) };
    let depth = indentation(lines[start]);
    let closes = |at: &usize| indentation(lines[*at]) == depth && lines[*at].trim_start().starts_with('}');
    let inside = |at: &usize| *at == last || lines[*at].trim().is_empty() || indentation(lines[*at]) > depth;
    let end = (last..lines.len()).take(REACH).find(|at| closes(at) || !inside(at)).filter(closes);
    Some(start + 1..=end.unwrap_or(last) + 1)
}

/// The nearest line that names the method and is not within its body.
fn declaration(method: &Method, lines: &[&str], first: usize) -> Option<usize> {
    // The label ends with the name as written, or for a constructor with its class's.
    let written = method.label.strip_suffix(" (constructor)").unwrap_or(&method.label);
    let name = written.rsplit('.').next().unwrap_or(written);
    let names_it = |at: &usize| {
        let line = lines[*at].trim_start();
        let is_comment = line.starts_with(['*', '/']);
        !is_comment && line.match_indices(name).any(|(at, _)| line[at + name.len()..].starts_with(['(', ' ', '`']))
    };
    // A constructor's code begins on its declaration, and the line that encloses it is its class's.
    if written != method.label && names_it(&first) {
        return Some(first);
    }
    let mut above = (0..first).rev().take(REACH).filter(|at| !lines[*at].trim().is_empty());
    let mut depth = indentation(lines[first]);
    // Going up, only a line that is indented less than all below it can enclose them.
    let enclosing = above.find(|at| {
        let encloses = indentation(lines[*at]) < depth;
        let opens_body = lines[*at].trim_start().starts_with([')', '{']);
        depth = if opens_body { depth } else { depth.min(indentation(lines[*at])) };
        encloses && names_it(at)
    });
    enclosing.or(Some(first).filter(names_it))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The excerpt of a method whose statements are the lines that end in `//`.
    fn excerpt(label: &str, source: &str) -> Option<RangeInclusive<usize>> {
        let lines: Vec<_> = source.lines().collect();
        let own: Vec<_> = (1..).zip(&lines).filter(|(_, line)| line.ends_with("//")).map(|(at, _)| at).collect();
        let method = json!({
            "module": ".", "class": "A", "name": "", "descriptor": "", "label": label, "fingerprint": "",
            "line": own[0], "lastLine": own.last(), "state": "NO_MUTATION_RESULTS", "reasons": [], "detected": 0,
            "counted": 0, "open": 0, "skipped": 0, "limit": 15, "gate": "NONE", "mutants": [],
        });
        let kept = lines.iter().position(|line| *line == "CUT").unwrap_or(lines.len());
        of(&serde_json::from_value(method).unwrap(), &lines[..kept])
    }

    #[test]
    fn a_method_runs_from_its_declaration_to_its_closing_brace() {
        let wrapped =
            "/** f(x) */\nint f(int a,\n      int b) {\n  // f(a)\n  if (a) { //\n    g(); //\n  }\n}\nint g;";
        assert_eq!(excerpt("A.f", wrapped), Some(2..=8));
        let kotlin = "fun f(\n    a: Int,\n): Int {\n    return a //\n}\nfun g() {\n}";
        assert_eq!(excerpt("AKt.f", kotlin), Some(1..=5));
        assert_eq!(excerpt("A.f", "int f()\n{\n\treturn 1; //\n}"), Some(1..=4));
        assert_eq!(excerpt("A.B (constructor)", "class B {\n  B() { //\n    g(); //\n  } //\n}"), Some(2..=4));
    }

    #[test]
    fn a_neighbour_is_not_taken_in() {
        assert_eq!(excerpt("A.f", "class A {\n  int f() { return 1; } //\n  int g() {\n  }\n}"), Some(2..=2));
        assert_eq!(excerpt("A.f", "class A {\n  fun f() = 0\n  fun f(a: Int) = a //\n}"), Some(3..=3));
        assert_eq!(excerpt("A.f (lambda)", "void f() {\n  run(() ->\n    g()); //\n}"), Some(3..=3));
    }

    #[test]
    fn a_file_that_has_become_too_short_gives_nothing() {
        assert_eq!(excerpt("A.f", "int f() {\n  g(); //\nCUT\n  return 1; //\n}"), None);
    }
}
