//! Moving progress by file. An import only ever adds: a child who is already here
//! is known by their id, since two children can be the same animal on two devices.

use super::{Animal, Profile, Save, SaveError};
use crate::online::Token;

/// Leaves a save room to grow before it is too large to be read back.
const MOST_BYTES_AFTER_IMPORT: usize = Save::LIMIT / 2;

/// What an import has done for one child.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// `was` is the animal in the file.
    New {
        was: Animal,
        is: Animal,
    },
    Updated(Animal),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    #[error(transparent)]
    Unreadable(#[from] SaveError),
    #[error("there is room for {room} more profiles, and the file has {needed}")]
    NoRoom { needed: usize, room: usize },
}

impl Save {
    pub(crate) fn identify_profiles(&mut self, mut new_id: impl FnMut() -> Token) {
        for profile in &mut self.profiles {
            profile.id.get_or_insert_with(&mut new_id);
        }
    }

    pub(crate) fn export(&self) -> String {
        let mut copy = self.clone();
        copy.bookmark = None;
        copy.to_json()
    }

    /// This save with all of a file that it lacks, and whose that was.
    pub(crate) fn import(&self, file: &[u8]) -> Result<(Self, Vec<Arrival>), ImportError> {
        let mut incoming = Self::from_json(file)?.profiles;
        for profile in &mut incoming {
            // A link leads to one seat, so a game can't be in two profiles.
            let online = &mut profile.online;
            online.retain(|game| !self.has_online_game(game.invite));
        }
        let mut joined = self.clone();
        if matches!(&self.profiles[..], [only] if only.is_blank()) {
            joined.profiles.clear();
        }
        let mut updates = Vec::new();
        incoming.retain(|copy| {
            let Some(own) = joined.profiles.iter_mut().find(|it| it.is_same_child(copy)) else {
                return true;
            };
            let before = own.clone();
            own.absorb(copy.clone());
            updates.extend((*own != before).then_some(Arrival::Updated(own.animal)));
            false
        });

        let (needed, room) = (incoming.len(), joined.free_animals().count());
        // Those who can keep their animals go first, so that no newcomer is given one of those.
        incoming.sort_by_key(|profile| joined.profile_of(profile.animal).is_some());
        let admit = |profile: Profile| {
            let was = profile.animal;
            let is = joined.admit(profile)?;
            Some(Arrival::New { was, is })
        };
        let arrivals = incoming.into_iter().map(admit).collect::<Option<Vec<_>>>();
        let arrivals = arrivals.ok_or(ImportError::NoRoom { needed, room })?;
        if joined.to_json().len() > MOST_BYTES_AFTER_IMPORT {
            return Err(SaveError::TooLarge.into());
        }
        Ok((joined, [updates, arrivals].concat()))
    }
}

impl Profile {
    /// A profile with no id, as in a file made by hand, is known only while it is unchanged.
    fn is_same_child(&self, copy: &Self) -> bool {
        if copy.id.is_some() {
            return self.id == copy.id;
        }
        let mut bare = self.clone();
        (bare.id, bare.animal) = (None, copy.animal);
        bare.online.clear();
        bare == *copy
    }
}
