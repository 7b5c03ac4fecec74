//! Endgame tables: who wins each position with few pieces, and roughly how soon.
//!
//! The tables are read where they lie in the library, without being unpacked.
//!
//! They ignore the no-progress rules. Three kings can need 48 turns to take one of two kings,
//! which is longer than the short rule allows.

#[cfg(feature = "workshop")]
pub(super) mod compress;
mod grammar;
mod slice;
#[cfg(feature = "workshop")]
pub(super) mod solve;

use std::cmp::Ordering;
use std::iter::successors;
use std::sync::LazyLock;

use crate::data::data_file;
use crate::rules::{BoardSize, Position, Side, bits};
use grammar::Grammar;
pub(super) use slice::Material;
use slice::Slice;

/// A stage is this many turns. Knowing only the stage keeps the tables small, and a
/// search this deep still finds the quickest way into the next one.
pub(super) const STAGE: u8 = 12;

static MINI: LazyLock<Tables> =
    LazyLock::new(|| Tables::read(BoardSize::Mini, data_file!("mini.tables")));
static CLASSIC: LazyLock<Tables> =
    LazyLock::new(|| Tables::read(BoardSize::Classic, data_file!("classic.tables")));

/// The result of best play for the side to move, if the no-progress rule never applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fate {
    /// Greater for a win, and less for a loss.
    pub result: Ordering,
    /// The whole stages until a capture or a crowning, where the tables record them.
    pub stage: u8,
}

impl Fate {
    fn from_symbol(symbol: u8) -> Self {
        let result = match symbol {
            0 => Ordering::Equal,
            _ if symbol % 2 == 1 => Ordering::Greater,
            _ => Ordering::Less,
        };
        let stage = symbol.saturating_sub(1) / 2;
        Self { result, stage }
    }
}

/// The tables of one board: every slice's symbols end to end, compressed as one text.
pub(super) struct Tables {
    /// By [`Material::id`], each slice and the place of its first symbol.
    slices: Vec<Option<(Slice, u32)>>,
    symbols: Grammar,
}

/// The most pieces that a board's tables cover.
#[inline(always)]
const fn reach(size: BoardSize) -> u8 {
    match size {
        BoardSize::Mini => 6,
        BoardSize::Classic => 5,
    }
}

/// Whether a position has few enough pieces for the tables.
#[inline(always)]
pub(super) fn covers(position: Position) -> bool {
    (position.ours | position.theirs).count_ones() <= reach(position.size).into()
}

/// The fate of a covered position in which the mover has a step and no jump.
pub(super) fn fate(position: Position) -> Fate {
    look_up(position).unwrap_or_else(|| Fate {
        result: result(position),
        stage: 0,
    })
}

/// The result of a covered position for the side to move.
pub(super) fn result(position: Position) -> Ordering {
    resolve(position, None, Ordering::Less, Ordering::Greater)
}

/// The positions that led here, latest first.
struct Trail<'a>(Position, Option<&'a Trail<'a>>);

/// Searches on from a position that the tables leave out, as far as ones that they hold.
fn resolve(
    position: Position,
    trail: Option<&Trail>,
    mut floor: Ordering,
    ceiling: Ordering,
) -> Ordering {
    if !position.can_move() {
        return Ordering::Less;
    }
    if let Some(fate) = look_up(position) {
        return fate.result;
    }
    if successors(trail, |trail| trail.1).any(|trail| trail.0 == position) {
        return Ordering::Equal;
    }
    let trail = Trail(position, trail);
    position.each_move(|legal| {
        if floor < ceiling {
            let reply = resolve(
                position.after(legal),
                Some(&trail),
                ceiling.reverse(),
                floor.reverse(),
            );
            floor = floor.max(reply.reverse());
        }
    });
    floor
}

fn look_up(position: Position) -> Option<Fate> {
    let tables = match position.size {
        BoardSize::Mini => &MINI,
        BoardSize::Classic => &CLASSIC,
    };
    is_stored(position).then(|| tables.look_up(position))?
}

/// Positions in mid-fight are the least regular, and a short search settles them.
fn is_stored(position: Position) -> bool {
    position.jumpers() == 0 && (is_staged(position) || !position.is_threatened())
}

/// Stages are kept where wins take long manoeuvres: with few pieces, or with kings alone.
fn is_staged(position: Position) -> bool {
    let pieces = position.ours | position.theirs;
    pieces.count_ones() <= 4 || (pieces.count_ones() == 5 && pieces == position.kings)
}

/// With only kings the board has four ways up. This is the one that the tables hold.
fn upright(position: Position) -> Position {
    if position.kings != position.ours | position.theirs {
        return position;
    }
    let mirrored = |set: u64| {
        let squares = bits::indices(set).map(bits::coordinates);
        squares.fold(0, |set, (row, column)| set | 1 << bits::index(column, row))
    };
    let mirror = Position {
        ours: mirrored(position.ours),
        theirs: mirrored(position.theirs),
        kings: mirrored(position.kings),
        ..position
    };
    let both_ways = |position: Position| {
        [Side::First, Side::Second].map(|turn| Position { turn, ..position }.as_first())
    };
    let [[a, b], [c, d]] = [position, mirror].map(both_ways);
    let lower = |one: Position, other| std::cmp::min_by_key(one, other, |it| (it.theirs, it.ours));
    lower(lower(a, b), lower(c, d))
}

impl Tables {
    /// The file is the most pieces covered, a byte for each slice's layout, and the symbols.
    fn read(size: BoardSize, bytes: &'static [u8]) -> Self {
        let materials = Material::up_to(bytes[0]);
        let (layouts, symbols) = bytes[1..].split_at(materials.len());
        let mut slices = vec![None; Material::IDS];
        let mut start = 0;
        for (material, &layout) in materials.into_iter().zip(layouts) {
            let slice = Slice::new(size, material, layout);
            slices[material.id()] = Some((slice, start));
            start += slice.len();
        }
        Self {
            slices,
            symbols: Grammar::read(symbols),
        }
    }

    fn look_up(&self, position: Position) -> Option<Fate> {
        let groups = slice::groups(upright(position));
        let (slice, start) = self.slices[Material::of_groups(groups).id()].as_ref()?;
        Some(Fate::from_symbol(
            self.symbols.at(start + slice.index(groups)),
        ))
    }
}
