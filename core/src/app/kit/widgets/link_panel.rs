//! A link on a page, to share, copy or scan.

use std::cell::OnceCell;

use super::qr::qr_code;
use crate::app::kit::{Signal, Ui};
use crate::description::PageBlock;
use crate::shell::Command;

/// It shows one link for as long as it lasts.
#[derive(Default)]
pub struct LinkPanel {
    /// Slow to make.
    code: OnceCell<Option<PageBlock>>,
    /// Whether the link was copied, once that has been tried.
    copied: Option<bool>,
}

impl LinkPanel {
    /// `text` is what the share sheet is given, with the link in it.
    pub fn blocks<A>(&self, link: &str, text: String, ui: &mut Ui<A>) -> Vec<PageBlock> {
        let (share, copy) = (Command::Share { text }, Command::Copy { text: link.into() });
        let controls = vec![
            ui.device_control("share", "share", "waiting-share", share)
                .primary(),
            ui.device_control("copy", "copy", "waiting-copy", copy),
        ];
        [PageBlock::Controls { controls }]
            .into_iter()
            .chain(self.code(link, ui))
            .collect()
    }

    /// The link as a QR code, and as text to select.
    pub fn code<A>(&self, link: &str, ui: &Ui<A>) -> Option<PageBlock> {
        let make = || qr_code(link.into(), ui.words("waiting-code"));
        self.code.get_or_init(make).clone()
    }

    pub fn hear(&mut self, signal: &Signal) {
        if let Signal::Copied { ok } = *signal {
            self.copied = Some(ok);
        }
    }

    pub fn is_copied(&self) -> bool {
        self.copied == Some(true)
    }

    /// The picture and the sentence that say how copying went.
    pub fn news(&self) -> Option<(&'static str, &'static str)> {
        self.copied.map(|ok| match ok {
            true => ("tick", "waiting-copied"),
            false => ("notice", "waiting-not-copied"),
        })
    }

    pub fn forget_news(&mut self) {
        self.copied = None;
    }
}

/// Whether a link leads to the computer that it is opened on.
pub fn is_local(link: &str) -> bool {
    ["//127.0.0.1", "//localhost", "//[::1]"]
        .iter()
        .any(|host| link.contains(host))
}
