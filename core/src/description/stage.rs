//! A picture that moves, and fills the window.

use super::Prompt;
use crate::view::{Control, Sprite};

#[derive(Debug, Clone, PartialEq)]
pub struct Stage {
    /// Covers the window. Its horizon is just below its middle, where the stage's own is.
    pub backdrop: String,
    /// In a unit square, as on a board, which they may overhang by any amount.
    pub sprites: Vec<Sprite>,
    pub prompt: Prompt,
    /// What a tap on the picture sends.
    pub onward: Control,
}
