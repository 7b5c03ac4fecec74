//! How sprites and parts move. A shell does all of it with transforms and opacity.

use serde::Serialize;

/// How a part moves from one screen to the next with the same id.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Motion {
    /// How long a change of centre or width takes, eased at both ends. The part must have had a
    /// motion on the screen before too.
    pub travel_ms: u32,
    /// A part that is new comes on with it.
    pub flourish: Option<Flourish>,
    /// Takes the place of `flourish` once the part is gone, so it needs another id. Until it ends
    /// the part is still drawn, but can't be tapped, focused or heard.
    pub exit: Option<Flourish>,
}

/// A short animation on top of a sprite's or a part's own look: a hop, a pulse, confetti.
///
/// It plays once, when its id first appears there. The poses are
/// evenly spaced and joined linearly, and the last one holds.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Flourish {
    pub id: u32,
    pub duration_ms: u32,
    /// At least two.
    pub poses: Vec<Pose>,
}

impl Flourish {
    /// A movement as so many straight `steps`, given its pose at each time from 0 to 1.
    pub(crate) fn sampled(
        id: u32,
        duration_ms: u32,
        steps: u32,
        pose: impl Fn(f32) -> Pose,
    ) -> Self {
        let poses = (0..=steps).map(|step| pose(step as f32 / steps as f32).rounded());
        Self {
            id,
            duration_ms,
            poses: poses.collect(),
        }
    }
}

/// Offsets and angle add to its own; scale and opacity multiply.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pose {
    /// In widths of a sprite's board, or of the part itself.
    pub dx: f32,
    pub dy: f32,
    pub scale: f32,
    pub angle: f32,
    pub opacity: f32,
}

impl Pose {
    pub(crate) const REST: Self = Self {
        dx: 0.0,
        dy: 0.0,
        scale: 1.0,
        angle: 0.0,
        opacity: 1.0,
    };

    /// To no more digits than can be seen, since a browser is sent each as text.
    fn rounded(self) -> Self {
        let round = |value: f32, parts: f32| (value * parts).round() / parts;
        Self {
            dx: round(self.dx, 1000.0),
            dy: round(self.dy, 1000.0),
            scale: round(self.scale, 1000.0),
            angle: round(self.angle, 10.0),
            opacity: round(self.opacity, 100.0),
        }
    }
}
