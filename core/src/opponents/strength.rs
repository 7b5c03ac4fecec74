//! The ladder: every character at its full strength, and in its gentler moods.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Mood, Opponent, cast, champion, rungs};
use crate::rules::{Game, Move};

/// One step of the ladder: a character, in a mood or at its best. They are ordered from the weakest.
///
/// ```
/// use crownhop_core::opponents::{Mood, Opponent, Strength};
///
/// let sleepy: Strength = "sleepy-fox".parse()?;
/// assert_eq!((sleepy.opponent(), sleepy.mood()), (Opponent::Fox, Some(Mood::Sleepy)));
/// assert!(Strength::from(Opponent::Turtle) < sleepy && sleepy < Opponent::Fox.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Strength {
    place: u8,
}

/// The text is the name of no strength.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown player {0:?}")]
pub struct UnknownStrength(String);

impl Strength {
    /// Every strength, the weakest first. A character's moods come just before the character.
    pub const LADDER: [Self; rungs::RUNGS.len()] = {
        let mut ladder = [Self { place: 0 }; rungs::RUNGS.len()];
        let mut place = 0;
        while place < ladder.len() {
            ladder[place].place = place as u8;
            place += 1;
        }
        ladder
    };

    /// The name used in saves and the lab's protocol, such as `sleepy-fox` or `fox`.
    pub const fn name(self) -> &'static str {
        self.rung().name
    }

    /// Who is playing.
    pub const fn opponent(self) -> Opponent {
        self.rung().opponent
    }

    /// Its mood, or `None` if it plays its best.
    pub fn mood(self) -> Option<Mood> {
        self.rung().lapse.map(|lapse| lapse.mood)
    }

    /// Its step on the ladder, from 1.
    pub const fn step(self) -> u8 {
        self.place + 1
    }

    /// The next step up, unless this is the top.
    pub fn above(self) -> Option<Self> {
        Self::LADDER.into_iter().find(|&other| other > self)
    }

    /// The next step down, unless this is the bottom.
    pub fn below(self) -> Option<Self> {
        Self::LADDER.into_iter().rfind(|&other| other < self)
    }

    /// The move that it makes, or `None` if the game is over.
    ///
    /// A game and a seed always give the same move, unless `stop` returns true
    /// and so cuts the thinking short. One seed may serve a whole game.
    pub fn choose(self, game: &Game, seed: u64, stop: &dyn Fn() -> bool) -> Option<Move> {
        let turn = game.moves().len() as u64;
        let mut dice = Pcg32::seed_from_u64(seed ^ turn.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let size = game.position().size();
        let character = cast::character(self.opponent(), size);
        match self.rung().lapse {
            Some(lapse) => lapse.soften(character, size).choose(game, &mut dice, stop),
            None if self.opponent() == Opponent::Champion => {
                champion::choose(game, &mut dice, stop)
            }
            None => character.choose(game, &mut dice, stop),
        }
    }

    const fn rung(self) -> &'static rungs::Rung {
        &rungs::RUNGS[self.place as usize]
    }
}

impl From<Opponent> for Strength {
    /// The character at its best, which is the game for its star.
    fn from(opponent: Opponent) -> Self {
        let best = Self::LADDER
            .into_iter()
            .rfind(|it| it.opponent() == opponent);
        best.expect("every character is on the ladder")
    }
}

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(name: &str) -> Result<Self, UnknownStrength> {
        let found = Self::LADDER.into_iter().find(|it| it.name() == name);
        found.ok_or_else(|| UnknownStrength(name.to_owned()))
    }
}

impl TryFrom<String> for Strength {
    type Error = UnknownStrength;

    fn try_from(name: String) -> Result<Self, UnknownStrength> {
        name.parse()
    }
}

impl From<Strength> for &str {
    fn from(strength: Strength) -> Self {
        strength.name()
    }
}

impl fmt::Debug for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
