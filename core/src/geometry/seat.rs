//! A player's seat: their picture, their name and the pieces that they have taken.

use super::pile;
use super::words::Pen;
use crate::description::Seat;
use crate::view::{Frame, Part, PartKind};

const NAME: f32 = 17.0;
/// A name that would be smaller than this is left out. It is never broken.
const LEAST_NAME: f32 = 11.0;
/// In a room this tall, the picture stands over the name.
const TALL: f32 = 116.0;

/// The seat in the middle of `room`, no wider than it needs to be.
pub fn seat(pen: Pen, seat: &Seat, room: Frame) -> Part {
    let (frame, parts) = match room.height >= TALL {
        true => upright(pen, seat, room),
        false => in_a_row(pen, seat, room),
    };
    player(seat, frame).holding(parts)
}

/// The name over the pieces, for a seat whose picture is drawn apart.
pub fn nameplate(pen: Pen, seat: &Seat, frame: Frame) -> Part {
    let mut rest = frame.inside().inset(4.0, 3.0);
    let height = match seat.captured.is_empty() {
        true => 0.0,
        false => pile_below_name(rest),
    };
    let pieces = rest.cut_bottom(height).inset(8.0, 0.0);
    let name = pen.bold(&seat.name, NAME);
    let name = name.fitted(rest.width, rest.height, LEAST_NAME);
    player(seat, frame)
        .holding(name.and_then(|name| name.part(rest)))
        .holding(pile::pieces(
            seat,
            pieces.no_wider_than(pile::width(seat, height)),
        ))
}

pub fn nameplate_height(pen: Pen) -> f32 {
    pen.height_of_lines(1, NAME) + pile::HEIGHT + 6.0
}

fn player(seat: &Seat, frame: Frame) -> Part {
    let kind = PartKind::Player {
        spoken: seat.spoken.clone(),
        active: seat.active,
    };
    Part::new(kind, frame)
}

fn upright(pen: Pen, seat: &Seat, room: Frame) -> (Frame, Vec<Part>) {
    let line = pen.height_of_lines(1, NAME);
    let frame = room.centred(room.width.min(200.0), room.height.min(140.0 + line));
    let mut rest = frame.inside().inset(12.0, 6.0);
    let pieces = rest.cut_bottom(pile::HEIGHT);
    if seat.captured.is_empty() {
        rest = rest.moved(0.0, pile::HEIGHT / 2.0);
    }
    let name = rest.cut_bottom(line + 4.0);
    let words = pen
        .bold(&seat.name, NAME)
        .fitted(name.width, name.height, LEAST_NAME);

    let mut parts = portrait(seat, rest);
    parts.extend(words.and_then(|words| words.part(name)));
    parts.extend(pile::pieces(
        seat,
        pieces.no_wider_than(pile::width(seat, pile::HEIGHT)),
    ));
    (frame, parts)
}

fn in_a_row(pen: Pen, seat: &Seat, room: Frame) -> (Frame, Vec<Part>) {
    const END: f32 = 12.0;
    let mut rest = room.inside().inset(4.0, 2.0);
    let picture = rest.cut_left(rest.height.min(room.width * 0.3));
    rest.cut_left(4.0);
    rest.cut_right(END - 4.0);

    let name = pen.bold(&seat.name, NAME).ragged();
    let has_pieces = !seat.captured.is_empty();
    let pieces = if rest.width >= name.width() + 2.0 * pile::HEIGHT {
        let mut pieces = rest.centred(rest.width, rest.height.min(pile::HEIGHT));
        pieces.cut_left(name.width() + 6.0);
        pieces
    } else {
        rest.cut_bottom(if has_pieces {
            pile_below_name(rest)
        } else {
            0.0
        })
    };
    let pieces = Frame {
        width: pieces.width.min(pile::width(seat, pieces.height)),
        ..pieces
    };
    let name = name.fitted(rest.width, rest.height, LEAST_NAME);
    rest.width = name.map_or(0.0, |name| name.width().min(rest.width));

    let mut parts = portrait(seat, picture);
    parts.extend(name.and_then(|name| name.part(rest)));
    parts.extend(pile::pieces(seat, pieces));
    let end = rest
        .right()
        .max(if has_pieces { pieces.right() } else { 0.0 });
    (room.no_wider_than(end + END), parts)
}

/// The height of a pile that shares `room` with the name above it.
fn pile_below_name(room: Frame) -> f32 {
    let two_lines = 2.5 * LEAST_NAME;
    (room.height - two_lines).clamp(0.38 * room.height.min(pile::HEIGHT), pile::HEIGHT)
}

/// The player's picture, with their colour in its corner.
fn portrait(seat: &Seat, room: Frame) -> Vec<Part> {
    let side = room.width.min(room.height);
    let (whole, small) = (room.centred(side, side), 0.36 * side);
    let corner = Frame::square(whole.right() - small, whole.bottom() - small, small);
    // A child's animal has room for a hat, and room at its sides, which may overhang.
    let grown = if seat.emblem.is_empty() {
        side
    } else {
        1.25 * side
    };
    let place = whole.centred(grown, grown).moved(0.0, 0.3 * (side - grown));
    let layers = seat.layers.iter().filter_map(|art| Part::art(art, place));
    layers.chain(Part::art(&seat.emblem, corner)).collect()
}
