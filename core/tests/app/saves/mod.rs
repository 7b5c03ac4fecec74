//! A save of each released version opens whole. A sample is never edited.

use crownhop_core::app::Launch;
use crownhop_core::progress::{Save, SaveError};
use serde_json::Value;

use crate::online::network::{HOST, launch};
use crate::rig::Rig;

pub const VERSION_1: &str = include_str!("version-1.json");

/// Whether everything in the old value is in the new one, which may have more keys.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            let kept =
                |(key, old)| key == "version" || new.get(key).is_some_and(|new| holds(new, old));
            old.iter().map(|(key, old)| (key.as_str(), old)).all(kept)
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn version_1_keeps_everything_when_it_is_written_again() {
    let save = Save::from_json(VERSION_1.as_bytes()).unwrap();
    let [new, old] = [&save.to_json(), VERSION_1].map(|it| serde_json::from_str(it).unwrap());
    assert!(holds(&new, &old));
}

/// When this fails, the format has changed: raise its version and add a sample.
#[test]
fn the_latest_sample_is_exactly_what_this_release_writes() {
    let save = Save::from_json(VERSION_1.as_bytes()).unwrap();
    assert_eq!(save.to_json(), VERSION_1);
}

#[test]
fn version_1_shows_its_stars_lessons_puzzles_and_games() {
    let save = Save::from_json(VERSION_1.as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..launch(HOST, false)
    });
    rig.run("at chooser | tap rabbit | at game | see Fox | see 8 by 8 | see Your turn | back");
    rig.run("tap shelf | see Robo, star won on Mini | see 1 of 12 lessons | see 1 solved | back");
    rig.run("tap friend | see Coral has 1 fewer | see Your turn | see Sending | back");
    rig.run("tap chooser | tap frog | miss star won | see a game is waiting");
}

#[test]
fn a_broken_key_is_damage_and_not_an_empty_shelf() {
    let broken = VERSION_1.replacen("\"stars\"", "\"stbrs\"", 1);
    assert!(matches!(
        Save::from_json(broken.as_bytes()),
        Err(SaveError::Damaged(_))
    ));
}
