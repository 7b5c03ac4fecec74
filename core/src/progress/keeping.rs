//! Which finished games keep their moves: each child's latest, and those that have a heart.

use std::sync::Arc;

use jiff::civil::Date;

use super::games::{Hold, Holds};
use super::{
    Against, Animal, Colour, Deed, GameId, KeptGame, Profile, Save, SavedGame, SeatStatus, Seats,
};
use crate::online::{GameLink, Token};
use crate::rules::{Side, Transcript};

/// How many of a child's games stay without a heart, besides the one that has just ended.
pub(super) const LATEST: usize = 2000;
pub(super) const MOST_HEARTS: usize = 1000;
/// An import can leave a child with more than `LATEST`. A new game then pushes out this many, so
/// that the history shrinks again, and never all at once.
const PUSHED_OUT_AT_ONCE: usize = 2;

impl Save {
    /// Stores a game on this device as it now stands.
    pub(crate) fn keep_game(&mut self, saved: &SavedGame, today: Date) {
        if self.games.keep(saved, today) {
            self.push_out_old_games(saved.seats);
        }
        let players = (self.profiles.iter_mut()).filter(|child| saved.seats.has(child.id));
        for child in players.filter(|_| saved.is_begun()) {
            Arc::make_mut(child).note_deed(Deed::Game(saved.id), today);
        }
    }

    /// Makes the history agree with an online game's latest round. A round that was given up
    /// before any move is no game.
    pub(crate) fn keep_round(&mut self, invite: Token, today: Date) {
        let Some(profile) = self.player_of(invite).map(|index| &self.profiles[index]) else {
            return;
        };
        let Some((online, room)) =
            (profile.online_game(invite)).and_then(|online| Some((online, online.expected()?)))
        else {
            return;
        };
        let id = GameId::of_round(online.room_number(), room.round());
        let own = match room.side(online.booking().0) {
            Side::First => Colour::Blue,
            Side::Second => Colour::Coral,
        };
        let seats = Seats::only(profile.id, own);
        let earlier = self.games.finished.game(id);
        if !room.is_over() || room.game().moves().is_empty() {
            if earlier.is_some_and(|kept| kept.seats == seats && !kept.holds.has_heart()) {
                self.games.finished.remove_if(|kept| kept.id == id);
            }
            return;
        }
        let ended = KeptGame {
            id,
            earlier_ids: Vec::new(),
            day: Some(today),
            against: Against::Online(online.friend()),
            seats,
            blue: Side::First,
            resigned: room.resigned().map(|seat| room.side(seat)),
            game: Transcript::from(room.game()),
            holds: Holds::default(),
            awaits_coach: true,
        };
        match earlier {
            None if profile.tally.has(id) => {}
            None => {
                self.games.finished.push(ended);
                self.push_out_old_games(seats);
            }
            Some(earlier) => {
                let mut both = earlier.joined_with(&ended);
                (both.game, both.resigned) = (ended.game, ended.resigned);
                if both != *earlier {
                    self.games.finished.edit(id, |kept| *kept = both);
                }
            }
        }
    }

    /// The same for every online game, as after an upgrade or an import.
    pub(crate) fn keep_rounds(&mut self, today: Date) {
        let games = self.profiles.iter().flat_map(|profile| &profile.online);
        for invite in Vec::from_iter(games.map(|game| game.invite)) {
            self.keep_round(invite, today);
        }
    }

    /// Who played a link's game here, and their seat as the history last has it. Nothing, unless the
    /// link's round has been finished.
    pub(crate) fn finished_seat(&self, link: &GameLink) -> Option<(Animal, SeatStatus)> {
        let kept_round = |round| {
            let id = GameId::of_round(link.number, round);
            Some((round, self.games.finished.game(id)?))
        };
        let (round, kept) = (link.room.round()..).map_while(kept_round).last()?;
        let room = link
            .room
            .after(round, &kept.game.replay()?, kept.resigned)?;
        self.profiles.iter().find_map(|child| {
            let side = match kept.seats.colour_of(child.id)? {
                Colour::Blue => Side::First,
                Colour::Coral => Side::Second,
            };
            Some((child.animal, SeatStatus::by_link(room.seat_of(side), &room)))
        })
    }

    /// Gives one of the current child's games a heart, or takes it off. Returns false if every
    /// heart is in use. An old game that loses its heart stays until the next one is finished, so
    /// that a slip of the finger can be mended.
    pub(crate) fn set_heart(&mut self, id: GameId, has_heart: bool) -> bool {
        let child = self.profile().id;
        let is_heart = |(kept, colour): &(&KeptGame, Colour)| kept.holds.of(*colour) == Hold::Heart;
        if has_heart && self.own_games().filter(is_heart).count() >= MOST_HEARTS {
            return false;
        }
        let hold = if has_heart { Hold::Heart } else { Hold::Usual };
        self.games.finished.edit(id, |kept| {
            if let Some(colour) = kept.seats.colour_of(child) {
                kept.holds.set(colour, hold);
            }
        });
        true
    }

    /// Takes a game out of the tallies once its whole record has come, so that it counts once.
    pub(super) fn untally_kept_games(&mut self) {
        let history = self.games.finished.clone();
        for child in self.everyone_mut().filter(|child| !child.tally.is_empty()) {
            let kept = history.of(child.id).map(|(kept, _)| kept.id).collect();
            Arc::make_mut(&mut Arc::make_mut(child).tally).remove(&kept);
        }
    }

    /// Makes room for the game that the children in these seats have just finished.
    fn push_out_old_games(&mut self, seats: Seats) {
        for child in [seats.blue, seats.coral] {
            let count = self.games.finished.of(child).count();
            let old = (self.games.finished.of(child)).take(count.saturating_sub(LATEST + 1));
            let loose = old.filter(|(kept, colour)| kept.holds.of(*colour) == Hold::Usual);
            let oldest = loose.map(|(kept, colour)| (kept.id, colour));
            for (id, colour) in Vec::from_iter(oldest.take(PUSHED_OUT_AT_ONCE)) {
                (self.games.finished).edit(id, |kept| kept.holds.set(colour, Hold::Released));
                self.tally_if_released(id);
            }
        }
    }

    /// Once no child holds on to a game, only its count stays.
    fn tally_if_released(&mut self, id: GameId) {
        let Some(kept) = self.games.finished.game(id) else {
            return;
        };
        let (seats, holds, kind) = (kept.seats, kept.holds, kept.against.into());
        let hold = |child: &Arc<Profile>| Some(holds.of(seats.colour_of(child.id)?));
        if self.everyone().filter_map(hold).max() > Some(Hold::Released) {
            return;
        }
        for child in self.everyone_mut().filter(|child| seats.has(child.id)) {
            Arc::make_mut(&mut Arc::make_mut(child).tally).add(kind, id);
        }
        self.games.take_off_board(id);
        self.games.finished.remove_if(|kept| kept.id == id);
    }
}
