//! The practice puzzles, read from a file that `crownhop-lab practice` wrote.
//!
//! The file has the same number of puzzles for each level, the easiest level first. A record is
//! a position as in the [daily bank](super::bank), and then a byte: the theme in the low four
//! bits, the moves allowed in the next three, and a top bit that is set for Classic.
//!
//! In the web app only a search can read the file, so a screen asks for a [`Pick`] as a job.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, Theme, bank};
use crate::data::data_file;
use crate::rules::{BoardSize, Position};

/// The bytes of one puzzle.
pub const RECORD: usize = bank::RECORD + 1;

static RECORDS: LazyLock<&[[u8; RECORD]]> =
    LazyLock::new(|| data_file!("practice.puzzles").as_chunks().0);

/// A puzzle of the bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Graded {
    /// Black is to move.
    pub puzzle: Puzzle,
    /// What there is to spot.
    pub theme: Theme,
    /// How hard that is.
    pub level: Level,
}

/// Names one puzzle. A level's puzzles are taken in turn, and come round again only when all
/// have been had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// The level.
    pub level: Level,
    /// How many of its puzzles came before.
    pub turn: u64,
}

impl Pick {
    /// Looks the puzzle up.
    pub fn find(self) -> Graded {
        let place = (self.turn % per_level() as u64) as usize;
        graded(self.level.index() * per_level() + place)
    }
}

/// How many puzzles each level has.
pub fn per_level() -> usize {
    RECORDS.len() / Level::COUNT
}

/// Every puzzle, the easiest level first.
pub fn all() -> impl Iterator<Item = Graded> {
    (0..RECORDS.len()).map(graded)
}

/// The record of a puzzle in which Black is to move.
pub fn pack(puzzle: Puzzle, theme: Theme) -> [u8; RECORD] {
    let size = puzzle.position.size() as u8;
    let mut record = [size << 7 | (puzzle.moves as u8) << 4 | theme as u8; RECORD];
    record[..bank::RECORD].copy_from_slice(&bank::pack(puzzle.position));
    record
}

/// What [`pack`] was given, if the bytes could be such a record.
pub fn unpack(record: &[u8; RECORD]) -> Option<(Puzzle, Theme)> {
    let [position @ .., label] = record;
    let theme = *Theme::ALL.get(usize::from(label & 15))?;
    let moves = u32::from(label >> 4 & 7);
    let size = BoardSize::ALL[usize::from(label >> 7)];
    let position = bank::unpack(size, position);
    let is_sound = Position::from_fen(size, &position.to_string()) == Ok(position);
    let goal = theme.goal();
    let puzzle = Puzzle {
        position,
        goal,
        moves,
    };
    (is_sound && position.can_move() && moves > 0).then_some((puzzle, theme))
}

fn graded(index: usize) -> Graded {
    let (puzzle, theme) = unpack(&RECORDS[index]).expect("a test reads every record");
    Graded {
        puzzle,
        theme,
        level: Level::nearest((index / per_level()) as i32 + 1),
    }
}
