//! Deleting a profile, which can be undone for a week, and erasing it, which can't.

use std::ops::Not;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::games::Hold;
use super::{Animal, OnlineGame, Profile, Save, Seats};
use crate::online::Token;

const DAYS_KEPT: i32 = 7;

/// A profile that is out of sight. Its games and its online seats are as it left them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct DeletedProfile {
    pub profile: Arc<Profile>,
    day: Date,
    /// While the clock says that `day` has yet to come, the week counts from here. `day` stays,
    /// since the clock may be wrong now and not then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock_went_back_to: Option<Date>,
    /// It was the only one, so an empty profile took its place.
    #[serde(default, skip_serializing_if = "Not::not")]
    was_last: bool,
}

impl DeletedProfile {
    /// How many more days it is kept after today.
    pub fn days_left(&self, today: Date) -> i32 {
        let start = self.clock_went_back_to.unwrap_or(self.day);
        DAYS_KEPT - (today - start).get_days().max(0)
    }
}

/// What it would take to bring a deleted profile back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WayBack {
    AsItWas,
    /// Another child has its animal now.
    AsAnotherAnimal,
    NoRoom,
}

impl Save {
    /// In the order of their deletion.
    pub(crate) fn deleted(&self) -> &[DeletedProfile] {
        &self.deleted
    }

    /// A screen names one by its id, since a week can run out while a question is up.
    pub(crate) fn deleted_profile(&self, child: Option<Token>) -> Option<&DeletedProfile> {
        self.deleted.iter().find(|it| it.profile.id == child)
    }

    pub(crate) fn delete(&mut self, animal: Animal, day: Date) {
        let (playing, was_last) = (self.profile().animal, !self.is_shared());
        let Some(index) = self.index_of(animal) else {
            return;
        };
        let profile = self.profiles.remove(index);
        if was_last {
            let empty = Profile::of(Animal::default(), profile.settings.language);
            self.profiles.push(Arc::new(empty));
        }
        self.current = self.index_of(playing).unwrap_or(0);
        self.deleted.push(DeletedProfile {
            profile,
            day,
            clock_went_back_to: None,
            was_last,
        });
    }

    pub(crate) fn way_back(&self, deleted: &DeletedProfile) -> WayBack {
        if deleted.was_last && self.is_blank() || self.index_of(deleted.profile.animal).is_none() {
            WayBack::AsItWas
        } else if self.free_animals().next().is_some() {
            WayBack::AsAnotherAnimal
        } else {
            WayBack::NoRoom
        }
    }

    /// Brings a profile back as this animal. If it was the last, the empty one gives way again.
    pub(crate) fn restore(&mut self, child: Option<Token>, animal: Animal) {
        let Some(mut deleted) = self.deleted_profile(child).cloned() else {
            return;
        };
        if deleted.was_last && self.is_blank() {
            self.profiles.clear();
        }
        Arc::make_mut(&mut deleted.profile).animal = animal;
        if self.admit(deleted.profile).is_some() {
            self.take_deleted(child);
        }
    }

    fn take_deleted(&mut self, child: Option<Token>) -> Option<DeletedProfile> {
        (self.deleted.extract_if(.., |it| it.profile.id == child)).next()
    }

    /// Removes a deleted profile for good, and gives up its online seats. A game with a sibling
    /// stays the sibling's, as one with a guest.
    pub(crate) fn erase(&mut self, child: Option<Token>) {
        let Some(DeletedProfile { profile, .. }) = self.take_deleted(child) else {
            return;
        };
        (self.leaving).extend(profile.online.iter().filter_map(OnlineGame::departure));
        self.house.pairs.retain(|pair| !pair.seats.has(child));
        let sat_with_them = |other: &&mut Arc<Profile>| other.seats.is_some_and(|it| it.has(child));
        for other in self.everyone_mut().filter(sat_with_them) {
            Arc::make_mut(other).seats = None;
        }

        let others = Vec::from_iter(self.everyone().map(|other| other.id));
        let is_theirs_alone =
            |seats: Seats| seats.has(child) && !others.iter().any(|&other| seats.has(other));
        let games = &mut self.games;
        games
            .under_way
            .retain(|saved| !is_theirs_alone(saved.seats));
        games.finished.remove_if(|kept| is_theirs_alone(kept.seats));
        (games.endings).retain(|ending| games.finished.game(ending.game).is_some());
        for saved in &mut games.under_way {
            if let Some(colour) = saved.seats.colour_of(child) {
                *Arc::make_mut(saved).seats.of_mut(colour) = None;
            }
        }
        let shared = games.finished.of(child);
        for (id, colour) in Vec::from_iter(shared.map(|(kept, colour)| (kept.id, colour))) {
            self.games.finished.edit(id, |kept| {
                *kept.seats.of_mut(colour) = None;
                kept.holds.set(colour, Hold::Usual);
                // Only the sibling's own play may push it out, so that starts over.
                (kept.holds).set(
                    colour.other(),
                    kept.holds.of(colour.other()).max(Hold::Usual),
                );
            });
        }
    }

    /// Erases the profiles whose week is over.
    pub(crate) fn erase_expired(&mut self, today: Date) {
        for deleted in &mut self.deleted {
            let earliest = deleted.clock_went_back_to.unwrap_or(today).min(today);
            deleted.clock_went_back_to = (today < deleted.day).then_some(earliest);
        }
        let expired = self.deleted.iter().filter(|it| it.days_left(today) < 0);
        for child in Vec::from_iter(expired.map(|it| it.profile.id)) {
            self.erase(child);
        }
    }

    /// Whether a child who was in the `earlier` save has since been erased.
    pub(super) fn has_erased_from(&self, earlier: &Self) -> bool {
        let is_gone = |child: &&Arc<Profile>| {
            child.id.is_some() && self.everyone().all(|other| other.id != child.id)
        };
        (earlier.everyone().filter(is_gone)).any(|child| !earlier.is_nobody(child))
    }
}
