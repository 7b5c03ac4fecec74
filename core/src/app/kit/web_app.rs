//! What the web app reports about its browser and its download.

use serde::Deserialize;

use crate::text::{self, Language, Phrase, phrase};

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WebAppStatus {
    user_agent: String,
    has_touch: bool,
    /// It runs from the home screen, and not in a tab.
    pub(super) installed: bool,
    pub(super) offline: Offline,
    /// The tags of the languages whose recordings are all on this device.
    voices: Vec<String>,
    /// A search can't go on until one of the engine's files has arrived.
    pub(super) search_waits: bool,
}

/// Whether the game would start with no network.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Offline {
    Downloading,
    Ready,
    Incomplete,
    /// There isn't room for it all, besides the room that saves need.
    Full,
    /// This browser lets the site store nothing, not even a save.
    Blocked,
    /// This browser won't keep it, at this address or in this window.
    Unavailable,
}

/// Browsers that install a web app in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    /// Any browser on an iPhone or an iPad. They all have Safari's engine, and its rules.
    AppleTouch,
    AppleDesktop,
    /// Any browser on Android or on a Fire tablet.
    Android,
    /// Chrome or Edge, on a computer or a Chromebook.
    Chromium,
}

impl WebAppStatus {
    /// Whether the game works with no network, and then whether each of these languages' voices do.
    pub(in crate::app) fn offline_news(&self, voices: &[Language]) -> Phrase {
        let is_here = |language: &Language| self.voices.iter().any(|it| it == language.tag());
        let game = match self.offline {
            Offline::Ready if voices.iter().all(is_here) => "offline-ready",
            Offline::Ready | Offline::Downloading => "offline-downloading",
            Offline::Incomplete => "offline-incomplete",
            Offline::Full => "offline-full",
            Offline::Blocked => return "offline-blocked".into(),
            Offline::Unavailable => return "offline-unavailable".into(),
        };
        let news = |language: &Language| {
            let name = text::words(*language, &"language-name".into());
            match is_here(language) {
                true => phrase!("offline-voices-ready", language = name),
                false => phrase!("offline-voices-lacking", language = name),
            }
        };
        voices.iter().map(news).fold(game.into(), Phrase::then)
    }

    /// Whose way of installing to show. Nothing, if that is done or can't be.
    pub(super) fn installs_by(&self) -> Option<Browser> {
        let names = |name| self.user_agent.contains(name);
        if self.installed || matches!(self.offline, Offline::Unavailable | Offline::Blocked) {
            None
        } else if names("iPhone") || names("iPad") || (names("Macintosh") && self.has_touch) {
            // An iPad says that it is a Mac.
            Some(Browser::AppleTouch)
        } else if names("Android") || names("Silk/") {
            Some(Browser::Android)
        } else if names("Chrome/") {
            Some(Browser::Chromium)
        } else if names("Macintosh") && names("Safari/") {
            Some(Browser::AppleDesktop)
        } else {
            None
        }
    }
}

impl Browser {
    /// Whether it erases a tab's storage after seven days unused, and gives the installed app
    /// a store of its own.
    pub fn is_apple(self) -> bool {
        matches!(self, Self::AppleTouch | Self::AppleDesktop)
    }
}
