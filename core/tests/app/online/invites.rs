//! Making, sharing and opening invites.

use crownhop_core::app::Launch;
use crownhop_core::description::{PageBlock, ScreenBody};
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, Input};
use serde_json::json;

use super::network::{GUEST, HOST, Network, THIRD, launch};
use crate::family::add;
use crate::rig::Rig;
use crate::sight::Sight;

#[test]
fn with_no_relay_online_play_is_hidden() {
    let mut rig = Rig::new();
    rig.run("tap friend | miss Invite | miss Paste");
    let text = Network::invited().1;
    rig.send(Input::LinkOpened { text });
    rig.run("at friend | see has no online play");
}

#[test]
fn a_relays_own_page_offers_only_online_games() {
    let mut network = Network::new();
    network.run(GUEST, "at online | miss Robo | miss Pass and play");
    let link = network.invite(GUEST);
    network.open(HOST, &link).run(HOST, "tap join");
    network.run(GUEST, "at online-game | see Your turn.");
}

#[test]
fn a_relays_own_page_offers_only_the_settings_that_apply_there() {
    let mut network = Network::new();
    network.run(GUEST, "tap settings | see Sounds | see Voice | see Privacy");
    network.run(GUEST, "miss Classic | miss Who starts");
    network.run(HOST, "tap settings | see Classic | see Who starts");
}

#[test]
fn the_link_is_shared_copied_and_shown_as_a_code() {
    let (mut network, link) = Network::invited();
    assert_eq!(
        link.split_once('#').unwrap().0,
        "https://relay.example/join"
    );
    network.run(HOST, "tap share | tap copy | see It’s copied");
    let commands = &network.rigs[HOST].commands;
    assert!(commands.contains(&Command::Copy { text: link.clone() }));
    let is_share = |it: &Command| matches!(it, Command::Share { text } if text.ends_with(&link));
    assert!(commands.iter().any(is_share));

    let ScreenBody::Page { page } = &network.screen(HOST).body else {
        panic!("there is no page");
    };
    let code = page.blocks.iter().find_map(|block| match block {
        PageBlock::Code { width, modules, .. } => Some((*width as usize, modules)),
        _ => None,
    });
    let (width, modules) = code.unwrap();
    assert_eq!(modules.len(), width * width);
    // The top left finder starts just inside a margin of four.
    assert_eq!(modules.iter().position(|&black| black), Some(4 * width + 4));
}

#[test]
fn coming_back_to_the_link_takes_a_grown_up_again() {
    let (mut network, link) = Network::invited();
    network.run(HOST, "back | see Nobody has joined yet | tap online-1");
    assert!(network.screen(HOST).control("share").is_none());
    assert!(network.screen(HOST).strings(&["link"]).is_empty());
    network.run(HOST, "tap show-link").pass_gate(HOST);
    assert_eq!(network.link(HOST), link);
}

#[test]
fn opening_a_link_takes_no_seat_until_join_is_pressed() {
    let (mut network, link) = Network::invited();
    network
        .open(THIRD, &link)
        .run(THIRD, "restart | at welcome");
    network.open(GUEST, &format!("Look! {link}?utm_source=chat."));
    assert!(!network.room().has_guest());
    network.run(
        GUEST,
        "tap join | at online-game | see Your friend goes first",
    );
    network.run(HOST, "at online-game | see Your turn.");

    network.run(THIRD, "tap join | at invite-full | tap okay | miss Rabbit");
    network.open(THIRD, &link).run(THIRD, "at invite-full");
}

#[test]
fn players_who_open_the_link_again_return_to_their_seats() {
    let (mut network, link) = Network::invited();
    network.run(HOST, "back | back | restart").open(HOST, &link);
    network.run(HOST, "at waiting");
    assert!(!network.room().has_guest());
    network.open(GUEST, &link).open(GUEST, &link);
    network.run(GUEST, "tap join | back | at online");
    network.open(GUEST, &link).run(GUEST, "at online-game");
}

#[test]
fn a_link_opened_in_mid_game_loses_nothing() {
    let mut network = Network::new();
    let link = network.invite(GUEST);
    network.run(HOST, "tap robo");
    let first = network.rigs[HOST].game().position().moves()[0];
    let game = network.play(HOST, first).rigs[HOST].game();
    network
        .open(HOST, &link)
        .run(HOST, "tap join | at online-game");
    network.run(HOST, "back | at game");
    assert_eq!(network.rigs[HOST].game(), game);
}

#[test]
fn a_bad_link_is_explained() {
    let (mut network, link) = Network::invited();
    network.run(GUEST, "tap paste");
    assert!(network.rigs[GUEST].commands.contains(&Command::Paste));
    network.open(GUEST, "").run(GUEST, "see no invite or game");
    network.open(GUEST, &link[..link.len() - 3]);
    network.run(GUEST, "at online | see cut short");

    let unknown = format!("/join#{}", "0".repeat(32));
    network.open(GUEST, &format!("https://relay.example{unknown}"));
    network.run(GUEST, "at invite-expired | miss cut short | tap okay");
    network.open(GUEST, &format!("https://other.example{unknown}"));
    network.run(GUEST, "at invite-elsewhere");
}

#[test]
fn a_cancelled_invite_stops_working_even_if_cancelled_offline() {
    let (mut network, link) = Network::invited();
    network.run(HOST, "tap cancel | tap keep-waiting | at waiting");
    network.stalled[HOST] = true;
    network.run(
        HOST,
        "tap cancel | tap cancel-invite | miss Rabbit | restart",
    );
    network.mend(HOST).run(HOST, "tap friend | miss Rabbit");
    network.open(GUEST, &link).run(GUEST, "at invite-expired");
    let save = network.rigs[HOST].saved_json();
    assert_eq!(save["profiles"][0]["online"], json!([]));
}

#[test]
fn several_games_rest_side_by_side() {
    let mut network = Network::seated();
    network.step(HOST).run(HOST, "back");
    let link = network.invite(HOST);
    network.open(THIRD, &link).run(THIRD, "tap join");
    network.run(HOST, "restart | back | tap friend");
    let spoken = |network: &Network, id| network.screen(HOST).control(id).unwrap().spoken.clone();
    assert_eq!(
        spoken(&network, "online-1"),
        "Game with Rabbit, Your friend’s turn, Kite game"
    );
    assert!(spoken(&network, "online-2").ends_with("Boat game"));
    network.step(GUEST).mend(HOST);
    assert_eq!(
        spoken(&network, "online-1"),
        "Game with Rabbit, Your turn!, Kite game"
    );
    network.run(HOST, "tap online-1").step(HOST);
    assert_eq!(network.room().game().moves().len(), 3);
}

#[test]
fn an_expired_game_is_kept_until_its_player_has_been_told() {
    let mut network = Network::seated();
    network.run(HOST, "back").relay.expire();
    network
        .mend(HOST)
        .run(HOST, "see Expired | restart | tap friend");
    network.run(
        HOST,
        "tap online-1 | see 30 days | tap okay | tap friend | miss Rabbit",
    );
}

#[test]
fn the_home_screen_shows_that_an_online_game_is_waiting() {
    let mut network = Network::seated();
    network.run(HOST, "back | back | at home | see a game is waiting");
    network.run(GUEST, "tap resign | tap confirm");
    network.run(HOST, "tap friend | back | miss a game is waiting");
}

#[test]
fn a_head_start_is_told_to_the_guest_and_set_on_both_boards() {
    let mut save = Rig::new().saved_json();
    save["profiles"][0]["settings"]["head-start"] = json!({"stronger": "coral", "pieces": 2});
    let mut network = Network::new();
    network.rigs[HOST] = Rig::start(Launch {
        save: Save::from_json(save.to_string().as_bytes()).unwrap(),
        ..launch(HOST, false)
    });
    let link = network.run(HOST, "tap friend").invite(HOST);
    network.open(GUEST, &link);
    network.run(GUEST, "see You start with 2 pieces fewer | tap join");
    for player in [HOST, GUEST] {
        assert_eq!(network.screen(player).squares_with("coral-man").len(), 4);
    }
}

#[test]
fn an_invite_has_a_head_start_apart_from_the_siblings_own() {
    let mut network = Network::new();
    add(&mut network.rigs[HOST], "frog");
    let sit = "tap friend | tap pass-phone";
    network.run(
        HOST,
        &format!("{sit} | tap rabbit | tap frog | tap head-start"),
    );
    network.run(
        HOST,
        "tap stronger-blue | back | back | tap friend | tap invite",
    );
    network.rigs[HOST].pass_gate();
    network.run(
        HOST,
        "miss fewer | tap head-start | miss Frog | tap stronger-coral",
    );
    network.run(HOST, "tap fewer-3 | back | see Coral has 3 fewer | back");
    network.run(HOST, "see Rabbit has 1 fewer | tap pass-phone");
    network.run(
        HOST,
        "tap frog | tap rabbit | back | tap friend | see Rabbit has 1 fewer",
    );

    let link = network.invite(HOST);
    network.open(GUEST, &link);
    network.run(GUEST, "see You start with 3 pieces fewer");
}

#[test]
fn a_link_to_a_siblings_game_goes_to_that_siblings_seat() {
    let (mut network, link) = Network::invited();
    let mut save = network.run(HOST, "back | back").rigs[HOST].saved_json();
    let sibling = Rig::new().saved_json()["profiles"][0].take();
    save["profiles"].as_array_mut().unwrap().push(sibling);
    save["current"] = json!(1);
    network.rigs[HOST] = Rig::start(Launch {
        save: Save::from_json(save.to_string().as_bytes()).unwrap(),
        ..launch(HOST, false)
    });
    network.open(HOST, &link).run(HOST, "at waiting");
    assert_eq!(network.rigs[HOST].saved_json()["current"], 0);
}

/// Rabbit played last on the host's device, which Frog shares, and a friend has made an invite.
fn siblings() -> (Network, String) {
    let mut network = Network::new();
    add(&mut network.rigs[HOST], "frog");
    let link = network.invite(GUEST);
    (network, link)
}

#[test]
fn on_a_shared_device_an_invite_asks_who_is_joining() {
    for before in ["restart | at chooser", "tap chooser", "tap robo"] {
        let (mut network, link) = siblings();
        network.run(HOST, before).open(HOST, &link);
        network.run(HOST, "see Who is joining? | see small board | tap frog");
        network.run(HOST, "at online-game | back | see Frog is playing");
        network.run(HOST, "tap friend | see Game with | back");
        network.run(
            HOST,
            "tap chooser | tap rabbit | tap friend | miss Game with",
        );
    }
}

#[test]
fn the_child_who_was_playing_joins_and_comes_back_to_their_game() {
    let (mut network, link) = siblings();
    network.run(HOST, "tap robo").open(HOST, &link);
    network.run(HOST, "tap rabbit | at online-game | back | at game");
}

#[test]
fn a_dead_link_opened_at_the_chooser_leads_back_to_the_chooser() {
    let (mut network, link) = siblings();
    network.run(GUEST, "back").relay.expire();
    network.run(HOST, "restart").open(HOST, &link);
    network.run(HOST, "at invite-expired | tap okay | at chooser");
}
