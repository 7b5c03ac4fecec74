//! All that outlives the app: profiles with their stars, settings and games.
//! `docs/reference/formats.md` describes the file.
//!
//! Every struct here refuses unknown fields, so that a damaged key is noticed
//! and not read as an empty default. What grows with the years is behind an
//! `Arc`, since a tap copies the save whenever the last one is still being written.

mod album;
mod animal;
mod change;
mod deed;
mod deletion;
mod departure;
mod family;
mod format;
mod game_id;
mod games;
mod house;
mod keeping;
mod ladder;
mod learning;
mod mascot;
mod missed;
mod online_game;
mod play_time;
mod practice;
mod profile;
mod puzzle_log;
mod record;
mod rival;
mod seats;
mod settings;
mod story;
mod tally;
mod transfer;
mod upgrade;
mod wardrobe;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::course::Stop;
use crate::online::Token;
pub(crate) use album::{Album, Keepsake};
pub(crate) use animal::Animal;
pub use change::Change;
pub(crate) use deed::Deed;
pub(crate) use deletion::{DeletedProfile, WayBack};
pub(crate) use departure::Departure;
pub use format::{SaveError, Stored};
pub(crate) use game_id::GameId;
pub(crate) use games::{GameResult, Games, Hold, KeptGame, SavedGame, WaitingGame, Winnings};
pub(crate) use house::{House, LONG_RUN};
pub(crate) use ladder::Ladder;
pub(crate) use learning::{Learning, StopResult, match_slot};
pub(crate) use mascot::{Likeness, Mascot};
pub(crate) use online_game::{Gap, OnlineGame, Receipt, SeatStatus};
pub(crate) use play_time::DailyLimit;
pub(crate) use practice::{Practice, PracticeInPlay, PuzzleSource};
pub(crate) use profile::{Profile, Star};
pub(crate) use puzzle_log::{DailyResult, PuzzleInPlay, PuzzleLog};
pub(crate) use record::GameCounts;
pub(crate) use rival::{Against, GameKind, GameSlot, Rival};
pub(crate) use seats::Seats;
pub(crate) use settings::{Colour, HeadStart, SecondTry, Settings, Speed, Warning};
pub(crate) use transfer::{Arrival, Import, ImportError, LeftOut};
pub(crate) use wardrobe::{Garment, Place, Wardrobe};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    /// Says which changes of a journal follow this text. It is 0 in memory, and in an export.
    #[serde(default, skip_serializing_if = "is_zero")]
    revision: u64,
    /// Never empty, and no two are the same animal.
    profiles: Vec<Arc<Profile>>,
    /// An index into `profiles`.
    current: usize,
    bookmark: Option<Bookmark>,
    #[serde(default)]
    pub(crate) leaving: Vec<Departure>,
    #[serde(default, skip_serializing_if = "House::is_untouched")]
    pub(crate) house: House,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<DeletedProfile>,
    #[serde(default)]
    pub(crate) games: Games,
}

fn is_zero(revision: &u64) -> bool {
    *revision == 0
}

/// The screen to come back to after the app has been closed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Bookmark {
    Game(GameId),
    /// A game that was opened from the trail.
    Match(GameId),
    Puzzle(PuzzleInPlay),
    #[serde(rename = "lesson")]
    Stop(Stop),
    /// With its place in the row of five.
    Practice(usize, PracticeInPlay),
    /// An online game or an invite to one, by its invite token.
    Online(Token),
    /// The payload of a game's link, until someone has taken its seat.
    Link(String),
}

impl Bookmark {
    /// The game on this device that it leads to.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::Game(id) | Self::Match(id) => Some(id),
            _ => None,
        }
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            revision: 0,
            profiles: vec![Arc::default()],
            current: 0,
            bookmark: None,
            leaving: Vec::new(),
            house: House::default(),
            deleted: Vec::new(),
            games: Games::default(),
        }
    }
}

impl Save {
    /// Whoever is playing.
    pub(crate) fn profile(&self) -> &Profile {
        &self.profiles[self.current]
    }

    pub(crate) fn profile_mut(&mut self) -> &mut Profile {
        Arc::make_mut(&mut self.profiles[self.current])
    }

    pub(crate) fn bookmark(&self) -> Option<&Bookmark> {
        self.bookmark.as_ref()
    }

    /// A game with nothing to come back to is kept on its board only while it is bookmarked.
    pub(crate) fn set_bookmark(&mut self, bookmark: Option<Bookmark>) {
        (self.games).clear_idle_boards(bookmark.as_ref().and_then(Bookmark::game));
        self.bookmark = bookmark;
    }

    /// Makes the next start open at home.
    pub fn forget_bookmark(&mut self) {
        self.set_bookmark(None);
    }

    /// Whether no game, stop or puzzle is open, so that a long write would keep nobody waiting.
    /// The balloon and a stop's last move have no bookmark, and are known by what they have
    /// recorded since the `earlier` save.
    pub fn is_at_rest(&self, earlier: &Self) -> bool {
        let (now, before) = (self.profile(), earlier.profile());
        self.bookmark.is_none() && (now.id != before.id || now.learning == before.learning)
    }
}
