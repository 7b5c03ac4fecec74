//! Moving progress by file. An import only ever adds: a child who is already here
//! is known by their id, since two children can be the same animal on two devices.
//!
//! Stars, stickers, lessons, puzzles and counts come out the same in any order of imports, and a
//! second import changes nothing. A heart from either device stays, and a pair takes the head
//! start that has been set more often. An online game takes the newer state, with any move that
//! is still to be sent, and one that was put away on either device is put away on both.

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Animal, DeletedProfile, GameSlot, Games, KeptGame, Likeness, Profile, Save, SaveError,
};
use crate::online::Token;

/// A save with a file added to it.
pub(crate) struct Import {
    pub save: Save,
    pub arrivals: Vec<Arrival>,
    /// What only the file has, and whose it is.
    pub left_out: Vec<(Animal, LeftOut)>,
}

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

/// What the file has for a child, and this device can't take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeftOut {
    /// A different game is under way in this slot.
    Game(GameSlot),
    /// By its friend. This device has the other seat, or other moves to send.
    OnlineGame(Likeness),
    Settings,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("the file is larger than {} bytes", Save::FILE_LIMIT)]
    TooLarge,
    #[error("the file and this device's save make more than {MOST_BYTES_BY_MERGING} bytes")]
    TooMuchTogether,
    #[error(transparent)]
    Unreadable(#[from] SaveError),
    #[error("there is room for {room} more profiles, and the file has {needed}")]
    NoRoom { needed: usize, room: usize },
}

/// Play alone can't add this much again, so whatever a device exports is within the limit.
const MOST_BYTES_BY_MERGING: usize = Save::FILE_LIMIT / 2;

/// Twice what eight children and their guests could leave on every board.
const MOST_BOARDS: usize = 2000;

impl Save {
    /// The most bytes that a file may have. `docs/reference/formats.md` says what that holds.
    pub const FILE_LIMIT: usize = 64 << 20;

    pub(crate) fn identify_profiles(&mut self, mut new_id: impl FnMut() -> Token) {
        for profile in self.profiles.iter_mut().filter(|it| it.id.is_none()) {
            Arc::make_mut(profile).id = Some(new_id());
        }
    }

    /// The file to carry to another device. It has nothing of a deleted profile.
    pub(crate) fn export(&self) -> String {
        self.clone().into_portable().to_json()
    }

    /// Leaves out what concerns one device alone.
    fn into_portable(mut self) -> Self {
        self.forget_bookmark();
        while let Some(deleted) = self.deleted.first() {
            self.erase(deleted.profile.id);
        }
        self.leaving.clear();
        self
    }

    /// This save with all of a file that it lacks.
    pub(crate) fn import(&self, file: &[u8], today: Date) -> Result<Import, ImportError> {
        let incoming = self.read_file(file)?;
        let mut import = Import {
            save: self.clone(),
            arrivals: Vec::new(),
            left_out: Vec::new(),
        };
        // The empty profile of a new install is nobody, on the device or in the file.
        let is_known =
            |copy: &Arc<Profile>| self.profiles.iter().any(|own| own.is_same_child(copy));
        let has_known_child = incoming.profiles.iter().any(is_known);
        if !has_known_child && incoming.is_blank() {
            return Ok(import);
        }
        if !has_known_child && self.is_blank() {
            import.save.profiles.clear();
            import.save.house.jumping = incoming.house.jumping;
        }
        let pairs = import.save.house.absorb(&incoming.house);
        import.add_profiles(incoming.profiles)?;
        import.add_games(incoming.games, today);
        let sitters = pairs.iter().flat_map(|seats| [seats.blue, seats.coral]);
        let changed = (self.profiles.iter()).filter(|own| import.save.differs_for(own.id, self));
        for child in Vec::from_iter(changed.map(|own| own.id).chain(sitters)) {
            import.mention(child);
        }

        let size = import.save.export().len();
        if size > MOST_BYTES_BY_MERGING.max(file.len()) && size > self.export().len() {
            return Err(ImportError::TooMuchTogether);
        }
        Ok(import)
    }

    fn read_file(&self, file: &[u8]) -> Result<Self, ImportError> {
        if file.len() > Self::FILE_LIMIT {
            return Err(ImportError::TooLarge);
        }
        let damaged = |cause: &str| SaveError::Damaged(cause.into());
        let incoming = Self::from_json(file).map_err(|error| match error {
            SaveError::Newer(_) if !Self::is_recognised(file) => {
                damaged("it has a version, and nothing else of a save")
            }
            other => other,
        })?;
        let games = &incoming.games;
        if games.under_way.len() + games.endings.len() + incoming.deleted.len() > MOST_BOARDS {
            return Err(damaged("it has more games under way than any device could").into());
        }
        // It may be another device's own save, and not its export.
        let incoming = incoming.into_portable();
        let known: HashSet<_> = self.games.finished.games().map(|kept| kept.id).collect();
        let is_unsound =
            |kept: &KeptGame| !known.contains(&kept.id) && kept.game.replay().is_none();
        if incoming.games.finished.games().any(is_unsound) {
            return Err(damaged("a finished game has an illegal move").into());
        }
        Ok(incoming)
    }

    /// Whether a child's profile or games are other than in the `earlier` save.
    fn differs_for(&self, child: Option<Token>, earlier: &Self) -> bool {
        let [now, before] = [self, earlier].map(|save| {
            let under_way = save.games.under_way.iter();
            (
                save.profiles.iter().find(|profile| profile.id == child),
                Vec::from_iter(under_way.filter(|saved| saved.seats.has(child))),
                Vec::from_iter(save.games.finished.of(child)),
            )
        });
        now != before
    }
}

impl Import {
    fn add_profiles(&mut self, profiles: Vec<Arc<Profile>>) -> Result<(), ImportError> {
        let mut profiles = Vec::from_iter(profiles.into_iter().map(Arc::unwrap_or_clone));
        profiles.retain(|copy| !self.update(copy));
        let (needed, room) = (profiles.len(), self.save.free_animals().count());
        // Those who can keep their animals go first, so that no newcomer is given one of those.
        profiles.sort_by_key(|profile| self.save.profile_of(profile.animal).is_some());
        for mut profile in profiles {
            let was = profile.animal;
            // A child who was deleted here comes back with what they had, too.
            let is_theirs = |deleted: &mut DeletedProfile| deleted.profile.is_same_child(&profile);
            let deleted = self.save.deleted.extract_if(.., is_theirs).next();
            if let Some(deleted) = deleted {
                profile.absorb(Arc::unwrap_or_clone(deleted.profile));
            }
            let left_out = self.take_others_games(&mut profile, None);
            let is = self.save.admit(Arc::new(profile));
            let is = is.ok_or(ImportError::NoRoom { needed, room })?;
            self.arrivals.push(Arrival::New { was, is });
            self.leave_out_online(is, left_out);
        }
        self.save.stay_in_seats();
        Ok(())
    }

    fn add_games(&mut self, games: Games, today: Date) {
        let save = &mut self.save;
        for game in save.games.absorb(games) {
            let sitters = [game.seats.blue, game.seats.coral];
            let child = sitters.into_iter().find_map(|it| save.animal_of(it));
            let whose = child.unwrap_or(save.profile().animal);
            self.left_out.push((whose, LeftOut::Game(game.slot)));
        }
        save.untally_kept_games();
        save.keep_rounds(today);
    }

    /// Names a child as updated, unless they are named already.
    fn mention(&mut self, child: Option<Token>) {
        let is_named = |animal| {
            let mut arrivals = self.arrivals.iter();
            arrivals.any(|&(Arrival::New { is, .. } | Arrival::Updated(is))| is == animal)
        };
        let child = self.save.animal_of(child).filter(|&it| !is_named(it));
        self.arrivals.extend(child.map(Arrival::Updated));
    }

    /// Adds the copy to the same child's profile, and returns whether there is one.
    fn update(&mut self, copy: &Profile) -> bool {
        let Some(index) = (self.save.profiles.iter()).position(|it| it.is_same_child(copy)) else {
            return false;
        };
        let (animal, mut copy) = (self.save.profiles[index].animal, copy.clone());
        let mut left_out = self.take_others_games(&mut copy, Some(animal));
        let own = Arc::make_mut(&mut self.save.profiles[index]);
        let has_other_settings = own.settings != copy.settings;
        left_out.extend(own.absorb(copy));
        self.leave_out_online(animal, left_out);
        (self.left_out).extend(has_other_settings.then_some((animal, LeftOut::Settings)));
        true
    }

    /// A link leads to one seat, so a game that another child has here stays theirs.
    fn take_others_games(&self, copy: &mut Profile, own: Option<Animal>) -> Vec<Likeness> {
        let others = || (self.save.profiles.iter()).filter(|it| Some(it.animal) != own);
        let taken = (copy.online).extract_if(.., |game| {
            others().any(|other| other.online.iter().any(|it| it.is_same_game(game)))
        });
        taken.map(|game| game.friend()).collect()
    }

    fn leave_out_online(&mut self, whose: Animal, games: Vec<Likeness>) {
        let games = games.into_iter().map(LeftOut::OnlineGame);
        self.left_out.extend(games.map(|game| (whose, game)));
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
        bare.online.clone_from(&copy.online);
        bare == *copy
    }
}
