//! What the web app tells a grown-up about installing it, and about its download.

use crownhop_core::app::{Edition, Event, Launch, Trouble};
use crownhop_core::shell::{Command, Input};
use serde_json::{Value, json};

use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

const SAFARI: &str = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 \
    (KHTML, like Gecko) Version/18.3 Safari/605.1.15";

fn report(rig: &mut Rig, changes: Value) {
    let mut status = json!({
        "userAgent": SAFARI,
        "hasTouch": true,
        "installed": false,
        "offline": "ready",
        "voices": ["en"],
        "searchWaits": false,
    });
    let changes = changes.as_object().unwrap().clone();
    status.as_object_mut().unwrap().extend(changes);
    rig.event(Event::WebApp(serde_json::from_value(status).unwrap()));
}

fn web_app(changes: Value) -> Rig {
    let mut rig = Rig::new();
    report(&mut rig, changes);
    rig
}

#[test]
fn each_browser_is_shown_its_own_way_to_install() {
    let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) CriOS/133.0 Safari/604.1";
    let fire = "Mozilla/5.0 (X11; Linux x86_64) Silk/132.3.1 like Chrome/132.0 Safari/537.36";
    let firefox = "Mozilla/5.0 (Android 14; Tablet; rv:135.0) Gecko/135.0 Firefox/135.0";
    let chromebook = "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) Chrome/133.0 Safari/537.36";
    let mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/133.0 Safari/537.36";
    for (agent, has_touch, step, forgets) in [
        (SAFARI, true, "Add to Home Screen", true),
        (SAFARI, false, "Add to Dock", true),
        (iphone, true, "Add to Home Screen", true),
        (fire, true, "browser’s menu", false),
        (firefox, true, "browser’s menu", false),
        (chromebook, true, "address bar", false),
        (mac, false, "address bar", false),
    ] {
        let mut rig = web_app(json!({ "userAgent": agent, "hasTouch": has_touch }));
        assert_eq!(rig.screen().shows("7 days"), forgets, "{agent}");
        rig.run(&format!(
            "tap settings | tap install | at install | see {step}"
        ));
        assert_eq!(rig.screen().shows("starts afresh"), forgets, "{agent}");
    }
}

#[test]
fn installing_is_not_offered_where_it_is_done_or_impossible() {
    let firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:135.0) Gecko/20100101 Firefox/135.0";
    for mut rig in [
        Rig::new(),
        web_app(json!({ "installed": true })),
        web_app(json!({ "offline": "unavailable" })),
        web_app(json!({ "userAgent": firefox })),
    ] {
        rig.run("miss Install | tap settings | miss Install");
    }
}

#[test]
fn safaris_warning_is_on_the_home_screen_alone_until_it_is_dismissed() {
    let mut rig = web_app(json!({}));
    rig.run("see 7 days | tap robo | miss 7 days | back | see 7 days");
    rig.event(Event::Saved { ok: false });
    rig.run("miss 7 days | tap dismiss | see 7 days");
    rig.run("tap dismiss | miss 7 days | tap settings | tap install | at install");
}

#[test]
fn the_settings_say_whether_the_game_works_offline() {
    let mut rig = Rig::new();
    rig.run("tap settings | miss internet");
    for (offline, sentence) in [
        ("downloading", "still downloading"),
        ("incomplete", "cut short"),
        ("full", "no room"),
        ("blocked", "blocks storage"),
        ("unavailable", "needs the internet"),
        ("ready", "ready to play with no internet"),
    ] {
        report(&mut rig, json!({ "offline": offline }));
        rig.run(&format!("see {sentence}"));
    }
}

#[test]
fn only_the_voices_that_a_child_would_hear_are_wanted_and_the_settings_say_which_are_here() {
    let child = |animal, settings| json!({ "animal": animal, "settings": settings });
    let mut rig = Rig::new().edited(|save| {
        save["profiles"] = json!([
            child("rabbit", json!({})),
            child("frog", json!({ "language": "es" })),
            child("cat", json!({ "language": "fr", "voice": false })),
            child("dog", json!({ "language": "fr", "device-voice": true })),
        ]);
    });
    assert_eq!(rig.app().voices_in_use(), ["en", "es"]);
    report(&mut rig, json!({}));
    rig.run("tap rabbit | tap settings | see still downloading | miss Français");
    rig.run("see English: the voices are ready | see Español: the voices aren’t all here");
    report(&mut rig, json!({ "voices": ["en", "es"] }));
    rig.run("see ready to play with no internet | see Español: the voices are ready");
}

#[test]
fn a_search_that_waits_for_a_download_is_explained_while_it_does() {
    let mut rig = web_app(json!({ "installed": true, "searchWaits": true }));
    rig.run("see still on its way");
    report(&mut rig, json!({ "installed": true }));
    assert_eq!(rig.screen().notice, None);
}

#[test]
fn blocked_storage_is_not_told_as_progress_that_cannot_be_read() {
    let mut rig = Rig::start(Launch {
        trouble: Some(Trouble::Unreadable),
        ..rehearsal()
    });
    report(&mut rig, json!({ "offline": "blocked" }));
    rig.run("see only while this page is open | miss can’t be read | miss Install");
}

fn with_relay() -> Rig {
    let edition = Edition {
        relay: Some("https://relay.example".into()),
        ..Edition::default()
    };
    Rig::start(Launch {
        edition,
        ..rehearsal()
    })
}

#[test]
fn a_refused_paste_is_told_as_one_until_the_next_paste() {
    let mut rig = with_relay();
    rig.run("tap friend | tap paste").send(Input::PasteRefused);
    rig.run("see allowed to paste");
    rig.send(Input::LinkOpened { text: "hi".into() });
    rig.run("miss allowed to paste | see no invite");
}

#[test]
fn a_control_names_the_command_that_a_browser_needs_during_the_tap() {
    let mut rig = with_relay();
    rig.run("tap friend").commands.clear();
    let paste = rig.screen().control("paste").unwrap();
    assert_eq!(paste.command, Some(Command::Paste));
    rig.send(Input::Tap { id: "paste".into() });
    assert!(rig.commands.contains(&Command::Paste));
}

#[test]
fn the_sites_plain_address_only_opens_the_game() {
    let edition = Edition {
        site: Some("https://site.example/play".into()),
        ..Edition::default()
    };
    let mut rig = Rig::start(Launch {
        edition,
        ..rehearsal()
    });
    let text = "https://site.example/play/?from=chat".into();
    rig.send(Input::LinkOpened { text });
    assert!(rig.screen().notice.is_none());
    let text = "https://site.example/play/#ga".into();
    rig.send(Input::LinkOpened { text });
    assert!(rig.screen().notice.is_some());
}
