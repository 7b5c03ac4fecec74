//! The kind pictures that can go with a move. They are all that players can say to each other.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kindness {
    Wave,
    Wow,
    Heart,
    Bravo,
    Hug,
}

impl Kindness {
    /// A game's link numbers them in this order, so a new one goes last.
    pub const ALL: [Self; 5] = [Self::Wave, Self::Wow, Self::Heart, Self::Bravo, Self::Hug];

    /// Its control's id, its art and its label.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wave => "kind-wave",
            Self::Wow => "kind-wow",
            Self::Heart => "kind-heart",
            Self::Bravo => "kind-bravo",
            Self::Hug => "kind-hug",
        }
    }
}
