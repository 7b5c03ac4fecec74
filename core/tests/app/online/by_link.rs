//! Games whose every move travels in a link.

use crownhop_core::app::Event;
use crownhop_core::shell::{Command, Input};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::Value;

use super::post::{SITE, device, first_move_sent, read};
use crate::family::add;
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

pub(super) fn moves(link: &str) -> String {
    format!("{:?}", read(link).room.game().moves())
}

pub(super) fn games(rig: &Rig) -> Value {
    rig.saved_json()["profiles"][0]["online"].take()
}

pub(super) fn finished(rig: &Rig) -> usize {
    let save = rig.saved_json();
    save["games"]["finished"].as_array().unwrap().len()
}

#[test]
fn with_no_site_there_is_no_play_by_link_and_a_link_says_so() {
    let (.., link) = first_move_sent();
    let mut rig = Rig::new();
    rig.run("tap friend | miss By link").open(&link);
    rig.run("at friend | see can’t play by link");
}

#[test]
fn a_link_shows_the_friends_move_hop_by_hop_and_then_it_is_your_turn() {
    let (mut child, mut grandma, link) = first_move_sent();
    assert!(link.starts_with(&format!("{SITE}/#game=")));
    child.run("see Their move will come as a link");
    let reply = grandma.run("see Your turn. | square 13 10").send_link();

    child.open(&reply);
    assert!(child.screen().squares_with("coral-man").contains(&13));
    assert!(child.screen().busy && child.screen().shows("Your friend is moving"));
    child.run("see Your turn.");
    assert!(child.screen().squares_with("coral-man").contains(&10));
    assert_eq!(games(&child).as_array().unwrap().len(), 1);
    for rig in [child, grandma] {
        assert!(
            !rig.commands
                .iter()
                .any(|it| matches!(it, Command::Fetch { .. }))
        );
    }
}

#[test]
fn a_link_that_arrives_in_the_background_is_shown_on_waking() {
    let (mut child, mut grandma, _) = first_move_sent();
    let reply = grandma.run("square 13 10").send_link();
    child.send(Input::Asleep);
    child.open(&reply).send(Input::Awake);
    assert!(child.screen().squares_with("coral-man").contains(&13));
    child.run("see Your turn.");
}

#[test]
fn two_games_of_one_child_have_nothing_in_common_but_the_portrait() {
    let mut child = device(1);
    let links = [(); 2].map(|()| {
        let link = child.begin_by_link("mini").run("square 4 7").send_link();
        child.run("back | back");
        read(&link)
    });
    assert_ne!(links[0].number, links[1].number);
    assert_eq!(links[0].room, links[1].room);
}

#[test]
fn the_hand_leads_a_child_through_a_turn_and_on_to_send() {
    let mut child = device(1);
    child.begin_by_link("mini");
    for _ in 0..2 {
        let square = crate::lessons::hand(&child).unwrap();
        child.run(&format!("square {square}"));
    }
    assert!(child.screen().control("send-move").unwrap().pointed);
    assert!(child.spoken().last().unwrap().ends_with("Tap Send!"));
}

#[test]
fn a_whole_game_on_either_board_can_open_every_link_in_a_new_browser() {
    for size in ["mini", "classic"] {
        let mut chance = Pcg32::seed_from_u64(3);
        let mut link = (device(0).begin_by_link(size).run(match size {
            "mini" => "square 4 7",
            _ => "square 11 15",
        }))
        .send_link();
        for number in 1.. {
            let (mut browser, room) = (device(number).in_safari(), read(&link).room);
            if browser.open(&link).screen().id == "link-welcome" {
                assert_eq!(number, 1);
                browser.run("tap portrait-grandpa-cap");
            }
            if room.is_over() {
                browser.run("see Good game!");
                assert_eq!(finished(&browser), 1);
                break;
            }
            let play = *room.game().position().moves().choose(&mut chance).unwrap();
            link = browser.run("see Your turn.").play(play).send_link();
            assert_eq!(
                read(&link).room.game().moves().len(),
                room.game().moves().len() + 1
            );
        }
    }
}

#[test]
fn a_finished_game_counts_once_is_kept_and_wins_stickers() {
    let (mut child, mut grandma, mut link) = first_move_sent();
    for turn in 0.. {
        let player = [&mut grandma, &mut child]
            .into_iter()
            .nth(turn % 2)
            .unwrap();
        if read(&link).room.is_over() {
            player.open(&link).run("restart").open(&link);
            break;
        }
        link = player.answer(&link);
    }
    assert_eq!((finished(&child), finished(&grandma)), (1, 1));
    assert_ne!(child.saved_json()["profiles"][0]["stickers"], Value::Null);
    child.run("back | tap shelf | tap my-games | see Game with Grandma");
}

#[test]
fn a_browsers_tab_says_how_to_carry_the_game_into_the_app() {
    let (mut child, mut grandma, _) = first_move_sent();
    let reply = grandma.run("square 13 10").send_link();
    let mut safari = device(3).in_safari();
    safari.open(&reply).run("see If you have the Crownhop app");
    safari.run("tap to-app | see Paste a link | tap copy | see Now open the app");
    assert!(safari.commands.contains(&Command::Copy {
        text: reply.clone()
    }));

    child.run("tap paste").open(&reply);
    child.run("see Your turn. | miss If you have the Crownhop app");

    let next = grandma.answer(&child.answer(&reply));
    safari.open(&next).run("see If you have the Crownhop app");
    let last = grandma.answer(&safari.answer(&next));
    safari.open(&last).run("miss If you have the Crownhop app");
}

#[test]
fn the_first_link_explains_itself_and_outlasts_a_reload() {
    let (.., link) = first_move_sent();
    let mut browser = device(3);
    browser.open(&link).run("restart | at link-welcome");
    browser.run("see You make a move, and send a link back | see You play Coral");
    browser.run("tap page-how | back | tap own-link | see your own, for your friend");
}

#[test]
fn on_a_shared_device_a_new_game_asks_who_it_is_for_and_a_known_one_finds_its_child() {
    let (mut child, _, link) = first_move_sent();
    let mut tablet = device(3);
    add(&mut tablet, "frog");
    tablet.open(&link).run("see Who is it for? | tap frog");
    let reply = tablet.run("square 13 10").send_link();
    tablet.run("restart | back | tap chooser | tap rabbit");
    tablet.open(&child.answer(&reply));
    tablet.run("see Your turn. | back | see Frog is playing");
}

#[test]
fn ones_own_link_an_old_one_and_one_opened_twice_each_say_so_and_change_nothing() {
    let (mut child, mut grandma, first) = first_move_sent();
    let saved = games(&child);
    child.open(&first).run("see your own, for your friend");
    assert_eq!(games(&child), saved);

    grandma
        .open(&first)
        .run("see opened that link before | see Your turn.");
    grandma.run("square 13 10").open(&first);
    grandma.run("see opened that link before | see Tap Send!");
    let second = grandma.send_link();
    grandma.open(&first).run("see an old one");
    assert_eq!(grandma.send_link(), second);

    child
        .open(&second)
        .open(&first)
        .run("see an old one | see Your turn.");
}

#[test]
fn two_answers_to_one_move_are_both_kept_and_either_can_be_played() {
    let (mut child, mut grandma, first) = first_move_sent();
    let one = grandma.run("square 13 10").send_link();
    let mut phone = device(3);
    phone.open(&first).run("tap portrait-grandma-bun");
    let other = phone.run("square 15 12").send_link();

    let answer = child.answer(&one);
    child
        .open(&other)
        .run("at versions | see two different answers");
    assert_eq!(child.run("restart").send_link(), answer);
    child.run("tap more | tap versions | tap version-2 | back | see Your turn.");
    let second_answer = child.run("square 5 8").send_link();
    assert_eq!(moves(&second_answer), "[4-7, 15-12, 5-8]");

    grandma
        .open(&second_answer)
        .run("tap version-2 | see Your turn.");
    child.run("tap more | tap versions | tap version-2 | back");
    assert_eq!(child.send_link(), answer);
}

#[test]
fn a_device_that_has_missed_some_turns_catches_up() {
    let (mut child, mut grandma, first) = first_move_sent();
    let third = child.answer(&grandma.answer(&first));
    let fifth = child.answer(&device(3).answer(&third));
    grandma
        .open(&fifth)
        .run("see has gone on since | see Your turn.");
}

#[test]
fn a_browser_that_took_the_wrong_seat_asks_which_player_you_are() {
    let (mut child, mut grandma, first) = first_move_sent();
    let third = child.answer(&grandma.answer(&first));
    // The child taps their own link in the messenger, and later Grandma's answer.
    let mut safari = device(3);
    safari.open(&third).open(&grandma.answer(&third));
    safari.run("at link-seat | see Rabbit | see Grandma | tap seat-blue");
    safari.run("see Your turn.");
    assert_eq!(
        safari.screen().table().far.as_ref().unwrap().name,
        "Grandma"
    );
}

#[test]
fn a_damaged_link_says_what_happened_and_changes_nothing() {
    let (mut child, mut grandma, first) = first_move_sent();
    let (reply, saved) = (grandma.answer(&first), games(&child));
    child.open(&reply[..reply.len() - 2]).run("see cut short");
    let mut altered = reply.clone().into_bytes();
    altered[reply.len() - 9] ^= 1;
    child.open(str::from_utf8(&altered).unwrap());
    child.run("see was changed on its way | miss cut short");
    assert_eq!(games(&child), saved);
    child.open(&reply).run("see Your turn. | miss was changed");
}

#[test]
fn a_link_opens_through_a_mail_filter_and_across_lines() {
    let (_, mut grandma, first) = first_move_sent();
    let reply = grandma.answer(&first);
    let escaped = utf8_percent_encode(&reply, NON_ALPHANUMERIC);
    let (start, end) = reply.split_at(reply.len() - 12);
    for text in [
        format!("https://filter.example/?url={escaped}&data=05"),
        format!("Your move, dear!\r\n{start}\r\n{end}\r\nLove from Nana"),
    ] {
        device(3).open(&text).run("see Your turn. | see Grandma");
    }
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent() {
    let (_, mut grandma, _) = first_move_sent();
    grandma.run("tap undo | see until you send it");
    grandma.run("square 13 10 | restart | tap undo | see Your turn.");
    let link = grandma.run("square 15 12").send_link();
    assert_eq!(moves(&link), "[4-7, 15-12]");
    assert!(grandma.screen().control("undo").is_none());
}

#[test]
fn a_head_start_holds_through_giving_up_and_a_rematch() {
    let (mut child, mut grandma) = (device(1), device(2));
    child.run("tap friend | tap by-link").pass_gate();
    child.run("tap head-start | tap stronger-coral | tap fewer-2 | back | tap size-classic");
    grandma.open(&child.run("square 11 15").send_link());
    grandma.run("see You start with 2 pieces fewer | tap portrait-grandma-bob");
    assert_eq!(grandma.screen().squares_with("coral-man").len(), 10);

    child.open(&grandma.run("square 24 20").send_link());
    child.run("tap resign | tap confirm | see Tap Send to tell | tap undo | see Your turn.");
    assert_eq!(finished(&child), 0);
    grandma.open(&child.run("tap resign | tap confirm").send_link());
    grandma.run("see Your friend gave up. You win! | tap rematch | see ask for another game");

    let asking = grandma.send_link();
    child.open(&asking).run("tap no | miss Tap Send");
    child
        .open(&asking)
        .run("see swap colours | tap yes | see Tap Send to tell");
    grandma
        .open(&child.send_link())
        .run("see Your turn. Tap a blue piece.");
    assert_eq!(grandma.screen().squares_with("blue-man").len(), 10);
    assert_eq!((finished(&child), finished(&grandma)), (1, 1));
}

#[test]
fn giving_up_while_a_move_is_on_its_way_ends_the_game_alike_for_both() {
    let (mut child, mut grandma, first) = first_move_sent();
    let third = child.answer(&grandma.answer(&first));
    let resignation = grandma.run("tap resign | tap confirm").send_link();
    child.open(&resignation).run("see You win!");
    grandma.open(&third).run("see You gave this one up");
    let [ours, theirs] = [child, grandma].map(|it| it.saved_json()["games"]["finished"][0].take());
    assert_eq!(
        (&ours["id"], &ours["game"]),
        (&theirs["id"], &theirs["game"])
    );
}

#[test]
fn sharing_takes_the_gate_once_for_each_game_in_a_sitting() {
    let (mut child, mut grandma, first) = first_move_sent();
    grandma.run("square 13 10 | tap send-move | at gate | back | see Tap Send!");
    assert_eq!(grandma.shared(), None);
    assert!(
        grandma
            .screen()
            .controls()
            .iter()
            .all(|it| it.command.is_none())
    );
    let second = grandma.send_link();

    grandma.send(Input::Asleep);
    grandma.open(&child.answer(&second)).send(Input::Awake);
    grandma.run("tap resign | tap confirm | tap send-move | at online-game");

    let other_game = device(3)
        .begin_by_link("mini")
        .run("square 5 8")
        .send_link();
    grandma.open(&other_game).run("tap portrait-grandma-bun");
    grandma.run("square 13 10 | tap send-move | at gate");

    child.run("restart | tap send-move | at gate").pass_gate();
    child.event(Event::Today(rehearsal().today.tomorrow().unwrap()));
    child.open(&first).run("tap copy | at gate");
}

#[test]
fn a_browser_with_no_share_sheet_copies_the_link_or_else_shows_it() {
    let (mut child, _, link) = first_move_sent();
    child.send(Input::Copied { ok: true });
    child.run("see Paste it in a message");
    child.send(Input::Copied { ok: false });
    assert_eq!(
        child.run("at game-link").screen().strings(&["link"]),
        [link]
    );
}
