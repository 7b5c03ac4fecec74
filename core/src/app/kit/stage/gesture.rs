//! The things that an actor can do. Several at once add up.

use std::f32::consts::{PI, TAU};

use crate::app::kit::Point;
use crate::view::Pose;

/// Lengths are in widths of the stage.
#[derive(Debug, Clone, Copy)]
pub enum Gesture {
    Appears,
    Vanishes,
    /// Grows from nothing, a little too far, and settles.
    Springs,
    /// Opens out, sinks and fades, as a firework does.
    Bursts,
    /// Comes to its place in this many leaps, or in a straight line for none.
    ComesFrom(Point, u8),
    GoesTo(Point, u8),
    /// From this many times its size, to its size.
    GrowsFrom(f32),
    GrowsTo(f32),
    /// So many times, and so high.
    Hops(u8, f32),
    /// So many times, by so many degrees each way.
    Sways(u8, f32),
    /// So many times, by this share of its size.
    Swells(u8, f32),
    /// By so many degrees clockwise.
    Turns(f32),
}

/// How high a leap from one place to another is.
const LEAP: f32 = 0.14;

impl Gesture {
    /// Adds its part to a `pose`, at a time from 0 to 1, for an actor whose place is `home`.
    pub(super) fn apply(self, pose: &mut Pose, time: f32, home: Point) {
        let smooth = time * time * (3.0 - 2.0 * time);
        let waves = |times: u8| (PI * f32::from(times) * time).sin().abs();
        let mut shift = |place: Point, share: f32, leaps: u8| {
            pose.dx += (place.x - home.x) * share;
            pose.dy += (place.y - home.y) * share - LEAP * waves(leaps);
        };
        match self {
            Self::Appears => pose.opacity *= time,
            Self::Vanishes => pose.opacity *= 1.0 - time,
            Self::Springs => pose.scale *= 1.0 - (1.0 - time).powi(3) * (8.0 * time).cos(),
            Self::Bursts => {
                pose.scale *= 1.0 - (1.0 - time).powi(3);
                pose.dy += 0.06 * time * time;
                pose.opacity *= (3.0 * (1.0 - time)).min(1.0);
            }
            Self::ComesFrom(place, 0) => shift(place, 1.0 - smooth, 0),
            Self::ComesFrom(place, leaps) => shift(place, 1.0 - time, leaps),
            Self::GoesTo(place, 0) => shift(place, smooth, 0),
            Self::GoesTo(place, leaps) => shift(place, time, leaps),
            Self::GrowsFrom(scale) => pose.scale *= scale + (1.0 - scale) * smooth,
            Self::GrowsTo(scale) => pose.scale *= 1.0 + (scale - 1.0) * smooth,
            Self::Hops(times, height) => pose.dy -= height * waves(times),
            Self::Sways(times, by) => pose.angle += by * (TAU * f32::from(times) * time).sin(),
            Self::Swells(times, by) => pose.scale *= 1.0 + by * waves(times).powi(2),
            Self::Turns(by) => pose.angle += by * smooth,
        }
    }

    /// How many straight stretches it takes to look smooth.
    pub(super) fn steps(self) -> u32 {
        match self {
            Self::Appears | Self::Vanishes => 1,
            Self::GrowsFrom(_) | Self::GrowsTo(_) | Self::Turns(_) | Self::Bursts => 6,
            Self::Springs => 9,
            Self::ComesFrom(_, times) | Self::GoesTo(_, times) => 7 * u32::from(times.max(1)),
            Self::Hops(times, _) | Self::Sways(times, _) | Self::Swells(times, _) => {
                7 * u32::from(times)
            }
        }
    }
}

/// `ComesFrom`, in short.
pub fn from(x: f32, y: f32, leaps: u8) -> Gesture {
    Gesture::ComesFrom(Point { x, y }, leaps)
}

/// `GoesTo`, in short.
pub fn to(x: f32, y: f32, leaps: u8) -> Gesture {
    Gesture::GoesTo(Point { x, y }, leaps)
}
