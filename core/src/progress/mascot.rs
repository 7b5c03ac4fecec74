//! The pictures that tell a child's distant games apart, since friends there have no names.

use serde::{Deserialize, Serialize};

use crate::online::Portrait;

/// What a friend far away is known by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Likeness {
    Portrait(Portrait),
    /// Until they have chosen a portrait, which an app before release 1.2 never does.
    #[serde(untagged)]
    Mascot(Mascot),
}

impl Likeness {
    pub fn art(self) -> String {
        match self {
            Self::Portrait(portrait) if portrait.is_animal() => {
                format!("animal-{}", portrait.name())
            }
            Self::Portrait(portrait) => format!("portrait-{}", portrait.name()),
            Self::Mascot(mascot) => format!("mascot-{}", mascot.name()),
        }
    }
}

/// None is an animal, so that none is taken for a sibling. The save's format calls them by the
/// names of animals all the same.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mascot {
    #[default]
    #[serde(rename = "rabbit")]
    Kite,
    #[serde(rename = "frog")]
    Boat,
    #[serde(rename = "bear")]
    Rocket,
    #[serde(rename = "cat")]
    Train,
    #[serde(rename = "panda")]
    Drum,
    #[serde(rename = "dog")]
    Apple,
    #[serde(rename = "lion")]
    Flower,
    #[serde(rename = "mouse")]
    Umbrella,
}

impl Mascot {
    pub const ALL: [Self; 8] = [
        Self::Kite,
        Self::Boat,
        Self::Rocket,
        Self::Train,
        Self::Drum,
        Self::Apple,
        Self::Flower,
        Self::Umbrella,
    ];

    /// As in art names and the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kite => "kite",
            Self::Boat => "boat",
            Self::Rocket => "rocket",
            Self::Train => "train",
            Self::Drum => "drum",
            Self::Apple => "apple",
            Self::Flower => "flower",
            Self::Umbrella => "umbrella",
        }
    }
}
