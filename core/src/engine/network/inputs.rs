//! What the network is told about a position, as the mover sees the board.
//!
//! Each piece turns on one input, chosen by its square, its side and how freely it can
//! step. Two more give the number of pieces, and the mover's lead and danger.

use crate::rules::{BoardSize, Position, Side, bits};

/// The inputs that are not for a piece: 25 totals, then five leads, threatened or not.
pub const TALLIES: usize = 35;
/// A step is blocked, open to a jump, or safe. That makes nine states for a man's
/// two steps, and three for a king's best.
pub const STATES: usize = 12;
/// The inputs for each square: our piece's states, then theirs.
pub const PER_SQUARE: usize = 2 * STATES;
/// The first of a king's states.
pub const KING: usize = 9;
/// No more inputs than this are on at once.
pub const MOST_ON: usize = 26;

/// How many inputs a board has.
pub const fn input_count(size: BoardSize) -> usize {
    TALLIES + PER_SQUARE * size.square_count() as usize
}

/// The pieces that can take some step, and those that can't then be jumped.
#[derive(Clone, Copy)]
struct Freedom {
    open: u64,
    safe: u64,
}

/// Lists the inputs that are on, in `room`.
#[inline(always)]
pub fn inputs(position: Position, room: &mut [u16; MOST_ON]) -> &[u16] {
    const SEATS: [[[u8; 64]; 2]; 2] = [seats(BoardSize::Mini), seats(BoardSize::Classic)];
    let seat = &SEATS[position.size as usize][position.turn as usize];
    let (pieces, kings) = (position.ours | position.theirs, position.kings);
    let total = pieces.count_ones() as usize;
    let lead = 2 * position.ours.count_ones() as i32 - total as i32;
    room[0] = total as u16;
    room[1] = (25 + 2 * (lead.clamp(-2, 2) + 2)) as u16 + u16::from(position.is_threatened());

    let first = freedom(position.with_turn(Side::First));
    let second = freedom(position.with_turn(Side::Second));
    // Second faces the other way, so its diagonals are counted from the last.
    let facing = |way: usize| first[way].or(second[3 - way]);
    let (right, left) = (facing(0), facing(1));
    let any = right.or(left).or(facing(2)).or(facing(3));
    let (low, high) = (right.or(any.among(kings)), left.among(!kings));
    for (input, index) in room[2..].iter_mut().zip(bits::indices(pieces)) {
        let has = |set: u64| (set >> index & 1) as usize;
        let digit = |freedom: Freedom| has(freedom.open) + has(freedom.safe);
        let state = digit(low) + 3 * digit(high) + KING * has(kings);
        let square = usize::from(seat[usize::from(index) % 64]);
        *input = (TALLIES + PER_SQUARE * square + STATES * has(position.theirs) + state) as u16;
    }
    &room[..2 + total]
}

/// The mover's freedom along each diagonal.
#[inline(always)]
fn freedom(position: Position) -> [Freedom; 4] {
    let empty = position.empty();
    let (ours, theirs) = (
        position.travellers(),
        position.with_turn(position.turn.other()).travellers(),
    );
    let faced = |way: usize| theirs[way].0.ahead(theirs[way].1);
    let raked = |way: usize| faced(way) & theirs[way].0.behind(empty);
    let along = |way: usize| {
        let (diagonal, pieces) = ours[way];
        // A piece that is met head on has just emptied the square to land on.
        let danger = faced(3 - way) | raked(way ^ 1) | raked(way ^ 2);
        let open = pieces & diagonal.behind(empty);
        let safe = open & !diagonal.behind(danger);
        Freedom { open, safe }
    };
    [along(0), along(1), along(2), along(3)]
}

impl Freedom {
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self {
            open: self.open | other.open,
            safe: self.safe | other.safe,
        }
    }

    #[inline(always)]
    fn among(self, set: u64) -> Self {
        Self {
            open: self.open & set,
            safe: self.safe & set,
        }
    }
}

/// For each side, every bit's square counted from 0 at that side's own back row.
const fn seats(size: BoardSize) -> [[u8; 64]; 2] {
    let mut seats = [[0; 64]; 2];
    let mut index = 0;
    while index < bits::SPAN {
        if size.area() >> index & 1 != 0 {
            let number = size.square_of_bit(index as u8).number();
            seats[Side::First as usize][index] = number - 1;
            seats[Side::Second as usize][index] = size.square_count() - number;
        }
        index += 1;
    }
    seats
}
