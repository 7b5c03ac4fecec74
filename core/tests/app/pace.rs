//! How soon the good things come, for a simulated child who hears each sentence out, skips
//! nothing, and only ever follows the hand. The clock is the game's own timers, and not the wall's.

use std::collections::BTreeMap;

use crownhop_core::app::{Event, Ticket};
use crownhop_core::shell::{Command, Input};

use crate::clips::length_ms;
use crate::lessons::{hand, pointed};
use crate::rig::Rig;

/// From the end of a sentence, or the coming of the hand, to the tap.
const REACTION_MS: u32 = 1500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Treat {
    /// A character speaks.
    Character,
    Cheer,
    Choice,
}

/// Each treat up to the first land's prize, with the taps and the milliseconds before it.
fn first_land() -> Vec<(Treat, u32, u32)> {
    let mut rig = Rig::new().with_clips().patient();
    let (mut now, mut taps, mut quiet_at) = (0, 0, 0);
    let mut due = BTreeMap::<Ticket, u32>::new();
    let (mut treats, mut tap_at) = (Vec::new(), None);
    while rig.screen().id != "prize" {
        for clips in std::mem::take(&mut rig.clips) {
            quiet_at = now + clips.files.iter().map(|it| length_ms(it)).sum::<u32>();
            let has_character = clips.files.iter().any(|it| !it.starts_with("narrator"));
            treats.extend(has_character.then_some((Treat::Character, taps, now)));
        }
        let is_cheer = |it: Command| match it {
            Command::Play { sound } => sound == "cheer",
            Command::PlayMusic { piece, .. } => {
                piece.ends_with("sticker") || piece.ends_with("win")
            }
            _ => false,
        };
        treats.extend(
            rig.commands
                .drain(..)
                .any(is_cheer)
                .then_some((Treat::Cheer, taps, now)),
        );
        if rig.screen().id == "present" {
            treats.push((Treat::Choice, taps, now));
        }
        if !rig.jobs.is_empty() {
            rig.step();
            continue;
        }
        let is_shown = hand(&rig).is_some() || pointed(&rig).is_some();
        tap_at = is_shown.then(|| {
            tap_at
                .unwrap_or(now + REACTION_MS)
                .max(quiet_at + REACTION_MS)
        });
        let timers = rig.timers.iter().chain(&rig.deadline);
        let next = timers
            .map(|&(it, ms)| (*due.entry(it).or_insert(now + ms), it))
            .min();
        match (next, tap_at) {
            (Some((at, ticket)), _) if tap_at.is_none_or(|tap| at <= tap) => {
                now = at;
                rig.timers.retain(|it| it.0 != ticket);
                rig.deadline.take_if(|it| it.0 == ticket);
                rig.event(Event::Timer(ticket));
            }
            _ => {
                (now, taps) = (tap_at.take().expect("nothing leads on"), taps + 1);
                match (hand(&rig), pointed(&rig)) {
                    (Some(square), _) => rig.touch_square(square),
                    (None, id) => rig.send(Input::Tap { id: id.unwrap() }),
                }
            }
        }
    }
    treats
}

#[test]
fn a_character_a_cheer_and_a_choice_all_come_early_and_keep_coming() {
    let treats = first_land();
    for (treat, most_ms) in [
        (Treat::Character, 25_000),
        (Treat::Cheer, 60_000),
        (Treat::Choice, 300_000),
    ] {
        let (_, taps, ms) = treats.iter().find(|it| it.0 == treat).unwrap();
        println!("{treat:?}: {taps} taps, {ms} ms");
        assert!(*ms < most_ms, "{treat:?}: {ms}");
    }
    let gaps = treats
        .windows(2)
        .map(|it| (it[1].2 - it[0].2, it[1].1 - it[0].1, it[0].2));
    let (ms, taps, from) = gaps.max().unwrap();
    println!(
        "longest with none: {taps} taps, {ms} ms, from {from} of {:?}",
        treats.last()
    );
    assert!(ms < 120_000, "{ms}");
}
