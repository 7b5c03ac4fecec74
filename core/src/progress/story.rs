//! How much of the trail's story a child has been told.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::course::{Chapter, Land};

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
}

impl Profile {
    /// The chapter to tell before the map is shown.
    pub fn chapter_due(&self) -> Option<Chapter> {
        let Story { begun, finale } = &self.story;
        if !begun.contains(&Land::Meadow) {
            return Some(Chapter::Opening);
        }
        match (self.learning.land_to_celebrate(), self.learning.next()) {
            (Some(land), _) => Some(Chapter::End(land)),
            (_, Some(next)) => {
                (!begun.contains(&next.land())).then_some(Chapter::Beginning(next.land()))
            }
            (_, None) => (!finale).then_some(Chapter::Finale),
        }
    }

    pub fn note_chapter(&mut self, chapter: Chapter) {
        match chapter {
            Chapter::Opening => self.story.begun.extend([Land::Meadow]),
            Chapter::Beginning(land) => self.story.begun.extend([land]),
            Chapter::End(land) => self.learning.celebrate(land),
            Chapter::Finale => self.story.finale = true,
        }
    }
}
