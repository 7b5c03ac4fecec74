//! Portraits and kind pictures, by relay and by link.

use crownhop_core::online::{Kindness, Portrait};
use crownhop_core::shell::Input;

use super::network::{GUEST, HOST, Network};
use super::post::{device, first_move_sent};
use super::relay::Release;
use crate::family::enter_corner;
use crate::rig::Rig;
use crate::sight::Sight;

/// The art in the near seat and the far one.
fn seats(rig: &Rig) -> [String; 2] {
    let table = rig.screen().table();
    [&table.near, &table.far]
        .map(|seat| seat.as_ref().unwrap().layers[0].replace("standing-", "animal-"))
}

fn has_played(rig: &Rig, art: &str) -> bool {
    rig.played.contains(art)
}

#[test]
fn by_relay_each_portrait_is_in_its_seat_on_both_devices_and_on_the_card() {
    let mut network = Network::new();
    network.run(HOST, "tap friend | tap invite").pass_gate(HOST);
    let link = network
        .run(HOST, "tap portrait-girl-braids | tap size-mini")
        .link(HOST);
    network.open(GUEST, &link);
    assert!(
        network
            .screen(GUEST)
            .strings(&["art"])
            .iter()
            .filter(|&it| it == "portrait-girl-braids")
            .count()
            == 2
    );
    network.run(GUEST, "tap portrait-grandpa-beard | tap join");
    assert_eq!(
        seats(&network.rigs[HOST]),
        ["portrait-girl-braids", "portrait-grandpa-beard"]
    );
    assert_eq!(
        seats(&network.rigs[GUEST]),
        ["portrait-grandpa-beard", "portrait-girl-braids"]
    );
    network.run(HOST, "see Grandpa | back | see Game with Grandpa");
    let card = network.screen(HOST).control("online-1").unwrap();
    assert_eq!(card.art, "portrait-grandpa-beard");
}

#[test]
fn by_link_every_portrait_reaches_the_friend() {
    let (child, _, first) = first_move_sent();
    for portrait in Portrait::PEOPLE {
        let (mut child, mut friend) = (child.edited(|_| {}), device(3));
        let name = format!("portrait-{}", portrait.name());
        friend.open(&first).run(&format!("tap {name}"));
        child.open(&friend.run("square 13 10").send_link());
        assert_eq!(seats(&child), ["animal-rabbit", &name]);
        assert_eq!(seats(&friend), [&name, "animal-rabbit"]);
    }
}

#[test]
fn a_new_portrait_goes_with_the_next_move() {
    let mut network = Network::seated();
    network.run(HOST, "tap more | tap portrait-boy-freckles | back");
    network.step(HOST);
    assert_eq!(seats(&network.rigs[GUEST])[1], "portrait-boy-freckles");

    let (mut child, mut grandma, _) = first_move_sent();
    grandma.run("square 13 10 | tap more | tap portrait-grandma-curls | back");
    assert_eq!(
        seats(child.open(&grandma.send_link()))[1],
        "portrait-grandma-curls"
    );
}

#[test]
fn each_kind_picture_goes_by_link_and_is_played_and_spoken() {
    for kindness in Kindness::ALL.map(Kindness::name) {
        let (mut child, mut grandma, _) = first_move_sent();
        grandma.run(&format!("square 13 10 | tap kindness | tap {kindness}"));
        grandma.run("see will go with your move | tap undo | square 15 12");
        child.open(&grandma.send_link()).run("see Your turn.");
        assert!(has_played(&child, kindness));
        assert_eq!(child.screen().table().prompt.art, kindness);
        assert!(child.spoken().last().unwrap().starts_with("Your friend "));
    }
}

#[test]
fn by_relay_a_kind_picture_goes_with_one_move_and_waits_for_a_friend_who_is_away() {
    let mut network = Network::seated();
    network.run(GUEST, "back");
    network
        .run(HOST, "tap kindness | tap kind-heart | restart")
        .step(HOST);
    network
        .mend(GUEST)
        .run(GUEST, "tap online-1 | see sends you a heart! Your turn.");
    assert!(has_played(&network.rigs[GUEST], "kind-heart"));
    network.step(GUEST).step(HOST).run(GUEST, "miss heart");
}

#[test]
fn a_grown_up_can_switch_kind_pictures_off() {
    let (mut child, mut grandma, _) = first_move_sent();
    enter_corner(child.run("back | back")).run("tap rules | tap kind-off");
    grandma.run("tap kindness | tap kind-wave | square 13 10");
    child
        .open(&grandma.send_link())
        .run("see Your turn. | miss waves");
    assert!(!has_played(&child, "kind-wave") && child.screen().control("kindness").is_none());
}

#[test]
fn a_relay_of_release_1_1_drops_the_pictures_and_the_game_goes_on() {
    let mut network = Network::new();
    network.relay.release = Release::WithoutRestore;
    let link = network.run(HOST, "tap friend").invite(HOST);
    network.open(GUEST, &link).run(GUEST, "tap join");
    network.run(HOST, "tap kindness | tap kind-wow").step(HOST);
    network.run(GUEST, "see Your turn. | miss wow").step(GUEST);
    assert_eq!(seats(&network.rigs[HOST]), ["animal-rabbit", "mascot-kite"]);
    assert_eq!(network.room().game().moves().len(), 2);
}

#[test]
fn home_leads_with_the_friends_portrait_once_they_have_moved_and_says_so() {
    let mut network = Network::seated();
    network.run(GUEST, "tap more | tap portrait-grandma-bob | back");
    network
        .step(HOST)
        .run(HOST, "back | back | at home | miss your turn");
    network.step(GUEST).mend(HOST);
    let home = &mut network.rigs[HOST];
    assert!(home.spoken().last().unwrap().starts_with("It’s your turn"));
    let card = home.screen().control("your-turn").unwrap();
    assert!(card.pointed && card.art == "portrait-grandma-bob");
    network.run(
        HOST,
        "miss New to checkers | tap your-turn | see Your turn.",
    );
}

#[test]
fn home_keeps_asking_until_a_move_by_link_is_made_and_sent() {
    let (_, mut grandma, _) = first_move_sent();
    grandma.run("back | see It’s your turn | tap your-turn | square 13 10");
    grandma
        .run("back | see waiting for your link | tap your-turn")
        .send_link();
    assert!(grandma.run("back").screen().control("your-turn").is_none());
}

#[test]
fn home_left_alone_stops_asking_the_relay_until_it_is_touched_or_woken() {
    for is_offline in [false, true] {
        for stir in [vec![Input::Back], vec![Input::Asleep, Input::Awake]] {
            let mut network = Network::seated();
            network.step(HOST).run(HOST, "back | back | at home");
            for _ in 0..100 {
                network.stalled[HOST] = is_offline;
                if !network.lose_all(HOST).rigs[HOST].timers.is_empty() {
                    network.rigs[HOST].step();
                }
                network.flow();
            }
            assert!(network.rigs[HOST].timers.is_empty() && network.in_flight(HOST).is_empty());

            network.step(GUEST).mend(HOST).run(HOST, "miss your turn");
            for input in stir {
                network.rigs[HOST].send(input);
            }
            network.flow().run(HOST, "see It’s your turn");
        }
    }
}
