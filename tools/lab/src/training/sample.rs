//! One position to learn from, and its sixteen bytes in a file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use crownhop_core::engine::workshop;
use crownhop_core::rules::Position;

/// The target fills the 16 bits above this many, and the position lies below.
const TARGET_SHIFT: u32 = 112;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: Position,
    /// The mover's expected share of the points.
    pub target: f32,
}

impl Sample {
    pub fn to_bytes(self) -> [u8; 16] {
        let target = (self.target * f32::from(u16::MAX)).round() as u128;
        (target << TARGET_SHIFT | workshop::pack(self.position)).to_le_bytes()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bits = u128::from_le_bytes(bytes.try_into().ok()?);
        Some(Self {
            position: workshop::unpack(bits)?,
            target: (bits >> TARGET_SHIFT) as f32 / f32::from(u16::MAX),
        })
    }

    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
        let samples: Option<_> = bytes.chunks(16).map(Self::from_bytes).collect();
        samples.with_context(|| format!("{} is not a file of samples", path.display()))
    }
}
