//! The things that a character speaks of, and when each is true.

use crate::feats::Turn;
use crate::opponents::Mood;
use crate::rules::{Game, Piece, Rank, Side};

/// An occasion for a line. The catalogue has `fox-your-jump-1` and so on for each character.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Hello,
    /// In place of `Hello`, so that the mood is heard as well as seen.
    Mood(Mood),
    /// In place of `Hello`, while a draw would win the star.
    DrawWillDo,

    /// The child took exactly one piece.
    YourJump,
    /// The child took two or more.
    YourChain,
    YourKing,
    /// The child gave a piece away and took more.
    YourTrap,
    /// The child stepped safely, where another step would have walked into a shot.
    Dodge,
    /// The child had a piece in danger, and now has none, nor any that can be won.
    Escape,

    MyJump,
    MyChain,
    MyKing,
    MyTrap,
    /// The character has fewer pieces, and no exchange is under way.
    Behind,
    /// Says nothing of the board.
    Chat,

    Undo,
    LongThink,

    /// The character has won.
    Won,
    /// The character has won, and a gentler game is on offer.
    Offer,
    /// The child has a new star, for a win or a draw.
    Star,
    Beaten,
    Draw,
    /// In place of `Draw`, when both sides have as many men and as many kings.
    LevelDraw,

    /// The child has done what a board of the trail asked. Only a host has lines from here on.
    Solved,
    /// It has pieces, and none of them can move.
    Stuck,
    StopDone,
}

impl Cue {
    /// All that is true of the child's move, the game's last, with the most striking first.
    pub fn of_childs_move(game: &Game) -> Vec<Self> {
        Turn::last(game).map_or_else(Vec::new, |turn| {
            those_that_hold([
                (Self::YourTrap, turn.ends_a_shot()),
                (Self::YourChain, turn.play().captures() > 1),
                (Self::YourKing, turn.play().crowns()),
                (Self::YourJump, turn.play().captures() == 1),
                (Self::Escape, turn.rescues() && turn.keeps_its_lead()),
                (Self::Dodge, turn.dodges_a_trap()),
            ])
        })
    }

    /// The same for the character's own move.
    pub fn of_own_move(game: &Game) -> Vec<Self> {
        Turn::last(game).map_or_else(Vec::new, |turn| {
            let (position, own) = (game.position(), turn.mover());
            let has_fewer = position.count(own) < position.count(own.other());
            those_that_hold([
                (Self::MyTrap, turn.ends_a_shot()),
                (Self::MyChain, turn.play().captures() > 1),
                (Self::MyKing, turn.play().crowns()),
                (Self::MyJump, turn.play().captures() == 1),
                (Self::Behind, has_fewer && position.jumpers() == 0),
                (Self::Chat, !turn.play().is_jump()),
            ])
        })
    }

    /// What can be said of a drawn game.
    pub fn of_draw(game: &Game) -> Self {
        let count = |piece| {
            (game.position().pieces())
                .filter(|&(_, it)| it == piece)
                .count()
        };
        let is_level = [Rank::Man, Rank::King].into_iter().all(|rank| {
            let [first, second] = [Side::First, Side::Second].map(|side| Piece { side, rank });
            count(first) == count(second)
        });
        if is_level {
            Self::LevelDraw
        } else {
            Self::Draw
        }
    }

    /// How many turns early it may come. The small things wait, so that the big ones have room.
    pub fn eagerness(self) -> usize {
        match self {
            Self::Chat => 0,
            Self::YourJump | Self::MyJump | Self::Escape | Self::Dodge | Self::Behind => 2,
            _ => 5,
        }
    }

    /// Its name in the catalogue, and how many lines each character has for it.
    pub fn lines(self) -> (&'static str, u32) {
        match self {
            Self::Hello => ("hello", 2),
            Self::Mood(mood) => (mood.name(), 1),
            Self::DrawWillDo => ("draw-will-do", 1),
            Self::YourJump => ("your-jump", 3),
            Self::YourChain => ("your-chain", 2),
            Self::YourKing => ("your-king", 2),
            Self::YourTrap => ("your-trap", 2),
            Self::Dodge => ("dodge", 2),
            Self::Escape => ("escape", 2),
            Self::MyJump => ("my-jump", 3),
            Self::MyChain => ("my-chain", 2),
            Self::MyKing => ("my-king", 2),
            Self::MyTrap => ("my-trap", 2),
            Self::Behind => ("behind", 2),
            Self::Chat => ("chat", 6),
            Self::Undo => ("undo", 2),
            Self::LongThink => ("long-think", 2),
            Self::Won => ("won", 3),
            Self::Offer => ("offer", 2),
            Self::Star => ("star", 2),
            Self::Beaten => ("beaten", 2),
            // The second line for a draw says that the sides are even.
            Self::Draw => ("draw", 1),
            Self::LevelDraw => ("draw", 2),
            Self::Solved => ("solved", 3),
            Self::Stuck => ("stuck", 1),
            Self::StopDone => ("stop", 3),
        }
    }
}

fn those_that_hold(cues: [(Cue, bool); 6]) -> Vec<Cue> {
    let holding = cues.into_iter().filter(|&(_, holds)| holds);
    holding.map(|(cue, _)| cue).collect()
}
