//! The device's language, and each child's own.

use std::collections::BTreeSet;
use std::fs;

use crownhop_core::app::Launch;
use crownhop_core::description::ScreenBody;
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, Input};
use serde_json::json;

use crate::family::add;
use crate::lessons::{follow_the_hand, hand};
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

pub fn tags() -> Vec<String> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/text")).unwrap();
    let names = folders.map(|it| it.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.starts_with('.')).collect()
}

/// The language and the text of what is being said.
fn speech(rig: &mut Rig) -> Option<(String, String)> {
    rig.commands.drain(..).rev().find_map(|it| match it {
        Command::Speak { language, text, .. } => Some((language, text)),
        _ => None,
    })
}

#[test]
fn a_shell_that_names_no_language_gets_english_and_so_does_one_that_the_game_lacks() {
    for mut rig in [Rig::new(), Rig::new().speaking("de-DE")] {
        let said = (
            "en".into(),
            "New to checkers? Follow the hand, or just play!".into(),
        );
        assert_eq!(speech(&mut rig), Some(said));
        assert_eq!(rig.screen().language, "en");
    }
}

#[test]
fn the_devices_language_is_shown_and_spoken_and_nothing_is_saved_for_it() {
    for (device, tag) in [("es-MX", "es"), ("fr-CA", "fr")] {
        let mut rig = Rig::new().speaking(device);
        let (language, text) = speech(&mut rig).unwrap();
        assert_eq!((&*language, &*rig.screen().language), (tag, tag));
        assert!(rig.screen().shows(&text) && !Rig::new().screen().shows(&text));
        assert_eq!(*rig.save, Save::default());
    }
}

#[test]
fn each_bubble_says_hello_in_its_own_language_however_often_it_is_tapped() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap languages | at languages");
    let mut hellos = BTreeSet::new();
    for tag in tags().iter().flat_map(|tag| [tag, tag]) {
        rig.commands.clear();
        let (language, text) = speech(rig.run(&format!("tap language-{tag}"))).unwrap();
        assert_eq!(language, *tag);
        hellos.insert(text);
    }
    assert_eq!(hellos.len(), tags().len());
}

#[test]
fn a_childs_own_language_outlasts_a_restart_and_a_sibling_keeps_the_devices() {
    let mut rig = Rig::new();
    add(&mut rig, "frog");
    let mut rig = rig.speaking("fr-CA");
    rig.run("tap settings | tap languages | tap language-es | restart | tap frog");
    assert_eq!(rig.screen().language, "fr");
    rig.run("restart | tap rabbit");
    assert_eq!(rig.screen().language, "es");
}

#[test]
fn a_save_with_a_language_from_a_later_release_opens_in_the_devices() {
    let profile = json!({ "animal": "cat", "settings": { "language": "tlh" } });
    let save = json!({ "version": 2, "current": 0, "profiles": [profile] });
    let save = Save::from_json(save.to_string().as_bytes()).unwrap();
    let rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    assert_eq!(rig.speaking("es").screen().language, "es");
}

#[test]
fn the_week_begins_as_it_does_where_the_family_lives() {
    // The first of March 2027 is a Monday.
    for (device, first, skip) in [
        ("en", "mon", 0),
        ("en-GB", "mon", 0),
        ("en-US", "sun", 1),
        ("es-ES", "lun", 0),
        ("es-MX", "dom", 1),
        ("fr-FR", "lun", 0),
        ("fr-CA", "dim", 1),
    ] {
        let mut rig = Rig::new().speaking(device);
        rig.run("tap puzzles | tap calendar");
        let ScreenBody::Menu { menu } = &rig.screen().body else {
            panic!("there is no calendar");
        };
        let month = &menu.groups[0];
        assert!(
            month.headings[0].to_lowercase().starts_with(first),
            "{device}"
        );
        assert_eq!((month.headings.len(), month.skip), (7, skip), "{device}");
    }
}

#[test]
fn the_gate_asks_in_the_language_with_no_digit() {
    for (device, left, right) in [("es", "diecisiete", "siete?"), ("fr", "dix-sept", "sept?")] {
        let mut rig = Rig::new().speaking(device);
        let screen = rig.run("tap settings | tap grown-ups").screen();
        assert!(
            screen.shows(left) && screen.shows(right),
            "{}",
            screen.summary()
        );
        rig.run("tap key-1 | tap key-1 | tap key-9 | at corner");
    }
}

#[test]
fn the_notice_of_a_missing_voice_names_the_language_that_was_just_chosen() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap languages");
    for (tag, words) in [
        ("fr", "pas de voix en français"),
        ("es", "no tiene voz en español"),
        ("en", "no English voice"),
        ("fr", "pas de voix en français"),
    ] {
        rig.run(&format!("tap language-{tag}"));
        assert_eq!(rig.screen().notice, None);
        rig.send(Input::VoiceMissing);
        rig.run(&format!("see {words}"));
    }
}

#[test]
fn that_notice_is_dismissed_for_its_own_language_alone() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap languages");
    for tag in ["fr", "es"] {
        rig.run(&format!("tap language-{tag}"));
        rig.send(Input::VoiceMissing);
        rig.run("tap dismiss");
    }
    rig.run("tap language-fr").send(Input::VoiceMissing);
    assert_eq!(rig.screen().notice, None);
}

#[test]
fn a_late_word_of_a_missing_voice_blames_no_language_that_was_not_spoken() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap voice-off | tap languages | tap language-fr");
    rig.send(Input::VoiceMissing);
    assert_eq!(rig.screen().notice, None);
}

/// Whether some French names a man, or speaks of a piece in the masculine.
fn is_about_a_man(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|it: char| !it.is_alphabetic());
    let masculine = ["celui-ci", "il peut aller", "il ne peut pas aller"];
    words.any(|it| matches!(it, "pion" | "pions")) || masculine.iter().any(|it| text.contains(it))
}

/// Takes a step on a board that has only kings, and returns all that is then shown and was said.
fn among_kings(rig: &mut Rig, step: &str) -> Vec<String> {
    let screen = rig.run(step).screen();
    assert!(
        screen.squares_with("blue-man").is_empty() && screen.squares_with("coral-man").is_empty()
    );
    [screen.texts(), rig.spoken()].concat()
}

#[track_caller]
fn assert_no_man(texts: BTreeSet<String>, expected: &[&str]) {
    for words in expected {
        assert!(texts.iter().any(|it| it.contains(words)), "no `{words}`");
    }
    let wrong = Vec::from_iter(texts.iter().filter(|it| is_about_a_man(it)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn french_calls_no_king_a_pion_in_a_lessons_task_hint_refusal_slip_or_praise() {
    let mut texts = BTreeSet::new();
    for (stop, boards) in [
        ("lesson-king", 2),
        ("against-the-wall", 3),
        ("safe-corner", 2),
        ("two-kings", 2),
        ("three-against-two", 2),
    ] {
        let mut rig = Rig::new().speaking("fr");
        rig.run("tap lessons").commands.clear();
        let mut way_in = format!("tap {stop}");
        for _ in 0..boards {
            texts.extend(among_kings(&mut rig, &way_in));
            texts.extend(among_kings(&mut rig, "tap hint"));
            let piece = hand(&rig).unwrap();
            texts.extend(among_kings(&mut rig, &format!("square {piece} | tap hint")));
            for square in 1..=rig.screen().board().squares.len() {
                if !rig.is_held_at_cheer() {
                    texts.extend(among_kings(&mut rig, &format!("square {square}")));
                }
            }
            follow_the_hand(&mut rig);
            texts.extend(rig.spoken());
            way_in = "tap next".into();
        }
    }
    let kinds = ["Essaie cette", "peut aller ici", "pas aller là", "Réessaie"];
    assert_no_man(texts, &kinds);
}

#[test]
fn french_calls_no_king_a_pion_in_a_game() {
    let mut texts = BTreeSet::new();
    let mut rig = Rig::at_game("robo", "classic", "B:WK15,K30,K32:BK1,K3,K10").speaking("fr");
    texts.extend(among_kings(&mut rig, "square 30 | square 20 | square 1"));
    for _ in 0..3 {
        for _ in 0..3 {
            texts.extend(among_kings(&mut rig, "tap hint"));
        }
        while let Some(square) = hand(&rig) {
            texts.extend(among_kings(&mut rig, &format!("square {square}")));
        }
    }
    assert_no_man(texts, &["pas à toi", "qui brille", "pièce prise"]);
}

#[test]
fn french_that_any_game_or_puzzle_can_say_names_a_pion_only_where_it_must_be_one() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/text/fr");
    let files = "board coach play puzzles stickers robo turtle fox owl champion".split(' ');
    let mut found = Vec::new();
    for file in files {
        let mut id = "";
        let catalogue = fs::read_to_string(format!("{folder}/{file}.ftl")).unwrap();
        for line in catalogue.lines() {
            id = line.split_once(" =").map_or(id, |(id, _)| id);
            found.extend(is_about_a_man(line).then(|| id.to_owned()));
        }
    }
    let allowed = [
        "square-piece",
        "purpose-nears-crown",
        "draw-warning",
        "end-piece-back",
    ];
    assert_eq!(found, allowed);
}
