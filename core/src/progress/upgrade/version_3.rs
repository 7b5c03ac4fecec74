//! Version 3 stores each game once, for the whole family. Version 2 has a game in a child's slot,
//! their kept games, their tally and their list for the coach, and keeps results besides.
//!
//! Every id is derived from what version 2 held, so two devices that upgrade apart still agree.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crc::{CRC_82_DARC, Crc};
use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Result, Value, json};

use crate::online::Token;
use crate::opponents::{Opponent, Strength};
use crate::progress::games::{EndingOnBoard, GameNotes, History, Hold, Holds};
use crate::progress::house::Pair;
use crate::progress::tally::Tally;
use crate::progress::{Against, Colour, GameId, GameKind, GameSlot, Games, HeadStart, House};
use crate::progress::{
    KeptGame, Learning, Likeness, Mascot, OnlineGame, Rival, SavedGame, Seats, Settings, Winnings,
};
use crate::rules::{BoardSize, Game, Jumping, Side, Transcript};

/// More games than any child has finished, where version 2 has only a count of them.
const MOST_COUNTED: u32 = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<'a> {
    version: u32,
    #[serde(borrow)]
    profiles: Vec<Profile<'a>>,
    current: usize,
    bookmark: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaving: Option<&'a RawValue>,
    #[serde(default, rename = "house", skip_serializing)]
    old_house: OldHouse,

    #[serde(skip_deserializing)]
    house: House,
    #[serde(skip_deserializing)]
    games: Games,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct Profile<'a> {
    id: Option<Token>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    animal: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gold_rims: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stickers: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<Value>,
    learning: Learning,
    online: Vec<OnlineGame>,
    seats: Option<Seats>,

    #[serde(rename = "ladder", skip_serializing)]
    climbs: BTreeMap<BoardSize, Climb>,
    #[serde(skip_serializing)]
    games: Vec<SlotGame>,
    #[serde(skip_serializing)]
    finished: Finished,
    #[serde(skip_serializing)]
    kept_games: Vec<OldKeptGame>,

    #[serde(skip_deserializing)]
    ladder: BTreeMap<BoardSize, BTreeSet<Strength>>,
    #[serde(skip_deserializing)]
    put_away: Vec<u32>,
    #[serde(skip_deserializing)]
    tally: Tally,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Climb {
    moods: BTreeSet<Strength>,
    form: Form,
}

/// It follows from the kept games, and is read only to be checked.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct Form {
    results: u32,
    last_beaten: Option<Strength>,
    losses_in_a_row: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct SlotGame {
    rival: Rival,
    blue: Side,
    seats: Option<Seats>,
    seed: u32,
    game: Game,
    counted: bool,
    #[serde(default)]
    ending_unseen: bool,
    untold: Option<Winnings>,
    #[serde(default)]
    unaided: bool,
    #[serde(default)]
    said: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Finished {
    characters: BTreeMap<Opponent, Row>,
    friend: Row,
    /// The rounds of each room that has been put away.
    online: BTreeMap<u32, u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    /// How many games version 1 counted.
    earlier: u32,
    seeds: BTreeSet<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldKeptGame {
    id: u32,
    day: Date,
    #[expect(dead_code, reason = "the list is in this order already")]
    count: u32,
    rival: Option<Rival>,
    friend: Option<Token>,
    mascot: Option<Mascot>,
    own: Side,
    blue: Side,
    resigned: Option<Side>,
    game: Transcript,
    #[serde(default)]
    heart: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameForCoach {
    #[expect(dead_code, reason = "the kept games are in order")]
    mark: GameMark,
    waiting: Option<(Game, Side)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "it is read only to be checked")]
struct GameMark {
    number: u32,
    date: Date,
    checksum: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldHouse {
    jumping: Jumping,
    pairs: Vec<OldPair>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[expect(dead_code, reason = "a run of wins follows from the kept games")]
struct OldPair {
    seats: Seats,
    head_start: Option<HeadStart>,
    run: Option<(Colour, u32)>,
    #[serde(default)]
    times_set: u32,
    changes: u32,
}

pub(super) fn store_each_game_once(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut save: Save = serde_json::from_slice(bytes)?;
    save.version = 3;
    save.house = save.old_house.upgraded();
    let is_shared = save.profiles.len() > 1;
    for (place, profile) in save.profiles.iter_mut().enumerate() {
        profile.identify(place)?;
        if is_shared && profile.seats.is_none() {
            save.house.pairs.extend(profile.seat_with_head_start()?);
        }
        profile.count_games()?;
        save.games.finished.absorb(&profile.history()?);
        let climbs = profile.climbs.iter().filter(|(_, it)| !it.moods.is_empty());
        profile.ladder = climbs.map(|(&size, it)| (size, it.moods.clone())).collect();
    }

    let slot = save.bookmark.take_if(|it| it.get("game").is_some());
    let slot = slot
        .map(serde_json::from_value::<SlotBookmark>)
        .transpose()?;
    let mut open = None;
    for (place, profile) in save.profiles.iter().enumerate() {
        for (saved, earlier) in profile.boards() {
            let id = add_board(&mut save.games, &saved, earlier);
            if place == save.current && slot == Some(SlotBookmark::Game(saved.slot())) {
                let is_match = profile.learning.awaits_match(saved.slot());
                save.bookmark = Some(json!({ if is_match { "match" } else { "game" }: id }));
                open = Some(id);
            }
        }
    }
    save.games.clear_idle_boards(open);
    for profile in &mut save.profiles {
        let kept = save.games.finished.of(profile.id);
        (profile.tally).remove(&kept.map(|(kept, _)| kept.id).collect());
    }
    serde_json::to_vec(&save)
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SlotBookmark {
    Game(GameSlot),
}

/// Adds a game from a child's slot, and returns its id. One that is over and was never kept gets
/// a record now, as the oldest. If only version 1 counted it, that is under the id `earlier`.
fn add_board(games: &mut Games, saved: &SavedGame, earlier: Option<GameId>) -> GameId {
    if saved.game.outcome().is_none() {
        games.take_off_board(saved.id);
        games.under_way.push(Arc::new(saved.clone()));
        return saved.id;
    }
    let id = earlier.unwrap_or(saved.id);
    if games.finished.game(id).is_none() {
        let kept = KeptGame {
            id,
            awaits_coach: false,
            ..KeptGame::of(saved, None)
        };
        Arc::make_mut(&mut games.finished.0).insert(0, Arc::new(kept));
    }
    games.take_off_board(id);
    games.endings.push(EndingOnBoard {
        game: id,
        notes: saved.notes.clone(),
    });
    id
}

impl OldHouse {
    fn upgraded(&self) -> House {
        let pairs = self.pairs.iter().map(|pair| Pair {
            seats: pair.seats,
            head_start: pair.head_start,
            times_set: pair.times_set.max(pair.head_start.is_some().into()),
        });
        House {
            jumping: self.jumping,
            pairs: pairs.filter(|pair| pair.times_set > 0).collect(),
        }
    }
}

impl Profile<'_> {
    /// A game names its players by their ids, which a file that was made by hand may lack.
    fn identify(&mut self, place: usize) -> Result<()> {
        static SUM: Crc<u128> = Crc::<u128>::new(&CRC_82_DARC);
        let seeds = self.games.iter().map(|saved| saved.seed);
        let seeds = Vec::from_iter(seeds.chain(self.kept_games.iter().map(|kept| kept.id)));
        if self.id.is_none() && !seeds.is_empty() {
            let sum = SUM.checksum(&serde_json::to_vec(&(place, seeds, &self))?);
            self.id = Some(Token::from_bytes(sum.to_be_bytes()));
        }
        Ok(())
    }

    /// A head start from before anyone sat down was for the child against a guest.
    fn seat_with_head_start(&mut self) -> Result<Option<Pair>> {
        let settings: Settings = serde_json::from_str(self.settings.map_or("{}", RawValue::get))?;
        let seats = Seats::only(self.id, Colour::Blue);
        self.seats = settings.head_start.map(|_| seats);
        Ok(self.seats.map(|seats| Pair {
            seats,
            head_start: settings.head_start,
            times_set: 1,
        }))
    }

    /// The id of a game on this device. Two siblings give one game between them the same.
    fn game_id(&self, stage: &str, opponent: Option<Opponent>, number: u32) -> GameId {
        GameId::derived_from((stage, opponent, opponent.and(self.id), number))
    }

    /// Gives an id to every game that version 2 counted.
    fn count_games(&mut self) -> Result<()> {
        let characters = self.finished.characters.iter();
        let rows = characters.map(|(&opponent, row)| (Some(opponent), row));
        let rows = Vec::from_iter(rows.chain([(None, &self.finished.friend)]));
        // An open room's latest round is judged by its moves, when the game starts.
        let open_rooms = (self.online.iter())
            .filter_map(|game| Some((game.room_number(), game.expected()?.round())));
        let rooms = self.finished.online.clone().into_iter().chain(open_rooms);
        let rooms = BTreeMap::from_iter(rooms);
        let counts = rows.iter().map(|(_, row)| row.earlier);
        if counts
            .chain(rooms.values().copied())
            .fold(0, u32::saturating_add)
            > MOST_COUNTED
        {
            return Err(Error::custom("too many games are counted"));
        }

        let mut tally = Tally::default();
        for (opponent, row) in rows {
            // Version 1 had no moods.
            let at_best = opponent.map_or(GameKind::Friend, |it| GameKind::Computer(it.into()));
            for number in 0..row.earlier {
                tally.add(at_best, self.counted_id(opponent, number));
            }
            for &seed in &row.seeds {
                let kind = opponent.map_or(GameKind::Friend, GameKind::UnknownMood);
                tally.add(kind, self.game_id("finished", opponent, seed));
            }
        }
        for (room, rounds) in rooms {
            (0..rounds)
                .for_each(|round| tally.add(GameKind::Online, GameId::of_round(room, round)));
        }
        self.tally = tally;
        self.put_away = self.finished.online.keys().copied().collect();
        Ok(())
    }

    /// The id of the game with this number among those that version 1 counted. So of two devices'
    /// counts, an import keeps the larger.
    fn counted_id(&self, opponent: Option<Opponent>, number: u32) -> GameId {
        GameId::derived_from(("counted", opponent, self.id, number))
    }

    fn history(&mut self) -> Result<History> {
        let missed = (self.practice.as_mut()).and_then(|it| it.get_mut("missed")?.as_object_mut());
        let for_coach = missed.and_then(|missed| missed.remove("games"));
        let for_coach: Vec<GameForCoach> = serde_json::from_value(for_coach.unwrap_or(json!([])))?;
        let waiting = for_coach.iter().filter_map(|game| game.waiting.as_ref());
        let waiting = BTreeSet::from_iter(waiting.map(|(game, _)| Transcript::from(game)));

        let mut history = History::default();
        for old in self.kept_games.iter().rev() {
            let own = if old.own == old.blue {
                Colour::Blue
            } else {
                Colour::Coral
            };
            let mut holds = Holds::default();
            holds.set(own, if old.heart { Hold::Heart } else { Hold::Usual });
            let id = |stage| self.game_id(stage, old.rival.and_then(opponent), old.id);
            let (id, earlier_ids, against) = match old.rival {
                Some(rival) => (id("finished"), vec![id("under way")], rival.into()),
                None => {
                    let against = Against::Online(Likeness::Mascot(old.mascot.unwrap_or_default()));
                    (GameId::of_round(old.id, 0), Vec::new(), against)
                }
            };
            history.push(KeptGame {
                id,
                earlier_ids,
                day: Some(old.day),
                against,
                seats: Seats::only(self.id, own).filled_from(Seats::only(old.friend, own.other())),
                blue: old.blue,
                resigned: old.resigned,
                awaits_coach: against != Against::Friend && waiting.contains(&old.game),
                game: old.game.clone(),
                holds,
            });
        }
        Ok(history)
    }

    /// The games in the slots, each with its id among version 1's counts if only they have it.
    fn boards(&self) -> Vec<(SavedGame, Option<GameId>)> {
        let mut counted = BTreeMap::new();
        let board = |old: &SlotGame| {
            let (opponent, is_over) = (opponent(old.rival), old.game.outcome().is_some());
            // Version 2 went on counting a game that was taken back, and it may since have been
            // finished again under the same seed. So its record stays, and is not left behind.
            let stage = match (is_over, old.counted) {
                (true, _) => Some("finished"),
                (false, true) => Some("taken back"),
                (false, false) => None,
            };
            let first_id = self.game_id("under way", opponent, old.seed);
            let id = stage.map_or(first_id, |stage| self.game_id(stage, opponent, old.seed));
            let earlier_ids = Vec::from_iter(stage.map(|_| first_id));
            let number: &mut u32 = counted.entry(opponent).or_default();
            let earlier = self.counted_id(opponent, *number);
            let is_earlier = is_over && !self.tally.has(id) && self.tally.has(earlier);
            *number += u32::from(is_earlier);
            let saved = SavedGame {
                id,
                earlier_ids,
                rival: old.rival,
                seats: old.seats.unwrap_or(Seats::only(self.id, Colour::Blue)),
                blue: old.blue,
                game: old.game.clone(),
                notes: GameNotes {
                    seed: old.seed,
                    is_unaided: old.unaided,
                    said: old.said.clone(),
                    second_tries: BTreeSet::new(),
                    unseen_ending: (is_over && old.ending_unseen)
                        .then(|| old.untold.unwrap_or_default()),
                },
            };
            (saved, is_earlier.then_some(earlier))
        };
        self.games.iter().map(board).collect()
    }
}

fn opponent(rival: Rival) -> Option<Opponent> {
    rival.strength().map(Strength::opponent)
}
