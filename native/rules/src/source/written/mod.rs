//! What `measure = written` learns from a source file: the decisions, logging and bodies that its author wrote.

mod arms;
mod complexity;
mod constants;
mod damage;
mod decisions;
mod effects;
mod kinds;
mod loggers;
mod logging;
mod matching;
mod properties;
mod scopes;
mod unwritten;

use tree_sitter::Tree;

use self::{damage::Damage, logging::Logging, scopes::Scopes};
use super::{
    constructs, is_kotlin, lines, misreading,
    syntax::{self, Syntax},
    tree,
};
use crate::facts::{MethodFacts, MethodFlag, SourceFacts};

/// Takes all `methods` that were compiled from `file`, with JaCoCo's complexity. Corrects that, flags those that are
/// unwritten or logging, and notes in `source` what each line holds.
pub fn measure(file: &str, text: &str, methods: &mut [&mut MethodFacts], source: &mut SourceFacts) {
    let (kotlin, lines) = (is_kotlin(file), lines(text).count());
    let tree = tree::parse(file, text);
    let syntax = Syntax::new(&tree, text, kotlin, lines);
    match misreading::clarified(&syntax, text) {
        None => apply(&tree, &syntax, methods, source),
        Some(text) => {
            let tree = tree::parse(file, &text);
            apply(&tree, &Syntax::new(&tree, &text, kotlin, lines), methods, source);
        }
    }
}

fn apply(tree: &Tree, syntax: &Syntax, methods: &mut [&mut MethodFacts], source: &mut SourceFacts) {
    let facts: Vec<&MethodFacts> = methods.iter().map(|method| &**method).collect();

    let logging = Logging::find(syntax, &facts.iter().flat_map(|method| &method.logging).copied().collect());
    let decisions = decisions::count(syntax, &logging);
    let scopes = Scopes::new(syntax, &decisions, &logging);
    let damage = Damage::find(tree, syntax, &scopes, &facts);
    let homes = matching::homes(&facts, &scopes, &damage);
    let complexities = complexity::correct(&facts, &homes, &scopes);
    let unwritten = unwritten::find(&facts, syntax, &scopes, &damage);
    let properties = properties::find(&facts, syntax, &scopes);

    source.kinds = kinds::of_lines(syntax, &decisions, &logging, &damage);
    source.arms = arms::find(syntax, &logging);
    source.constants = constants::find(&facts, &homes, &scopes);
    source.logged_calls.clone_from(&logging.logged_calls);
    source.unparsed = damage.first;
    for (at, method) in methods.iter_mut().enumerate() {
        method.complexity = complexities[at];
        method.property = properties[at].clone();
        if unwritten[at] {
            method.flags.insert(MethodFlag::Unwritten);
        }
        if homes[at].is_logging(&scopes) {
            method.flags.insert(MethodFlag::Logging);
        }
    }
}
