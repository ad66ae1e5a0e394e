//! A mutant that drops a value still computes it. These are the parts of an expression that an edit must therefore keep.

use super::{Found, Node};
use crate::source::change::marks::{CONVERSIONS, is_accessor};

/// The largest parts of `node` that may change something or throw, in order. A concatenation's `toString` is taken not to.
pub(super) fn of<'a>(found: &Found, node: Node<'a>) -> Vec<Node<'a>> {
    let inert = |it| if found.method.is_kotlin() { inert_in_kotlin(found, it) } else { inert_in_java(it) };
    let mut effects = Vec::new();
    let mut open = vec![node];
    while let Some(node) = open.pop() {
        // What runs only at times cannot be taken out of its condition.
        let conditional =
            node.is_logical() || matches!(node.kind(), "ternary_expression" | "elvis_expression" | "if_expression");
        match inert(node) {
            Some(parts) if !conditional => open.extend(parts.into_iter().rev()),
            Some(parts) if parts.iter().skip(1).all(|&it| is_inert(it, &inert)) => open.extend(parts.first()),
            _ => effects.push(node),
        }
    }
    effects
}

fn is_inert<'a>(node: Node<'a>, inert: &impl Fn(Node<'a>) -> Option<Vec<Node<'a>>>) -> bool {
    let mut open = vec![node];
    while let Some(node) = open.pop() {
        let Some(parts) = inert(node) else { return false };
        open.extend(parts);
    }
    true
}

fn may_divide_by_zero(node: Node) -> bool {
    let is_other_number = |it: Node| it.is_number() && it.text().starts_with(|first| first != '0');
    node.binary().is_some_and(|it| matches!(it.operator.text(), "/" | "%") && !is_other_number(it.right))
}

/// What it evaluates, if it does nothing else that could be noticed.
fn inert_in_java(node: Node) -> Option<Vec<Node>> {
    let is_static = |it: Node| it.last_name().is_some_and(Node::is_capitalized) && it.kind() != "method_invocation";
    Some(match node.kind() {
        _ if node.is_literal() => Vec::new(),
        "identifier" | "this" | "super" | "lambda_expression" => Vec::new(),
        "method_reference" => node.first().filter(|it| it.kind() == "method_invocation").into_iter().collect(),
        "field_access" => {
            let owner = node.field("object")?;
            (matches!(owner.kind(), "this" | "super") || is_static(owner) || is_static(node)).then(Vec::new)?
        }
        "cast_expression" => {
            let primitive = matches!(node.field("type")?.kind(), "integral_type" | "floating_point_type");
            vec![node.field("value").filter(|it| primitive || it.is_null())?]
        }
        "instanceof_expression" if node.field("name").or(node.field("pattern")).is_none() => vec![node.first()?],
        "binary_expression" if may_divide_by_zero(node) => return None,
        "parenthesized_expression" | "unary_expression" | "binary_expression" | "ternary_expression" => {
            node.parts().collect()
        }
        _ => return None,
    })
}

/// The class file tells a property from its getter, and an operator from its overload.
fn inert_in_kotlin<'a>(found: &Found, node: Node<'a>) -> Option<Vec<Node<'a>>> {
    let kotlin_calls = |wanted: &dyn Fn(&str) -> bool| {
        let near = found.method.near(node.line()).iter().filter_map(|it| it.name.as_deref());
        near.map(crate::names::plain).any(wanted)
    };
    // A delegate and an inline getter leave no call of the property's name.
    let is_field = |name: Node| {
        let copies = found.method.outline.steps.iter().any(|it| it.copied && it.line == name.line());
        name.is_capitalized()
            || (!copies && !kotlin_calls(&|it| is_accessor(it, "get", name.text()) || it == "getValue"))
    };
    let overloads =
        ["plus", "minus", "times", "div", "rem", "compareTo", "not", "unaryMinus", "add", "subtract", "multiply"];
    Some(match node.kind() {
        "string_literal" => node.parts().filter(|it| it.kind().starts_with("interpolated_")).collect(),
        _ if node.is_literal() || node.is_lambda() => Vec::new(),
        "this_expression" | "super_expression" | "callable_reference" => Vec::new(),
        "simple_identifier" | "interpolated_identifier" => (is_field(node) || is_plain(node)).then(Vec::new)?,
        "navigation_expression" => {
            let call = node.call().filter(|it| is_field(it.name) && !matches!(it.name.text(), "length" | "size"))?;
            call.receiver.into_iter().collect()
        }
        "call_expression" => {
            let call = node
                .call()
                .filter(|_| node.arguments().is_empty() && !node.last().is_some_and(|it| it.has("annotated_lambda")))?;
            let name = call.name.text();
            match call.receiver {
                Some(number)
                    if CONVERSIONS.contains(&name)
                        && (!kotlin_calls(&|it| it == name) || found.method.file.may_be_constant(number)) =>
                {
                    vec![number]
                }
                None if makes_empty(name) => Vec::new(),
                _ => return None,
            }
        }
        "check_expression" if node.has("is") => vec![node.first()?],
        "check_expression" if !kotlin_calls(&|it| it.starts_with("contains")) => {
            let range = node.last()?.bare().binary()?;
            vec![node.first()?, range.left, range.right]
        }
        "parenthesized_expression" | "spread_expression" | "if_expression" => node.parts().collect(),
        "control_structure_body" if !node.has("{") => node.parts().collect(),
        _ if kotlin_calls(&|it| overloads.contains(&it)) || node.assigned().is_some() || may_divide_by_zero(node) => {
            return None;
        }
        "prefix_expression" => vec![node.last()?],
        "infix_expression" if super::super::marks::operator(node).is_none() => return None,
        _ => node.binary().map(|it| vec![it.left, it.right])?,
    })
}

/// Whether the name is that of a parameter, or of a property of a final class around it that has no getter of its own.
fn is_plain(name: Node) -> bool {
    let named = |it: &Node| it.child("simple_identifier").is_some_and(|it| it.text() == name.text());
    let declares = |around: Node, list: &str| {
        around.child(list).is_some_and(|list| {
            list.parts()
                .any(|it| named(&it) && (list.kind() != "primary_constructor" || it.has("binding_pattern_kind")))
        })
    };
    // A lambda or an extension may bring another receiver.
    let class =
        name.ancestors().find(|it| it.is_lambda() || it.has("receiver_type") || it.kind() == "class_declaration");
    let is_open = |class: Node| {
        class.child("modifiers").is_some_and(|it| it.has("inheritance_modifier") || it.text().contains("sealed"))
    };
    name.ancestors().any(|it| declares(it, "function_value_parameters"))
        || class.is_some_and(|it| declares(it, "primary_constructor") && !is_open(it))
}

/// Whether it makes an empty collection. By itself such a call would not even compile, since nothing gives its type.
fn makes_empty(function: &str) -> bool {
    let kinds = ["List", "Set", "Map", "Array", "Sequence"];
    let kind = function.strip_prefix("empty").or(function.strip_suffix("Of")).map(str::to_lowercase);
    kind.is_some_and(|kind| kinds.iter().any(|it| kind.ends_with(&it.to_lowercase())))
        || ["ArrayList", "HashSet", "HashMap", "LinkedHashSet", "LinkedHashMap"].contains(&function)
}

/// Whether Java takes it as a statement.
pub(super) fn is_statement(node: Node) -> bool {
    matches!(
        node.kind(),
        "method_invocation" | "object_creation_expression" | "assignment_expression" | "update_expression"
    )
}

/// A Java statement that evaluates `node` as a `kind`, and drops it.
pub(super) fn ignoring(found: &Found, kind: &str, node: Node) -> Option<String> {
    let member =
        found.home.ancestors().take_while(|it| it.kind() != "program").find(|it| it.kind().ends_with("_declaration"));
    let around = member.filter(|_| found.home.is_lambda()).unwrap_or(found.home);
    let name =
        ["ignored", "unused"].into_iter().find(|name| !around.all().any(|it| it.is_name() && it.text() == *name))?;
    // A lambda needs its own type.
    let untyped = kind == "Object"
        && node.kind() == "ternary_expression"
        && node.parts().any(|it| it.is_lambda() || it.has("::"));
    Some(format!("{kind} {name} = {};", node.inline()?)).filter(|_| !untyped)
}

/// Java statements for these effects.
pub(super) fn statements(found: &Found, effects: &[Node]) -> Option<Vec<String>> {
    let each =
        |&it: &Node| if is_statement(it) { Some(format!("{};", it.inline()?)) } else { ignoring(found, "Object", it) };
    (effects.iter().filter(|&&it| !is_statement(it)).count() < 2).then(|| effects.iter().map(each).collect())?
}

/// Whether Java's statement unboxes a value without saying so, which fails for null.
pub(super) fn unboxes(found: &Found, statement: Node) -> bool {
    let written = |name: &str| statement.all().any(|it| it.is_name() && it.text() == name);
    found.method.near(found.step.line).iter().any(|it| it.unboxes() && !it.name.as_deref().is_some_and(written))
}
