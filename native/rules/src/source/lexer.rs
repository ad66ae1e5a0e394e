//! Just enough of a Java and Kotlin lexer to tell code from comments and string literals.

/// The lines of `text`, ended as compilers end them: by LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix('\r').unwrap_or(text).lines().flat_map(|line| line.split('\r'))
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Line {
    /// The line without comments and outer spaces, with each literal's content replaced by `_`.
    pub code: String,
    /// What follows `//`.
    pub comment: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Comment,
    /// A literal, or a Kotlin name in backticks, up to this delimiter.
    Quoted(&'static str),
    /// A Kotlin `${…}`, or braces within one.
    Template,
}

const LONG_QUOTE: &str = "\"\"\"";

pub fn is_kotlin(file: &str) -> bool {
    file.ends_with(".kt")
}

pub(crate) fn lex(file: &str, text: &str) -> Vec<Line> {
    let kotlin = is_kotlin(file);
    let mut open = Vec::new();
    lines(text).map(|line| lex_line(line, kotlin, &mut open)).collect()
}

fn lex_line(mut rest: &str, kotlin: bool, open: &mut Vec<Inside>) -> Line {
    let mut line = Line::default();
    if rest.is_empty() && open.last() == Some(&Inside::Quoted(LONG_QUOTE)) {
        line.code.push('_');
    }
    while let Some(first) = rest.chars().next() {
        let mut taken = first.len_utf8();
        match open.last().copied() {
            Some(Inside::Comment) if rest.starts_with("*/") => {
                open.pop();
                taken = 2;
            }
            // Only Kotlin's comments nest.
            inside
                if rest.starts_with("/*")
                    && matches!(
                        (inside, kotlin),
                        (None | Some(Inside::Template), _) | (Some(Inside::Comment), true)
                    ) =>
            {
                open.push(Inside::Comment);
                taken = 2;
            }
            Some(Inside::Comment) => {}
            Some(Inside::Quoted(quote)) => {
                let raw = kotlin && (quote == LONG_QUOTE || quote == "`");
                line.code.push('_');
                if first == '\\' && !raw {
                    taken += rest[1..].chars().next().map_or(0, char::len_utf8);
                } else if kotlin && quote.starts_with('"') && rest.starts_with("${") {
                    line.code.push('{');
                    open.push(Inside::Template);
                    taken = 2;
                } else if rest.starts_with(quote) && !(raw && rest.starts_with("\"\"\"\"")) {
                    open.pop();
                    taken = quote.len();
                }
            }
            _ if rest.starts_with("//") => {
                line.comment = Some(rest[2..].to_owned());
                break;
            }
            inside => {
                line.code.push(first);
                if let Some(quote) = [LONG_QUOTE, "\"", "'", "`"].into_iter().find(|quote| rest.starts_with(quote)) {
                    open.push(Inside::Quoted(quote));
                    taken = quote.len();
                } else if inside.is_some() && first == '{' {
                    open.push(Inside::Template);
                } else if inside.is_some() && first == '}' {
                    open.pop();
                }
            }
        }
        rest = &rest[taken..];
    }
    if matches!(open.last(), Some(Inside::Quoted(quote)) if *quote != LONG_QUOTE) {
        open.pop();
    }
    line.code = line.code.trim().to_owned();
    line
}
