//! Sentences about a side, which call it what its seat does.

use crate::app::kit::{Message, Seating};
use crate::app::table::Scene;
use crate::coach::{Lead, Margin};
use crate::rules::Side;
use crate::text::{Phrase, phrase};

pub struct Sides {
    seating: Seating,
    near: Phrase,
    far: Phrase,
}

impl Sides {
    pub fn of(scene: &Scene, seating: Seating) -> Self {
        Self {
            seating,
            near: scene.near.name.clone(),
            far: scene.far.name.clone(),
        }
    }

    /// A message with the side's name as `who`. Its `person` says whether that is "You".
    pub fn about(&self, id: &'static str, side: Side) -> Phrase {
        let name = match side == self.seating.bottom {
            true => &self.near,
            false => &self.far,
        };
        let person = if *name == "you".into() {
            "you"
        } else {
            "other"
        };
        phrase!(id, who = name.clone(), person = person)
    }

    pub fn standing(&self, lead: Option<Lead>) -> Message {
        let Some(Lead { side, margin }) = lead else {
            return Message::new("scales", "analysis-level");
        };
        let id = match margin {
            Margin::Little => "analysis-little",
            Margin::Much => "analysis-clear",
            Margin::Winning => "analysis-winning",
        };
        let art = format!("scales-{}", self.seating.colour(side).name());
        Message::new(art, self.about(id, side))
    }
}
