//! What music plays, and how loudly.

use crownhop_core::shell::{Command, Input};
use serde_json::json;

use crate::rig::Rig;

/// The piece that a shell would be playing by now, and its volume.
fn music(rig: &Rig) -> Option<(&str, f32)> {
    (rig.commands.iter()).fold(None, |playing, command| match command {
        Command::PlayMusic { piece, volume, .. } => Some((piece, *volume)),
        Command::FadeMusic { volume, .. } => playing.map(|(piece, _)| (piece, *volume)),
        Command::StopMusic => None,
        _ => playing,
    })
}

fn piece(rig: &Rig) -> Option<&str> {
    music(rig).map(|(piece, _)| piece)
}

fn open_map(rig: &mut Rig) -> &mut Rig {
    rig.run("tap lessons | at lessons")
}

#[test]
fn a_lands_music_plays_only_on_the_map_and_while_the_app_is_awake() {
    let mut rig = Rig::new();
    assert_eq!(piece(&rig), None);
    assert_eq!(piece(open_map(&mut rig)), Some("meadow"));
    rig.send(Input::Asleep);
    assert_eq!(piece(&rig), None);
    rig.send(Input::Awake);
    assert_eq!(piece(&rig), Some("meadow"));
    assert_eq!(piece(rig.run("back")), None);
}

#[test]
fn either_switch_silences_the_music_for_good() {
    for switch in ["music-off", "sound-off"] {
        let mut rig = Rig::new();
        rig.run(&format!("tap settings | tap {switch} | back | restart"));
        assert_eq!(piece(open_map(&mut rig)), None, "{switch}");
    }
}

#[test]
fn music_ducks_under_clips_and_under_the_devices_voice() {
    for mut rig in [Rig::new().with_clips(), Rig::new().with_device_voice()] {
        open_map(&mut rig).go_still();
        let (_, full) = music(&rig).unwrap();
        rig.run("tap replay");
        assert!(music(&rig).unwrap().1 < full / 2.0);
        rig.go_still();
        assert_eq!(music(&rig), Some(("meadow", full)));
    }
}

#[test]
fn music_stays_low_for_a_screen_reader() {
    let mut rig = Rig::new();
    open_map(&mut rig).go_still();
    let (_, full) = music(&rig).unwrap();
    rig.send(Input::Access {
        reduce_motion: false,
        screen_reader: true,
    });
    rig.go_still();
    assert!(music(&rig).unwrap().1 < full / 2.0);
}

/// Plays on from the winning move until a tune starts.
fn until_a_tune(rig: &mut Rig) {
    rig.touch_square(5);
    rig.touch_square(12);
    while piece(rig).is_none() && rig.screen().busy {
        rig.step();
    }
}

#[test]
fn a_tune_ends_when_its_screen_is_left() {
    let mut rig = Rig::at_game("robo", "mini", "B:W8:B5");
    until_a_tune(&mut rig);
    assert_eq!(piece(&rig), Some("win"));
    rig.send(Input::Back);
    assert_eq!(piece(&rig), None);
}

#[test]
fn with_music_off_a_chime_cheers_in_place_of_a_tune() {
    let profile = json!({ "settings": { "music": false } });
    let mut rig = Rig::at_game_with("robo", "mini", "B:W8:B5", profile);
    until_a_tune(&mut rig);
    let sound = "star".into();
    assert!(piece(&rig).is_none() && rig.commands.contains(&Command::Play { sound }));
}
