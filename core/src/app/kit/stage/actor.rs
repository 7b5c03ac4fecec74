//! A picture on a stage, and its gestures as the poses of sprites.

use super::act::perform;
use super::{Act, Gesture};
use crate::app::kit::Point;
use crate::app::kit::widgets::animal_layers;
use crate::progress::Profile;
use crate::view::{Pose, Sprite};

/// Square pictures that move as one, from back to front.
#[derive(Debug, Clone)]
pub struct Look(Vec<Layer>);

/// Measured in widths of the whole, with `down` from its middle.
#[derive(Debug, Clone)]
struct Layer {
    art: String,
    down: f32,
    size: f32,
}

impl Look {
    pub fn layers(arts: impl IntoIterator<Item = String>) -> Self {
        (arts.into_iter()).fold(Self(Vec::new()), |look, art| look.with(art, 0.0, 1.0))
    }

    /// A child's animal from head to toe, in what it wears.
    pub fn child(profile: &Profile) -> Self {
        Self::layers(animal_layers(profile))
    }

    /// The same, with a picture in front.
    pub fn with(mut self, art: impl Into<String>, down: f32, size: f32) -> Self {
        let art = art.into();
        self.0.push(Layer { art, down, size });
        self
    }
}

impl<Art: Into<String>> From<Art> for Look {
    fn from(art: Art) -> Self {
        Self::layers([art.into()])
    }
}

#[derive(Debug, Clone)]
pub struct Actor {
    look: Look,
    home: Point,
    size: f32,
    acts: Vec<Act>,
    is_fleeting: bool,
}

impl Actor {
    /// With reduced motion it just stands here, so this should be where it tells the most.
    pub fn new(look: impl Into<Look>, x: f32, y: f32, size: f32) -> Self {
        Self {
            look: look.into(),
            home: Point { x, y },
            size,
            acts: Vec::new(),
            is_fleeting: false,
        }
    }

    /// Adds gestures that begin this long into the moment, and take `ms`.
    pub fn does<const N: usize>(mut self, start_ms: u32, ms: u32, all: [Gesture; N]) -> Self {
        self.acts.extend(all.map(|it| it.during(start_ms, ms)));
        self
    }

    /// It is seen only while it moves, so reduced motion leaves it out.
    pub fn fleeting(self) -> Self {
        Self {
            is_fleeting: true,
            ..self
        }
    }

    /// One for each layer, all with the id 0. The flourishes have the id `beat`.
    pub(super) fn sprites(&self, beat: u32, is_still: bool) -> Vec<Sprite> {
        if is_still && self.is_fleeting {
            return Vec::new();
        }
        let acts = if is_still { &[] } else { &self.acts[..] };
        let sprite = |layer: &Layer| Sprite {
            id: 0,
            art: layer.art.clone(),
            x: self.home.x,
            y: self.home.y + layer.down * self.size,
            size: layer.size * self.size,
            angle: 0.0,
            opacity: 1.0,
            travel_ms: 0,
            flourish: perform(acts, beat, self.home, |whole| {
                off_centre(whole, layer.down * self.size)
            }),
        };
        self.look.0.iter().map(sprite).collect()
    }
}

/// The pose of a layer that is this far `down` from the middle, about which the whole turns and grows.
fn off_centre(whole: Pose, down: f32) -> Pose {
    let (sine, cosine) = whole.angle.to_radians().sin_cos();
    Pose {
        dx: whole.dx - down * whole.scale * sine,
        dy: whole.dy + down * (whole.scale * cosine - 1.0),
        ..whole
    }
}
