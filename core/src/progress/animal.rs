//! The animals that stand for children, so that nobody types a name.

use serde::{Deserialize, Serialize};

use crate::online::Portrait;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Animal {
    #[default]
    Rabbit,
    Frog,
    Bear,
    Cat,
    Panda,
    Dog,
    Lion,
    Mouse,
}

impl Animal {
    pub const ALL: [Self; 8] = [
        Self::Rabbit,
        Self::Frog,
        Self::Bear,
        Self::Cat,
        Self::Panda,
        Self::Dog,
        Self::Lion,
        Self::Mouse,
    ];

    /// As in art names and the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rabbit => "rabbit",
            Self::Frog => "frog",
            Self::Bear => "bear",
            Self::Cat => "cat",
            Self::Panda => "panda",
            Self::Dog => "dog",
            Self::Lion => "lion",
            Self::Mouse => "mouse",
        }
    }

    pub fn art(self) -> String {
        format!("animal-{}", self.name())
    }
}

impl From<Animal> for Portrait {
    fn from(animal: Animal) -> Self {
        match animal {
            Animal::Rabbit => Self::Rabbit,
            Animal::Frog => Self::Frog,
            Animal::Bear => Self::Bear,
            Animal::Cat => Self::Cat,
            Animal::Panda => Self::Panda,
            Animal::Dog => Self::Dog,
            Animal::Lion => Self::Lion,
            Animal::Mouse => Self::Mouse,
        }
    }
}
