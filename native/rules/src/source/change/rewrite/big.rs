//! The operations of `BigDecimal` and `BigInteger`.

use super::{Edit, Found, Role, effects};

/// The mutator's `description` ends with the operation that it puts in, unless it only removes one.
pub(super) fn replace(found: &Found, description: &str) -> Option<Edit> {
    let node = found.mark.node;
    let other = description.rsplit_once(" with ").map(|(_, other)| other);
    match found.mark.role {
        Role::Lambda => Some(Edit::replace(node.last().filter(|_| node.has("::"))?, other?)),
        Role::Convention => {
            let (token, _) = super::super::marks::operator(node)?;
            let operators = [("add", "+"), ("subtract", "-"), ("multiply", "*")];
            let Some(other) = other else { return node.binary().is_none().then(|| Edit::replace(token, "")) };
            let (_, operator) = operators.into_iter().find(|(name, _)| *name == other)?;
            if token.text().ends_with('=') {
                return Some(Edit::replace(token, format!("{operator}=")));
            }
            let edit = Edit::replace(token, operator);
            let loosens = token.text() == "*" && node.parent().binary().is_some_and(|it| it.operator.text() != "=");
            node.binary().map(|_| if loosens { Edit::wrap(node, "(", ")").and(edit) } else { edit })
        }
        _ => {
            let (call, arguments) = (node.call()?, node.arguments());
            let kept = match other {
                None => 0,
                // A scale and a rounding mode go with the division. Without types, they look like a `MathContext`.
                Some(_) if arguments.len() == 2 && call.name.text() == "divide" => {
                    arguments[1].text().contains("RoundingMode.").then_some(1)?
                }
                Some(_) if arguments.len() == 3 => 1,
                Some(_) => arguments.len(),
            };
            if arguments[kept..].iter().any(|&it| !effects::of(found, it).is_empty()) {
                return None;
            }
            let Some(other) = other else {
                return Some(Edit::new(call.receiver?.span().end..node.span().end, ""));
            };
            let renamed = Edit::replace(call.name, other);
            Some(match arguments.get(kept) {
                Some(_) => renamed.and(Edit::new(arguments[0].span().end..arguments.last()?.span().end, "")),
                None => renamed,
            })
        }
    }
}
