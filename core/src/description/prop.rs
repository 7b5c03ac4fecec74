//! A picture that stands in a scene, and may move.

use crate::view::Flourish;

/// Its measures are in widths of the picture that it stands in, from a corner that its holder names.
#[derive(Debug, Clone, PartialEq)]
pub struct Prop {
    /// Square pictures of one size, from back to front.
    pub layers: Vec<String>,
    /// The centre.
    pub across: f32,
    pub down: f32,
    pub size: f32,
    /// With offsets in its own widths.
    pub flourish: Option<Flourish>,
}
