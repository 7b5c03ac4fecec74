//! The network's weights in floating point, and their file.
//!
//! Most inputs are rare, so in training each one's row is the sum of three: its own, one for
//! that piece on that square in any state, and one for that state on any square.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crownhop_core::engine::workshop::{
    KING, NARROW, PER_SQUARE, PRODUCTS, STATES, TALLIES, UNIT, WIDE, WIDE_UNIT, input_count,
};
use crownhop_core::rules::BoardSize;
use rand::Rng;

/// No weight grows beyond this, so that the engine's integers can hold it and its sums.
pub const LIMIT: f32 = 1.98;

/// The narrow neurons' weights, their biases and the output's weights.
const LATER: usize = NARROW * (PRODUCTS + 2);
/// The shared rows: four pieces on 32 squares, then the states, then one for the tallies.
const BY_STATE: usize = 4 * 32;
const FOR_TALLIES: usize = BY_STATE + PER_SQUARE;
const SHARED: usize = FOR_TALLIES + 1;

/// A number for each weight: the shared rows, then the rest in the order of the file.
#[derive(Clone)]
pub struct Weights {
    room: Vec<f32>,
    inputs: usize,
}

impl Weights {
    pub fn zero(size: BoardSize) -> Self {
        let inputs = input_count(size);
        Self {
            room: vec![0.0; WIDE * (SHARED + inputs) + LATER],
            inputs,
        }
    }

    pub fn random(size: BoardSize, dice: &mut impl Rng) -> Self {
        let mut weights = Self::zero(size);
        let mut noise = || dice.random_range(-0.15..0.15);
        weights.room[..WIDE * BY_STATE].fill_with(&mut noise);
        // A product passes no gradient unless both of its neurons are on.
        weights.room[WIDE * FOR_TALLIES..WIDE * SHARED].fill(0.125);
        weights.later_mut().fill_with(noise);
        weights
    }

    pub fn read(size: BoardSize, path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
        let mut weights = Self::zero(size);
        let length = WIDE * weights.inputs;
        ensure!(
            bytes.len() == length + 2 * LATER,
            "{} is not a network for the samples' board",
            path.display()
        );
        let (wide, later) = bytes.split_at(length);
        let wide = wide
            .iter()
            .map(|&byte| f32::from(byte as i8) / WIDE_UNIT as f32);
        let later = later.as_chunks().0.iter();
        let later = later.map(|&pair| f32::from(i16::from_le_bytes(pair)) / UNIT as f32);
        weights.room.splice(WIDE * SHARED.., wide.chain(later));
        Ok(weights)
    }

    /// Folded weights as the engine reads them.
    pub fn quantised(&self) -> Vec<u8> {
        let wide = self.room[WIDE * SHARED..][..WIDE * self.inputs].iter();
        let wide = wide.map(|weight| (weight * WIDE_UNIT as f32).round() as i8 as u8);
        let later = self.later().iter();
        let later = later.flat_map(|weight| ((weight * UNIT as f32).round() as i16).to_le_bytes());
        wide.chain(later).collect()
    }

    pub fn all(&mut self) -> &mut [f32] {
        &mut self.room
    }

    #[inline(always)]
    pub fn row(&self, input: u16) -> &[f32] {
        &self.room[WIDE * (SHARED + usize::from(input))..][..WIDE]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, input: u16) -> &mut [f32] {
        &mut self.room[WIDE * (SHARED + usize::from(input))..][..WIDE]
    }

    #[inline(always)]
    pub fn later(&self) -> &[f32] {
        &self.room[self.room.len() - LATER..]
    }

    #[inline(always)]
    pub fn later_mut(&mut self) -> &mut [f32] {
        let start = self.room.len() - LATER;
        &mut self.room[start..]
    }

    /// Becomes `parts`, with the shared rows added into each input's own.
    #[inline(always)]
    pub fn fold(&mut self, parts: &Self) {
        self.room.copy_from_slice(&parts.room);
        self.each_kinship(|own, shared| *own = (*own + *shared).clamp(-LIMIT, LIMIT));
    }

    /// Hands the gradient of folded weights on to the shared rows.
    #[inline(always)]
    pub fn share(&mut self) {
        self.each_kinship(|own, shared| *shared += *own);
    }

    #[inline(always)]
    fn each_kinship(&mut self, visit: impl Fn(&mut f32, &mut f32)) {
        let (shared, own) = self.room.as_chunks_mut::<WIDE>().0.split_at_mut(SHARED);
        for (input, own) in own[..self.inputs].iter_mut().enumerate() {
            for row in kin(input) {
                for (own, shared) in own.iter_mut().zip(&mut shared[row]) {
                    visit(own, shared);
                }
            }
        }
    }
}

/// The shared rows that are part of an input's.
fn kin(input: usize) -> [usize; 2] {
    match input.checked_sub(TALLIES) {
        Some(place) => [
            place / STATES * 2 + usize::from(place % STATES >= KING),
            BY_STATE + place % PER_SQUARE,
        ],
        None => [FOR_TALLIES; 2],
    }
}
