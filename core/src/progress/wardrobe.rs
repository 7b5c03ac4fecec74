//! The things that a child's animal can wear, and those that it has won.
//!
//! Every few stops there is a present, which holds two things to choose between. Nothing is left
//! to chance, and by the end of the trail a child has them all.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Learning;
use Place::{Back, Body, Face, Head};

const STOPS_TO_FIRST_PRESENT: usize = 2;
const STOPS_BETWEEN_PRESENTS: usize = 3;
/// Every third present holds things that were passed over in earlier ones.
const SECOND_CHANCES: usize = 3;

/// Each two of these are first offered together.
const GARMENTS: [(&str, Place); 24] = [
    ("pirate-hat", Head),
    ("wings", Back),
    ("star-glasses", Face),
    ("cape", Back),
    ("party-hat", Head),
    ("swim-ring", Body),
    ("wizard-hat", Head),
    ("tutu", Body),
    ("moustache", Face),
    ("flower-crown", Head),
    ("rocket", Back),
    ("cowboy-hat", Head),
    ("scarf", Body),
    ("duck", Head),
    ("viking-helmet", Head),
    ("mask", Face),
    ("balloon", Back),
    ("bow-tie", Body),
    ("bobble-hat", Head),
    ("dragon-wings", Back),
    ("snorkel", Face),
    ("armour", Body),
    ("propeller-cap", Head),
    ("dungarees", Body),
];

/// Where a thing is worn, from back to front. Each place holds one thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    /// Behind the animal.
    Back,
    Body,
    Face,
    Head,
}

/// Something to wear. It is saved by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub(crate) struct Garment(usize);

impl Garment {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..GARMENTS.len()).map(Self)
    }

    /// As in art names and the catalogue.
    pub fn name(self) -> &'static str {
        GARMENTS[self.0].0
    }

    pub fn place(self) -> Place {
        GARMENTS[self.0].1
    }

    /// The thing that it is first offered with.
    fn partner(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl From<Garment> for &str {
    fn from(garment: Garment) -> Self {
        garment.name()
    }
}

impl TryFrom<String> for Garment {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let found = Self::all().find(|it| it.name() == name);
        found.ok_or("there is no such thing to wear")
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wardrobe {
    won: BTreeSet<Garment>,
    worn: BTreeSet<Garment>,
}

impl Wardrobe {
    pub fn is_empty(&self) -> bool {
        self.won.is_empty()
    }

    pub fn has(&self, garment: Garment) -> bool {
        self.won.contains(&garment)
    }

    /// From back to front.
    pub fn worn(&self) -> Vec<Garment> {
        let mut worn = Vec::from_iter(self.worn.intersection(&self.won).copied());
        worn.sort_by_key(|it| it.place());
        worn.dedup_by_key(|it| it.place());
        worn
    }

    /// Makes a thing the child's own, and puts it on instead of whatever was in its place.
    pub fn put_on(&mut self, garment: Garment) {
        self.won.insert(garment);
        self.worn.retain(|it| it.place() != garment.place());
        self.worn.insert(garment);
    }

    pub fn take_off(&mut self, garment: Garment) {
        self.worn.remove(&garment);
    }

    /// How many presents a child who has come this far has yet to open.
    pub fn presents_due(&self, learning: &Learning) -> usize {
        let stops = learning.stops_behind() + STOPS_BETWEEN_PRESENTS - STOPS_TO_FIRST_PRESENT;
        let earned = (stops / STOPS_BETWEEN_PRESENTS).min(GARMENTS.len());
        earned.saturating_sub(self.won.len())
    }

    /// What the next present holds: two things, until only one is left.
    pub fn offer(&self) -> Vec<Garment> {
        let left = Garment::all().filter(|&it| !self.has(it));
        let (mut passed_over, unseen): (Vec<_>, Vec<_>) =
            left.partition(|it| self.has(it.partner()));
        // What a child has just turned down is more likely missed than what they did twice.
        passed_over.reverse();
        let in_turn = match (self.won.len() + 1).is_multiple_of(SECOND_CHANCES) {
            true => [passed_over, unseen],
            false => [unseen, passed_over],
        };
        in_turn.into_iter().flatten().take(2).collect()
    }

    /// Takes one thing from each present that is due but the last, so that a child who is far
    /// along has no queue of choices. Returns those things.
    pub fn catch_up(&mut self, learning: &Learning) -> Vec<Garment> {
        let mut taken = Vec::new();
        for _ in 1..self.presents_due(learning) {
            taken.extend(self.offer().first());
            self.won.extend(taken.last());
        }
        taken
    }

    /// What is worn here stays on, unless nothing has been won here yet.
    pub(super) fn absorb(&mut self, other: &Self) {
        if self.is_empty() {
            self.worn.clone_from(&other.worn);
        }
        self.won.extend(&other.won);
    }
}
