//! A stop on the trail, and the ways to find one.

use std::fmt;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::exercise::Exercise;
use super::idea::Idea;
use super::land::Land;
use super::plan::{self, Plan, StopKind};
use crate::opponents::Opponent;

static PLANS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
    let read = |land: Land| plan::read(land, land.script()).expect("a test reads every land");
    Land::ALL.into_iter().flat_map(read).collect()
});

/// Stops are ordered as the trail reaches them, and are saved by name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stop(usize);

impl Stop {
    /// Every stop on the map, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::with_checks().filter(|it| it.kind() != StopKind::Check)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|it| it.name() == name)
    }

    /// The twelve short lessons on the rules and the first tips.
    pub fn basics() -> impl Iterator<Item = Self> {
        Self::all().filter(|it| it.plan().saved_as != it.name())
    }

    /// Every stop, and the balloon's boards.
    pub fn with_checks() -> impl Iterator<Item = Self> {
        (0..PLANS.len()).map(Self)
    }

    /// Names its control, its screen and its messages.
    pub fn name(self) -> &'static str {
        self.plan().name
    }

    pub fn art(self) -> &'static str {
        self.plan().art
    }

    pub fn land(self) -> Land {
        self.plan().land
    }

    pub fn kind(self) -> StopKind {
        self.plan().kind
    }

    /// What it teaches or practises.
    pub fn ideas(self) -> &'static [Idea] {
        &self.plan().ideas
    }

    /// Where it is on its land's road: across from the left and up from the bottom,
    /// in hundredths of the land's width.
    pub fn spot(self) -> (u16, u16) {
        self.plan().spot
    }

    pub fn exercises(self) -> &'static [Exercise] {
        &self.plan().exercises
    }

    fn plan(self) -> &'static Plan {
        &PLANS[self.0]
    }
}

impl Land {
    pub fn stops(self) -> impl Iterator<Item = Stop> {
        Stop::all().filter(move |it| it.land() == self)
    }

    /// The character who sits at its stops, and whom the child plays in its last match.
    pub fn host(self) -> Opponent {
        match self.stops().last().map(Stop::kind) {
            Some(StopKind::Match(strength, _)) => strength.opponent(),
            _ => unreachable!("a test ends every land with a match"),
        }
    }

    /// The boards with which a child shows that they know this land. The last land has none.
    pub fn check(self) -> Option<Stop> {
        Stop::with_checks().find(|it| it.land() == self && it.kind() == StopKind::Check)
    }
}

impl Idea {
    /// The stops that teach or practise it, in order.
    pub fn stops(self) -> impl Iterator<Item = Stop> {
        Stop::all().filter(move |it| it.ideas().contains(&self))
    }

    /// The stop that first teaches it.
    pub fn first_stop(self) -> Option<Stop> {
        let lesson = self.stops().find(|it| it.kind() == StopKind::Lesson);
        lesson.or(self.stops().next())
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Stop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.plan().saved_as)
    }
}

impl<'de> Deserialize<'de> for Stop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let stop = Self::with_checks().find(|it| it.plan().saved_as == name);
        stop.ok_or_else(|| D::Error::custom("there is no such stop"))
    }
}
