//! Where the pieces stand, and whose turn it is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BoardSize, Move, Piece, Rank, Side, Square};

/// The pieces on a board and the side to move. It is displayed as FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) ours: u64,
    pub(crate) theirs: u64,
    /// The kings of both sides.
    pub(crate) kings: u64,
    pub(crate) turn: Side,
    pub(crate) size: BoardSize,
}

impl Position {
    /// The position before the first move.
    pub const fn start(size: BoardSize) -> Self {
        Self {
            ours: size.home(Side::First),
            theirs: size.home(Side::Second),
            kings: 0,
            turn: Side::First,
            size,
        }
    }

    /// The board.
    pub const fn size(self) -> BoardSize {
        self.size
    }

    /// The side to move.
    pub const fn turn(self) -> Side {
        self.turn
    }

    /// What stands on a square.
    pub fn piece_at(self, square: Square) -> Option<Piece> {
        let bit = self.size.bit(square);
        let side = [Side::First, Side::Second]
            .into_iter()
            .find(|&side| self.army(side) & bit != 0)?;
        let rank = match self.kings & bit {
            0 => Rank::Man,
            _ => Rank::King,
        };
        Some(Piece { side, rank })
    }

    /// Every piece, in the order of the squares.
    pub fn pieces(self) -> impl Iterator<Item = (Square, Piece)> {
        self.size
            .squares()
            .filter_map(move |square| Some((square, self.piece_at(square)?)))
    }

    /// How many pieces a side has.
    pub fn count(self, side: Side) -> u32 {
        self.army(side).count_ones()
    }

    /// The same position with a square emptied.
    #[must_use]
    pub const fn without(self, square: Square) -> Self {
        let keep = !self.size.bit(square);
        Self {
            ours: self.ours & keep,
            theirs: self.theirs & keep,
            kings: self.kings & keep,
            ..self
        }
    }

    /// The same position with a piece on an empty square. Nothing checks that it could be there.
    pub(crate) fn with(self, square: Square, piece: Piece) -> Self {
        let bit = self.size.bit(square);
        let bit_if = |applies: bool| if applies { bit } else { 0 };
        Self {
            ours: self.ours | bit_if(piece.side == self.turn),
            theirs: self.theirs | bit_if(piece.side != self.turn),
            kings: self.kings | bit_if(piece.rank == Rank::King),
            ..self
        }
    }

    /// A head start: takes pieces off a side's front row, so that its back row stays guarded.
    pub(crate) fn without_front(self, side: Side, count: u8) -> Self {
        let own = self.pieces().filter(|(_, piece)| piece.side == side);
        let mut squares: Vec<_> = own.map(|(square, _)| square).collect();
        squares.sort();
        if side == Side::First {
            squares.reverse();
        }
        let gone = squares.into_iter().take(count.into());
        gone.fold(self, Self::without)
    }

    /// The same pieces with `turn` to move.
    #[must_use]
    #[inline(always)]
    pub fn with_turn(self, turn: Side) -> Self {
        Self {
            ours: self.army(turn),
            theirs: self.army(turn.other()),
            turn,
            ..self
        }
    }

    /// Every legal move, in the order of the squares that it names.
    pub fn moves(self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        self.each_move(|legal| moves.push(legal));
        moves.sort_unstable_by(|a, b| {
            let landings = |legal: &Move| legal.hops().map(|hop| hop.to);
            (a.origin.cmp(&b.origin)).then_with(|| landings(a).cmp(landings(b)))
        });
        moves
    }

    /// The position after `played`, which must be one of [`Self::moves`].
    #[must_use]
    #[inline(always)]
    pub const fn after(self, played: Move) -> Self {
        let (origin, target) = (1 << played.origin, 1 << played.target);
        let is_king = (self.kings & origin != 0) | played.crowns;
        Self {
            ours: self.theirs & !played.captured,
            theirs: self.ours & !origin | target,
            kings: self.kings & !(origin | played.captured) | (is_king as u64) << played.target,
            turn: self.turn.other(),
            size: self.size,
        }
    }

    /// The same position for the mover, with the board turned round if that is Second.
    #[inline]
    pub(crate) fn as_first(self) -> Self {
        let turned = |set: u64| set.reverse_bits() >> self.size.area().leading_zeros();
        match self.turn {
            Side::First => self,
            Side::Second => Self {
                ours: turned(self.ours),
                theirs: turned(self.theirs),
                kings: turned(self.kings),
                turn: Side::First,
                size: self.size,
            },
        }
    }

    #[inline(always)]
    pub(crate) fn army(self, side: Side) -> u64 {
        if side == self.turn {
            self.ours
        } else {
            self.theirs
        }
    }

    #[inline(always)]
    pub(crate) const fn empty(self) -> u64 {
        self.size.area() & !(self.ours | self.theirs)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {self}", self.size)
    }
}
