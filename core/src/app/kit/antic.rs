//! How props move. Every antic ends, so a screen that is left alone goes still.

use std::f32::consts::{PI, TAU};

use super::Context;
use crate::view::{Flourish, Pose};

/// One pose in this long looks smooth.
const POSE_MS: u32 = 40;

/// Distances are in widths of whatever moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Antic {
    /// Rocks on its feet, at first by this many degrees.
    Wobble(f32),
    /// Two happy hops, this high.
    Bounce(f32),
    /// One high jump, with whole turns in the air.
    Leap { height: f32, turns: f32 },
    /// Whole turns, which slow down.
    Spin(f32),
    /// Drops into its place with a bounce, and stays.
    Arrive,
    /// Slides out from behind something, has a look round, and slides back.
    Peek { right: f32, up: f32 },
    /// Is thrown in an arc, and is gone where it lands.
    Toss { right: f32, height: f32, turns: f32 },
    /// Drifts away, growing, and fades.
    Float { right: f32, up: f32 },
    /// Is blown up from its left edge until it bursts.
    Swell,
}

/// An antic, with how long it waits to begin and how long it then takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Act {
    antic: Antic,
    wait_ms: u32,
    ms: u32,
}

impl Antic {
    pub const fn during(self, wait_ms: u32, ms: u32) -> Act {
        Act {
            antic: self,
            wait_ms,
            ms,
        }
    }

    /// The pose at a time from 0 to 1.
    fn pose(self, t: f32) -> Pose {
        let arch = 4.0 * t * (1.0 - t);
        let slowing = 1.0 - (1.0 - t).powi(3);
        let edges = |share: f32| (t.min(1.0 - t) / share).clamp(0.0, 1.0);
        let mut pose = Pose::REST;
        match self {
            Self::Wobble(degrees) => {
                pose.angle = degrees * (3.0 * TAU * t).sin() * (1.0 - t);
                // A pose turns about the centre, and this keeps the feet where they are.
                pose.dx = 0.4 * pose.angle.to_radians();
            }
            Self::Bounce(height) => pose.dy = -height * (TAU * t).sin().abs() * (1.0 - 0.4 * t),
            Self::Leap { height, turns } => {
                pose.dy = -height * arch;
                pose.angle = 360.0 * turns * t * t * (3.0 - 2.0 * t);
            }
            Self::Spin(turns) => pose.angle = 360.0 * turns * slowing,
            Self::Arrive => {
                pose.dy = -0.35 * (1.0 - t).powi(2) * (2.5 * PI * t).cos().abs();
                pose.opacity = (6.0 * t).min(1.0);
            }
            Self::Peek { right, up } => {
                let out = (edges(0.2) * PI / 2.0).sin();
                (pose.dx, pose.dy) = (right * out, -up * out);
                pose.angle = 9.0 * out * (2.5 * TAU * t).sin();
                pose.opacity = edges(0.05);
            }
            Self::Toss {
                right,
                height,
                turns,
            } => {
                (pose.dx, pose.dy) = (right * t, -height * arch);
                pose.angle = 360.0 * turns * (t - 0.5);
                pose.scale = 0.4 + 0.6 * edges(0.15);
                pose.opacity = edges(0.06);
            }
            Self::Float { right, up } => {
                (pose.dx, pose.dy) = (right * slowing, -up * slowing);
                pose.scale = 0.2 + 0.8 * slowing;
                pose.angle = 10.0 * (TAU * t).sin();
                pose.opacity = edges(0.04).min((1.0 - t) / 0.25);
            }
            Self::Swell => {
                pose.scale = 0.1 + 0.9 * t + 0.05 * (3.0 * TAU * t).sin();
                pose.dx = (pose.scale - 1.0) / 2.0;
                pose.opacity = edges(0.02);
            }
        }
        pose
    }
}

impl Act {
    /// Whether its prop is seen only while it plays.
    pub fn is_passing(self) -> bool {
        self.antic.pose(1.0).opacity == 0.0
    }

    /// With reduced motion, a passing prop only fades in and out, and any other keeps still.
    pub fn flourish(self, id: u32, cx: &Context) -> Option<Flourish> {
        let is_calm = cx.device.reduce_motion;
        let pose = |ms: u32| {
            let pose = self
                .antic
                .pose(ms.saturating_sub(self.wait_ms) as f32 / self.ms as f32);
            match is_calm {
                true => Pose {
                    opacity: pose.opacity,
                    ..self.antic.pose(0.5)
                },
                false => pose,
            }
        };
        (!is_calm || self.is_passing()).then(|| flourish_of(id, self.wait_ms + self.ms, pose))
    }
}

/// The flourish that has this pose at each time from its start.
pub fn flourish_of(id: u32, duration_ms: u32, pose: impl Fn(u32) -> Pose) -> Flourish {
    let steps = duration_ms.div_ceil(POSE_MS);
    Flourish {
        id,
        duration_ms,
        poses: (0..=steps)
            .map(|step| pose(duration_ms * step / steps).rounded())
            .collect(),
    }
}
