//! A save of each released version opens whole. A sample is never edited.

use crownhop_core::app::Launch;
use crownhop_core::progress::{Save, SaveError};
use crownhop_core::rules::Side;
use serde_json::{Value, json};

use crate::family::enter_corner;
use crate::online::network::{HOST, launch};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::transfer::import;

pub const VERSION_1: &str = include_str!("version-1.json");
const VERSION_2: &str = include_str!("version-2.json");
/// Has the keys that are written only once there is something to keep in them.
const VERSION_2_FAMILY: &str = include_str!("version-2-family.json");

/// Has each kind of game record, and a deleted profile.
const VERSION_3: &str = include_str!("version-3.json");

/// Whether everything in the old value is in the new one, which may have more keys.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            (old.iter()).all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn launched(sample: &str) -> Rig {
    Rig::start(Launch {
        save: Save::from_json(sample.as_bytes()).unwrap(),
        ..launch(HOST, false)
    })
}

/// A game's moves, from either of its stored forms.
fn moves(game: &Value) -> String {
    match &game["game"]["moves"] {
        Value::Array(moves) => Vec::from_iter(moves.iter().filter_map(Value::as_str)).join(" "),
        line => line.as_str().unwrap().into(),
    }
}

#[test]
fn an_older_save_keeps_every_move_of_every_game_and_all_else_as_it_was() {
    for sample in [VERSION_1, VERSION_2, VERSION_2_FAMILY] {
        let new = Save::from_json(sample.as_bytes()).unwrap().to_json();
        let [new, mut old] = [&new, sample].map(|it| serde_json::from_str::<Value>(it).unwrap());
        let games = ["under-way", "finished"].map(|key| new["games"][key].as_array().unwrap());
        for profile in old["profiles"].as_array_mut().unwrap() {
            let id = profile["id"].clone();
            let is_theirs =
                |game: &&Value| game["seats"]["blue"] == id || game["seats"]["coral"] == id;
            let kept = Vec::from_iter(games.into_iter().flatten().filter(is_theirs).map(moves));
            let profile = profile.as_object_mut().unwrap();
            for list in ["games", "kept-games"]
                .into_iter()
                .filter_map(|key| profile.remove(key))
            {
                assert!(
                    list.as_array()
                        .unwrap()
                        .iter()
                        .all(|game| kept.contains(&moves(game)))
                );
            }
            // The tests below find these on the screens.
            profile.retain(|key, _| {
                !key.contains("finished") && !["games-against", "ladder"].contains(&&**key)
            });
            if let Some(practice) = profile.get_mut("practice") {
                practice["missed"].as_object_mut().unwrap().remove("games");
            }
        }
        assert!(holds(&new["profiles"], &old["profiles"]));
        assert!(old["leaving"].is_null() || new["leaving"] == old["leaving"]);
    }
}

#[test]
fn version_2_shows_a_familys_games_hearts_moods_and_head_start() {
    let mut rig = launched(VERSION_2_FAMILY);
    rig.run("tap rabbit | at practice | back | back | tap shelf | tap my-games");
    let cards = [1, 2, 3].map(|it| {
        rig.screen()
            .control(&format!("game-{it}"))
            .unwrap()
            .spoken
            .clone()
    });
    let expected = [
        "Rocket game, You won",
        "Sleepy Robo, You won",
        "Frog, You lost, kept",
    ];
    assert_eq!(cards, expected);
    rig.run("back | tap robo | see Sleepy Robo, beaten | back | back");
    rig.run("tap friend | tap seats | tap rabbit | tap frog | back | tap friend | tap pass-phone");
    rig.run("see Coral’s turn | back | tap friend | tap seats | tap frog | tap rabbit");
    assert_eq!(rig.game().start().count(Side::Second), 5);
    enter_corner(rig.run("back"))
        .run("tap rabbit | see 5 games finished | see Sleepy Robo: 1 game");
    rig.run("see Turtle: 2 games | see Online: 1 | back | tap frog | see 1 game finished");
}

#[test]
fn two_devices_that_upgrade_apart_count_their_shared_games_once() {
    for (sample, count) in [
        (VERSION_1, "1 game"),
        (VERSION_2, "7 games"),
        (VERSION_2_FAMILY, "5 games"),
    ] {
        let mut rig = launched(sample);
        rig.run("tap frog | tap chooser | tap rabbit");
        import(&mut rig, sample, "already on this device");
        enter_corner(&mut rig).run(&format!("tap rabbit | see {count} finished"));
    }
}

#[test]
fn a_version_2_file_from_while_a_game_was_taken_back_removes_no_finished_game() {
    let mut earlier: Value = serde_json::from_str(VERSION_2_FAMILY).unwrap();
    let moves = &mut earlier["profiles"][0]["games"][1]["game"]["moves"];
    moves.as_array_mut().unwrap().pop();
    let mut rig = launched(VERSION_2_FAMILY);
    rig.run("tap frog | tap chooser | tap rabbit");
    import(&mut rig, earlier.to_string(), "OK");
    enter_corner(&mut rig).run("tap rabbit | see 5 games finished | see Sleepy Robo: 1 game");
}

#[test]
fn a_count_that_no_child_could_reach_is_damage() {
    let save = json!({"version": 1, "current": 0, "profiles": [{"games-finished": u32::MAX}]});
    let read = Save::from_json(save.to_string().as_bytes());
    assert!(matches!(read, Err(SaveError::Damaged(_))));
}

#[test]
fn version_1_keeps_its_counts_of_games() {
    let counts = json!({"games-finished": 9, "games-against": {"robo": 4, "fox": 2}});
    let save = json!({"version": 1, "current": 0, "profiles": [counts]});
    let save = Save::from_json(save.to_string().as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..launch(HOST, false)
    });
    enter_corner(&mut rig).run("tap rabbit | see 9 games finished | see Robo: 4 games");
    rig.run("see Fox: 2 games | see one device: 3 games");
}

/// When this fails, the format has changed: raise its version and add a sample.
#[test]
fn the_latest_sample_is_exactly_what_this_release_writes() {
    assert_eq!(
        Save::from_json(VERSION_3.as_bytes()).unwrap().to_json(),
        VERSION_3
    );
}

/// A save has one bookmark, so the sample can't show each kind.
#[test]
fn version_3_comes_back_to_a_link_whose_seat_has_not_been_taken() {
    let mut save: Value = serde_json::from_str(VERSION_3).unwrap();
    save["bookmark"] = json!({"link": "10123vdpeko1105000122e351013r9ibtm"});
    launched(&save.to_string()).run("at link-welcome | tap rabbit | at online-game");
}

#[test]
fn version_1_shows_its_stars_lessons_puzzles_and_games() {
    let mut rig = launched(VERSION_1);
    rig.run("at chooser | tap rabbit | at game | see Fox | see 8 by 8 | see Your turn | back");
    rig.run("tap shelf | see Robo, star won on Mini | see 1 of 72 stops | see 1 solved | back");
    rig.run("tap friend | see Coral has 1 fewer | see Your turn | see Sending | back");
    rig.run("tap chooser | tap frog | miss star won | see a game is waiting");
}

#[test]
fn a_key_that_is_doubled_or_from_another_version_is_damage() {
    for (sample, key) in [
        (VERSION_1, r#""stars":[],"#),
        (VERSION_1, r#""finished":{},"#),
        (VERSION_2, r#""games-finished":1,"#),
        (VERSION_2, r#""stars":[],"#),
        (VERSION_3, r#""kept-games":[],"#),
    ] {
        let broken = sample.replacen(r#""animal""#, &format!(r#"{key}"animal""#), 1);
        let read = Save::from_json(broken.as_bytes());
        assert!(matches!(read, Err(SaveError::Damaged(_))), "{key}");
    }
}

#[test]
fn version_2_shows_its_games_and_sends_its_goodbye() {
    let mut rig = launched(VERSION_2);
    assert!(format!("{:?}", rig.commands).contains("5d1c7e90a3b2486f8c0de417b96a2f35"));
    enter_corner(rig.run("tap rabbit | see Fox | back")).run("tap rabbit");
    rig.run("see 7 games finished | see Robo: 3 games | see one device: 2 | see Online: 2");
}

/// Only the parts that are in the relay's format, which lets a key pass, are left unchecked.
#[test]
fn an_unknown_key_anywhere_is_damage() {
    fn objects(value: &Value, path: String, found: &mut Vec<String>) {
        let children: Vec<_> = match value {
            Value::Object(map) => map.iter().map(|(key, it)| (key.clone(), it)).collect(),
            Value::Array(items) => (0..).map(|at: u32| at.to_string()).zip(items).collect(),
            _ => return,
        };
        found.extend(value.is_object().then(|| path.clone()));
        for (key, child) in children {
            if !["room", "other-versions", "outbox"].contains(&key.as_str()) {
                objects(child, format!("{path}/{key}"), found);
            }
        }
    }
    for sample in [VERSION_1, VERSION_2, VERSION_2_FAMILY, VERSION_3] {
        let (sample, mut paths) = (serde_json::from_str(sample).unwrap(), Vec::new());
        objects(&sample, String::new(), &mut paths);
        for path in paths {
            let mut broken: Value = sample.clone();
            broken.pointer_mut(&path).unwrap()["stray"] = 1.into();
            let read = Save::from_json(broken.to_string().as_bytes());
            assert!(matches!(read, Err(SaveError::Damaged(_))), "{path}");
        }
    }
}
