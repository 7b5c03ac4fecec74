//! How a character stands, as layers of art and as a movement of the whole.

use std::f32::consts::{PI, TAU};

use crate::app::kit::widgets::Face;
use crate::opponents::{Mood, Opponent, Strength};
use crate::view::{self, Flourish};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Watching,
    Thinking,
    Pleased,
    Surprised,
    Waving,
    Giggling,
    /// Holding something out to the child.
    Giving,
}

/// A small change to a pose that lasts a moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twitch {
    Blink,
    /// The mouth is open, in the middle of a word.
    Talk,
}

/// The names of the art, as in [`crate::description::Figure`].
#[derive(Default)]
pub struct Layers {
    pub behind: Vec<String>,
    pub eyes: String,
    pub before: Vec<String>,
}

impl Pose {
    /// The nearest of the still pictures.
    pub fn face(self) -> Face {
        match self {
            Self::Watching | Self::Waving => Face::Waiting,
            Self::Thinking => Face::Thinking,
            Self::Surprised => Face::Surprised,
            Self::Pleased | Self::Giggling | Self::Giving => Face::Pleased,
        }
    }

    /// Whether its eyes follow the pieces.
    pub fn is_looking(self) -> bool {
        matches!(self, Self::Watching | Self::Thinking | Self::Surprised)
    }

    pub fn layers(self, strength: Strength, twitch: Option<Twitch>) -> Layers {
        let (mut eyes, mut mouth, arms, sign) = match self {
            Self::Watching => ("open", "smile", "rest", None),
            Self::Thinking => ("open", "musing", "chin", Some("sign-thought")),
            Self::Pleased => ("happy", "grin", "up", Some("sign-sparkles")),
            Self::Surprised => ("wide", "round", "cheeks", Some("sign-start")),
            Self::Waving => ("open", "smile", "wave", None),
            Self::Giggling => ("happy", "grin", "cheeks", Some("sign-start")),
            Self::Giving => ("happy", "smile", "cheeks", Some("sign-sparkles")),
        };
        let mood = strength.mood();
        match twitch {
            Some(Twitch::Blink) if eyes == "open" => eyes = "shut",
            Some(Twitch::Talk) => mouth = "talking",
            _ => {}
        }
        if eyes == "open" && mood == Some(Mood::Sleepy) {
            eyes = "drowsy";
        }
        let (kind, honours) = match strength.opponent() {
            Opponent::Champion => (Opponent::Owl.name(), Some("champion-honours")),
            other => (other.name(), None),
        };
        let mut behind = vec![format!("{kind}-body")];
        behind.extend(honours.map(String::from));
        let mut before = vec![
            format!("{kind}-mouth-{mouth}"),
            format!("{kind}-arms-{arms}"),
        ];
        // A mood's things take the corners that a sign would have.
        let things = mood.map(|mood| format!("mood-{}", mood.name()));
        before.extend(things.or(sign.map(String::from)));
        Layers {
            behind,
            eyes: format!("{kind}-eyes-{eyes}"),
            before,
        }
    }

    /// How the whole figure moves on taking this pose. It ends where it began.
    pub fn flourish(self, id: u32) -> Option<Flourish> {
        const STEPS: u32 = 12;
        // How long it takes, how often it swings, and how far it hops, grows and leans.
        let (duration_ms, swings, hop, growth, lean) = match self {
            Self::Watching | Self::Thinking => return None,
            Self::Pleased => (700, 1.0, 0.06, 0.0, 0.0),
            Self::Surprised => (450, 0.5, 0.04, 0.07, 0.0),
            Self::Waving => (1100, 2.0, 0.0, 0.0, 5.0),
            Self::Giggling => (750, 3.0, 0.02, 0.05, 7.0),
            Self::Giving => (1400, 0.5, -0.04, 0.12, 0.0),
        };
        let pose = |time: f32| {
            let swing = (TAU * swings * time).sin();
            view::Pose {
                dx: 0.0,
                dy: -hop * swing.abs(),
                scale: 1.0 + growth * (PI * time).sin(),
                angle: lean * swing,
                opacity: 1.0,
            }
        };
        Some(Flourish::sampled(id, duration_ms, STEPS, pose))
    }
}
