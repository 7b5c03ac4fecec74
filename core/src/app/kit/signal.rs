//! What a screen hears, besides taps on its controls.

use super::{Finding, Point, Ticket};
use crate::shell::TouchPhase;

/// A cancelled ticket never arrives.
#[derive(Debug)]
pub enum Signal {
    Board(BoardInput),
    /// A tap on a control that was made with [`super::Ui::onward`].
    Onward,
    Timer(Ticket),
    Answer(Ticket, Finding),
    /// Nothing, if the request failed.
    Reply(Ticket, Option<HttpResponse>),
    File(Result<Vec<u8>, NoFile>),
    /// What was on the clipboard, for a screen that has asked for more than an invite.
    Pasted(String),
    Copied {
        ok: bool,
    },
    /// The clip of a character's line starts after this long, and lasts for `ms`.
    Talking {
        after_ms: u32,
        ms: u32,
    },
    /// That clip has been stopped, if it hadn't ended.
    Hushed,
}

impl Signal {
    /// Whether a finger has come down on the board, or a square has been chosen.
    pub fn is_reach_for_the_board(&self) -> bool {
        use BoardInput::{Square, Touch};
        matches!(
            self,
            Self::Board(Square(_) | Touch(_, TouchPhase::Press, _))
        )
    }
}

#[derive(Debug, Clone, Copy)]
pub enum NoFile {
    /// It could not be read or written.
    Failed,
    TooLarge,
}

#[derive(Debug)]
pub struct HttpResponse {
    pub status: u32,
    pub body: String,
}

#[derive(Debug, Clone, Copy)]
pub enum BoardInput {
    Touch(u32, TouchPhase, Point),
    Square(u32),
}

impl BoardInput {
    /// What is left of an input while a question covers the board: letting go.
    pub fn covered(self) -> Option<Self> {
        match self {
            Self::Touch(id, TouchPhase::Release | TouchPhase::Cancel, point) => {
                Some(Self::Touch(id, TouchPhase::Cancel, point))
            }
            _ => None,
        }
    }
}
