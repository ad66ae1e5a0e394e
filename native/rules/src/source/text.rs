//! What is known of a source file without parsing it.

pub fn is_kotlin(file: &str) -> bool {
    file.ends_with(".kt")
}

/// The lines of `text`, ended as compilers end them: by LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix('\r').unwrap_or(text).lines().flat_map(|line| line.split('\r'))
}
