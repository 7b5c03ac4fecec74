//! What is wrong with a position that no game could be played from.

use crate::app::kit::Seating;
use crate::app::table::{Mark, stuck_marks};
use crate::rules::{Position, Rank, Side, Square};
use crate::text::{Phrase, phrase};

#[derive(Clone, Copy)]
pub enum Flaw {
    /// A man stands where it would have been crowned.
    Uncrowned(Square),
    TooMany(Side),
    NoPieces(Side),
    /// The side to move can't.
    Stuck,
}

impl Flaw {
    pub fn of(position: Position) -> Option<Self> {
        let (size, sides) = (position.size(), [position.turn(), position.turn().other()]);
        let uncrowned = position.pieces().find(|&(square, piece)| {
            piece.rank == Rank::Man && size.far_row(piece.side) & size.bit(square) != 0
        });
        let whose_count = |is_wrong: &dyn Fn(u32) -> bool| {
            sides
                .into_iter()
                .find(|&side| is_wrong(position.count(side)))
        };
        (uncrowned.map(|(square, _)| Self::Uncrowned(square)))
            .or_else(|| whose_count(&|count| count > size.army()).map(Self::TooMany))
            .or_else(|| whose_count(&|count| count == 0).map(Self::NoPieces))
            .or_else(|| (!position.can_move()).then_some(Self::Stuck))
    }

    pub fn words(self, position: Position, seating: Seating) -> Phrase {
        let about = |id, side| phrase!(id, colour = seating.colour(side).name());
        match self {
            Self::Uncrowned(_) => "set-up-uncrowned".into(),
            Self::TooMany(side) => about("set-up-too-many", side)
                .then(phrase!("set-up-most", count = position.size().army())),
            Self::NoPieces(side) => about("set-up-no-pieces", side).then("set-up-prompt"),
            Self::Stuck => about("set-up-stuck", position.turn()),
        }
    }

    pub fn marks(self, position: Position) -> Vec<Mark> {
        match self {
            Self::Uncrowned(square) => vec![Mark::Stuck(square)],
            Self::Stuck => stuck_marks(position),
            Self::TooMany(_) | Self::NoPieces(_) => Vec::new(),
        }
    }
}
