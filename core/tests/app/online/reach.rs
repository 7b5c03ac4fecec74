//! The links of a game on a relay: a nudge, a seat for another device, and going on with no relay.

use crownhop_core::shell::Command;

use super::network::{GUEST, HOST, Network, THIRD, launch};
use crate::rig::Rig;
use crate::sight::Sight;

/// The host's seat is on the third device too.
fn on_two_devices() -> Network {
    let mut network = Network::seated();
    network.step(HOST).step(GUEST);
    network
        .run(HOST, "tap more | tap other-device")
        .pass_gate(HOST);
    let link = network.link(HOST);
    network.run(HOST, "back | back").open(THIRD, &link);
    network.run(
        THIRD,
        "see from your other device | tap join | see Your turn.",
    );
    network
}

#[test]
fn a_nudge_offers_a_link_that_brings_the_friend_back() {
    let mut network = Network::seated();
    assert!(network.screen(HOST).control("nudge").is_none());
    network
        .run(GUEST, "tap nudge | at gate | back | back")
        .step(HOST);
    let link = network.rigs[HOST].share_by("nudge");
    network
        .open(GUEST, &link)
        .run(GUEST, "at online-game | see Your turn.");
}

#[test]
fn a_seat_that_is_carried_to_a_second_device_plays_on_both() {
    let mut network = on_two_devices();
    network.step(THIRD).step(GUEST).step(HOST).step(GUEST);
    let [first, second] = [HOST, THIRD].map(|it| network.screen(it).board().squares.clone());
    assert_eq!((first, network.room().game().moves().len()), (second, 6));
}

#[test]
fn an_undo_or_a_rematch_on_one_device_is_followed_by_the_other() {
    let mut network = on_two_devices();
    network.stalled[HOST] = true;
    network
        .run(THIRD, "tap undo")
        .run(GUEST, "tap yes")
        .mend(HOST);
    assert!(network.room().game().moves().is_empty());
    assert!(
        network
            .screen(HOST)
            .squares_with("blue-man")
            .iter()
            .all(|&it| it <= 6)
    );

    network.stalled[HOST] = true;
    network.run(THIRD, "tap resign | tap confirm | tap rematch");
    network.run(GUEST, "tap yes").mend(HOST);
    network.run(HOST, "see You are Coral");
}

#[test]
fn a_player_who_opens_their_own_old_invite_is_told_where_the_game_is() {
    let (mut network, link) = Network::invited();
    network.open(GUEST, &link).run(GUEST, "tap join");
    network.open(THIRD, &link);
    network.run(
        THIRD,
        "see Are you one of them? | see the three dots | miss full",
    );
    network
        .run(HOST, "back")
        .open(HOST, &link)
        .run(HOST, "at online-game");
    network.run(
        HOST,
        "tap resign | tap confirm | tap put-away | tap confirm",
    );
    network
        .open(HOST, &link)
        .run(HOST, "see You put this game away");
}

#[test]
fn an_invite_in_safari_says_how_to_take_it_into_the_app_before_it_takes_the_seat() {
    let (mut network, link) = Network::invited();
    network.rigs[THIRD] = Rig::start(launch(THIRD, false)).in_safari();
    network.open(THIRD, &link).run(THIRD, "see before you join");
    network.run(THIRD, "tap to-app | see Paste a link | tap copy");
    assert!(
        network.rigs[THIRD]
            .commands
            .contains(&Command::Copy { text: link })
    );
    assert!(!network.room().has_guest());
}

#[test]
fn a_game_that_the_relay_has_deleted_goes_on_by_link() {
    let mut network = Network::seated();
    network.step(HOST).step(GUEST).relay.expire();
    network.run(HOST, "restart | see can go on by link | tap by-link");
    let link = network.rigs[HOST].run("square 5 8").send_link();
    network
        .open(GUEST, &link)
        .run(GUEST, "see goes by link now | see Your turn.");
    let reply = network.rigs[GUEST].answer(&link);
    network
        .open(HOST, &reply)
        .run(HOST, "see Your turn. | back");
    network.run(HOST, "tap friend | see Game with Rabbit");
    assert!(network.screen(HOST).control("online-2").is_none());
}

#[test]
fn a_game_whose_relay_cannot_be_reached_goes_on_by_link_with_its_unsent_move() {
    let mut network = Network::seated();
    assert!(network.screen(HOST).control("by-link").is_none());
    network.stalled[HOST] = true;
    network.step(HOST);
    for _ in 0..2 {
        network.lose_all(HOST).rigs[HOST].step();
    }
    network.run(HOST, "tap by-link | tap confirm | see Tap Send!");
    network.lose_all(HOST);
    let link = network.rigs[HOST].send_link();
    network
        .mend(HOST)
        .open(GUEST, &link)
        .run(GUEST, "see Your turn.");
    assert!(network.room().game().moves().is_empty() && !network.room().is_over());
}

#[test]
fn a_move_that_only_the_relay_had_is_not_lost_when_the_friend_goes_by_link() {
    let mut network = Network::seated();
    network.step(HOST).stalled[HOST] = true;
    network.step(GUEST);
    for _ in 0..2 {
        network.lose_all(HOST).rigs[HOST].step();
    }
    let link = network.run(HOST, "tap by-link | tap confirm").rigs[HOST].send_link();
    network
        .open(GUEST, &link)
        .run(GUEST, "see goes by link now | see Tap Send!");
    let reply = network.rigs[GUEST].send_link();
    network.open(HOST, &reply).run(HOST, "see Your turn.");
}
