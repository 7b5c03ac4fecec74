//! A map: cards that stand along a road, in pictures of the land.

use super::{MenuCard, Prompt, Prop};
use crate::view::Control;

#[derive(Debug, Clone, PartialEq)]
pub struct TrailMap {
    pub prompt: Prompt,
    /// They stand one above another, with the first at the bottom.
    pub lands: Vec<MapLand>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MapLand {
    pub title: String,
    pub cards: Vec<MenuCard>,
    /// The square pictures that the road runs through, from the bottom up.
    pub road: Vec<String>,
    /// The picture that is repeated on both sides of each of those, to fill a wide window.
    pub sides: Vec<String>,
    /// Where each card stands.
    pub spots: Vec<Spot>,
    pub toys: Vec<Toy>,
    pub walker: Option<Walker>,
}

/// A point in a land, from the bottom left corner of its road's pictures, in widths of one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub across: f32,
    pub up: f32,
}

/// A piece of the scenery that answers a tap.
#[derive(Debug, Clone, PartialEq)]
pub struct Toy {
    pub control: Control,
    /// The centre and the side of the square that takes the tap.
    pub spot: Spot,
    pub size: f32,
    /// From back to front, measured from that centre in widths of the road's pictures.
    pub props: Vec<Prop>,
}

/// The child's animal.
#[derive(Debug, Clone, PartialEq)]
pub struct Walker {
    /// From the corner of the square that it stands in. The animal itself comes last.
    pub props: Vec<Prop>,
    pub spoken: String,
    /// The index of the card that it stands at.
    pub card: u32,
}

impl Walker {
    /// The side of its square, in widths of the road's pictures.
    pub const SIZE: f32 = 0.22;
}
