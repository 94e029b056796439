//! Finds the variables that a message names, so that no others need be put into words.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::catalogues::Bundle;

/// Shows `visit` each variable of a pattern, and of the messages that it refers to.
pub fn for_each_variable<'a>(
    bundle: &'a Bundle,
    pattern: &'a Pattern<&'a str>,
    visit: &mut impl FnMut(&'a str),
) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => visit(id.name),
            InlineExpression::MessageReference { id, .. } => {
                let other = bundle.get_message(id.name).and_then(|message| message.value());
                other.into_iter().for_each(|other| for_each_variable(bundle, other, visit));
            }
            _ => {}
        }
        variants.iter().for_each(|variant| for_each_variable(bundle, &variant.value, visit));
    }
}
