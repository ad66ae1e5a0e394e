//! Replaced return values. The mutant still computes the value that it drops.

use super::{Edit, Found, Node, Role, effects};
use crate::source::change::opcodes::CHECKCAST;

/// What PIT returns for a type: its descriptor, its names in both languages, and the value in Java and in Kotlin.
const VALUES: &[(&str, &[&str], &str, &str)] = &[
    ("I", &["int", "Int"], "0", "0"),
    ("J", &["long", "Long"], "0L", "0L"),
    ("S", &["short", "Short"], "(short) 0", "0.toShort()"),
    ("B", &["byte", "Byte"], "(byte) 0", "0.toByte()"),
    ("C", &["char", "Char"], "'\\0'", "'\\u0000'"),
    ("F", &["float", "Float"], "0f", "0f"),
    ("D", &["double", "Double"], "0.0", "0.0"),
    ("Ljava/lang/Integer;", &["Integer", "Int"], "0", "0"),
    ("Ljava/lang/Long;", &["Long"], "0L", "0L"),
    ("Ljava/lang/Short;", &["Short"], "(short) 0", "0.toShort()"),
    ("Ljava/lang/Character;", &["Character", "Char"], "'\\0'", "'\\u0000'"),
    ("Ljava/lang/Float;", &["Float"], "0f", "0f"),
    ("Ljava/lang/Double;", &["Double"], "0.0", "0.0"),
    ("Ljava/lang/String;", &["String"], "\"\"", "\"\""),
    ("Ljava/util/Optional;", &["Optional"], "java.util.Optional.empty()", "java.util.Optional.empty()"),
    ("Ljava/util/stream/Stream;", &["Stream"], "java.util.stream.Stream.empty()", "java.util.stream.Stream.empty()"),
    ("Ljava/util/List;", &["List"], "java.util.Collections.emptyList()", "emptyList()"),
    ("Ljava/util/Collection;", &["Collection"], "java.util.Collections.emptyList()", "emptyList()"),
    ("Ljava/lang/Iterable;", &["Iterable"], "java.util.Collections.emptyList()", "emptyList()"),
    ("Ljava/util/Set;", &["Set"], "java.util.Collections.emptySet()", "emptySet()"),
    ("Ljava/util/Map;", &["Map"], "java.util.Collections.emptyMap()", "emptyMap()"),
];

pub(super) fn replace(found: &Found, mutator: &str) -> Option<Edit> {
    let declared = declared_type(found.home);
    let value = match mutator {
        _ if found.mark.role != Role::Return => return None,
        "BooleanTrueReturnVals" => "true".into(),
        "BooleanFalseReturnVals" => "false".into(),
        "NullReturnVals" => "null".into(),
        "PrimitiveReturns" | "EmptyObjectReturnVals" => empty(found, declared)?,
        _ => return None,
    };
    // These take their type from the code around them.
    let untyped = value == "null" || value.contains("empty");
    if found.method.is_kotlin() {
        in_kotlin(found, declared, &value, untyped)
    } else {
        in_java(found, declared, &value, untyped)
    }
}

pub(super) fn declared_type(function: Node) -> Option<Node> {
    let is_type =
        |it: &Node| it.kind().ends_with("_type") && it.role() != Some("receiver") && it.kind() != "receiver_type";
    match function.kind() {
        "method_declaration" => function.field("type").filter(|_| function.field("dimensions").is_none()),
        "function_declaration" | "anonymous_function" => {
            function.parts().skip_while(|it| it.kind() != "function_value_parameters").find(is_type)
        }
        "getter" => function.parts().find(is_type).or_else(|| {
            let around = function.parent();
            let before =
                around.parts().take_while(|it| *it != function).filter(|it| it.kind() == "property_declaration");
            let property = if around.kind() == "property_declaration" { around } else { before.last()? };
            property.child("variable_declaration")?.parts().find(is_type)
        }),
        _ => None,
    }
}

fn empty(found: &Found, declared: Option<Node>) -> Option<String> {
    let (_, returned) = found.method.facts.id.descriptor.rsplit_once(')')?;
    let &(_, names, java, kotlin) = VALUES.iter().find(|it| it.0 == returned)?;
    let name = declared.and_then(|it| it.code().split(['<', '?']).next()?.rsplit(['.', ' ']).next());
    let value = match name {
        _ if !found.method.is_kotlin() => name.is_none_or(|name| names.contains(&name)).then_some(java)?,
        Some("UInt" | "ULong" | "UShort" | "UByte") => "0u",
        Some(name) if name.strip_prefix("Mutable").is_some_and(|name| names.contains(&name)) => java,
        // Any other is a type parameter or a value class.
        Some(name) => names.contains(&name).then_some(kotlin)?,
        None => {
            let value_class = |name: &str| name.contains('-');
            let near = found.method.near(found.step.line).iter().filter_map(|it| it.name.as_deref());
            (!near.chain([&*found.method.facts.id.name]).any(value_class)).then_some(kotlin)?
        }
    };
    Some(imported(found, value).into())
}

/// Without its package, if the file imports its class.
fn imported<'v>(found: &Found, value: &'v str) -> &'v str {
    let Some((class, _)) = value.rsplit_once('.').filter(|_| value.starts_with("java.")) else { return value };
    let is_import = |it: &Node| matches!(it.kind(), "import_declaration" | "import_header");
    let top = found.method.file.syntax.nodes().take(1).flat_map(Node::parts);
    let mut imports = top.flat_map(|it| [it].into_iter().chain(it.parts().take_while(is_import))).filter(is_import);
    let known = imports.any(|it| it.code().trim_end_matches(';').strip_prefix("import ") == Some(class));
    class.rfind('.').filter(|_| known).map_or(value, |dot| &value[dot + 1..])
}

fn in_java(found: &Found, declared: Option<Node>, value: &str, untyped: bool) -> Option<Edit> {
    let (node, around) = (found.mark.node, found.mark.node.parent());
    let value = if untyped && found.home.is_lambda() && !has_target_type(found.home) {
        typed(found, value)?
    } else {
        value.to_owned()
    };
    let effects = effects::of(found, node);
    let unboxes = effects::unboxes(found, node);
    if node.inline().is_none() {
        return absorbed(node, &value, [("true", "true | "), ("false", "false & "), ("0", "0 * ")]);
    }
    if effects.is_empty() && !unboxes {
        return Some(Edit::replace(node, value));
    }
    let are_statements = effects.iter().all(|&it| effects::is_statement(it)) && !unboxes;
    let is_condition = node.kind() == "binary_expression" && !node.has("||");
    match &*value {
        "true" if !are_statements && (is_condition || node.has("||")) => return Some(Edit::wrap(node, "", " || true")),
        "false" if !are_statements && is_condition => return Some(Edit::wrap(node, "", " && false")),
        _ => {}
    }
    let statements = match are_statements {
        true => effects::statements(found, &effects)?.join(" "),
        false => effects::ignoring(found, declared.map_or(primitive(found).or(Some("Object")), Node::inline)?, node)?,
    };
    let text = format!("{statements} return {value};");
    Some(match around.kind() {
        "lambda_expression" => Edit::replace(node, format!("{{ {text} }}")),
        _ if around.parent().is_block() => Edit::replace(around, text),
        _ => Edit::replace(around, format!("{{ {text} }}")),
    })
}

fn primitive(found: &Found) -> Option<&'static str> {
    let (_, returned) = found.method.facts.id.descriptor.rsplit_once(')')?;
    let number = VALUES.iter().find(|it| it.0 == returned && returned.len() == 1).map(|it| it.1[0]);
    number.or((returned == "Z").then_some("boolean"))
}

/// Whether the code around a Java lambda says what it returns. Otherwise its own result may decide a type parameter.
fn has_target_type(lambda: Node) -> bool {
    let passed = lambda.parent().kind() == "argument_list";
    let user = if passed { lambda.parent().parent() } else { lambda }.parent();
    match user.kind() {
        "variable_declarator" => user.parent().field("type").is_some_and(|it| it.text() != "var"),
        "return_statement" => !user.ancestors().take_while(|it| it.kind() != "class_body").any(Node::is_lambda),
        kind => matches!(kind, "expression_statement" | "assignment_expression"),
    }
}

/// Null of the type that a lambda returns. A raw type would spoil the inference, and only these are known to be none.
fn typed(found: &Found, value: &str) -> Option<String> {
    let (_, returned) = found.method.facts.id.descriptor.rsplit_once(")L")?;
    let name = returned.trim_end_matches(';').rsplit(['/', '$']).next()?;
    let mut mentions =
        found.method.file.syntax.nodes().filter(|it| it.kind() == "type_identifier" && it.text() == name).peekable();
    let plain = mentions.peek().is_some()
        && mentions.all(|it| !matches!(it.parent().kind(), "generic_type" | "scoped_type_identifier"));
    (value == "null" && plain && name != "Object").then(|| format!("({name}) null"))
}

/// For an expression of several lines, an operator on the first one that evaluates it and gives `value` whatever it is.
fn absorbed(node: Node, value: &str, operators: [(&str, &str); 3]) -> Option<Edit> {
    let (_, operator) = operators.into_iter().find(|(result, _)| *result == value.trim_end_matches('L'))?;
    (node.binds_tightly() || node.kind() == "if_expression").then(|| Edit::wrap(node, operator, ""))
}

fn in_kotlin(found: &Found, declared: Option<Node>, value: &str, untyped: bool) -> Option<Edit> {
    let node = found.mark.node;
    let dropping = |call: &str| {
        if node.binds_tightly() { Edit::wrap(node, "", call) } else { Edit::wrap(node, "(", &format!("){call}")) }
    };
    let nullable = declared.map_or(found.method.outline.nullable, |it| it.kind() == "nullable_type");
    let boxed = found.method.facts.id.descriptor.ends_with(';') && value != "\"\"";
    // Only a declaration keeps the type that callers rely on.
    match declared {
        _ if value == "null" && !nullable => return None,
        None if value == "null" => return Some(dropping(".takeIf { false }")),
        None if untyped => return None,
        None if nullable || (boxed && !found.home.is_lambda()) => return None,
        _ if node.kind() == "assignment" || node.is_loop() => return None,
        _ => {}
    }
    let ends_here = *node.lines().end() == found.step.line && node.binds_tightly();
    if node.inline().is_none() && !ends_here {
        let operators = [("true", "true or "), ("false", "false and "), ("0", "0 * ")];
        return absorbed(node, value, operators).filter(|_| !nullable);
    }
    if effects::of(found, node).is_empty() && node.inline().is_some() {
        return Some(Edit::replace(node, value));
    }
    let call = format!(".let {{ {value} }}");
    Some(match declared.filter(|&it| needs_expected_type(found, it)) {
        Some(kind) => Edit::wrap(node, &format!("run<{}> {{ ", kind.inline()?), &format!(" }}{call}")),
        None => dropping(&call),
    })
}

/// Whether a type parameter of the returned call may come from the function's own type, as in `= ArrayList(size)`.
fn needs_expected_type(found: &Found, declared: Node) -> bool {
    let node = found.mark.node.bare();
    let Some(call) = node
        .call()
        .filter(|it| it.arguments.is_some_and(|it| !it.has("type_arguments") && !it.has("annotated_lambda")))
    else {
        return false;
    };
    let steps = found.method.outline.steps.iter().rev().skip_while(|it| it.index >= found.step.index);
    let last = steps.into_iter().find(|it| it.opcode != CHECKCAST && !it.unboxes());
    let generic = last.is_some_and(|it| it.copied || it.gives.as_deref() == Some("Ljava/lang/Object;"));
    generic
        || (declared.code().contains('<')
            && (call.receiver.is_none()
                || node.arguments().is_empty() && call.receiver.is_some_and(Node::is_capitalized)))
}
