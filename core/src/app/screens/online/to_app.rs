//! How to take a link from a browser's tab into the installed app. An iPad opens every link in
//! Safari, which shares no storage with the app.

use std::convert::Infallible;

use crate::app::kit::widgets::LinkPanel;
use crate::app::kit::{Context, Controller, Layout, Route, Signal, Ui};
use crate::description::{MenuCard, PageBlock, Prompt};
use crate::shell::Command;
use crate::view::{CardTint, Control};

pub struct ToAppScreen {
    /// It has just been opened here, so copying it shares nothing new, and needs no gate.
    link: String,
    panel: LinkPanel,
}

impl ToAppScreen {
    pub fn new(link: String) -> Self {
        let panel = LinkPanel::default();
        Self { link, panel }
    }
}

/// The way to this screen.
pub fn control<A>(link: String, ui: &mut Ui<A>) -> Control {
    ui.link("to-app", "install", "to-app", Route::ToApp(link))
}

/// The same, if this is a browser's tab.
pub fn card<A>(link: String, ui: &mut Ui<A>) -> Option<MenuCard> {
    (ui.cx.is_in_browser_tab()).then(|| control(link, ui).card(CardTint::Surface))
}

impl Controller for ToAppScreen {
    type Action = Infallible;

    fn draw(&self, ui: &mut Ui<Infallible>) -> Layout {
        let (art, text) = match self.panel.is_copied() {
            true => ("tick", "to-app-copied"),
            false => self.panel.news().unwrap_or(("install", "to-app-prompt")),
        };
        let mut blocks = vec![PageBlock::Bubble {
            prompt: ui.prompt(art, text),
        }];
        let copy = Command::Copy {
            text: self.link.clone(),
        };
        let controls = vec![
            ui.device_control("copy", "copy", "waiting-copy", copy)
                .primary(),
        ];
        blocks.push(PageBlock::Controls { controls });
        for (art, step) in ["copy", "install-done", "paste"].into_iter().zip(1..) {
            let prompt = Prompt {
                art: art.into(),
                text: ui.words(format!("steps-to-app-{step}")),
                replay: None,
            };
            blocks.push(PageBlock::Bubble { prompt });
        }
        blocks.extend(self.panel.code(&self.link, ui));
        Layout::page("to-app", "to-app", blocks)
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) {
        self.panel.hear(&signal);
    }
}
