//! One child's progress. Their games are among the family's.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::deed::{DatedDeed, Deed};
use super::play_time::PlayTime;
use super::story::Story;
use super::tally::Tally;
use super::{Album, Animal, GameSlot, Ladder, Learning, Likeness, OnlineGame, Practice};
use super::{PuzzleLog, Rival, Seats, SecondTry, Settings, Wardrobe};
use crate::course::Land;
use crate::online::{Portrait, Token};
use crate::opponents::{Opponent, Strength};
use crate::puzzles::{Level, Rating};
use crate::rules::BoardSize;
use crate::text::Language;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Profile {
    /// Random, and the same in every copy, so that an import knows a child again.
    /// `None` on a relay's own page, which has no import and keeps no games.
    pub(super) id: Option<Token>,
    pub animal: Animal,
    pub settings: Settings,
    stars: BTreeSet<Star>,
    /// The stars that were won with no hint or undo.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    gold_rims: BTreeSet<Star>,
    #[serde(skip_serializing_if = "Ladder::is_empty")]
    pub ladder: Ladder,
    #[serde(skip_serializing_if = "Album::is_empty")]
    pub stickers: Arc<Album>,
    pub learning: Learning,
    #[serde(skip_serializing_if = "Story::is_empty")]
    pub story: Story,
    pub online: Vec<OnlineGame>,
    /// The room numbers of the online games that have been put away, so that no import brings
    /// one back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    put_away: Vec<u32>,
    #[serde(skip_serializing_if = "Tally::is_empty")]
    pub(super) tally: Arc<Tally>,
    /// Who last sat down to a game for two, while this child was the one playing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Seats>,
    pub puzzles: PuzzleLog,
    #[serde(skip_serializing_if = "Practice::is_empty")]
    pub practice: Practice,
    #[serde(skip_serializing_if = "Wardrobe::is_empty")]
    pub wardrobe: Wardrobe,
    #[serde(skip_serializing_if = "Option::is_none")]
    latest: Option<DatedDeed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play_time: Option<PlayTime>,
}

/// Won by beating a character on a board, and never lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Star {
    pub opponent: Opponent,
    pub size: BoardSize,
}

impl Star {
    /// Champion can't be beaten on Mini, so a draw earns that star.
    pub fn is_won_by_a_draw(self) -> bool {
        (self.opponent, self.size) == (Opponent::Champion, BoardSize::Mini)
    }
}

impl Profile {
    /// How hard a puzzle the child can solve.
    pub fn rating(&self) -> Rating {
        (self.practice).rating(|opponent| self.stars(opponent).next().is_some())
    }

    /// Counts a first try at a puzzle towards the rating.
    pub fn rate(&mut self, level: Level, is_solved: bool) {
        self.practice.rating = Some(self.rating().after(level, is_solved));
    }

    /// How many different puzzles are solved, daily and in practice, at any try.
    pub fn puzzles_solved(&self) -> usize {
        self.puzzles.solved().saturating_add(self.practice.solved())
    }

    pub(super) fn of(animal: Animal, language: Option<Language>) -> Self {
        let settings = Settings {
            language,
            ..Settings::default()
        };
        Self {
            animal,
            settings,
            ..Self::default()
        }
    }

    /// How many seconds the child has played past their time. `None` while there is time left.
    pub fn overtime(&self, today: Date) -> Option<u32> {
        PlayTime::on(today, self.play_time).overtime(self.settings.daily_limit?)
    }

    pub fn spend_time(&mut self, seconds: u32, today: Date, now: Option<Timestamp>) {
        self.play_time = Some(PlayTime::on(today, self.play_time).after(seconds, now));
    }

    /// Whether the clock has stood still or gone back since the child's time was last counted.
    pub fn has_seen_clock_reach(&self, now: Option<Timestamp>) -> bool {
        (self.play_time.zip(now)).is_some_and(|(time, now)| time.has_seen_clock_reach(now))
    }

    pub fn give_more_time(&mut self, today: Date) {
        let time = PlayTime::on(today, self.play_time);
        self.play_time = self.settings.daily_limit.map(|limit| time.extended(limit));
    }

    pub fn forget_play_time(&mut self) {
        self.play_time = None;
    }

    pub fn id(&self) -> Option<Token> {
        self.id
    }

    pub fn latest_deed(&self) -> Option<Deed> {
        self.latest.map(|it| it.did)
    }

    pub fn deed_on(&self, day: Date) -> Option<Deed> {
        self.latest.filter(|it| it.day == day).map(|it| it.did)
    }

    pub fn note_deed(&mut self, did: Deed, day: Date) {
        self.latest = Some(DatedDeed { day, did });
    }

    pub fn has_present(&self) -> bool {
        self.wardrobe.presents_due(&self.learning) > 0
    }

    pub fn gets_second_tries(&self) -> bool {
        match self.settings.second_try {
            SecondTry::Never => false,
            SecondTry::FirstLands => {
                self.learning.finished().next().is_some() && self.learning.land() <= Land::Woods
            }
            SecondTry::Always => true,
        }
    }

    /// Returns whether the star is new.
    pub fn award(&mut self, star: Star) -> bool {
        self.stars.insert(star)
    }

    /// Returns whether the rim is new.
    pub fn award_gold_rim(&mut self, star: Star) -> bool {
        self.gold_rims.insert(star)
    }

    pub fn has_gold_rim(&self, star: Star) -> bool {
        self.gold_rims.contains(&star)
    }

    /// Whether this mood has been beaten on this board, or this character's star won.
    pub fn has_beaten(&self, strength: Strength, size: BoardSize) -> bool {
        let opponent = strength.opponent();
        match strength.mood() {
            Some(_) => self.ladder.has_beaten(strength, size),
            None => self.stars.contains(&Star { opponent, size }),
        }
    }

    /// The boards on which this character's star has been won.
    pub fn stars(&self, opponent: Opponent) -> impl Iterator<Item = BoardSize> {
        let theirs = self.stars.iter().filter(move |it| it.opponent == opponent);
        theirs.map(|star| star.size)
    }

    pub fn star_count(&self) -> usize {
        self.stars.len()
    }

    /// The picture that the child is known by in a new game with someone far away.
    pub fn portrait(&self) -> Portrait {
        self.settings.portrait.unwrap_or(self.animal.into())
    }

    pub fn set_portrait(&mut self, portrait: Portrait) {
        self.settings.portrait = Some(portrait).filter(|it| !it.is_animal());
    }

    /// Puts a game on the list. A link can bring back one that was put away.
    pub fn enrol(&mut self, game: OnlineGame) {
        self.put_away.retain(|&room| room != game.room_number());
        self.online.push(game);
    }

    pub(super) fn has_put_away(&self, room_number: u32) -> bool {
        self.put_away.contains(&room_number)
    }

    /// Takes an online game off the list. Its finished rounds stay in the history.
    pub(super) fn put_away(&mut self, invite: Token) -> Option<OnlineGame> {
        let index = self.online.iter().position(|it| it.invite == invite)?;
        let game = self.online.remove(index);
        if game.expected().is_some_and(|room| room.has_guest()) {
            self.put_away.push(game.room_number());
        }
        Some(game)
    }

    /// The characters on offer, weakest first. Owl's star opens Champion Owl, and so does
    /// Champion's own, which can be reached through its moods.
    pub fn opponents(&self) -> impl Iterator<Item = Opponent> {
        let has_champion = (self.stars.iter())
            .any(|star| matches!(star.opponent, Opponent::Owl | Opponent::Champion));
        let all = Opponent::ALL.into_iter();
        all.filter(move |&opponent| has_champion || opponent != Opponent::Champion)
    }

    /// The slot for this rival, on the board that is chosen now.
    pub fn slot(&self, rival: Rival) -> GameSlot {
        let size = self.settings.size;
        GameSlot { rival, size }
    }

    pub fn online_game(&self, invite: Token) -> Option<&OnlineGame> {
        self.online.iter().find(|game| game.invite == invite)
    }

    /// Adds all that another copy of this profile has. The animal and the settings stay.
    /// Returns the online games that were left out.
    pub(super) fn absorb(&mut self, copy: Self) -> Vec<Likeness> {
        self.stars.extend(copy.stars);
        self.gold_rims.extend(copy.gold_rims);
        self.ladder.absorb(&copy.ladder);
        Arc::make_mut(&mut self.stickers).absorb(&copy.stickers);
        self.learning.absorb(&copy.learning);
        self.story.absorb(&copy.story);
        self.puzzles.absorb(&copy.puzzles);
        self.practice.absorb(copy.practice);
        Arc::make_mut(&mut self.tally).absorb(&copy.tally);
        self.wardrobe.absorb(&copy.wardrobe);
        if copy.latest.map(|it| it.day) > self.latest.map(|it| it.day) {
            self.latest = copy.latest;
        }
        self.play_time = self.play_time.max(copy.play_time);
        self.seats = self.seats.or(copy.seats);
        self.absorb_online_games(copy.online, copy.put_away)
    }

    /// A game that was put away on either device is put away on both, unless it has a move to send
    /// here: a link may have brought it back since.
    fn absorb_online_games(
        &mut self,
        games: Vec<OnlineGame>,
        mut put_away: Vec<u32>,
    ) -> Vec<Likeness> {
        for game in self.online.iter().filter(|game| game.has_move_to_send()) {
            put_away.retain(|&room| room != game.room_number());
        }
        let mut left_out = Vec::new();
        for theirs in games {
            let friend = theirs.friend();
            match self.online.iter_mut().find(|it| it.is_same_game(&theirs)) {
                Some(ours) => left_out.extend((!ours.absorb(theirs)).then_some(friend)),
                None => self.online.push(theirs),
            }
        }
        let mut rooms = BTreeSet::from_iter(self.put_away.iter().copied());
        (self.put_away).extend(put_away.into_iter().filter(|&room| rooms.insert(room)));
        (self.online).retain(|game| !rooms.contains(&game.room_number()));
        left_out
    }

    /// Whether it is the first animal, with no progress. Looking around and settings are none.
    pub(super) fn is_untouched(&self) -> bool {
        self.animal == Animal::default()
            && self.stars.is_empty()
            && self.stickers.is_empty()
            && self.online.is_empty()
            && self.puzzles.solved() == 0
            && self.practice.is_empty()
            && self.learning == Learning::default()
    }
}
