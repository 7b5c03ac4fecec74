//! The things that a picture can do. Several at once add up, and every one ends, so a screen that
//! is left alone goes still.

use std::f32::consts::{PI, TAU};

use crate::app::kit::Point;
use crate::view::Pose;

/// Lengths are in widths of the stage for an actor, and in its own widths for a prop.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    // Coming and going.
    Appears,
    Vanishes,
    /// Grows from nothing, a little too far, and settles.
    Springs,
    /// Falls into its place, and bounces there.
    Drops,
    /// Comes to its place in this many leaps, or in a straight line for none.
    ComesFrom(Point, u8),
    GoesTo(Point, u8),
    /// From this many times its size, to its size.
    GrowsFrom(f32),
    GrowsTo(f32),

    // On the spot.
    /// So many times, and so high.
    Hops(u8, f32),
    /// One hop so high, with so many whole turns in the air.
    Somersaults(f32, f32),
    /// So many times, by so many degrees each way.
    Sways(u8, f32),
    /// Rocks on its feet less and less, at first by so many degrees.
    Wobbles(f32),
    /// So many times, by this share of its size.
    Swells(u8, f32),
    /// By so many degrees clockwise.
    Turns(f32),
    /// The same, with a quick start and a long slowing down.
    Spins(f32),

    // Seen only while they last.
    /// Opens out, sinks and fades, as a firework does.
    Bursts,
    /// Slides out so far right and up, has a look round, and slides back.
    Peeks(f32, f32),
    /// Drifts so far right and up, growing, and fades.
    Floats(f32, f32),
    /// In an arc so far right and so high, with so many whole turns, and is gone where it lands.
    Flies(f32, f32, f32),
    /// Is blown up from its left edge until it bursts.
    Inflates,
}

/// How high a leap from one place to another is.
const LEAP: f32 = 0.14;

impl Gesture {
    /// Adds its part to a `pose`, at a time from 0 to 1, for a picture whose place is `home`.
    pub(super) fn apply(self, pose: &mut Pose, time: f32, home: Point) {
        let smooth = time * time * (3.0 - 2.0 * time);
        let slowing = 1.0 - (1.0 - time).powi(3);
        let swing = |times: f32| (TAU * times * time).sin();
        let waves = |times: u8| swing(f32::from(times) / 2.0).abs();
        // Rises from 0 to 1 in this share of the time at the start, and falls back in it at the end.
        let ramps = |share: f32| (time.min(1.0 - time) / share).min(1.0);
        let mut shift = |place: Point, share: f32, leaps: u8| {
            pose.dx += (place.x - home.x) * share;
            pose.dy += (place.y - home.y) * share - LEAP * waves(leaps);
        };
        match self {
            Self::Appears => pose.opacity *= time,
            Self::Vanishes => pose.opacity *= 1.0 - time,
            Self::Springs => pose.scale *= 1.0 - (1.0 - slowing) * (8.0 * time).cos(),
            Self::Drops => {
                pose.dy -= 0.35 * (1.0 - time).powi(2) * (2.5 * PI * time).cos().abs();
                pose.opacity *= (6.0 * time).min(1.0);
            }
            Self::ComesFrom(place, 0) => shift(place, 1.0 - smooth, 0),
            Self::ComesFrom(place, leaps) => shift(place, 1.0 - time, leaps),
            Self::GoesTo(place, 0) => shift(place, smooth, 0),
            Self::GoesTo(place, leaps) => shift(place, time, leaps),
            Self::GrowsFrom(scale) => pose.scale *= scale + (1.0 - scale) * smooth,
            Self::GrowsTo(scale) => pose.scale *= 1.0 + (scale - 1.0) * smooth,

            Self::Hops(times, height) => pose.dy -= height * waves(times),
            Self::Somersaults(height, turns) => {
                pose.dy -= height * waves(1);
                pose.angle += 360.0 * turns * smooth;
            }
            Self::Sways(times, by) => pose.angle += by * swing(f32::from(times)),
            Self::Wobbles(by) => {
                let lean = by * swing(3.0) * (1.0 - time);
                pose.angle += lean;
                // A pose turns about the centre, and this keeps the feet where they are.
                pose.dx += 0.4 * lean.to_radians();
            }
            Self::Swells(times, by) => pose.scale *= 1.0 + by * waves(times).powi(2),
            Self::Turns(by) => pose.angle += by * smooth,
            Self::Spins(by) => pose.angle += by * slowing,

            Self::Bursts => {
                pose.scale *= slowing;
                pose.dy += 0.06 * time * time;
                pose.opacity *= (3.0 * (1.0 - time)).min(1.0);
            }
            Self::Peeks(right, up) => {
                let out = (ramps(0.2) * PI / 2.0).sin();
                pose.dx += right * out;
                pose.dy -= up * out;
                pose.angle += 9.0 * out * swing(2.5);
                pose.opacity *= ramps(0.05);
            }
            Self::Floats(right, up) => {
                pose.dx += right * slowing;
                pose.dy -= up * slowing;
                pose.scale *= 0.2 + 0.8 * slowing;
                pose.angle += 10.0 * swing(1.0);
                pose.opacity *= ramps(0.04).min((1.0 - time) / 0.25);
            }
            Self::Flies(right, height, turns) => {
                pose.dx += right * time;
                pose.dy -= height * 4.0 * time * (1.0 - time);
                pose.angle += 360.0 * turns * (time - 0.5);
                pose.scale *= 0.4 + 0.6 * ramps(0.15);
                pose.opacity *= ramps(0.06);
            }
            Self::Inflates => {
                let scale = 0.1 + 0.9 * time + 0.05 * swing(3.0);
                pose.scale *= scale;
                pose.dx += (scale - 1.0) / 2.0;
                pose.opacity *= ramps(0.02);
            }
        }
    }

    /// How many straight stretches it takes to look smooth.
    pub(super) fn steps(self) -> u32 {
        match self {
            Self::Appears | Self::Vanishes => 1,
            Self::GrowsFrom(_) | Self::GrowsTo(_) | Self::Turns(_) | Self::Bursts => 6,
            Self::Springs => 9,
            Self::Drops | Self::Somersaults(..) | Self::Spins(_) => 16,
            Self::Wobbles(_) | Self::Floats(..) => 24,
            Self::Peeks(..) | Self::Flies(..) | Self::Inflates => 36,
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
