//! The privacy policy and the licences.

use std::convert::Infallible;

use crate::app::kit::{Controller, Layout, SmallPrint, Ui};
use crate::description::PageBlock;
use crate::text::phrase;

/// `docs/privacy.md` has the same words, and a test keeps it so.
const POLICY: [&str; 9] = [
    "privacy-short",
    "privacy-device",
    "privacy-voice",
    "privacy-link",
    "privacy-online",
    "privacy-relay",
    "privacy-browser",
    "privacy-files",
    "privacy-deleting",
];

/// The publisher's name and address for questions, which a build for a store must be given.
const CONTACT: Option<&str> = option_env!("CROWNHOP_CONTACT");

const LICENCES: &str = include_str!("../../../../../assets/licences.txt");

pub struct SmallPrintScreen(pub SmallPrint);

impl Controller for SmallPrintScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let picture = ui.picture(self.0.name(), self.0.title());
        let mut blocks = vec![PageBlock::Illustration { picture }];
        match self.0 {
            SmallPrint::Privacy => {
                blocks.extend(POLICY.into_iter().flat_map(|it| ui.section(it)));
                if let Some(contact) = CONTACT.map(str::trim).filter(|it| !it.is_empty()) {
                    let text = ui.words("privacy-contact");
                    blocks.push(PageBlock::Heading {
                        text,
                        speaker: None,
                    });
                    let text = ui.words(phrase!("verbatim", text = contact));
                    blocks.push(PageBlock::Paragraph { text });
                }
            }
            SmallPrint::Licences => {
                let paragraphs = LICENCES.lines().filter(|line| !line.is_empty());
                let texts = paragraphs.map(|text| ui.words(phrase!("verbatim", text = text)));
                blocks.extend(texts.map(|text| PageBlock::Paragraph { text }));
            }
        }
        Layout::page(self.0.name(), self.0.title(), blocks)
    }
}
