//! The pictures that players far apart choose to be known by, since nobody has a name.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Portrait {
    Rabbit,
    Frog,
    Bear,
    Cat,
    Panda,
    Dog,
    Lion,
    Mouse,
    GrandmaBun,
    GrandmaCurls,
    GrandmaBob,
    GrandpaBeard,
    GrandpaCap,
    GrandpaTurban,
    WomanScarf,
    WomanWaves,
    ManGlasses,
    GirlBraids,
    BoyFreckles,
}

impl Portrait {
    /// A game's link numbers them in this order, so a new one goes last.
    pub const ALL: [Self; 19] = [
        Self::Rabbit,
        Self::Frog,
        Self::Bear,
        Self::Cat,
        Self::Panda,
        Self::Dog,
        Self::Lion,
        Self::Mouse,
        Self::GrandmaBun,
        Self::GrandmaCurls,
        Self::GrandmaBob,
        Self::GrandpaBeard,
        Self::GrandpaCap,
        Self::GrandpaTurban,
        Self::WomanScarf,
        Self::WomanWaves,
        Self::ManGlasses,
        Self::GirlBraids,
        Self::BoyFreckles,
    ];

    /// Those that are not a child's animal.
    pub const PEOPLE: &[Self] = Self::ALL.split_at(Self::GrandmaBun as usize).1;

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
            Self::GrandmaBun => "grandma-bun",
            Self::GrandmaCurls => "grandma-curls",
            Self::GrandmaBob => "grandma-bob",
            Self::GrandpaBeard => "grandpa-beard",
            Self::GrandpaCap => "grandpa-cap",
            Self::GrandpaTurban => "grandpa-turban",
            Self::WomanScarf => "woman-scarf",
            Self::WomanWaves => "woman-waves",
            Self::ManGlasses => "man-glasses",
            Self::GirlBraids => "girl-braids",
            Self::BoyFreckles => "boy-freckles",
        }
    }

    pub fn is_animal(self) -> bool {
        !Self::PEOPLE.contains(&self)
    }
}
