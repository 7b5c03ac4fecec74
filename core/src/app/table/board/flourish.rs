//! The little animations, as poses. Every one ends, so an idle board is still.

use std::f32::consts::{PI, TAU};

use crate::online::Kindness;
use crate::view::{Flourish, Pose};

const REST: Pose = Pose {
    dx: 0.0,
    dy: 0.0,
    scale: 1.0,
    angle: 0.0,
    opacity: 1.0,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    /// The arc of a jump that takes this long.
    Leap(u32),
    /// "Not me."
    Shake,
    /// "Me!"
    Bounce,
    Crown,
    Appear,
    Pulse,
    /// The hand taps twice.
    Point,
    /// Grows and fades.
    Ripple,
    /// A prize springs up, stays a moment and goes.
    Reveal,
    /// Like `Reveal`, for a kind picture, which moves in its own way meanwhile.
    Greet(Kindness),
    /// The nth scrap of a burst that is this many board widths wide.
    Scatter(u32, f32),
}

/// A gesture, and the beat that tells it from an earlier one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Motion {
    pub gesture: Gesture,
    pub beat: u32,
}

impl Gesture {
    pub fn on(self, beat: u32) -> Motion {
        let gesture = self;
        Motion { gesture, beat }
    }

    /// Its length, and how many steps make it smooth.
    fn span(self) -> (u32, u16) {
        match self {
            Self::Leap(ms) => (ms, 8),
            Self::Shake => (420, 8),
            Self::Bounce => (640, 12),
            Self::Crown => (700, 10),
            Self::Appear => (160, 2),
            Self::Pulse => (2100, 12),
            Self::Point => (1400, 12),
            Self::Ripple => (380, 2),
            Self::Reveal => (2800, 20),
            Self::Greet(_) => (2400, 40),
            Self::Scatter(index, width) => (700 + (width * 1200.0) as u32 + index % 5 * 90, 8),
        }
    }

    /// The pose at a time from 0 to 1, on a board whose squares are `pitch` wide.
    fn pose(self, t: f32, pitch: f32) -> Pose {
        let arch = (t * PI).sin();
        let mut pose = REST;
        match self {
            Self::Leap(_) => {
                pose.dy = -0.45 * pitch * arch;
                pose.scale += 0.28 * arch;
            }
            Self::Shake => pose.angle = 14.0 * (2.0 * TAU * t).sin() * (1.0 - t / 2.0),
            Self::Bounce => pose.dy = -0.16 * pitch * (TAU * t).sin().abs(),
            Self::Crown => {
                pose.scale += 0.5 * arch;
                pose.angle = 12.0 * (TAU * t).sin();
            }
            Self::Appear => pose.scale = 0.4 + 0.6 * t.sqrt(),
            Self::Pulse => pose.scale += 0.06 * (1.0 - (3.0 * TAU * t).cos()),
            Self::Point => pose.dy = 0.1 * pitch * (1.0 - (2.0 * TAU * t).cos()),
            Self::Ripple => {
                pose.scale = 0.4 + t;
                pose.opacity = 1.0 - t * t;
            }
            Self::Reveal => {
                let spring = 1.0 - (-14.0 * t).exp() * (24.0 * t).cos();
                let fade = ((1.0 - t) / 0.15).min(1.0);
                pose.scale = spring * (0.6 + 0.4 * fade);
                pose.angle = 30.0 * (spring - 1.0);
                pose.opacity = fade;
            }
            Self::Greet(kindness) => {
                pose = Self::Reveal.pose(t, pitch);
                let swing = (4.0 * TAU * t).sin() * arch;
                match kindness {
                    Kindness::Wave => pose.angle += 24.0 * swing,
                    Kindness::Wow => pose.dy = -0.06 * swing.abs(),
                    Kindness::Heart => pose.scale *= 1.0 + 0.2 * swing.max(0.0),
                    Kindness::Bravo => pose.dy = 0.04 * swing,
                    Kindness::Hug => pose.angle += 10.0 * (2.0 * TAU * t).sin(),
                }
            }
            Self::Scatter(index, width) => {
                // The golden angle spreads any number of scraps evenly.
                let direction = index as f32 * 2.4;
                let reach = width * (0.3 + 0.05 * (index % 5) as f32) * (1.0 - (1.0 - t).powi(3));
                pose.dx = reach * direction.cos();
                pose.dy = reach * direction.sin() + 0.2 * width * t * t;
                pose.angle = 300.0 * t * direction.cos();
                pose.opacity = ((1.0 - t) * 3.0).min(1.0);
            }
        }
        pose
    }
}

impl Motion {
    pub fn flourish(self, pitch: f32) -> Flourish {
        let (duration_ms, steps) = self.gesture.span();
        let time = |step| f32::from(step) / f32::from(steps);
        Flourish {
            id: self.beat,
            duration_ms,
            poses: (0..=steps)
                .map(|step| self.gesture.pose(time(step), pitch))
                .collect(),
        }
    }
}
