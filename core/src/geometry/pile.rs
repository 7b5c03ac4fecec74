//! The pile of pieces that a player has taken. Each keeps its place as the pile grows.

use crate::description::Seat;
use crate::view::{Frame, Part};

/// The height of a pile that has all the room it likes.
pub const HEIGHT: f32 = 40.0;
/// A piece's side as a share of the pile's height, and the step between neighbours in sides.
const PIECE: f32 = 0.68;
const STEP: f32 = 0.72;

/// Each piece's steps from the left, and its tier. Any more than a side can lose go on top.
const PLACES: [(f32, f32); 12] = [
    (0.0, 0.0),
    (1.0, 0.0),
    (0.5, 1.0),
    (2.0, 0.0),
    (1.5, 1.0),
    (1.0, 2.0),
    (3.0, 0.0),
    (2.5, 1.0),
    (2.0, 2.0),
    (4.0, 0.0),
    (3.5, 1.0),
    (3.0, 2.0),
];

/// The id of the part that is, or will be, the piece with this index.
pub fn place_name(index: usize) -> String {
    format!("pile-{index}")
}

fn steps_across(seat: &Seat) -> f32 {
    let places = PLACES.iter().take(seat.captured.len());
    places.fold(0.0, |most, &(steps, _)| steps.max(most))
}

/// The width that a pile of this height would like.
pub fn width(seat: &Seat, height: f32) -> f32 {
    PIECE * height * (1.0 + STEP * steps_across(seat))
}

/// The pieces crowd together if `room` is narrow. One that is still in the air only has a place.
pub fn pieces(seat: &Seat, room: Frame) -> impl Iterator<Item = Part> {
    let side = (PIECE * room.height).min(room.width);
    let step = (room.width - side) / steps_across(seat).max(1.0);
    let rise = (room.height - side) / 2.0;
    let landed = seat.captured.len().saturating_sub(seat.tumbling.len());
    let piece = move |(index, art): (usize, &String)| {
        let (steps, tier) = PLACES[index.min(PLACES.len() - 1)];
        let place = Frame::square(
            room.x + step * steps,
            room.bottom() - side - rise * tier,
            side,
        );
        let part = match index < landed {
            true => Part::art(art, place)?,
            false => Part::group(place),
        };
        Some(part.named(&place_name(index)))
    };
    seat.captured.iter().enumerate().filter_map(piece)
}
