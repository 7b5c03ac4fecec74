//! Links for a grown-up to send: the choice of a stop or a puzzle, and the page of one link.

mod choice;

pub use choice::LinksScreen;

use std::convert::Infallible;

use crate::app::kit::widgets::LinkPanel;
use crate::app::kit::{Context, Controller, Destination, Layout, Signal, Ui, Voice};
use crate::description::PageBlock;
use crate::text::{Phrase, phrase};

pub struct LinkScreen {
    title: Phrase,
    link: String,
    panel: LinkPanel,
}

impl LinkScreen {
    /// `None` if this copy of the game has no site to link to.
    pub fn to(destination: Destination, cx: &Context) -> Option<Self> {
        let (kind, payload) = destination.write();
        let link = cx.edition.link(kind, &payload)?;
        Some(Self {
            title: match destination {
                Destination::Position(..) => "links-position".into(),
                Destination::Puzzle(_, slot) => phrase!("puzzle-number", number = slot + 1),
                Destination::Stop(stop) => stop.name().into(),
            },
            link,
            panel: LinkPanel::default(),
        })
    }
}

impl Controller for LinkScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let prompt = match self.panel.news() {
            None => ui.prompt_with(Voice::Silent, "share", "links-ready"),
            Some((art, text)) => ui.prompt(art, text),
        };
        let mut blocks = vec![PageBlock::Bubble { prompt }];
        blocks.extend(self.panel.blocks(&self.link, self.link.clone(), ui));
        Layout::page("link", self.title.clone(), blocks)
    }

    fn hear(&mut self, signal: Signal, _cx: &mut Context) {
        self.panel.hear(&signal);
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}
