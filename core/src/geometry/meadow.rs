//! The two hills behind every screen but a table or a stage.

use crate::view::{Frame, Part, PartKind, Picture};

/// The left hill's side is this share of the window's width or of its height, whichever is less.
const SHARES: (f32, f32) = (0.64, 0.9);
/// The right hill is its mirror image, at this size.
const SMALLER: f32 = 0.85;

pub fn hills(window: Frame) -> [Part; 2] {
    let hill = |x, side, mirrored| {
        let kind = PartKind::Art {
            picture: Picture::unspoken("meadow"),
            opacity: 1.0,
            mirrored,
        };
        Part::new(kind, Frame::square(x, window.bottom() - side, side))
    };
    let left = (SHARES.0 * window.width).min(SHARES.1 * window.height);
    let right = SMALLER * left;
    [
        hill(window.x, left, false).named("left-hill"),
        hill(window.right() - right, right, true).named("right-hill"),
    ]
}
