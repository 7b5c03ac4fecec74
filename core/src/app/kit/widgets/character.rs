//! A character's names, faces and stars.

use super::size_name;
use crate::app::kit::Ui;
use crate::description::MenuCard;
use crate::opponents::{Opponent, Strength};
use crate::progress::{Profile, Star};
use crate::rules::BoardSize;
use crate::text::{Phrase, phrase};
use crate::view::{Control, Picture};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Waiting,
    Thinking,
    Pleased,
    Surprised,
}

impl Face {
    /// On a card, a character smiles once its star has been won.
    pub fn on_card(profile: &Profile, opponent: Opponent) -> Self {
        match profile.stars(opponent).next() {
            Some(_) => Self::Pleased,
            None => Self::Waiting,
        }
    }

    /// The name of the art.
    pub fn of(self, opponent: Opponent) -> String {
        let face = match self {
            Self::Waiting => "waiting",
            Self::Thinking => "thinking",
            Self::Pleased => "pleased",
            Self::Surprised => "surprised",
        };
        format!("{}-{face}", opponent.name())
    }

    /// Like `of`, except that a mood has one picture, which never hides the mood.
    pub fn of_strength(self, strength: Strength) -> String {
        match strength.mood() {
            Some(mood) => format!("{}-{}", strength.opponent().name(), mood.name()),
            None => self.of(strength.opponent()),
        }
    }
}

/// "Fox".
pub fn character_name(opponent: Opponent) -> Phrase {
    phrase!("character-name", who = opponent.name())
}

/// "Clever Fox".
pub fn character_title(opponent: Opponent) -> Phrase {
    phrase!("character-title", who = opponent.name())
}

/// "Sleepy Fox", or "Fox" at its best.
pub fn strength_name(strength: Strength) -> Phrase {
    let who = strength.opponent().name();
    match strength.mood() {
        Some(mood) => phrase!("character-in-mood", who = who, mood = mood.name()),
        None => character_name(strength.opponent()),
    }
}

/// The second line of a character's card: how hard it is, or that a draw will do.
pub fn character_level(opponent: Opponent, size: BoardSize) -> Phrase {
    match (Star { opponent, size }).is_won_by_a_draw() {
        true => "star-for-a-draw".into(),
        false => phrase!("character-level", who = opponent.name()),
    }
}

/// A button that offers a game with a character.
pub fn play_with<A>(ui: &mut Ui<A>, id: &str, with: impl Into<Strength>, action: A) -> Control {
    let strength = with.into();
    let spoken = phrase!("play-with", who = strength_name(strength));
    // A mood's label is one word, which leaves the room to its picture.
    let label = match strength.mood() {
        Some(mood) => phrase!("mood", who = strength.opponent().name(), mood = mood.name()),
        None => spoken.clone(),
    };
    ui.show_pips(id, strength.step());
    Control {
        spoken: format!("{}, {}", ui.words(spoken), ui.words(pips_spoken(strength))),
        ..ui.control(id, Face::Waiting.of_strength(strength), label, action)
    }
}

/// A star's art, and its message.
pub fn star_art(profile: &Profile, star: Star) -> String {
    let rim = if profile.has_gold_rim(star) {
        "-gold"
    } else {
        ""
    };
    format!("star-{}{rim}", size_name(star.size))
}

/// Adds a pip for each step of the ladder up to this one.
pub fn with_pips<A>(ui: &Ui<A>, mut card: MenuCard, strength: Strength) -> MenuCard {
    card.pips = strength.step();
    card.control.spoken += &format!(", {}", ui.words(pips_spoken(strength)));
    card
}

fn pips_spoken(strength: Strength) -> Phrase {
    let (count, all) = (usize::from(strength.step()), Strength::LADDER.len());
    phrase!("strength", count = count, all = all)
}

/// Adds a character's star for each board, won or empty.
pub fn with_stars<A>(ui: &Ui<A>, mut card: MenuCard, opponent: Opponent) -> MenuCard {
    let profile = ui.cx.profile();
    for size in BoardSize::ALL {
        let star = star_art(profile, Star { opponent, size });
        card = card.badge(match profile.has_beaten(opponent.into(), size) {
            true => ui.picture(&star, star.clone()),
            false => Picture::unspoken("star-empty"),
        });
    }
    card
}
