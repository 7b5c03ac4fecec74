//! The places that a grown-up can send a link to, and how a link names each.

use jiff::civil::Date;

use crate::course::Stop;
use crate::online::LinkKind;
use crate::puzzles::bank::PER_DAY;
use crate::puzzles::practice::Pick;
use crate::rules::{BoardSize, Position, Side};

/// What ends a position's link, and so shows that none of it has been cut off.
const BOARDS: [(&str, BoardSize, Side); 4] = [
    ("mini", BoardSize::Mini, Side::First),
    ("classic", BoardSize::Classic, Side::First),
    ("white-mini", BoardSize::Mini, Side::Second),
    ("white-classic", BoardSize::Classic, Side::Second),
];

#[derive(Clone, Copy)]
pub enum Destination {
    /// With the side that is Blue.
    Position(Position, Side),
    /// A daily puzzle, by its place in the day.
    Puzzle(Date, usize),
    Practice(Pick),
    Stop(Stop),
}

impl Destination {
    /// The kind of its link, and the payload.
    pub fn write(self) -> (LinkKind, String) {
        match self {
            Self::Position(position, blue) => {
                let boards = BOARDS.into_iter();
                let same =
                    boards.filter(|&(_, size, side)| (size, side) == (position.size(), blue));
                let board = String::from_iter(same.map(|(name, ..)| name));
                (LinkKind::Position, format!("{position}.{board}"))
            }
            Self::Puzzle(date, slot) => (LinkKind::Puzzle, format!("{date}.{}", slot + 1)),
            // The level always has two digits, so a link that is cut short names no other puzzle.
            Self::Practice(Pick { level, turn }) => {
                (LinkKind::Practice, format!("{turn}.{:02}", level.number()))
            }
            Self::Stop(stop) => (LinkKind::Stop, stop.name().into()),
        }
    }

    pub fn position(payload: &str) -> Option<Self> {
        let (fen, board) = payload.rsplit_once('.')?;
        let (_, size, blue) = BOARDS.into_iter().find(|&(name, ..)| name == board)?;
        Some(Self::Position(Position::from_fen(size, fen).ok()?, blue))
    }

    pub fn puzzle(payload: &str) -> Option<Self> {
        let (date, number) = payload.split_once('.')?;
        let slot = number.parse::<usize>().ok()?.checked_sub(1)?;
        (slot < PER_DAY).then_some(Self::Puzzle(date.parse().ok()?, slot))
    }

    pub fn practice(payload: &str) -> Option<Self> {
        let (turn, level) = payload.split_once('.').filter(|(_, it)| it.len() == 2)?;
        let (turn, level) = (
            turn.parse().ok()?,
            level.parse::<u8>().ok()?.try_into().ok()?,
        );
        Some(Self::Practice(Pick { level, turn }))
    }

    pub fn stop(payload: &str) -> Option<Self> {
        Stop::named(payload).map(Self::Stop)
    }
}
