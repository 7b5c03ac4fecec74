//! Reads a catalogue's messages and their arguments, for the tests.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::Language;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub type Messages = BTreeMap<&'static str, Pattern<&'static str>>;
/// Each argument, with the values that have words of their own.
pub type Arguments = BTreeMap<&'static str, BTreeSet<&'static str>>;

pub fn messages(language: Language) -> Messages {
    let parsed = fluent_syntax::parser::parse(language.catalogue());
    let entries = parsed.unwrap().body.into_iter();
    let message = |entry| match entry {
        Entry::Message(it) => Some((it.id.name, it.value.unwrap())),
        _ => None,
    };
    entries.filter_map(message).collect()
}

/// With those of the messages that it refers to.
pub fn arguments(id: &str, all: &Messages) -> Arguments {
    let mut found = Arguments::new();
    gather(&all[id], all, &mut found);
    found
}

fn gather(pattern: &Pattern<&'static str>, all: &Messages, found: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                let keys = variants.iter().map(|it| match it.key {
                    VariantKey::Identifier { name } => name,
                    VariantKey::NumberLiteral { value } => value,
                });
                let values = keys.filter(|key| !PLURALS.contains(key));
                found.entry(id.name).or_default().extend(values);
            }
            InlineExpression::MessageReference { id, .. } => gather(&all[id.name], all, found),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the catalogues have no use for {other:?}"),
        }
        (variants.iter()).for_each(|it| gather(&it.value, all, found));
    }
}
