//! Counts the leaves of the game tree, to check and time the move generator.
//!
//! The last turn is counted in bulk, without listing its moves.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::bits::{self, Diagonal};
use super::{Position, Side};

impl Position {
    /// The number of ways to play `depth` more turns, with every capture route
    /// counted and the draw rules ignored.
    pub fn perft(self, depth: u32) -> u64 {
        match (depth, self.turn) {
            (0, _) => 1,
            (1, _) => self.count_moves::<true>(),
            (_, Side::First) => leaves::<true>(self, depth),
            (_, Side::Second) => leaves::<false>(self, depth),
        }
    }

    /// The leaves below each move. Without `KINGS`, the mover must have none.
    #[inline(always)]
    fn sum_over_moves<const KINGS: bool>(self, depth: u32, below: impl Fn(Self) -> u64) -> u64 {
        let (mut sum, empty) = (0, self.empty());
        let (landings, may_go_on) = self.landings::<KINGS>();
        if may_go_on {
            return self.sum_over_chains(depth);
        }
        for (diagonal, pieces) in self.ways::<KINGS>() {
            if landings == 0 {
                for target in bits::indices(diagonal.ahead(pieces) & empty) {
                    sum += below(self.shifted(diagonal.behind(1 << target), 1 << target, 0));
                }
            } else {
                let prey = diagonal.ahead(pieces) & self.theirs & diagonal.behind(empty);
                for over in bits::indices(prey).map(|over| 1 << over) {
                    sum += below(self.shifted(diagonal.behind(over), diagonal.ahead(over), over));
                }
            }
        }
        sum
    }

    #[inline(never)]
    fn sum_over_chains(self, depth: u32) -> u64 {
        let mut sum = 0;
        self.each_jump(self.jumpers(), &mut |chain| {
            sum += self.after(chain).perft(depth - 1);
        });
        sum
    }

    /// As [`Self::after`], for a single hop given as sets.
    #[inline(always)]
    fn shifted(self, origin: u64, target: u64, captured: u64) -> Self {
        let crown = match self.kings & origin {
            0 => target & self.size.far_row(self.turn),
            _ => target,
        };
        Self {
            ours: self.theirs ^ captured,
            theirs: self.ours ^ origin ^ target,
            kings: self.kings & !(origin | captured) | crown,
            turn: self.turn.other(),
            size: self.size,
        }
    }

    #[inline(always)]
    fn count_moves<const KINGS: bool>(self) -> u64 {
        let (landings, may_go_on) = self.landings::<KINGS>();
        if KINGS && may_go_on {
            return self.count_chains();
        }
        let (mut steps, mut jumps, empty) = (0, 0, self.empty());
        for (diagonal, pieces) in self.ways::<KINGS>() {
            let ahead = diagonal.ahead(pieces);
            steps += (ahead & empty).count_ones();
            jumps += (diagonal.ahead(ahead & self.theirs) & empty).count_ones();
        }
        let jumps = if KINGS {
            jumps
        } else {
            self.count_chains_of_men()
        };
        select_unpredictable(landings == 0, steps, jumps).into()
    }

    /// A man jumps at most three times and never meets its own trail. So each way of
    /// turning left and right can be followed for all the men at once.
    #[inline(always)]
    fn count_chains_of_men(self) -> u32 {
        let empty = self.empty();
        let [left, right, ..] = match self.turn {
            Side::First => Diagonal::ALL,
            Side::Second => [2, 3, 0, 1].map(|way| Diagonal::ALL[way]),
        };
        let leap = |way: Diagonal, men| way.ahead(way.ahead(men) & self.theirs) & empty;
        let can_leap = |way: Diagonal| way.behind(self.theirs & way.behind(empty));
        // Each man that has begun is one chain, and one more wherever its way forks.
        let forks = can_leap(left) & can_leap(right);
        let mut chains = 0;
        for once in [leap(left, self.ours), leap(right, self.ours)] {
            chains += once.count_ones() + (once & forks).count_ones();
            chains += (leap(left, once) & forks).count_ones();
            chains += (leap(right, once) & forks).count_ones();
        }
        chains
    }

    #[inline(never)]
    fn count_chains(self) -> u64 {
        let mut chains = 0;
        self.each_jump(self.jumpers(), &mut |_| chains += 1);
        chains
    }

    /// Where first jumps land, and whether one of them might be followed by another.
    #[inline(always)]
    fn landings<const KINGS: bool>(self) -> (u64, bool) {
        let (mut landings, mut springboards, empty) = (0, 0, self.empty());
        for (diagonal, pieces) in self.ways::<KINGS>() {
            landings |= diagonal.ahead(diagonal.ahead(pieces) & self.theirs) & empty;
            springboards |= diagonal.behind(self.theirs & diagonal.behind(empty));
        }
        (landings, landings & springboards != 0)
    }

    /// As [`Self::travellers`], but without `KINGS` only the two that go forward.
    #[inline(always)]
    fn ways<const KINGS: bool>(self) -> impl Iterator<Item = (Diagonal, u64)> {
        let ways = self.travellers();
        let range = match (KINGS, self.turn) {
            (true, _) => 0..4,
            (false, Side::First) => 0..2,
            (false, Side::Second) => 2..4,
        };
        range.map(move |way| ways[way])
    }
}

/// Compiled once for each side, which turns every choice of direction into a constant.
/// It needs no vectors, but on x86-64 the dispatch also brings in POPCNT and BMI.
fn leaves<const FIRST: bool>(position: Position, depth: u32) -> u64 {
    dispatch!(Level::new(), _ => leaves_inline::<FIRST>(position, depth))
}

#[inline(always)]
fn leaves_inline<const FIRST: bool>(position: Position, depth: u32) -> u64 {
    let turn = if FIRST { Side::First } else { Side::Second };
    let position = Position { turn, ..position };
    match (depth, position.kings) {
        (2, 0) => position.sum_over_moves::<false>(
            depth,
            #[inline(always)]
            |next| next.count_moves::<false>(),
        ),
        (2, kings) if kings & position.theirs == 0 => position.sum_over_moves::<true>(
            depth,
            #[inline(always)]
            |next| next.count_moves::<false>(),
        ),
        (2, _) => position.sum_over_moves::<true>(
            depth,
            #[inline(always)]
            |next| next.count_moves::<true>(),
        ),
        _ if FIRST => {
            position.sum_over_moves::<true>(depth, |next| leaves::<false>(next, depth - 1))
        }
        _ => position.sum_over_moves::<true>(depth, |next| leaves::<true>(next, depth - 1)),
    }
}
