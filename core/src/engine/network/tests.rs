use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::inputs::{KING, PER_SQUARE, STATES, TALLIES};
use super::*;

/// The positions of a few seeded games of random moves.
fn positions(size: BoardSize) -> Vec<Position> {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut next = |position: &Position| Some(position.after(*position.moves().choose(&mut dice)?));
    let mut positions = Vec::new();
    for _ in 0..10 {
        positions.extend(std::iter::successors(Some(Position::start(size)), &mut next).take(100));
    }
    positions
}

/// The network worked out a number at a time, straight from its file.
fn by_the_book(bytes: &[u8], position: Position) -> i32 {
    let (wide, later) = bytes.split_at(WIDE * input_count(position.size));
    let later = |place: usize| i32::from(i16::from_le_bytes(later.as_chunks().0[place]));
    let mut room = [0; MOST_ON];
    let on = inputs(position, &mut room);
    let neuron = |neuron: usize| {
        let weight = |&input: &u16| i32::from(wide[WIDE * usize::from(input) + neuron] as i8);
        on.iter()
            .map(weight)
            .sum::<i32>()
            .clamp(0, WIDE_CEILING * WIDE_UNIT)
    };
    let products: [i32; PRODUCTS] = from_fn(|low| neuron(low) * neuron(low + PRODUCTS));
    let narrow = |narrow: usize| {
        let term = |at: usize| products[at] * later(narrow * PRODUCTS + at);
        let sum = (0..PRODUCTS)
            .map(term)
            .sum::<i32>()
            .div_euclid(WIDE_UNIT * WIDE_UNIT);
        (sum + later(NARROW * PRODUCTS + narrow)).clamp(0, NARROW_CEILING * UNIT)
    };
    let total: i32 = (0..NARROW)
        .map(|at| narrow(at) * later(NARROW * (PRODUCTS + 1) + at))
        .sum();
    baseline(position) + total / UNIT * SCORE_PER_LOGIT / UNIT
}

#[test]
fn vectors_of_any_width_give_the_score_of_plain_arithmetic() {
    let files: [(_, &[u8]); 2] = [
        (
            BoardSize::Mini,
            include_bytes!("../../../data/mini.network"),
        ),
        (
            BoardSize::Classic,
            include_bytes!("../../../data/classic.network"),
        ),
    ];
    for (size, bytes) in files {
        let network = Network::shipped(size);
        for position in positions(size) {
            let expected = by_the_book(bytes, position);
            for level in [Level::baseline(), Level::new()] {
                let score = dispatch!(level, simd => network.forward(simd, position));
                assert_eq!(score, expected, "{position:?} with {level:?}");
            }
        }
    }
}

#[test]
fn both_sides_are_judged_alike() {
    for size in BoardSize::ALL {
        let network = Network::shipped(size);
        for position in positions(size) {
            let turned = position.as_first();
            assert_eq!(
                network.evaluate(position),
                network.evaluate(turned),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_piece_is_told_apart_by_how_freely_it_steps() {
    // 4 is blocked. 8 may go to 11 and be jumped by the king, or safely to 12.
    let position = Position::from_fen(BoardSize::Classic, "B:WK16:B4,8").unwrap();
    let input = |square: usize, state| (TALLIES + PER_SQUARE * (square - 1) + state) as u16;
    let mut room = [0; MOST_ON];
    let expected = [
        input(4, 0),
        input(8, 1 + 3 * 2),
        input(16, STATES + KING + 2),
    ];
    assert_eq!(inputs(position, &mut room)[2..], expected);
}
