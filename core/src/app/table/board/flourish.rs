//! The little animations, as poses. Every one ends, so an idle board is still.

use std::f32::consts::{PI, TAU};

use crate::view::{Flourish, Pose};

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
    /// A flash behind a piece that is jumped, in a tumble that takes this long.
    Pop(u32),
    /// A chain's number springs up, rises and goes.
    Count,
    /// The nth sparkle round a new king.
    Scatter(u32),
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
    fn span(self) -> (u32, u32) {
        match self {
            Self::Leap(ms) => (ms, 8),
            Self::Shake => (420, 8),
            Self::Bounce => (640, 12),
            Self::Crown => (700, 10),
            Self::Appear => (160, 2),
            Self::Pulse => (2100, 12),
            Self::Point => (1400, 12),
            Self::Ripple => (380, 2),
            Self::Pop(ms) => (ms * 2 / 3, 8),
            Self::Count => (850, 10),
            Self::Scatter(index) => (1100 + index % 5 * 90, 8),
        }
    }

    /// The pose at a time from 0 to 1, on a board whose squares are `pitch` wide.
    fn pose(self, t: f32, pitch: f32) -> Pose {
        let arch = (t * PI).sin();
        let mut pose = Pose::REST;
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
            Self::Pop(_) => {
                let open = ((t - 0.25) / 0.75).max(0.0);
                pose.scale = (2.0 * open).min(1.0).sqrt();
                pose.angle = 40.0 * open;
                pose.opacity = (2.0 * (1.0 - open)).min(1.0);
            }
            Self::Count => {
                let risen = ((t - 0.2) / 0.8).max(0.0);
                pose.scale = 1.0 - (1.0 - risen).powi(4) * (9.0 * risen).cos();
                pose.dy = -0.4 * pitch * risen;
                pose.opacity = (5.0 * (1.0 - t)).min(1.0);
            }
            Self::Scatter(index) => {
                let width = 0.35;
                // The golden angle spreads any number of them evenly.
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
        let pose = |time| self.gesture.pose(time, pitch);
        Flourish::sampled(self.beat, duration_ms, steps, pose)
    }
}
