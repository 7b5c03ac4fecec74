//! How much of the trail's story a child has been told.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Learning;
use crate::course::{Chapter, Land, Stop};

/// The lands whose ends have been told are in `Learning`, where version 2 kept them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Story {
    /// The lands whose beginnings have been told.
    begun: BTreeSet<Land>,
    finale: bool,
}

impl Story {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.begun.extend(&other.begun);
        self.finale |= other.finale;
    }

    /// The chapter to tell before the map is shown.
    pub fn due(&self, learning: &Learning) -> Option<Chapter> {
        if !self.begun.contains(&Land::Meadow) {
            return Some(Chapter::Opening);
        }
        match (
            learning.land_to_celebrate(),
            learning.next().map(Stop::land),
        ) {
            (Some(land), _) => Some(Chapter::End(land)),
            (_, Some(land)) => (!self.begun.contains(&land)).then_some(Chapter::Beginning(land)),
            (_, None) => (!self.finale).then_some(Chapter::Finale),
        }
    }

    pub fn note(&mut self, told: Chapter, learning: &mut Learning) {
        match told {
            Chapter::Opening => self.begun.extend([Land::Meadow]),
            Chapter::Beginning(land) => self.begun.extend([land]),
            Chapter::End(land) => learning.celebrate(land),
            Chapter::Finale => self.finale = true,
        }
    }
}
