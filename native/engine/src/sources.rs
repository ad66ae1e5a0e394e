//! Reads source files in the encoding that their build declares.

use std::{collections::BTreeMap, fs, path::Path};

use encoding_rs::{Encoding, UTF_8};
use mutcrap_rules::{
    Text,
    aggregate::Aggregator,
    facts::{MethodFacts, MethodFlag, MethodRun, Run},
    source,
};

/// The encoding of each module's sources, as [`Run::encodings`] holds it.
pub type Encodings = BTreeMap<Text, Text>;

fn known(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
}

/// Notes in `run` that the sources of `module` are written in the charset `name`.
pub fn declare(run: &mut Run, module: &Text, name: &str) {
    match known(name) {
        Some(encoding) if encoding == UTF_8 => {}
        Some(encoding) => _ = run.encodings.insert(module.clone(), encoding.name().into()),
        None => {
            run.warnings.insert(format!(
                "mutcrap does not know the encoding \"{name}\", so it reads the sources of module {module} as UTF-8. \
                 Declare the encoding by a name such as ISO-8859-1 or Shift_JIS, or convert the sources to UTF-8."
            ));
        }
    }
}

/// The Kotlin compiler reads only UTF-8, whatever the build declares.
pub(crate) fn encoding_of(encodings: &Encodings, module: &str, file: &str) -> &'static Encoding {
    let declared = encodings.get(&Text::from(module)).filter(|_| !source::is_kotlin(file));
    declared.and_then(|name| known(name)).unwrap_or(UTF_8)
}

/// The text of `file`, a source of `module`, if it can be read. Bytes that do not decode become U+FFFD.
pub fn read(root: &Path, encodings: &Encodings, module: &str, file: &str) -> Option<String> {
    let bytes = fs::read(root.join(file)).ok()?;
    Some(encoding_of(encodings, module, file).decode(&bytes).0.into_owned())
}

/// Adds the length and the suppressions of `file`, a source of `module`, to a run.
pub fn add(run: &mut Run, root: &Path, module: &str, file: &Text) {
    if run.sources.contains_key(file) {
        return;
    }
    let Ok(bytes) = fs::read(root.join(&**file)) else { return };
    let (text, encoding, malformed) = encoding_of(&run.encodings, module, file).decode(&bytes);
    if malformed && source::may_suppress(&text) {
        run.warnings.insert(format!(
            "{file} is not valid {}, so its suppressions may be misread. Declare the encoding of the sources \
             (Maven: project.build.sourceEncoding, Gradle: options.encoding, mutcrap score: --encoding), or convert the file.",
            encoding.name()
        ));
    }
    run.sources.insert(file.clone(), source::facts(file, &text));
}

/// The Java or Kotlin file of a method. Generated sources count for nothing, and are not parsed.
fn written_in(method: &MethodFacts) -> Option<Text> {
    let parsed = |file: &Text| source::is_kotlin(file) || file.ends_with(".java");
    method.file.clone().filter(|file| parsed(file) && !method.is(MethodFlag::Generated))
}

/// Holds the facts of each method against its source.
pub(crate) fn measure(facts: &mut Aggregator, root: &Path) {
    let (mut sources, encodings) = (std::mem::take(&mut facts.run.sources), facts.run.encodings.clone());
    let mut by_file: BTreeMap<Text, Vec<&mut MethodFacts>> = BTreeMap::new();
    for method in facts.facts_mut() {
        if let Some(file) = written_in(method) {
            by_file.entry(file).or_default().push(method);
        }
    }
    for (file, mut methods) in by_file {
        if let Some((text, known)) = read(root, &encodings, &methods[0].module, &file).zip(sources.get_mut(&file)) {
            source::measure(&file, &text, &mut methods, known);
        }
    }
    facts.run.sources = sources;
}

/// Finds each mutant of `run` in its source.
pub(crate) fn spot(run: &mut Run, root: &Path, outlines: &source::Outlines) {
    let mut by_file: BTreeMap<Text, Vec<&mut MethodRun>> = BTreeMap::new();
    for method in &mut run.methods {
        if let Some(file) = written_in(&method.facts) {
            by_file.entry(file).or_default().push(method);
        }
    }
    by_file.retain(|_, methods| methods.iter().any(|method| outlines.contains_key(&method.facts.id)));
    for (file, mut methods) in by_file {
        if let Some(text) = read(root, &run.encodings, &methods[0].facts.module, &file) {
            source::spot(&file, &text, &mut methods, outlines, run.measure);
        }
    }
}

/// Two versions of a file as texts that differ wherever the files do. Bytes that do not decode would all look alike,
/// so a file with such bytes is compared byte by byte.
pub(crate) fn comparable(encoding: &'static Encoding, versions: [Option<Vec<u8>>; 2]) -> [Option<String>; 2] {
    let decoded = versions.each_ref().map(|bytes| bytes.as_deref().map(|bytes| encoding.decode(bytes)));
    if decoded.iter().flatten().any(|&(_, _, malformed)| malformed) {
        return versions.each_ref().map(|bytes| Some(bytes.as_ref()?.iter().copied().map(char::from).collect()));
    }
    decoded.map(|version| version.map(|(text, ..)| text.into_owned()))
}
