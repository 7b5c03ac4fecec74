//! Browsers that keep their own saves.

use serde_json::{Value, json};
use tungstenite::Message;

use crate::process::Process;
use crate::tab::{Tab, hello};

fn newcomer(browser: u8) -> Value {
    hello(browser, true, &Value::Null)
}

/// Passes the gate as it is in a rehearsal.
fn ask_for_an_invite(tab: &mut Tab) {
    for id in ["invite", "key-1", "key-1", "key-9", "size-mini"] {
        tab.tap(id);
    }
}

fn invite(tab: &mut Tab) -> String {
    ask_for_an_invite(tab);
    tab.wait_for(|tab| tab.shows("/join#"));
    tab.link().unwrap().into()
}

fn join(tab: &mut Tab, link: &str) {
    tab.send(json!({"kind": "linkOpened", "text": link}));
    tab.wait_for(|tab| tab.shows("Tap Join!"));
    tab.tap("join");
    tab.wait_for(|tab| tab.screen["id"] == "online-game");
}

#[test]
fn the_public_relay_offers_online_games_only() {
    let tab = Tab::owner(&Process::public(&[]));
    assert!(tab.shows(r#""id":"invite""#) && !tab.shows(r#""id":"robo""#));
}

#[test]
fn a_later_save_from_elsewhere_replaces_a_session_and_an_earlier_one_does_not() {
    let process = Process::public(&[]);
    let mut idle = Tab::open(&process, &newcomer(1));
    let mut elsewhere = Tab::open(&process, &newcomer(2));
    let link = invite(&mut elsewhere);
    let (_, token) = link.split_once('#').unwrap();
    elsewhere.wait_for(|tab| tab.save.to_string().contains(token));

    let mut back = Tab::open(&process, &hello(1, true, &elsewhere.save));
    assert_eq!(idle.farewell(), "another tab has a later save");
    back.wait_for(|tab| tab.screen["id"] == "waiting");

    let earlier = json!({"revision": 0, "text": "{}"});
    let stale = Tab::open(&process, &hello(1, true, &earlier));
    assert!(stale.save.to_string().contains(token));
}

#[test]
fn a_seat_is_not_taken_until_the_browser_has_kept_its_token() {
    let process = Process::public(&[]);
    let mut host = Tab::open(&process, &newcomer(1));
    let link = invite(&mut host);
    let mut closed = Tab::open(&process, &newcomer(2));
    closed.send(json!({"kind": "linkOpened", "text": link}));
    closed.wait_for(|tab| tab.shows("Tap Join!"));
    closed.gives_receipts = false;
    closed.tap("join");
    closed.wait_for(|tab| tab.save.to_string().contains("joining"));
    drop(closed);

    join(&mut Tab::open(&process, &newcomer(3)), &link);
    host.wait_for(|tab| tab.screen["id"] == "online-game");
}

#[test]
fn a_player_whose_tab_is_hidden_is_away() {
    let process = Process::public(&["--long-poll", "1"]);
    let mut host = Tab::open(&process, &newcomer(1));
    let mut guest = Tab::open(&process, &newcomer(2));
    join(&mut guest, &invite(&mut host));
    host.wait_for(|tab| tab.screen["id"] == "online-game" && !tab.shows("Away"));
    guest.send(json!({"kind": "asleep"}));
    host.wait_for(|tab| tab.shows("Away"));
    guest.send(json!({"kind": "awake"}));
    host.wait_for(|tab| !tab.shows("Away"));
}

#[test]
fn a_browsers_requests_count_against_its_address() {
    let process = Process::public(&["--games-per-hour", "1"]);
    invite(&mut Tab::open(&process, &newcomer(1)));
    let mut second = Tab::open(&process, &newcomer(2));
    ask_for_an_invite(&mut second);
    second.wait_for(|tab| tab.shows("Lots of games were just started"));
}

#[test]
fn an_invited_browser_does_not_get_the_owners_game() {
    let process = Process::local();
    let mut owner = Tab::owner(&process);
    owner.tap("robo");
    assert_ne!(Tab::open(&process, &newcomer(1)).screen["id"], "game");
    assert_eq!(Tab::owner(&process).screen["id"], "game");
}

#[test]
fn a_browser_over_the_limit_is_told_so_until_another_leaves() {
    for option in ["--browsers", "--browsers-per-address"] {
        let process = Process::public(&[option, "1"]);
        let first = Tab::open(&process, &newcomer(1));
        let its_second_tab = Tab::open(&process, &newcomer(1));
        let reason = Tab::greet(&process, &newcomer(2)).farewell();
        assert!(reason.starts_with("too many browsers"), "{reason}");

        for mut tab in [first, its_second_tab] {
            tab.socket.close(None).unwrap();
            tab.farewell();
            // The server drops the connection once the tab has left its session.
            std::io::copy(tab.socket.get_mut(), &mut std::io::sink()).unwrap();
        }
        assert!(Tab::open(&process, &newcomer(2)).screen.is_object());
    }
}

#[test]
fn a_save_or_a_message_that_is_too_large_is_refused() {
    let process = Process::public(&[]);
    let save = json!({"revision": 1, "text": " ".repeat(300_000)});
    let reason = Tab::greet(&process, &hello(1, true, &save)).farewell();
    assert_eq!(reason, "the save is too large");

    let mut tab = Tab::open(&process, &newcomer(1));
    let _ = tab.socket.send(Message::text(" ".repeat(600_000)));
    assert_eq!(tab.farewell(), "cut off");
}

#[test]
fn a_damaged_save_is_to_be_set_aside() {
    let process = Process::public(&[]);
    let save = json!({"revision": 3, "text": "{\"vers"});
    let tab = Tab::open(&process, &hello(1, true, &save));
    assert_eq!(tab.welcome["damaged"], true);
    assert!(tab.shows("set aside"));
    assert_eq!(Tab::open(&process, &newcomer(2)).welcome["damaged"], false);
}

/// No limit on threads holds for root. So each thread is given a huge stack, and the address
/// space is limited to leave room for none of a visitor's two, and then for only one.
#[test]
#[cfg(target_os = "linux")]
fn a_visitor_for_whom_no_thread_can_be_started_is_told_to_try_again() {
    const STACK: u64 = 1 << 30;
    let process = Process::public_with(&[], &[("RUST_MIN_STACK", &STACK.to_string())]);
    let mut seated = Tab::open(&process, &newcomer(1));
    let in_use = process.memory("VmSize");
    for room in [STACK / 2, STACK * 3 / 2] {
        process.limit_address_space(in_use + room);
        let mut tab = Tab::greet(&process, &newcomer(2));
        assert_eq!(tab.farewell(), "the server has no thread to spare");
        assert_eq!(tab.close_code, Some(1013));
    }
    seated.tap("settings");
    assert_eq!(seated.screen["id"], "settings");

    process.limit_address_space(rlimit::INFINITY);
    assert!(Tab::open(&process, &newcomer(2)).shows("Paste a link"));
}
