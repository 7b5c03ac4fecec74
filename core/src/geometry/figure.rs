//! A character's seat: the character as large as there is room for, and its name beside or below.

use super::seat::{nameplate, nameplate_height};
use super::slab::TARGET;
use super::words::Pen;
use crate::description::{Figure, Seat};
use crate::view::{Frame, Motion, Part, PartKind};

/// The least width that a name and the pieces under it can do with, and what they would like.
const NAMEPLATE: (f32, f32) = (86.0, 130.0);
/// How far the eyes move, and the size of a gift, in widths of the figure.
const GLANCE: f32 = 0.026;
const GIFT: f32 = 0.46;

pub fn seated(pen: Pen, seat: &Seat, figure: &Figure, room: Frame, board: Frame) -> Part {
    let plate = nameplate_height(pen);
    let (beside, over) = sides(pen, room);
    let (frame, place, rest) = if over > beside {
        let frame = room.centred(room.width, over + plate);
        let mut rest = frame.inside();
        let place = rest.cut_top(over).centred(over, over);
        (frame, place, rest.no_wider_than(over.max(NAMEPLATE.1)))
    } else {
        let frame = room.no_wider_than(beside + NAMEPLATE.1);
        let mut rest = frame.inside();
        let place = rest.cut_left(beside).centred(beside, beside);
        (
            frame,
            place,
            rest.centred(rest.width, plate.min(rest.height)),
        )
    };
    let figure = standing(figure, place, board.moved(-frame.x, -frame.y));
    Part::group(frame).holding([figure, nameplate(pen, seat, rest)])
}

/// How large the figure would be in this room.
pub fn side_in(pen: Pen, room: Frame) -> f32 {
    let (beside, over) = sides(pen, room);
    beside.max(over)
}

/// The figure's side if it stands beside its name, and if it stands over it.
fn sides(pen: Pen, room: Frame) -> (f32, f32) {
    let beside = room.height.min(room.width - NAMEPLATE.0).max(TARGET);
    (beside, room.width.min(room.height - nameplate_height(pen)))
}

/// The figure alone. The `board` that it looks at is measured as its own `frame` is.
pub fn standing(figure: &Figure, frame: Frame, board: Frame) -> Part {
    let (whole, side) = (frame.inside(), frame.width);
    let eyes = figure.gaze.map_or(whole, |gaze| {
        let across = board.x + gaze.x * board.width - (frame.x + side / 2.0);
        let down = board.y + gaze.y * board.height - (frame.y + side / 2.0);
        let share = GLANCE * side / across.hypot(down).max(1.0);
        whole.moved(across * share, down * share)
    });
    let gift = whole.centred(GIFT * side, GIFT * side);
    let layer = |art: &String| Part::art(art, whole);
    let layers = Part::group(whole)
        .holding(figure.behind.iter().filter_map(layer))
        .holding(Part::art(&figure.eyes, eyes))
        .holding(figure.before.iter().filter_map(layer))
        .holding(Part::art(&figure.gift, gift.moved(0.33 * side, 0.3 * side)));
    // Only the layers move, so that the place to poke stays where it is.
    let motion = Some(Motion {
        travel_ms: 0,
        flourish: figure.flourish.clone(),
        exit: None,
    });
    let control = figure.poke.clone();
    Part::new(PartKind::Figure { control }, frame)
        .named(&figure.poke.id)
        .holding([Part { motion, ..layers }])
}
