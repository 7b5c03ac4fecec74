//! Every sentence in the game, from the Fluent catalogues in `assets/text`.

mod accent;
mod clip;
mod language;
mod phrase;
mod pseudo_locale;
#[cfg(test)]
mod script;
#[cfg(test)]
mod syntax;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use clip::Clip;
pub(crate) use language::{DeviceLanguages, Language};
use phrase::Argument;
pub(crate) use phrase::{Phrase, phrase};
pub use pseudo_locale::PseudoLocale;

type Bundle = FluentBundle<FluentResource>;

/// A catalogue is parsed when it is first wanted.
static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language.index()].get_or_init(|| parse(language))
}

fn parse(language: Language) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Andika has no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(language.catalogue().into());
    let resource = resource.unwrap_or_else(|(rest, errors)| {
        complain(format_args!("the catalogue is malformed: {errors:?}"));
        rest
    });
    if let Err(errors) = bundle.add_resource(resource) {
        complain(format_args!("the catalogue repeats itself: {errors:?}"));
    }
    bundle
}

/// What a browser says while it can't reach the game, and so has no screen to draw.
pub fn unreachable() -> String {
    unreachable_in(&[])
}

/// The same, in the first of a browser's languages that the game has.
pub fn unreachable_in(tags: &[String]) -> String {
    words(DeviceLanguages::of(tags).best(), &"unreachable".into())
}

/// Whether there is a message with this id. Every language has the same ones, so any that is at hand
/// will do.
pub(crate) fn has(id: &str) -> bool {
    let parsed = BUNDLES.iter().find_map(OnceLock::get);
    (parsed.unwrap_or_else(|| bundle(Language::english()))).has_message(id)
}

/// Puts a phrase into words.
pub(crate) fn words(language: Language, phrase: &Phrase) -> String {
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(&phrase.id).and_then(|it| it.value()) else {
        complain(format_args!("the catalogue lacks `{}`", phrase.id));
        return phrase.id.to_string();
    };
    let mut arguments = FluentArgs::new();
    for (name, argument) in &phrase.arguments {
        match argument {
            Argument::Number(number) => arguments.set(*name, *number),
            Argument::Verbatim(word) => arguments.set(*name, word.as_ref()),
            Argument::Phrase(inner) => arguments.set(*name, words(language, inner)),
        }
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    if !errors.is_empty() {
        complain(format_args!("can't word `{}`: {errors:?}", phrase.id));
    }
    // A long message is wrapped in the catalogue, and a shell wraps it anew.
    text.replace('\n', " ")
}

/// A fault in the catalogue fails any test that meets it, but never stops a child's game.
fn complain(fault: std::fmt::Arguments) {
    log::error!("{fault}");
    debug_assert!(false, "{fault}");
}
