//! Who sits at a board.

use crate::app::kit::Seating;
use crate::app::kit::widgets::{Face, strength_name};
use crate::progress::{Animal, Rival};
use crate::rules::Side;
use crate::text::{Phrase, phrase};

#[derive(Clone, Copy)]
pub struct Players {
    pub seating: Seating,
    /// Nothing, if the other side is nobody on this device.
    pub rival: Option<Rival>,
}

/// The picture and name on a seat.
pub struct Player {
    pub sitter: Sitter,
    pub name: Phrase,
}

pub enum Sitter {
    /// The child whose turn it is with the device.
    You,
    /// One of two children at a game for two.
    Child(Animal),
    Picture(String),
}

impl Players {
    /// A child at a puzzle, who is always Blue, at the bottom.
    pub const ALONE: Self = Self {
        seating: Seating {
            bottom: Side::First,
            blue: Side::First,
        },
        rival: None,
    };

    /// The sides that the people at this device play.
    pub fn people(self) -> Vec<Side> {
        let near = self.seating.bottom;
        match self.rival {
            Some(Rival::Friend) => vec![near, near.other()],
            _ => vec![near],
        }
    }

    pub(super) fn player(self, side: Side) -> Player {
        let emblem = self.seating.emblem(side);
        let (sitter, name) = match (self.rival, side == self.seating.bottom) {
            (Some(Rival::Friend), _) | (None, false) => {
                let colour = self.seating.colour(side).name();
                (Sitter::Picture(emblem), phrase!("colour", colour = colour))
            }
            (_, true) => (Sitter::You, "you".into()),
            (Some(Rival::Computer(it)), false) => (
                Sitter::Picture(Face::Waiting.of_strength(it)),
                strength_name(it),
            ),
        };
        Player { sitter, name }
    }
}
