//! Links for a grown-up to send: the choice of a stop or a puzzle, and the page of one link.

mod choice;

pub use choice::LinksScreen;

use std::convert::Infallible;

use crate::app::kit::widgets::LinkPanel;
use crate::app::kit::{
    Context, Controller, Destination, Layout, Navigation, Route, Signal, Ui, Voice,
};
use crate::description::PageBlock;
use crate::text::{Phrase, phrase};

pub struct LinkScreen {
    destination: Destination,
    link: String,
    panel: LinkPanel,
    /// The code stays up for a class to scan, but sending is behind the gate again.
    is_locked: bool,
}

impl LinkScreen {
    /// `None` if this copy of the game has no site to link to.
    pub fn to(destination: Destination, cx: &Context) -> Option<Self> {
        let (kind, payload) = destination.write();
        let link = cx.edition.link(kind, &payload)?;
        Some(Self {
            destination,
            link,
            panel: LinkPanel::default(),
            is_locked: false,
        })
    }

    fn title(&self) -> Phrase {
        match self.destination {
            Destination::Position(..) => "links-position".into(),
            Destination::Puzzle(_, slot) => phrase!("puzzle-number", number = slot + 1),
            Destination::Practice(_) => "practice".into(),
            Destination::Stop(stop) => stop.name().into(),
        }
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
        if self.is_locked {
            let again = Navigation::Open(Route::Link(self.destination));
            let gate = Route::Gate(vec![Navigation::Close, again]);
            let controls = vec![ui.link("unlock", "grown-ups", "corner-links", gate)];
            blocks.push(PageBlock::Controls { controls });
            blocks.extend(self.panel.code(&self.link, ui));
        } else {
            blocks.extend(self.panel.blocks(&self.link, self.link.clone(), ui));
        }
        Layout::page("link", self.title(), blocks)
    }

    fn hear(&mut self, signal: Signal, _cx: &mut Context) {
        self.panel.hear(&signal);
    }

    fn needs_grown_up(&self) -> bool {
        !self.is_locked
    }

    fn lock(&mut self) {
        self.is_locked = true;
        self.panel.forget_news();
    }
}
