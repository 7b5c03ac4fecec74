//! Moving progress to another device by file.

use crownhop_core::app::Launch;
use crownhop_core::progress::Save;
use crownhop_core::rules::Game;
use crownhop_core::shell::{Command, FileOutcome, Input};
use serde_json::{Value, json};

use crate::family::{add, animals, enter_corner, learn, leave_corner, winner};
use crate::online::network::{self, HOST, Network, THIRD};
use crate::rig::{Rig, rehearsal};
use crate::saves::VERSION_1;

pub fn export(rig: &mut Rig) -> String {
    enter_corner(rig).run("tap export");
    let is_file = |it: &Command| matches!(it, Command::SaveFile { .. });
    let file = rig.commands.iter().rfind(|it| is_file(it)).cloned();
    let Some(Command::SaveFile { name, contents }) = file else {
        panic!("no file was offered");
    };
    assert_eq!(name, "crownhop-2027-03-14.json");
    leave_corner(rig.run("see The file crownhop-2027-03-14.json holds | tap ok"));
    contents
}

/// Opens a file as a phone does, with the app in the background meanwhile.
#[track_caller]
pub fn import(rig: &mut Rig, file: impl AsRef<[u8]>, message: &str) {
    enter_corner(rig).run("tap import");
    let Some(Command::OpenFile { limit }) = rig.commands.pop() else {
        panic!("no file was asked for");
    };
    let file = file.as_ref();
    let contents = file[..file.len().min(limit as usize)].to_vec();
    rig.send(Input::Asleep);
    rig.send(Input::File {
        outcome: FileOutcome::Opened { contents },
    });
    rig.send(Input::Awake);
    leave_corner(rig.run(&format!("see {message} | tap ok")));
}

/// Its secrets, and so its profiles' ids, are not those of `winner`.
pub fn another_device() -> Rig {
    Rig::start(Launch {
        secret: [9; 32],
        seed: 9,
        ..rehearsal()
    })
}

fn edited(file: &str, edit: impl FnOnce(&mut Value)) -> String {
    let mut save = serde_json::from_str(file).unwrap();
    edit(&mut save);
    save.to_string()
}

#[test]
fn a_new_device_gets_every_profile_as_it_was() {
    let mut old = winner();
    add(&mut old, "frog");
    learn(old.run("tap chooser | tap frog"));
    old.run("tap fox | square 5 8 | back");
    let mut new = another_device();
    new.run("tap robo | back");
    import(&mut new, export(&mut old), "Rabbit is here. Frog is here.");
    assert_eq!(new.saved_json()["profiles"], old.saved_json()["profiles"]);
    assert_eq!(new.saved_json()["games"], old.saved_json()["games"]);
    new.run("restart | at chooser | tap rabbit | see star won on Mini");
}

#[test]
fn an_import_leaves_what_is_on_the_device_as_it_was() {
    let mut old = winner();
    add(&mut old, "frog");
    let mut new = another_device();
    learn(&mut new);
    let own = new.saved_json()["profiles"][0].clone();
    let file = export(&mut old);
    import(
        &mut new,
        &file,
        "Frog is here. The file’s Rabbit is Bear here",
    );
    assert_eq!(new.saved_json()["profiles"][0], own);
    assert_eq!(animals(&new), ["rabbit", "frog", "bear"]);
    new.run("see Rabbit is playing | tap chooser | tap bear | see star won on Mini");

    let before = new.saved_json();
    import(&mut new, &file, "already on this device");
    assert_eq!(new.saved_json(), before);
}

#[test]
fn an_online_game_moves_with_its_child_and_is_in_one_profile_only() {
    let mut network = Network::seated();
    let old = network.rigs[HOST].run("back | back | at home");
    learn(old);
    add(old, "frog");
    old.run("tap chooser | tap frog | tap friend | miss Game with Rabbit | back");
    let file = export(old);
    let seats = |rig: &Rig| {
        let save = rig.saved_json();
        let profiles = save["profiles"].as_array().unwrap().iter();
        profiles
            .map(|it| it["online"].as_array().unwrap().len())
            .collect::<Vec<_>>()
    };

    let mut new = Rig::start(network::launch(THIRD, false));
    import(&mut new, &file, "Rabbit is here");
    new.run("tap friend | see Game with Rabbit | back");
    import(&mut new, &file, "already on this device");
    new.run("tap robo | square 5 8 | back");
    let twin = edited(&file, |it| it["profiles"][0]["id"] = "7".repeat(32).into());
    import(
        &mut new,
        twin,
        "Bear’s online “Game with Rabbit” was left out",
    );
    assert_eq!(seats(&new), [1, 0, 0]);
}

#[test]
fn a_file_imported_again_after_more_play_changes_nothing() {
    let mut old = winner();
    old.run("tap fox | square 5 8 | back");
    let file = export(&mut old);
    let mut new = another_device();
    import(&mut new, &file, "Rabbit is here");
    for device in [&mut old, &mut new] {
        learn(device);
        device.run("tap shelf | tap animal | tap lion | back | tap fox");
        let play = device.game().position().moves()[0];
        device.play(play).run("back | tap size-classic");
        let before = device.saved_json();
        import(
            device,
            &file,
            "already on this device. Lion keeps this device’s settings",
        );
        assert_eq!(device.saved_json(), before);
    }
}

#[test]
fn a_child_who_plays_on_two_devices_keeps_the_progress_of_both() {
    let mut phone = winner();
    phone.run("tap fox | square 5 8 | back");
    let mut tablet = another_device();
    import(&mut tablet, export(&mut phone), "Rabbit is here");

    learn(&mut tablet);
    let play = tablet.run("tap fox").game().position().moves()[0];
    let against_fox = tablet.play(play).game();
    tablet.run("back | tap turtle | square 6 9 | back | tap owl | square 6 9 | back");
    let file = edited(&export(&mut tablet), |it| {
        let profile = &mut it["profiles"][0];
        profile["stars"] = json!([{"opponent": "fox", "size": "classic"}]);
        profile["puzzles"] = json!({"2027-03-14": [true, false, true, false, false]});
    });
    let against_owl = phone.run("tap owl | square 5 8 | back").game();

    import(
        &mut phone,
        &file,
        "Rabbit has gained progress. Rabbit’s game with Owl on Mini was left out",
    );
    assert_eq!(animals(&phone), ["rabbit"]);
    phone.run("tap shelf | see Robo, star won on Mini | see Fox, star won on Classic");
    phone.run("see 1 of 72 stops | see 2 solved | back");
    let save = phone.saved_json();
    let game = |rival: &str| -> Game {
        let mut games = save["games"]["under-way"].as_array().unwrap().iter();
        let saved = games.find(|it| it["rival"]["computer"] == rival).unwrap();
        serde_json::from_value(saved["game"].clone()).unwrap()
    };
    assert_eq!(game("fox"), against_fox);
    assert_eq!(game("owl"), against_owl);
    assert_eq!(game("turtle").moves().len(), 2);
    import(
        &mut phone,
        &file,
        "Nothing has changed | see Owl on Mini was left out | miss already",
    );
}

/// Plays the first legal move until the game against this character is over.
fn finish_a_game(rig: &mut Rig, rival: &str) {
    rig.run(&format!("tap {rival}"));
    while rig.game().outcome().is_none() {
        rig.play(rig.game().position().moves()[0]);
    }
    rig.run("back");
}

#[test]
fn a_game_played_further_arrives_whatever_was_finished_here_meanwhile() {
    let mut phone = winner();
    phone.run("tap fox | square 5 8 | back");
    let mut tablet = another_device();
    import(&mut tablet, export(&mut phone), "Rabbit is here");
    let play = tablet.run("tap fox").game().position().moves()[0];
    let further = tablet.play(play).run("back").game();
    finish_a_game(&mut phone, "turtle");
    import(&mut phone, export(&mut tablet), "Rabbit is up to date");
    assert_eq!(phone.run("tap fox").game(), further);
}

#[test]
fn the_games_finished_on_two_devices_add_up() {
    let mut phone = winner();
    let mut tablet = another_device();
    import(&mut tablet, export(&mut phone), "Rabbit is here");
    finish_a_game(&mut phone, "robo");
    finish_a_game(&mut tablet, "robo");
    finish_a_game(&mut tablet, "turtle");
    import(&mut phone, export(&mut tablet), "Rabbit is up to date");
    import(&mut tablet, export(&mut phone), "Rabbit is up to date");
    for rig in [&mut phone, &mut tablet] {
        enter_corner(rig).run("tap rabbit | see 4 games finished");
        rig.run("see Robo: 3 games | see Turtle: 1 game");
    }
}

#[test]
fn a_game_that_is_finished_differently_on_two_devices_makes_two_games() {
    let mut phone = Rig::new();
    phone.run("tap turtle | square 5 8 | back");
    let mut tablet = another_device();
    let begun = export(&mut phone);
    import(&mut tablet, &begun, "Rabbit is here");
    tablet.run("tap turtle | tap undo | square 4 7 | back");
    finish_a_game(&mut phone, "turtle");
    import(&mut tablet, export(&mut phone), "Rabbit is up to date");
    finish_a_game(tablet.run("see a game is waiting"), "turtle");
    import(&mut phone, export(&mut tablet), "Rabbit is up to date");
    import(&mut phone, &begun, "already on this device");
    enter_corner(phone.run("miss a game is waiting")).run("tap rabbit | see Turtle: 2 games");
}

#[test]
fn an_export_says_so_when_it_holds_the_keys_to_online_games() {
    enter_corner(&mut winner()).run("tap export | miss private");
    let mut network = Network::seated();
    enter_corner(network.rigs[HOST].run("back | back")).run("tap export | see keep it private");
}

#[test]
fn an_unsent_move_in_a_file_is_not_lost() {
    let mut network = Network::seated();
    let mut tablet = Rig::start(network::launch(THIRD, false));
    import(
        &mut tablet,
        export(network.rigs[HOST].run("back | back")),
        "Rabbit is here",
    );
    network.stalled[HOST] = true;
    network.run(HOST, "tap friend | tap online-1").step(HOST);
    let phone = network.rigs[HOST].run("back | back");
    import(&mut tablet, export(phone), "Rabbit is up to date");
    assert_eq!(tablet.unsent().len(), 1);
}

#[test]
fn settings_alone_do_not_make_a_new_device_a_used_one() {
    let mut new = another_device();
    new.run("tap size-classic | tap settings | tap sound-off | back");
    let empty = export(&mut new);
    let mut old = winner();
    import(&mut new, export(&mut old), "Rabbit is here");
    import(&mut old, empty, "already on this device");
    assert_eq!([animals(&old), animals(&new)], [["rabbit"], ["rabbit"]]);
}

#[test]
fn a_file_of_release_1_0_is_imported() {
    let mut rig = another_device();
    import(&mut rig, VERSION_1, "Rabbit is here. Frog is here.");
    import(&mut rig, VERSION_1, "already on this device");
    enter_corner(&mut rig).run("tap rabbit | see 1 game finished | see Robo: 1 game");
}

#[test]
fn a_profile_with_no_id_is_known_again_while_it_is_unchanged() {
    let mut rig = winner();
    let file = json!({"version": 1, "current": 0, "profiles": [{"games-finished": 3}]});
    import(&mut rig, file.to_string(), "Rabbit is Frog here");
    import(&mut rig, file.to_string(), "already on this device");
}

#[test]
fn a_bad_file_gets_its_own_message_and_changes_nothing() {
    let mut rig = winner();
    let good = export(&mut rig);
    let before = rig.saved_json();
    let endings = json!(vec![json!({"game": 1, "notes": {"seed": 1}}); 2001]);
    let nine = json!(vec![json!({}); 9]);
    let files = [
        (String::new(), "is damaged"),
        (
            r#"{"version":30,"name":"Shopping list"}"#.into(),
            "isn’t Crownhop",
        ),
        (good.replace("\"moves\"", "\"x\":1,\"moves\""), "is damaged"),
        ("\u{89}PNG".into(), "is damaged"),
        ("[".repeat(100_000), "is damaged"),
        (good[..good.len() / 2].into(), "is damaged"),
        (good.replace("5x12", "5x13"), "is damaged"),
        (good.replace("\"stars\"", "\"stats\""), "is damaged"),
        (edited(&good, |it| it["profiles"] = json!([])), "is damaged"),
        (edited(&good, |it| it["profiles"] = nine), "is damaged"),
        (
            edited(&good, |it| it["games"]["endings"] = endings),
            "is damaged",
        ),
        (
            edited(&good, |it| {
                let game = &mut it["games"]["finished"][0];
                (game["id"], game["game"]["moves"]) = (json!(1), json!("5x13"));
            }),
            "is damaged",
        ),
        (good.clone() + &" ".repeat(Save::FILE_LIMIT), "too large"),
        (
            edited(&good, |it| it["version"] = 99.into()),
            "from a newer Crownhop",
        ),
    ];
    for (file, message) in files {
        import(&mut rig, file, message);
        assert_eq!(rig.saved_json(), before);
    }
    enter_corner(&mut rig).send(Input::File {
        outcome: FileOutcome::Failed,
    });
    rig.run("see couldn’t read or write | back | at corner");
    assert_eq!(rig.saved_json(), before);
}

#[test]
fn a_file_with_more_children_than_there_is_room_for_adds_none() {
    let mut rig = winner();
    let eight = (1..=8).map(|count| json!({"tally": [{"kind": "friend", "games": [count]}]}));
    let file = edited(&export(&mut rig), |it| it["profiles"] = eight.collect());
    import(
        &mut rig,
        file,
        "8 players to add, and this device has room for 7",
    );
    assert_eq!(animals(&rig), ["rabbit"]);
}

#[test]
fn a_file_that_no_one_asked_for_is_ignored() {
    let contents = export(&mut winner()).into_bytes();
    let mut rig = another_device();
    rig.send(Input::File {
        outcome: FileOutcome::Opened { contents },
    });
    rig.run("at home | miss star won");
}
