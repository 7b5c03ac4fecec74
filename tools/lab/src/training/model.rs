//! The engine's network in floating point, with its gradient.

use crownhop_core::engine::workshop::{
    self, MOST_ON, NARROW, NARROW_CEILING, PRODUCTS, WIDE, WIDE_CEILING,
};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::sample::Sample;
use super::weights::Weights;
use super::{expectation, logit};

/// Where these lie among the later weights.
const BIASES: usize = NARROW * PRODUCTS;
const OUTPUT: usize = BIASES + NARROW;

/// Pulls the correction towards zero, which matters only where the result is in no doubt.
const RESTRAINT: f32 = 0.0004;

/// A network with folded weights.
pub struct Model(pub Weights);

struct Activations {
    wide: [f32; WIDE],
    products: [f32; PRODUCTS],
    narrow: [f32; NARROW],
    correction: f32,
}

impl Model {
    /// The squared error of the expected share of the points.
    pub fn error(&self, sample: &Sample) -> f32 {
        let mut room = [0; MOST_ON];
        let inputs = workshop::inputs(sample.position, &mut room);
        let correction = dispatch!(Level::new(), simd => self.forward(simd, inputs).correction);
        miss(sample, correction).powi(2)
    }

    /// Adds one sample's gradient of the cross-entropy to `gradient`.
    #[inline(always)]
    pub fn backward<S: Simd>(&self, simd: S, sample: &Sample, gradient: &mut Weights) {
        let mut room = [0; MOST_ON];
        let inputs = workshop::inputs(sample.position, &mut room);
        let on = self.forward(simd, inputs);
        let slope = miss(sample, on.correction) + RESTRAINT * on.correction;
        let (weights, slopes) = (self.0.later(), gradient.later_mut());
        let mut product_slopes = [0.0; PRODUCTS];
        for (neuron, activation) in on.narrow.into_iter().enumerate() {
            slopes[OUTPUT + neuron] += slope * activation;
            if is_live(activation, NARROW_CEILING) {
                let slope = slope * weights[OUTPUT + neuron];
                slopes[BIASES + neuron] += slope;
                let row = neuron * PRODUCTS..(neuron + 1) * PRODUCTS;
                add(simd, &mut slopes[row.clone()], slope, &on.products);
                add(simd, &mut product_slopes, slope, &weights[row]);
            }
        }
        let mut wide_slopes = [0.0; WIDE];
        for (low, slope) in product_slopes.into_iter().enumerate() {
            for (neuron, partner) in [(low, low + PRODUCTS), (low + PRODUCTS, low)] {
                let is_live = is_live(on.wide[neuron], WIDE_CEILING);
                wide_slopes[neuron] = if is_live {
                    slope * on.wide[partner]
                } else {
                    0.0
                };
            }
        }
        for &input in inputs {
            add(simd, gradient.row_mut(input), 1.0, &wide_slopes);
        }
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, inputs: &[u16]) -> Activations {
        let mut wide = [0.0; WIDE];
        for &input in inputs {
            add(simd, &mut wide, 1.0, self.0.row(input));
        }
        for sum in &mut wide {
            *sum = sum.clamp(0.0, WIDE_CEILING as f32);
        }
        let mut products = [0.0; PRODUCTS];
        for (low, product) in products.iter_mut().enumerate() {
            *product = wide[low] * wide[low + PRODUCTS];
        }
        let weights = self.0.later();
        let mut narrow = [0.0; NARROW];
        for (neuron, activation) in narrow.iter_mut().enumerate() {
            let sum = dot(simd, &products, &weights[neuron * PRODUCTS..][..PRODUCTS]);
            *activation = (weights[BIASES + neuron] + sum).clamp(0.0, NARROW_CEILING as f32);
        }
        Activations {
            wide,
            products,
            narrow,
            correction: dot(simd, &narrow, &weights[OUTPUT..]),
        }
    }
}

/// How far the expected share of the points is above the target.
#[inline(always)]
fn miss(sample: &Sample, correction: f32) -> f32 {
    expectation(logit(workshop::baseline(sample.position)) + correction) - sample.target
}

#[inline(always)]
fn is_live(activation: f32, ceiling: i32) -> bool {
    (activation > 0.0) & (activation < ceiling as f32)
}

#[inline(always)]
fn add<S: Simd>(simd: S, sums: &mut [f32], factor: f32, row: &[f32]) {
    for (sums, values) in sums.chunks_exact_mut(16).zip(row.chunks_exact(16)) {
        (f32x16::from_slice(simd, sums) + f32x16::from_slice(simd, values) * factor)
            .store_slice(sums);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = f32x16::splat(simd, 0.0);
    for (a, b) in a.chunks_exact(16).zip(b.chunks_exact(16)) {
        lanes += f32x16::from_slice(simd, a) * f32x16::from_slice(simd, b);
    }
    lanes.reduce_sum()
}
