//! Links for a grown-up to send: the choice of a stop or a puzzle, and the page of one link.

mod choice;

pub use choice::LinksScreen;

use std::convert::Infallible;

use crate::app::kit::widgets::qr_code;
use crate::app::kit::{Context, Controller, Destination, Layout, Signal, Ui, Voice};
use crate::description::PageBlock;
use crate::shell::Command;
use crate::text::{Phrase, phrase};

pub struct LinkScreen {
    title: Phrase,
    link: String,
    code: Option<PageBlock>,
    /// Whether the link was copied, once that has been tried.
    copied: Option<bool>,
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
            code: qr_code(link.clone(), cx.words("links-code")),
            link,
            copied: None,
        })
    }
}

impl Controller for LinkScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let prompt = match self.copied {
            None => ui.prompt_with(Voice::Silent, "share", "links-ready"),
            Some(true) => ui.prompt("tick", "waiting-copied"),
            Some(false) => ui.prompt("notice", "waiting-not-copied"),
        };
        let text = || self.link.clone();
        let share = Command::Share { text: text() };
        let controls = vec![
            (ui.device_control("share", "share", "waiting-share", share)).primary(),
            ui.device_control(
                "copy",
                "copy",
                "waiting-copy",
                Command::Copy { text: text() },
            ),
        ];
        let mut blocks = vec![
            PageBlock::Bubble { prompt },
            PageBlock::Controls { controls },
        ];
        blocks.extend(self.code.clone());
        Layout::page("link", self.title.clone(), blocks)
    }

    fn hear(&mut self, signal: Signal, _cx: &mut Context) {
        if let Signal::Copied { ok } = signal {
            self.copied = Some(ok);
        }
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}
