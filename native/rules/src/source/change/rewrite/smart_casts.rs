//! A negated test takes a smart cast away from the code that relies on it, where the mutant casts all the same.

use std::iter::successors;

use super::{Edit, Found, Node, Role};
use crate::{
    names,
    source::change::{marks::is_accessor, method::Method, opcodes::CHECKCAST},
};

/// What a test tells the compiler.
struct Cast<'a> {
    subject: Node<'a>,
    /// `None` if only that it is not null.
    to: Option<Node<'a>>,
    /// The answer on which it holds.
    when: bool,
}

/// `negation`, with the cast written out if code relies on it. That is not always possible.
pub(super) fn keep(found: &Found, negation: Edit) -> Option<Edit> {
    let test = found.mark.node;
    let entry = test.ancestors().nth(1).filter(|it| it.kind() == "when_entry" && it.parent().has("when_subject"));
    // The `when` would no longer be exhaustive.
    if entry.is_some_and(|it| !it.parent().parts().any(|it| it.has("else"))) {
        return None;
    }
    let Some(cast) = cast_of(found.home, test) else {
        // As in `require(a != null && b > 0)`.
        let whole =
            found.mark.role == Role::Test && (test.is_logical() || test.is_negation() || test.is_parenthesized());
        return (!whole || !is_relied_on(found, test)).then_some(negation);
    };
    let (pieces, sure) = reach(found, test, cast.when);
    let mut uses = pieces.iter().flat_map(|&piece| uses(found, &cast, piece).map(move |it| (piece, it)));
    let Some((piece, first)) = uses.next() else { return Some(negation) };
    // The written cast serves the later uses only if it runs before each of them.
    let serves = uses.next().is_none() || (Some(&piece) == pieces.first() && always_runs(first, piece));
    (sure && serves).then(|| written_cast(found, &cast, first))?.map(|edit| negation.and(edit))
}

/// Whether a test within `condition` may give a smart cast.
pub(super) fn tells(method: &Method, condition: Node) -> bool {
    let home = condition.ancestors().find(|it| it.kind() == "function_declaration").or(method.file.scope(condition));
    condition.all().any(|it| home.and_then(|home| cast_of(home, it)).is_some())
}

/// Whether any code relies on what a test within `condition` tells, on either answer.
fn is_relied_on<'a>(found: &Found<'a>, condition: Node<'a>) -> bool {
    let later = || successors(Some(condition), |it| Some(it.parent()).filter(|it| found.home.holds(*it)));
    let mut casts = condition.all().filter_map(|it| cast_of(found.home, it));
    casts.any(|cast| later().flat_map(following).any(|piece| uses(found, &cast, piece).next().is_some()))
}

fn cast_of<'a>(home: Node, test: Node<'a>) -> Option<Cast<'a>> {
    let of_when = || {
        let subject = test.parent().parent().parent().child("when_subject")?;
        subject.child("variable_declaration").and_then(Node::first).or(subject.last())
    };
    let (subject, to, when) = match test.kind() {
        "check_expression" if test.has("is") => (test.first()?, test.last(), !test.has("!")),
        "type_test" => (of_when()?, test.last(), !test.has("!")),
        _ if test.is_null() && test.parent().kind() == "when_condition" => (of_when()?, None, false),
        "equality_expression" => {
            let it = test.binary()?;
            let equal = it.operator.text().starts_with('=');
            match [it.left, it.right].into_iter().find(|&side| is_declared_nullable(home, side)) {
                _ if it.right.is_null() => (it.left, None, !equal),
                _ if it.left.is_null() => (it.right, None, !equal),
                nullable => (nullable?, None, equal),
            }
        }
        _ => (test.call().filter(|it| it.name.text().starts_with("isNullOr"))?.receiver?, None, false),
    };
    // `a?.b is T` tells of `a`, too.
    let links = successors(Some(subject.bare()), |it| it.receiver());
    let is_safe = |it: &Node| it.last().is_some_and(|it| it.has("?."));
    match links.filter(is_safe).last() {
        Some(link) => Some(Cast { subject: link.first()?, to: None, when }),
        None => Some(Cast { subject: subject.bare(), to, when }).filter(|it| it.subject.kind() != "call_expression"),
    }
}

fn is_declared_nullable(home: Node, name: Node) -> bool {
    let declares =
        |it: Node| it.kind() == "nullable_type" && it.parent().first().is_some_and(|it| it.text() == name.text());
    name.is_name() && home.all().any(declares)
}

fn following(node: Node) -> impl Iterator<Item = Node> {
    node.parent().parts().skip_while(move |it| *it != node).skip(1)
}

/// The code that runs only if `test` gave the answer `when`, in order. It is not `sure` if another test may tell the same.
fn reach<'a>(found: &Found, test: Node<'a>, mut when: bool) -> (Vec<Node<'a>>, bool) {
    let (mut pieces, mut sure, mut node) = (Vec::new(), true, test);
    let leaves = |branch: Node| {
        let never_returns = |it: &crate::facts::Step| {
            it.gives.as_deref() == Some("Ljava/lang/Void;") && branch.lines().contains(&it.line)
        };
        branch
            .all()
            .any(|it| it.kind() == "jump_expression" || matches!(it.text(), "error" | "TODO" | "fail" | "exitProcess"))
            || found.method.outline.steps.iter().any(never_returns)
    };
    let goes_on = loop {
        let parent = node.parent();
        match parent.kind() {
            "parenthesized_expression" => {}
            _ if parent.is_negation() => when = !when,
            _ if parent.is_logical() && parent.has("&&") == when => pieces.extend(following(node)),
            _ if parent.is_logical() => {
                let same = |it: Node| {
                    it != test
                        && !it.holds(test)
                        && it.kind() == test.kind()
                        && it.first().map(Node::text) == test.first().map(Node::text)
                };
                if !parent.all().any(same) && !following(node).any(leaves) {
                    return (pieces, sure);
                }
                sure = false;
            }
            "if_expression" => {
                let [holds, fails] = if when { ["consequence", "alternative"] } else { ["alternative", "consequence"] };
                pieces.extend(parent.field(holds));
                break parent.field(fails).is_some_and(leaves);
            }
            "when_condition" | "guard_condition" => {
                let entry = parent.parent();
                sure &= entry.parts().count() == 2;
                pieces.extend(following(if when { parent } else { entry }));
                break entry.parent().parts().any(|it| (it == entry) != when && leaves(it));
            }
            "while_statement" if when => return (pieces.into_iter().chain(following(node)).collect(), sure),
            _ => break true,
        }
        node = parent;
    };
    if goes_on {
        let around = node.ancestors().take_while(|it| found.home.holds(*it));
        pieces.extend(around.filter(|it| it.parent().kind() == "statements").flat_map(following));
    }
    (pieces, sure)
}

/// Where `piece` may need the cast. Any name could be a member of `this`.
fn uses<'a>(found: &Found<'a>, cast: &Cast<'a>, piece: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let (subject, home) = (cast.subject, found.home);
    let is_local = move |name: Node| {
        home.all().any(|it| {
            matches!(it.kind(), "parameter" | "variable_declaration")
                && it.first().is_some_and(|it| it.text() == name.text())
        })
    };
    piece.all().filter(move |&it| {
        let parent = it.parent();
        let harmless = parent.kind() == "navigation_suffix"
            || (matches!(parent.kind(), "as_expression" | "check_expression") && !parent.has("in"))
            || parent.kind().starts_with("interpolated");
        let implicit = subject.kind() == "this_expression" && it.is_name() && !it.is_capitalized() && !is_local(it);
        let assignable = it.kind() == "directly_assignable_expression"
            && !subject.is_name()
            && it.text().starts_with(subject.code());
        !harmless && (implicit || assignable || (it.kind() == subject.kind() && it.code() == subject.code()))
    })
}

fn always_runs(node: Node, piece: Node) -> bool {
    let mut within = successors(Some(node), |it| Some(it.parent())).take_while(|it| *it != piece);
    within.all(|it| {
        let parent = it.parent();
        let later_operand = (parent.is_logical() || parent.has("?:")) && parent.first() != Some(it);
        !(later_operand
            || it.is_body()
            || it.is_lambda()
            || matches!(it.kind(), "when_entry" | "try_expression" | "call_suffix")
                && parent.kind() != "call_expression")
    })
}

/// The cast, if the class file has it just there, and goes on to call a member. That call fails as the cast would.
fn written_cast(found: &Found, cast: &Cast, first: Node) -> Option<Edit> {
    let explicit = first.code() == cast.subject.code();
    let access = if explicit { first.parent() } else { first };
    let member = match access.kind() {
        "navigation_expression" if access.last()?.has(".") => access.call()?.name.text(),
        "indexing_expression" if access.first() == Some(first) => "get",
        _ if !explicit && (first.parent().kind() != "call_expression" || first.parent().arguments().is_empty()) => {
            first.text()
        }
        _ => return None,
    };
    let later: Vec<_> = found
        .method
        .outline
        .steps
        .iter()
        .filter(|it| it.index > found.step.index && it.line == found.step.line)
        .collect();
    let calls = |name: &str| names::plain(name) == member || is_accessor(names::plain(name), "get", member);
    let call = later.iter().rposition(|it| it.name.as_deref().is_some_and(calls))?;
    let subject = cast.subject.inline()?;
    let text = match cast.to {
        None if !explicit || member.starts_with("isNullOr") || member == "orEmpty" => return None,
        None => format!("{subject}!!"),
        Some(kind) => {
            let name = kind.code().split('<').next()?.rsplit('.').next()?;
            let names_it = |class: &str| class.trim_end_matches(';').rsplit(['/', '$']).next() == Some(name);
            let from = if explicit { 0 } else { call.checked_sub(1)? };
            let casts =
                later[from..call].iter().any(|it| it.opcode == CHECKCAST && it.gives.as_deref().is_some_and(names_it));
            casts.then_some(format!("({subject} as {})", kind.inline()?))?
        }
    };
    Some(if explicit { Edit::replace(first, text) } else { Edit::wrap(first, &format!("{text}."), "") })
}
