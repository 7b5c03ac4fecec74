//! The trained evaluation: a small quantised network that corrects a count of material.
//!
//! The inputs that are on add up to a wide layer. Its neurons are multiplied in pairs,
//! and the products feed a narrow layer and then the score. All arithmetic is on
//! integers, so every platform gets the same score, whatever its vector instructions.
//!
//! Classic's weights have learned from 16.7 million positions in four rounds, and the last round
//! still took 55% of the points from the one before. Mini's have learned from 0.6 million.

pub(super) mod inputs;
mod narrow;

use std::array::from_fn;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::taste;
use crate::data::data_file;
use crate::rules::{BoardSize, Position};
use inputs::{MOST_ON, input_count, inputs};
use narrow::NarrowWeights;

/// Neurons in the first layer. Each in its first half is multiplied by one in its second.
pub const WIDE: usize = 256;
/// The number of those products.
pub const PRODUCTS: usize = WIDE / 2;
/// Neurons in the second layer.
pub const NARROW: usize = 16;

/// The integer that stands for 1 in the first layer.
pub const WIDE_UNIT: i32 = 64;
/// The integer that stands for 1 in the later layers.
pub const UNIT: i32 = 256;
/// The first layer's activations are clipped to this, so that a product fits 16 bits.
pub const WIDE_CEILING: i32 = 2;
/// The second layer's activations are clipped to this.
pub const NARROW_CEILING: i32 = 8;
/// The score that multiplies the odds of winning by e. It makes a man worth about 100.
pub const SCORE_PER_LOGIT: i32 = 40;

/// How much of the first layer fits in the registers of 32-bit ARM, or else of AVX2 and arm64.
const VECTORS_AT_ONCE: usize = if cfg!(target_arch = "arm") { 2 } else { 4 };

static MINI: LazyLock<Network> = LazyLock::new(|| shipped(data_file!("mini.network")));
static CLASSIC: LazyLock<Network> = LazyLock::new(|| shipped(data_file!("classic.network")));

/// One vector's worth of weights, aligned so that no load straddles a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([i16; 32]);

/// The weights for one board.
pub struct Network {
    /// For each input, what it adds to the wide layer.
    wide: Vec<[Lanes; WIDE / 32]>,
    narrow: NarrowWeights,
    biases: [i32; NARROW],
    output: [i32; NARROW],
}

fn shipped(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("a shipped network has the right length")
}

impl Network {
    pub(super) fn shipped(size: BoardSize) -> &'static Self {
        match size {
            BoardSize::Mini => &MINI,
            BoardSize::Classic => &CLASSIC,
        }
    }

    /// Reads a byte for each weight of the wide layer, input by input. Then, in two
    /// little-endian bytes each, come the weights of each narrow neuron, their biases
    /// and the output's weights. `None` if that fits neither board.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let rest = 2 * NARROW * (PRODUCTS + 2);
        let (wide, rest) = bytes.split_at(bytes.len().checked_sub(rest)?);
        let fits = |size| wide.len() == WIDE * input_count(size);
        if !BoardSize::ALL.into_iter().any(fits) {
            return None;
        }
        let later = |place: usize| i16::from_le_bytes(rest.as_chunks().0[place]);
        let last = |row| from_fn(|neuron| later(NARROW * (PRODUCTS + row) + neuron).into());
        let row =
            |row: &[u8]| from_fn(|at| Lanes(from_fn(|lane| (row[32 * at + lane] as i8).into())));
        Some(Self {
            wide: wide.chunks(WIDE).map(row).collect(),
            narrow: NarrowWeights::new(|neuron, product| later(neuron * PRODUCTS + product)),
            biases: last(0),
            output: last(1),
        })
    }

    /// Whether these are weights for that board.
    pub fn fits(&self, size: BoardSize) -> bool {
        self.wide.len() == input_count(size)
    }

    /// The score for the side to move.
    #[inline]
    pub(super) fn evaluate(&self, position: Position) -> i32 {
        dispatch!(Level::new(), simd => self.forward(simd, position))
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, position: Position) -> i32 {
        let mut room = [0; MOST_ON];
        let inputs = inputs(position, &mut room);
        let mut activations = [i16x32::splat(simd, 0); WIDE / 32];
        for (part, activations) in activations.chunks_mut(VECTORS_AT_ONCE).enumerate() {
            let mut sums = [i16x32::splat(simd, 0); VECTORS_AT_ONCE];
            for &input in inputs {
                let row = &self.wide[usize::from(input)][part * VECTORS_AT_ONCE..];
                for (sum, weights) in sums.iter_mut().zip(row) {
                    *sum += i16x32::load_array_ref(simd, &weights.0);
                }
            }
            for (activation, sum) in activations.iter_mut().zip(sums) {
                *activation = sum.max(0).min((WIDE_CEILING * WIDE_UNIT) as i16);
            }
        }

        let mut products = [i16x32::splat(simd, 0); PRODUCTS / 32];
        for (at, product) in products.iter_mut().enumerate() {
            *product = activations[at] * activations[at + PRODUCTS / 32];
        }
        let sums = self.narrow.sums(simd, products);
        let sums = (sums >> (2 * WIDE_UNIT.ilog2())) + i32x16::load_array(simd, self.biases);
        let narrow = sums.max(0).min(NARROW_CEILING * UNIT);
        let total = (narrow * i32x16::load_array(simd, self.output)).reduce_sum();
        baseline(position) + total / UNIT * SCORE_PER_LOGIT / UNIT
    }
}

/// The score that the network corrects. It keeps play purposeful when the odds are all but 1.
#[inline(always)]
pub fn baseline(position: Position) -> i32 {
    let lead = |set: u64| {
        (position.ours & set).count_ones() as i32 - (position.theirs & set).count_ones() as i32
    };
    100 * lead(u64::MAX) + 30 * lead(position.kings) + taste::pressure(position)
}

#[cfg(test)]
mod tests;
