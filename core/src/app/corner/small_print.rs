//! The privacy policy and the licences.

use std::convert::Infallible;

use crate::app::context::Context;
use crate::app::place::Place;
use crate::app::ui::{Layout, Ui};
use crate::text::{Phrase, phrase};
use crate::view::PageBlock;

/// `docs/privacy.md` has the same words, and a test keeps it so.
const POLICY: [&str; 8] = [
    "privacy-short",
    "privacy-device",
    "privacy-voice",
    "privacy-online",
    "privacy-relay",
    "privacy-browser",
    "privacy-files",
    "privacy-deleting",
];

const LICENCES: &str = include_str!("../../../../assets/licences.txt");

#[derive(Clone, Copy)]
pub(in crate::app) enum SmallPrint {
    Privacy,
    Licences,
}

impl SmallPrint {
    pub const ALL: [Self; 2] = [Self::Privacy, Self::Licences];

    /// Its id and its art.
    pub fn name(self) -> &'static str {
        match self {
            Self::Privacy => "privacy",
            Self::Licences => "licences",
        }
    }

    pub fn title(self) -> Phrase {
        format!("corner-{}", self.name()).into()
    }
}

impl Place for SmallPrint {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let picture = ui.picture(self.name(), self.title());
        let mut blocks = vec![PageBlock::Illustration { picture }];
        match self {
            Self::Privacy => blocks.extend(POLICY.into_iter().flat_map(|it| ui.section(it))),
            Self::Licences => {
                let paragraphs = LICENCES.lines().filter(|line| !line.is_empty());
                let texts = paragraphs.map(|text| ui.words(phrase!("verbatim", text = text)));
                blocks.extend(texts.map(|text| PageBlock::Paragraph { text }));
            }
        }
        Layout::page(self.name(), self.title(), blocks)
    }

    fn act(&mut self, action: Infallible, _cx: &mut Context) {
        match action {}
    }
}
