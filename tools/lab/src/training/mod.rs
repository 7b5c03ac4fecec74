//! Makes the engine's network: `self-play` writes samples, and `train` fits weights to them.

mod model;
mod sample;
pub mod self_play;
pub mod train;
mod weights;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use crownhop_core::engine::workshop::{Network, SCORE_PER_LOGIT};

/// Reads weights, which then last as long as the process.
pub fn load_network(path: &Path) -> Result<&'static Network> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    let network = Network::from_bytes(&bytes)
        .with_context(|| format!("{} is not a network of this shape", path.display()))?;
    Ok(Box::leak(Box::new(network)))
}

fn logit(score: i32) -> f32 {
    score as f32 / SCORE_PER_LOGIT as f32
}

/// The share of the points that a logit stands for.
fn expectation(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
