//! A game by link loses no move to being put away, to an import, or to links out of order.

use crownhop_core::online::{Room, Seat};
use crownhop_core::shell::{FileOutcome, Input};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::by_link::{finished, games, moves};
use super::post::{device, first_move_sent, read};
use crate::family::{add, enter_corner};
use crate::rig::Rig;
use crate::sight::Sight;

#[test]
fn a_game_that_was_put_away_comes_back_by_its_link_and_counts_once() {
    let (mut child, mut grandma, first) = first_move_sent();
    child.open(&grandma.answer(&first));
    let last = child.run("tap resign | tap confirm").send_link();
    grandma
        .open(&last)
        .run("tap put-away | see it will come back | tap confirm");
    assert_eq!(
        (games(&grandma), &grandma.saved_json()["leaving"]),
        (json!([]), &json!([]))
    );
    grandma.open(&last).run("see You win!");
    assert_eq!(finished(&grandma), 1);
}

/// The last mover, who has yet to tap Send, and the link that they answered.
fn at_the_last_move() -> (Rig, String) {
    let (child, grandma, mut link) = first_move_sent();
    let (mut mover, mut other) = (grandma, child);
    loop {
        let mut game = read(&link).room.game().clone();
        let play = game.position().moves()[0];
        game.play(play).unwrap();
        if game.outcome().is_some() {
            mover.open(&link).play(play).take_stickers();
            return (mover, link);
        }
        link = mover.answer(&link);
        (mover, other) = (other, mover);
    }
}

#[test]
fn the_move_that_ends_a_game_cannot_be_put_away_before_it_is_sent() {
    let (mut mover, _) = at_the_last_move();
    for _ in 0..2 {
        assert!(mover.screen().control("put-away").is_none());
        mover.send(Input::Asleep);
        mover.send(Input::Awake);
        mover.run("restart | see Tap Send");
    }
    assert!(read(&mover.send_link()).room.is_over());
    assert_eq!(finished(mover.run("tap put-away | tap confirm")), 1);
}

#[test]
fn a_finished_game_that_was_put_away_comes_back_finished_by_any_of_its_links() {
    let (mut mover, friends) = at_the_last_move();
    let own = mover.send_link();
    let history = |rig: &Rig| {
        let mut kept = rig.saved_json()["games"]["finished"][0].take();
        (kept["game"].take(), kept["seats"].take(), finished(rig))
    };
    let before = history(&mover);
    for (link, news) in [(&friends, "an old one"), (&own, "your own")] {
        mover.run("tap put-away | tap confirm").open(link);
        assert_eq!(history(&mover), before);
        mover.run(&format!("see {news} | miss Your turn."));
        assert_eq!(moves(&mover.send_link()), moves(&own));
    }
}

#[test]
fn a_game_that_was_given_up_and_put_away_comes_back_to_its_own_child() {
    let (mut child, mut grandma, first) = first_move_sent();
    let reply = grandma.answer(&first);
    child
        .open(&reply)
        .run("tap resign | tap confirm")
        .send_link();
    add(child.run("tap put-away | tap confirm | restart"), "frog");
    child.open(&reply).run("see You gave this one up");
    assert_eq!(finished(child.run("back | see Rabbit is playing")), 1);
}

#[test]
fn an_import_from_while_a_game_was_put_away_keeps_a_move_that_waits_for_send() {
    let (mut child, mut grandma, first) = first_move_sent();
    let file = child.run("tap put-away | tap confirm").edited(|_| {});
    child
        .run("back")
        .open(&grandma.answer(&first))
        .run("square 5 8");
    let saved = games(&child);
    import(&mut child, &file);
    assert_eq!(games(&child), saved);
}

#[test]
fn a_kind_picture_that_waits_for_send_stays_behind_once_they_are_switched_off() {
    let (_, mut grandma, _) = first_move_sent();
    grandma.run("square 13 10 | tap kindness | tap kind-heart");
    let mut grandma =
        grandma.edited(|save| save["profiles"][0]["settings"]["no-kind-pictures"] = true.into());
    let link = read(&grandma.send_link());
    assert_eq!(link.room.kindness_from(link.from), None);
}

fn import(rig: &mut Rig, file: &Rig) {
    enter_corner(rig.run("back")).run("tap import");
    let contents = file.save.to_json().into_bytes();
    let outcome = FileOutcome::Opened { contents };
    rig.send(Input::File { outcome });
    rig.run("restart");
}

#[test]
fn an_import_brings_a_later_move_and_keeps_a_different_one() {
    let (_, mut grandma, first) = first_move_sent();
    let [mut behind, mut astray] = [(); 2].map(|()| grandma.edited(|_| {}));
    grandma.run("square 13 10");
    import(&mut behind, &grandma);
    assert_eq!(games(&behind), games(&grandma));

    import(astray.run("square 15 12"), &grandma);
    astray
        .open(&first)
        .run("tap more | tap versions | tap version-2 | back");
    assert_eq!(moves(&astray.send_link()), "[4-7, 13-10]");
}

/// Each player has two devices, and opens any link that was ever sent on either.
#[test]
fn links_in_any_order_never_take_a_move_off_a_device() {
    let versions = |rig: &Rig| {
        let seat = &games(rig)[0]["standing"]["by-link"];
        let others = seat["other-versions"]
            .as_array()
            .cloned()
            .unwrap_or_default();
        let rooms = others.into_iter().chain([seat["room"].clone()]);
        Vec::from_iter(rooms.filter_map(|room| room["moves"].as_array().cloned()))
    };
    for seed in 0..8 {
        let mut chance = Pcg32::seed_from_u64(seed);
        let (mut child, mut grandma, first) = first_move_sent();
        let mut links = vec![grandma.answer(&first)];
        links.push(child.answer(&links[0]));
        let mut rigs = [child, grandma, device(3), device(4)];
        for _ in 0..60 {
            let index = chance.random_range(0..4);
            let seat = [Seat::Host, Seat::Guest][index % 2];
            let link = links[links.len().saturating_sub(5)..]
                .choose(&mut chance)
                .unwrap()
                .clone();
            let rig = &mut rigs[index];
            if games(rig) == json!([]) && read(&link).from == seat {
                continue;
            }
            let before = versions(rig);
            if rig.open(&link).screen().id == "link-seat" {
                rig.run(["tap seat-blue", "tap seat-coral"][index % 2]);
            }
            let is_forked = rig.screen().id == "versions";
            let after = versions(rig);
            let sent = Vec::from_iter(
                read(&link)
                    .room
                    .game()
                    .moves()
                    .iter()
                    .map(|it| json!(it.to_string())),
            );
            let has = |moves: &Vec<Value>| after.iter().any(|kept| kept.starts_with(moves));
            // Only the oldest of five versions gives way.
            assert!(
                has(&sent) && before.iter().take(2).chain(before.last()).all(has),
                "seed {seed}"
            );
            if is_forked {
                rig.run(["tap version-1", "tap version-2"][chance.random_range(0..2)]);
            }
            let room = games(rig)[0]["standing"]["by-link"]["room"].take();
            let room: Room = serde_json::from_value(room).unwrap();
            if room.is_turn_of(seat) {
                let play = *room.game().position().moves().choose(&mut chance).unwrap();
                links.push(rig.play(play).send_link());
            }
        }
    }
}
