//! Saves, and files that are imported or opened.

use crownhop_core::app::Launch;
use crownhop_core::description::ScreenBody;
use crownhop_core::online::Portrait;
use crownhop_core::pdn::{self, Collection, Entry, Heading};
use crownhop_core::progress::Save;
use crownhop_core::shell::{FileOutcome, Input};

use crate::Driver;

/// The answer to a rehearsal's first sum.
const GATE: &str = "key-1 key-1 key-9";

/// A save that is accepted can be launched, and its screens visited.
pub fn save(bytes: &[u8]) {
    let Ok(save) = Save::from_json(bytes) else {
        return;
    };
    let mut driver = Driver::start(save);
    if let ("chooser", ScreenBody::Menu { menu }) = (&*driver.screen().id, &driver.screen().body) {
        let first_child = menu.groups[0].cards[0].control.id.clone();
        driver.tap(&first_child);
    }
    if driver.screen().id == "game" {
        driver.tap("undo");
    }
    for _ in 0..4 {
        driver.send(Input::Back);
    }
    driver.tap("robo undo back friend pass-phone");
    if driver.screen().id == "seat-blue" {
        driver.tap("guest guest");
    }
    driver.tap("undo back");
    driver.tap("puzzles calendar back back lessons");
    while driver.screen().id == "story" {
        driver.tap("next");
    }
    driver.tap("lesson-jump back back shelf back friend");
}

/// Any file that is chosen in the grown-ups' corner gets an answer.
pub fn import(bytes: &[u8]) {
    let mut driver = Driver::start(Save::default());
    driver.tap(&format!("settings grown-ups {GATE} import"));
    driver.send(Input::File {
        outcome: FileOutcome::Opened {
            contents: bytes.into(),
        },
    });
    driver.tap("ok");
    let animals = Portrait::ALL.into_iter().filter(|it| it.is_animal());
    let report = animals.map(Portrait::name).find(|id| driver.offers(id));
    driver.tap(report.expect("the corner lists a child"));
}

/// A game, in the two halves that any bytes are put between.
const HALVES: [&str; 2] = [
    "[Black \"Ana\"]\n1. 11-15 22-18 2. 15x22\n",
    "\n25x18 3. 8-11 29-25\n",
];
const MOVES: [&str; 6] = ["11-15", "22-18", "15x22", "25x18", "8-11", "29-25"];

/// A file is listed truly, and no bytes can make moves vanish from a game without a word.
pub fn pdn(bytes: &[u8]) {
    if let Ok(games) = Collection::read(bytes) {
        for (place, entry) in games.entries().enumerate() {
            let is_flawed = games.flawed().binary_search(&place).is_ok();
            assert_eq!(entry.game.is_err(), is_flawed);
            write_and_read_back(entry);
        }
    }
    let split = [HALVES[0].as_bytes(), bytes, HALVES[1].as_bytes()].concat();
    if let Some(games) = Collection::read(&split)
        .ok()
        .filter(|it| it.flawed().is_empty())
    {
        let games = games.entries().map(|it| it.game.unwrap().replay().unwrap());
        let mut read = games.flat_map(|game| game.moves().to_vec());
        for written in MOVES {
            assert!(
                read.any(|it| it.to_string() == written),
                "{written} was passed over"
            );
        }
    }
}

fn write_and_read_back(entry: Entry) {
    let Ok(transcript) = entry.game else {
        return;
    };
    let heading = Heading {
        event: entry.event,
        date: Some(Launch::REHEARSAL_DAY),
        black: entry.black,
        white: entry.white,
        resigned: None,
    };
    let game = transcript.replay().expect("a sound game replays");
    let again = Collection::read(pdn::write(&heading, &game).as_bytes()).expect("it holds a game");
    assert!(again.entries().map(|it| it.game).eq([Ok(transcript)]));
}
