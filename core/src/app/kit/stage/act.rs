//! Gestures with their times, and the flourish that they add up to.

use super::Gesture;
use crate::app::kit::{Context, Point};
use crate::view::{Flourish, Pose};

/// A screen is sent whole, so no flourish is finer than this.
const MOST_STEPS: u32 = 64;

/// A gesture, with how long it waits to begin and how long it then takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Act {
    gesture: Gesture,
    wait_ms: u32,
    ms: u32,
}

impl Gesture {
    pub const fn during(self, wait_ms: u32, ms: u32) -> Act {
        Act {
            gesture: self,
            wait_ms,
            ms,
        }
    }
}

impl Act {
    /// Whether its picture is gone once it has played.
    pub fn is_passing(self) -> bool {
        self.pose(1.0).opacity == 0.0
    }

    /// For a prop. With reduced motion a passing one only fades, and any other keeps still.
    pub fn flourish(self, id: u32, cx: &Context) -> Option<Flourish> {
        let midway = self.pose(0.5);
        let fading = |Pose { opacity, .. }| Pose { opacity, ..midway };
        match cx.device.reduce_motion {
            false => perform(&[self], id, Point::MIDDLE, |pose| pose),
            true if self.is_passing() => perform(&[self], id, Point::MIDDLE, fading),
            true => None,
        }
    }

    fn pose(self, time: f32) -> Pose {
        let mut pose = Pose::REST;
        self.gesture.apply(&mut pose, time, Point::MIDDLE);
        pose
    }
}

/// All these acts of a picture at `home`, if it has any, with each pose put through `adjust`.
pub(super) fn perform(
    acts: &[Act],
    id: u32,
    home: Point,
    adjust: impl Fn(Pose) -> Pose,
) -> Option<Flourish> {
    let duration_ms = acts.iter().map(|act| act.wait_ms + act.ms).max()?;
    let needs = |act: &Act| (act.gesture.steps() * duration_ms).div_ceil(act.ms);
    let steps = acts.iter().map(needs).max()?.min(MOST_STEPS);
    Some(Flourish::sampled(id, duration_ms, steps, |time| {
        let mut pose = Pose::REST;
        for act in acts {
            let since_start = time * duration_ms as f32 - act.wait_ms as f32;
            let share = (since_start / act.ms as f32).clamp(0.0, 1.0);
            act.gesture.apply(&mut pose, share, home);
        }
        adjust(pose)
    }))
}
