//! The whole copy and its journal, in a store that can be killed, damaged and measured.

#[path = "../../benches/growth/heavy.rs"]
#[expect(dead_code, reason = "the benchmark uses the rest")]
mod heavy;

use std::collections::BTreeMap;
use std::io;

use crownhop_core::app::Trouble;
use crownhop_core::progress::Save;
use crownhop_core::rules::{BoardSize, DrawRule, Game, Position};
use crownhop_runtime::{SaveKeeper, SaveStore, Slot};

use crate::played::Played;

const VERSION_1: &str = include_str!("../../../core/tests/app/saves/version-1.json");
const FROG: &str = "0e8b63f7d21c4a95b7360fd8e41a2c9d";

/// It takes the same steps as the folder does.
#[derive(Clone, Default)]
struct Memory {
    texts: BTreeMap<String, Vec<u8>>,
    bytes_written: usize,
    /// Every step after so many fails, and the first of those leaves half a line.
    steps_left: Option<isize>,
}

fn name(slot: Slot) -> String {
    format!("{slot:?}")
}

impl Memory {
    fn holding(save: &str) -> Self {
        let texts = [(name(Slot::Latest), save.into())].into();
        Self {
            texts,
            ..Self::default()
        }
    }

    fn step(&mut self) -> io::Result<()> {
        self.steps_left = self.steps_left.map(|steps| steps - 1);
        match self.steps_left.is_some_and(|steps| steps < 0) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => Ok(()),
        }
    }

    fn shift(&mut self, from: Slot, to: String) -> io::Result<bool> {
        self.step()?;
        let text = self.texts.remove(&name(from));
        Ok(text.map(|text| self.texts.insert(to, text)).is_some())
    }

    /// What the next launch finds.
    fn reopened(&self) -> (Save, Option<Trouble>) {
        let (_, save, trouble) = SaveKeeper::open(self.mended());
        (save, trouble)
    }

    fn mended(&self) -> Self {
        let steps_left = None;
        Self {
            steps_left,
            ..self.clone()
        }
    }

    fn mentions(&self, id: &str) -> bool {
        (self.texts.values()).any(|text| String::from_utf8_lossy(text).contains(id))
    }
}

impl SaveStore for Memory {
    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(self.texts.get(&name(slot)).cloned())
    }

    fn append(&mut self, _: u64, line: &str) -> io::Result<()> {
        let result = self.step();
        let length = match self.steps_left {
            Some(-1) => line.len() / 2,
            Some(..-1) => 0,
            _ => line.len(),
        };
        let journal = self.texts.entry(name(Slot::Journal)).or_default();
        journal.extend(&line.as_bytes()[..length]);
        self.bytes_written += length;
        result
    }

    fn replace(&mut self, save: &str) -> io::Result<()> {
        self.shift(Slot::Latest, name(Slot::Previous))?;
        self.step()?;
        self.texts.insert(name(Slot::Latest), save.into());
        self.bytes_written += save.len();
        if !self.shift(Slot::Journal, name(Slot::PreviousJournal))? {
            self.texts.remove(&name(Slot::PreviousJournal));
        }
        Ok(())
    }

    fn set_aside(&mut self, slot: Slot) -> io::Result<()> {
        self.shift(slot, format!("spare {slot:?}")).map(drop)
    }

    fn keep_original(&mut self, version: u32, save: &[u8]) -> io::Result<()> {
        self.step()?;
        (self.texts.entry(format!("spare {version}"))).or_insert(save.into());
        Ok(())
    }

    fn erase_spares(&mut self) -> io::Result<()> {
        self.step()?;
        self.texts.retain(|name, _| !name.starts_with("spare"));
        Ok(())
    }
}

/// Two friends each play their first move, until the game is over or has had so many more turns.
fn play_on(played: &mut Played<Memory>, game: &mut Game, turns: usize) {
    for _ in 0..turns {
        if game.outcome().is_none() {
            let play = game.position().moves()[0];
            game.play(play).unwrap();
            played.play(play);
        }
    }
}

fn mini() -> Game {
    Game::new(Position::start(BoardSize::Mini), DrawRule::Standard)
}

/// Upgrades a save, erases a child, plays a game out, goes home and begins another.
fn a_busy_day(store: Memory) -> Played<Memory> {
    let mut played = Played::from(store);
    played
        .tap("frog")
        .delete("frog")
        .tap("erase-1 erase back back");
    played.tap("size-mini friend pass-phone restart start-over");
    let mut game = Game::new(
        Position::from_fen(BoardSize::Mini, "B:W14,15,16,17,18:B1,2,3,4,5,6").unwrap(),
        DrawRule::Standard,
    );
    play_on(&mut played, &mut game, 200);
    played
        .tap("back friend pass-phone")
        .play(mini().position().moves()[0]);
    played
}

#[test]
fn a_kill_at_any_step_leaves_the_last_save_that_was_written_or_the_next() {
    for steps in 0.. {
        let mut played = a_busy_day(Memory {
            steps_left: Some(steps),
            ..Memory::holding(VERSION_1)
        });
        let store = played.keeper.store_mut().clone();
        let (found, trouble) = store.reopened();
        let written = played
            .saves
            .iter()
            .take_while(|(_, is_written)| *is_written);
        let mut either = played.saves.iter().skip(written.count() - 1).take(2);
        assert!(
            either.any(|(save, _)| **save == found),
            "after {steps} steps"
        );
        assert_eq!(trouble, None, "after {steps} steps");

        let mut next_day = Played::from(store.mended());
        let is_erased = !found.to_json().contains(FROG);
        assert_eq!(next_day.keeper.store_mut().mentions(FROG), !is_erased);
        if store.steps_left >= Some(0) {
            assert!(is_erased && found.to_json().contains("\"friend\",\"seats"));
            return assert!(steps > 40, "{steps}");
        }
    }
}

#[test]
fn a_disk_that_fills_at_any_step_and_is_then_cleared_loses_nothing() {
    for steps in 0..60 {
        let mut played = a_busy_day(Memory {
            steps_left: Some(steps),
            ..Memory::holding(VERSION_1)
        });
        played.keeper.store_mut().steps_left = None;
        played.tap("undo");
        let store = played.keeper.store_mut().clone();
        assert_eq!(store.reopened(), (played.save().clone(), None));
        assert!(!store.mentions(FROG));
    }
}

fn two_sittings() -> (Memory, Vec<Save>) {
    let mut played = Played::from(Memory::default());
    let mut game = mini();
    play_on(played.tap("friend pass-phone"), &mut game, 2);
    play_on(played.tap("back friend pass-phone"), &mut game, 2);
    let saves = played.saves.iter().map(|(save, _)| Save::clone(save));
    (played.keeper.store_mut().clone(), saves.collect())
}

/// The store with one text cut at each length, and with each of its bytes corrupted.
fn damaged(store: &Memory, slot: Slot) -> impl Iterator<Item = Memory> {
    let whole = &store.texts[&name(slot)];
    let texts = (0..whole.len()).flat_map(|at| {
        let mut corrupted = whole.clone();
        corrupted[at] = 0;
        [whole[..at].to_vec(), corrupted]
    });
    texts.map(move |text| {
        let mut store = store.clone();
        store.texts.insert(name(slot), text);
        store
    })
}

#[test]
fn the_whole_copy_cut_or_corrupted_anywhere_is_made_again_with_nothing_lost() {
    let (store, saves) = two_sittings();
    for damaged in damaged(&store, Slot::Latest) {
        let (found, trouble) = damaged.reopened();
        assert_eq!(
            (Some(&found), trouble),
            (saves.last(), Some(Trouble::Restored))
        );
    }
}

#[test]
fn a_journal_cut_or_corrupted_anywhere_leaves_a_save_that_there_once_was() {
    let (store, saves) = two_sittings();
    let mut reported = 0;
    for damaged in damaged(&store, Slot::Journal) {
        assert!(saves[saves.len() - 4..].contains(&damaged.reopened().0));
        let mut played = Played::from(damaged);
        reported += usize::from(played.trouble == Some(Trouble::Restored));
        let save = played.tap("back size-classic").save().clone();
        assert_eq!(played.keeper.store_mut().reopened(), (save, None));
    }
    assert!(reported > 0);
}

#[test]
fn an_exported_file_that_is_put_in_the_saves_place_follows_no_old_journal() {
    let (mut store, saves) = two_sittings();
    let export = saves[2].to_json();
    store.texts.insert(name(Slot::Latest), export.into());
    assert_eq!(store.reopened(), (saves[2].clone(), None));
    let mut played = Played::from(store);
    let save = played.tap("back size-classic").save().clone();
    assert_eq!(played.keeper.store_mut().reopened(), (save, None));
}

#[test]
fn no_move_at_a_stop_or_the_balloon_writes_the_whole_copy() {
    let whole = |played: &mut Played<Memory>| played.keeper.store_mut().read(Slot::Latest).unwrap();
    let mut played = Played::from(Memory::default());
    let before = whole(played.tap("lessons lesson-jump"));
    for jump in [[14, 7], [11, 6], [14, 9]] {
        played.squares(&jump);
    }
    let is_same = whole(played.squares(&[18, 11])) == before;
    assert!(played.save().to_json().contains(r#""finished":["jump"]"#));
    assert!(is_same);

    let before = whole(played.tap("back skip"));
    let is_same = whole(played.tap("hint").squares(&[13, 8, 1])) == before;
    assert!(played.save().to_json().contains("with-help") && is_same);
}

#[test]
fn with_ten_years_of_eight_children_a_move_writes_under_32_kb_and_the_file_fits() {
    let (save, mut game) = heavy::save(8, heavy::TEN_YEARS);
    assert!(save.len() < Save::FILE_LIMIT / 2, "{}", save.len());
    let mut played = Played::from(Memory::holding(&save));
    played.tap("bear");
    let mut most = 0;
    while game.outcome().is_none() {
        played.keeper.store_mut().bytes_written = 0;
        play_on(&mut played, &mut game, 1);
        most = most.max(played.keeper.store_mut().bytes_written);
    }
    assert!((1..32_000).contains(&most), "{most}");
    println!(
        "a save of {} bytes, and at most {most} for a move",
        save.len()
    );

    let (found, trouble) = played.keeper.store_mut().reopened();
    assert!(found == *played.save() && trouble.is_none());
    assert!(
        found
            .to_json()
            .contains(r#"{"kind":{"computer":"fox"},"games":["#)
    );
}
