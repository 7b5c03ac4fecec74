//! An opponent's strength, as pips in fives and tens, so that a child sees who has more.

use crate::view::{Frame, Part, PartKind};

const IN_A_ROW: u8 = 10;
const IN_A_GROUP: u8 = 5;
/// Between two groups, in pips.
const GAP: f32 = 0.4;
/// The height of two rows on the rim of a control.
const ON_A_RIM: f32 = 15.0;

/// The width of a whole row, in pips.
pub const ROW: f32 = IN_A_ROW as f32 + GAP;

/// The pips, in the middle of `room`, which is tall enough for two rows.
pub fn centred(count: u8, room: Frame) -> Option<Part> {
    let side = (room.height / 2.0).min(room.width / ROW);
    let left = |column: u8| side * (f32::from(column) + GAP * f32::from(column / IN_A_GROUP));
    let width = left(count.min(IN_A_ROW).checked_sub(1)?) + side;
    let frame = room.centred(width, side * f32::from(count.div_ceil(IN_A_ROW)));
    let pips = (0..count).filter_map(|index| {
        let top = side * f32::from(index / IN_A_ROW);
        Part::art("pip", Frame::square(left(index % IN_A_ROW), top, side))
    });
    Some(Part::group(frame).named("pips").holding(pips))
}

/// Puts pips along the top of each control that has some, where they take no room from it.
pub fn add_to_rims(parts: &mut [Part], pips: &[(String, u8)]) {
    for part in parts {
        let own = pips.iter().find(|(id, _)| *id == part.id);
        match (own, &part.kind) {
            (Some(&(_, count)), PartKind::Slab { .. }) => {
                let rim = Frame::sized(part.frame.width, 0.0).centred(part.frame.width, ON_A_RIM);
                part.hold(centred(count, rim.inset(4.0, 0.0)));
            }
            _ => add_to_rims(&mut part.parts, pips),
        }
    }
}
