//! What must stay true whatever a monkey does. The rig checks each screen besides.

use std::sync::Arc;

use crownhop_core::description::ScreenBody;
use crownhop_core::progress::{Change, Save};
use crownhop_core::shell::{Command, Haptic, Input};
use rand::Rng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde_json::Value;

use crate::lessons::hand;
use crate::online::network::{GUEST, HOST, Network};
use crate::rig::Rig;
use crate::sight::Sight;

/// Remembers the last save of each player, to compare with the next.
#[derive(Default)]
pub struct SaveWatch([Option<(Arc<Save>, StarsByProfile)>; 2]);

type StarsByProfile = Vec<Vec<Value>>;

/// Only the stars of a save, which is much quicker to read than all of it.
#[derive(Deserialize)]
struct Shelves {
    profiles: Vec<Shelf>,
}

#[derive(Deserialize)]
struct Shelf {
    stars: Vec<Value>,
}

impl SaveWatch {
    /// A save reads back whole, from its text and from the change that made it, and has lost no star.
    pub fn check_save(&mut self, player: usize, rig: &Rig) {
        let kept = &mut self.0[player];
        if kept
            .as_ref()
            .is_some_and(|it| Arc::ptr_eq(&it.0, &rig.save))
        {
            return;
        }
        if let Some((before, _)) = kept {
            let change = Change::between(before, &rig.save, 1).map(|change| change.to_line());
            let journal = change.unwrap_or_default();
            let after = before.after(Change::in_journal(journal.as_bytes()));
            assert_eq!(after.as_ref(), Ok(&*rig.save));
        }
        let json = rig.save.to_json();
        assert_eq!(Save::from_json(json.as_bytes()).as_ref(), Ok(&*rig.save));
        let shelves: Shelves = serde_json::from_str(&json).unwrap();
        let stars: Vec<_> = shelves.profiles.into_iter().map(|it| it.stars).collect();
        if let Some((_, before)) = kept {
            let deleted_one = stars.len() < before.len()
                || ["delete", "restore"]
                    .iter()
                    .any(|it| rig.last_tap.contains(it));
            let keeps = |(old, new): (&Vec<_>, &Vec<_>)| old.iter().all(|star| new.contains(star));
            assert!(
                deleted_one || before.iter().zip(&stars).all(keeps),
                "a star is lost"
            );
        }
        *kept = Some((rig.save.clone(), stars));
    }

    pub fn stars(&self) -> usize {
        self.0
            .iter()
            .flatten()
            .flat_map(|it| &it.1)
            .map(Vec::len)
            .sum()
    }
}

/// The screen comes to rest, and a game then shows its true position and takes a move.
pub fn check_way_on(rig: &mut Rig) {
    rig.settle();
    let screen = rig.screen();
    if screen.id != "game" {
        return;
    }
    let game = rig.game();

    let squares = &screen.board().squares;
    let in_chain = screen.shows("picked up");
    for square in squares.iter().filter(|_| !in_chain) {
        let there = game
            .position()
            .piece_at(game.position().size().square(square.number).unwrap());
        assert_eq!(
            there.is_none(),
            square.spoken.contains("empty"),
            "{square:?}"
        );
    }
    let takes_a_move = ["can move", "can jump", "can land", "Try another move?"]
        .iter()
        .any(|it| screen.shows(it));
    assert_eq!(
        takes_a_move,
        game.outcome().is_none(),
        "{}",
        screen.summary()
    );
}

/// Whatever is pointed at, starred or glowing takes a tap. One of them is tried.
pub fn check_marks(rig: &mut Rig, chance: &mut impl Rng) {
    rig.settle();
    let screen = rig.screen().clone();
    let pointed = screen.controls().into_iter().filter(|it| it.pointed);
    let mut invited = Vec::from_iter(pointed.map(|it| Input::Tap { id: it.id.clone() }));
    if matches!(screen.body, ScreenBody::Table { .. }) && screen.question.is_none() {
        let marked = ["glow", "target", "dot"].map(|art| screen.squares_with(art));
        let squares = marked.concat().into_iter().chain(hand(rig));
        invited.extend(squares.map(|number| Input::Square { number }));
    }
    let Some(input) = invited.choose(chance) else {
        return;
    };
    let earlier = rig.commands.len();
    rig.send(input.clone());
    let haptic = Haptic::Nudge;
    let is_refused = rig.commands[earlier..].contains(&Command::Vibrate { haptic });
    let is_heard = *rig.screen() != screen || rig.commands.len() > earlier;
    assert!(is_heard && !is_refused, "{input:?}: {}", screen.summary());
}

/// Hint says what to tap and points at it, or says when to ask.
pub fn check_hint(rig: &mut Rig, chance: &mut impl Rng) {
    const ANSWERS: [&str; 11] = [
        "Try this piece",
        "It can go here",
        "Tap this piece",
        "This ",
        "Give ",
        "Go after two",
        "After this",
        "Any other move",
        "Every move",
        "Your king",
        "The double corner",
    ];
    rig.settle();
    if rig.is_held_at_cheer() {
        return;
    }
    // A child asks just after a tap that went wrong.
    let number = chance.random_range(1..=32);
    rig.send(Input::Square { number });
    if rig.screen().control("hint").is_none() {
        return;
    }
    rig.send(Input::Tap { id: "hint".into() });
    if rig.screen().shows("Ask for a hint when") {
        return;
    }
    while !rig.jobs.is_empty() {
        rig.step();
    }
    let text = &rig.screen().table().prompt.text;
    // In a chain, its count comes first.
    let after_count = text.split_once("! ").map_or("", |it| it.1);
    let is_answer = (ANSWERS.iter()).any(|it| text.starts_with(it) || after_count.starts_with(it));
    assert!(
        is_answer && hand(rig).is_some(),
        "{}",
        rig.screen().summary()
    );
}

/// Once the network works, every move reaches the relay, whatever is on the screens.
pub fn check_delivery(network: &mut Network) {
    for player in [HOST, GUEST] {
        network.rigs[player].send(Input::Asleep);
        network.rigs[player].send(Input::Awake);
    }
    network.flow();
    for rig in &network.rigs {
        let is_stuck = rig
            .unsent()
            .into_iter()
            .any(|it| network.relay.has_seat(it));
        assert!(!is_stuck, "a move is unsent: {}", rig.save.to_json());
    }
}

/// Going back leads to a first screen.
pub fn check_way_home(rig: &mut Rig) {
    for _ in 0..12 {
        rig.send(Input::Back);
    }
    let screen = rig.screen();
    assert!(
        screen.back.is_none() && screen.question.is_none(),
        "{}",
        screen.summary()
    );
}
