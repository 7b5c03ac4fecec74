//! What the game is told when it starts.

use jiff::Timestamp;
use jiff::civil::{Date, date};

use crate::online::{LinkKind, SiteLink};
use crate::progress::{OnlineGame, Save};
use crate::text::PseudoLocale;

#[derive(Debug, Clone)]
pub struct Launch {
    pub save: Save,
    pub trouble: Option<Trouble>,
    pub edition: Edition,
    pub today: Date,
    /// What the device's clock reads. A rehearsal has no clock.
    pub now: Option<Timestamp>,
    /// Seeds games and puzzles' chance, and is fixed in a rehearsal.
    pub seed: u64,
    /// Seeds tokens, and always comes from the system's secure source.
    pub secret: [u8; 32],
    pub pseudo_locale: PseudoLocale,
}

impl Launch {
    /// The seed that journeys are written for.
    pub const REHEARSAL_SEED: u64 = 7;
    /// The day that journeys are written for.
    pub const REHEARSAL_DAY: Date = date(2027, 3, 14);
}

/// What this copy of the game offers.
#[derive(Debug, Clone, Default)]
pub struct Edition {
    /// The relay's address. Without one, online play is hidden.
    pub relay: Option<String>,
    /// The address of a site that serves the game. Without one, there are no links to send.
    pub site: Option<String>,
    /// Offer online games and nothing else.
    pub online_only: bool,
}

impl Edition {
    /// A link to send, as [`SiteLink::write`] describes it.
    pub fn link(&self, kind: LinkKind, payload: &str) -> Option<String> {
        Some(SiteLink::write(self.site.as_ref()?, kind, payload))
    }

    /// Whether this copy has the relay or the site that a game goes through.
    pub(crate) fn can_play(&self, game: &OnlineGame) -> bool {
        match game.is_by_link() {
            true => self.site.is_some(),
            false => self.relay.is_some(),
        }
    }

    /// Whether `address` is the site's own, with no fragment.
    pub(in crate::app) fn is_site(&self, address: &str) -> bool {
        let page = address.split('?').next().unwrap_or_default();
        let is_same = |site: &String| site.trim_end_matches('/') == page.trim_end_matches('/');
        !address.contains('#') && self.site.as_ref().is_some_and(is_same)
    }
}

/// What went wrong in reading the save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// It was damaged, and the last good copy is used.
    Restored,
    /// Both copies were damaged, and have been set aside.
    SetAside,
    /// It is from a newer version, so nothing will be written.
    Newer,
    /// It can't be read, so nothing will be written.
    Unreadable,
}

impl Trouble {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Restored => "notice-restored",
            Self::SetAside => "notice-set-aside",
            Self::Newer => "notice-newer",
            Self::Unreadable => "notice-unreadable",
        }
    }
}
