//! A jumped piece's flight, from its square to its place on a pile.

use std::f32::consts::PI;

use crate::description::{Seat, Tumble};
use crate::geometry::pile::place_name;
use crate::view::{BoardView, Flourish, Frame, Part, Pose, Sprite};

const STEPS: u32 = 18;
/// The share of a tumble in which the piece swells where it stands, as the jumper passes over it.
const POP: f32 = 0.28;
/// How far above a straight line it flies, in widths of the board.
const ARC: f32 = 0.16;

/// Sends each of a seat's tumbling pieces to its place in `seat_part`, from the board in `frame`.
pub fn aim(seat: &Seat, seat_part: &Part, board: &mut BoardView, frame: Frame) {
    let first = seat.captured.len().saturating_sub(seat.tumbling.len());
    for (index, tumble) in (first..).zip(&seat.tumbling) {
        let sprite = board.sprites.iter_mut().find(|it| it.id == tumble.sprite);
        if let Some((sprite, place)) = sprite.zip(find(seat_part, &place_name(index))) {
            sprite.flourish = Some(flight(sprite, tumble, place, frame));
        }
    }
}

/// Where the part with this name is, measured like the frame of the one that holds it.
fn find(part: &Part, name: &str) -> Option<Frame> {
    if part.id == name {
        return Some(part.frame);
    }
    let mut inner = part.parts.iter().find_map(|it| find(it, name))?;
    if part.turned {
        inner.x = part.frame.width - inner.right();
        inner.y = part.frame.height - inner.bottom();
    }
    Some(inner.moved(part.frame.x, part.frame.y))
}

fn flight(sprite: &Sprite, tumble: &Tumble, place: Frame, board: Frame) -> Flourish {
    let (middle, width) = (place.centred(0.0, 0.0), board.width.max(1.0));
    let dx = (middle.x - board.x) / width - sprite.x;
    let dy = (middle.y - board.y) / width - sprite.y;
    let small = place.width / width / sprite.size;
    let pose = |time: f32| {
        let swell = 1.0 + 0.3 * (time / POP).min(1.0).powi(3);
        let flown = ((time - POP) / (1.0 - POP)).max(0.0);
        Pose {
            dx: dx * flown,
            dy: dy * flown - ARC * (PI * flown).sin(),
            scale: swell + (small - swell) * flown,
            angle: 720.0 * flown * dx.signum(),
            opacity: 1.0,
        }
    };
    Flourish::sampled(tumble.sprite, tumble.ms, STEPS, pose)
}
