//! The pictures that several chapters share, and the way that a moment of the story is told.

use crate::app::kit::stage::{Actor, Look, Moment};
use crate::app::kit::widgets::crown_layers;
use crate::app::kit::{Message, Point};
use crate::course::Land;
use crate::opponents::Opponent;
use crate::text::Phrase;

/// A jewel in the crown is about this share of the crown's width.
pub const SET_JEWEL: f32 = 0.19;

/// A moment in a land that lasts at least `least_ms`.
pub fn told(
    land: Land,
    text: impl Into<Phrase>,
    least_ms: u32,
    actors: impl IntoIterator<Item = Actor>,
) -> Moment {
    Moment {
        backdrop: Some(format!("story-{}", land.name())),
        actors: actors.into_iter().collect(),
        message: Some(Message::new("", text)),
        least_ms: Some(least_ms),
        ..Moment::default()
    }
}

/// A character's line, such as `fox-peaks-ends`.
pub fn line(who: Opponent, name: &str) -> Phrase {
    Phrase::from(format!("{}-{name}", who.name())).said_by(who)
}

/// The crown, with these lands' jewels in it.
pub fn crown(jewels: impl IntoIterator<Item = Land>) -> Look {
    Look::layers(crown_layers(jewels))
}

/// Where a land's jewel is set, in a crown of this centre and size. The art has the same places.
pub fn socket(land: Land, centre: Point, size: f32) -> Point {
    let (x, y) = match land {
        Land::Meadow => (0.23, 0.59),
        Land::Woods => (0.41, 0.65),
        Land::Cove => (0.59, 0.65),
        Land::Peaks => (0.77, 0.59),
        Land::Dunes => (0.5, 0.44),
        Land::Castle => (0.5, 0.15),
    };
    Point {
        x: centre.x + (x - 0.5) * size,
        y: centre.y + (y - 0.5) * size,
    }
}
