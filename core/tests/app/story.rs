//! The story of the trail, and the hosts who keep a child company on it.

use crownhop_core::opponents::Opponent;
use crownhop_core::shell::{Command, Input};
use serde_json::json;

use crate::celebrations::{art_on_stage, watch};
use crate::clips::length_ms;
use crate::company::lines::catalogue;
use crate::family::add;
use crate::languages::tags;
use crate::lessons::{do_every_board, follow_the_hand, pointed};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::trail::{finish_stop, map_controls, with_learning};
use crate::transfer::{another_device, export, import};
use crate::wardrobe::{after_stops, open_any_present};

const LANDS: [(&str, &str); 6] = [
    ("meadow", "Robo"),
    ("woods", "Turtle"),
    ("cove", "Turtle"),
    ("peaks", "Fox"),
    ("dunes", "Fox"),
    ("castle", "Owl"),
];

/// The stops of each land.
fn stops_by_land() -> Vec<Vec<String>> {
    let controls = map_controls();
    let lands = controls.split(|it| it.starts_with("prize-"));
    lands.take(6).map(<[String]>::to_vec).collect()
}

/// A child of release 1.1 who has finished this many lands, and was last celebrated for the one before.
pub fn having_finished(lands: usize) -> Rig {
    let saved_as = |stop: &String| stop.replace("lesson-", "").replace("tip-", "");
    let finished = Vec::from_iter(stops_by_land()[..lands].iter().flatten().map(saved_as));
    let celebrated = Vec::from_iter(LANDS[..lands - 1].iter().map(|it| it.0));
    with_learning(json!({ "finished": finished, "celebrated": celebrated }))
}

fn open_trail(rig: &mut Rig) -> &mut Rig {
    rig.send(Input::Tap {
        id: "lessons".into(),
    });
    rig
}

#[test]
fn the_opening_is_told_once_and_in_under_twenty_seconds_in_every_language() {
    for tag in tags() {
        let mut rig = Rig::new().speaking(&tag);
        let shots = watch(open_trail(&mut rig));
        let (ms, map) = shots.iter().find(|it| it.1.id != "story").unwrap();
        assert!((12_000..20_000).contains(ms), "{tag}: {ms}");
        assert_eq!(map.id, "lessons");
        assert_eq!(open_trail(rig.run("restart")).screen().id, "lessons");
    }
}

#[test]
fn any_tap_skips_the_opening_and_so_do_back_and_a_restart() {
    for id in ["onward", "next", "back"] {
        let mut rig = Rig::new();
        open_trail(&mut rig).send(Input::Tap { id: id.into() });
        assert_eq!(rig.screen().id, "lessons");
    }
    let mut rig = Rig::new();
    open_trail(&mut rig).restart();
    assert_eq!(open_trail(&mut rig).screen().id, "lessons");
    rig.run("tap prize-meadow | tap story | at prize");
    rig.heard("Once there was a crown");
}

#[test]
fn the_opening_goes_on_after_the_device_has_slept() {
    let mut rig = Rig::new();
    open_trail(&mut rig).send(Input::Asleep);
    rig.send(Input::Awake);
    rig.run("at lessons").heard("Let’s find it together");
}

#[test]
fn each_land_ends_with_its_jewel_going_into_the_crown_and_the_next_begins_with_its_host() {
    let counts = [
        "One is",
        "Two jewels",
        "Three jewels",
        "Four jewels",
        "Five jewels",
        "six",
    ];
    for (index, (land, _)) in LANDS.into_iter().enumerate() {
        let mut rig = having_finished(index + 1);
        let shots = watch(open_trail(&mut rig));
        let (_, last) = shots.iter().rfind(|it| it.1.id == "story").unwrap();
        let mut set = art_on_stage(last);
        set.retain(|it| it.starts_with("story-crown-"));
        assert_eq!(set.len(), index + 1, "{set:?}");
        assert!(set.contains(&format!("story-crown-{land}")));
        assert!(last.shows(counts[index]), "{}", last.summary());

        rig.run("at prize").send(Input::Tap {
            id: "prize-use".into(),
        });
        let shots = watch(&mut rig);
        let has = |art: String| shots.iter().any(|it| art_on_stage(&it.1).contains(&art));
        match LANDS.get(index + 1) {
            Some((next, host)) => {
                assert!(has(format!("jewel-{next}")));
                assert!(has(format!("{}-pleased", host.to_lowercase())));
            }
            None => drop(rig.heard("you brought every jewel home")),
        }
    }
}

#[test]
fn the_finale_waits_at_its_end_and_can_be_watched_again() {
    let mut rig = having_finished(6);
    rig.run("tap lessons | tap prize-use | at story | see happily ever after");
    assert_eq!(pointed(&rig).as_deref(), Some("next"));
    open_any_present(rig.run("tap next")).run("restart | tap lessons | at lessons");
    rig.run("tap prize-castle | tap story | see happily ever after | tap onward | at prize");
}

#[test]
fn an_import_brings_what_has_been_told() {
    let mut rig = Rig::new();
    finish_stop(rig.run("tap lessons | tap lesson-step")).run("back");
    let mut other = another_device();
    import(&mut other, export(&mut rig), "Progress added");
    assert_eq!(open_trail(&mut other).screen().id, "lessons");
}

#[test]
fn the_host_and_the_childs_animal_sit_at_every_stop_and_coral_is_nobody() {
    let mut rig = Rig::new();
    rig.run("tap lessons");
    for (stops, (_, host)) in stops_by_land().into_iter().zip(LANDS) {
        for stop in stops {
            let table = rig.run(&format!("tap {stop} | tap poke")).screen().table();
            // Robo comes to tea in the woods.
            let host = if stop == "match-woods-gate" {
                "Robo"
            } else {
                host
            };
            assert!(table.far.as_ref().unwrap().name.contains(host), "{stop}");
            assert_eq!(table.near.as_ref().unwrap().layers, ["standing-rabbit"]);
            rig.run("back");
        }
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/text");
    for (tag, file) in
        (tags().iter()).flat_map(|tag| ["lessons", "stops", "trail"].map(|it| (tag, it)))
    {
        let text = std::fs::read_to_string(format!("{folder}/{tag}/{file}.ftl")).unwrap();
        assert!(
            !text.contains("Coral") && !text.contains("Corail"),
            "{tag}/{file}"
        );
    }
}

#[test]
fn the_third_stop_is_a_little_game_that_the_host_loses() {
    let mut rig = Rig::new();
    rig.run(&format!("tap lessons | tap {}", map_controls()[2]));
    follow_the_hand(rig.run("see The first to jump wins. Don’t let it be Robo!"));
    rig.run("see You won this little game");
    let prompt = &rig.screen().table().prompt.text;
    assert!(
        prompt.starts_with("You won!") || prompt.contains("Three cheers"),
        "{prompt}"
    );
}

#[test]
fn the_host_speaks_of_what_was_really_done() {
    let lines = catalogue(Opponent::Robo);
    for (stop, cue) in [
        ("lesson-step", "solved-"),
        ("lesson-jump", "your-jump-"),
        ("lesson-chain", "your-chain-"),
        ("lesson-crown", "your-king-"),
        ("lesson-block", "stuck-"),
    ] {
        let mut rig = Rig::new();
        follow_the_hand(rig.run(&format!("tap lessons | tap {stop}")));
        let said = lines.iter().find(|(_, text)| rig.screen().shows(text));
        assert!(said.unwrap().0.starts_with(cue), "{stop}: {said:?}");
    }
}

#[test]
fn a_board_goes_on_by_itself_once_its_cheer_has_been_heard() {
    let mut rig = Rig::new().with_clips();
    rig.run("tap lessons | tap lesson-jump | square 14")
        .go_still();
    rig.touch_square(7);
    let shots = watch(&mut rig);
    let when = |words| shots.iter().find(|it| it.1.shows(words)).unwrap().0;
    let cheer = rig
        .clips
        .iter()
        .find(|it| it.text.contains("You took a piece"));
    let spoken_ms: u32 = (cheer.unwrap().files.iter()).map(|it| length_ms(it)).sum();
    let shown_ms = when("Can you find the jump?") - when("You took a piece");
    assert!(
        (spoken_ms..spoken_ms + 1000).contains(&shown_ms),
        "{shown_ms}"
    );
}

#[test]
fn a_tap_on_the_board_goes_on_at_once_and_a_late_tap_for_next_asks_for_no_hint() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap lesson-jump | square 14 7");
    rig.touch_square(1);
    rig.touch_square(1);
    assert_eq!(rig.screen().table().prompt.text, "Can you find the jump?");
    rig.send(Input::Tap { id: "hint".into() });
    assert_eq!(
        rig.saved_json()["profiles"][0]["learning"]["going"],
        json!(null)
    );
}

#[test]
fn a_stop_ends_on_a_stage_with_a_tune_and_a_failed_balloon_does_not() {
    let is_tune =
        |it: &Command| matches!(it, Command::PlayMusic { piece, .. } if piece.ends_with("stop"));
    let mut rig = Rig::new();
    do_every_board(rig.run("tap lessons | tap lesson-jump"));
    assert!(rig.commands.iter().any(is_tune));
    assert!(art_on_stage(rig.screen()).contains(&"stage-rosette".into()));

    let mut rig = Rig::new();
    do_every_board(rig.run("tap lessons | tap skip | tap hint"));
    assert!(rig.screen().table().cover.is_none() && !rig.commands.iter().any(is_tune));
}

#[test]
fn a_sentence_that_sleep_has_cut_off_is_said_again() {
    let mut rig = Rig::new().with_clips();
    open_trail(&mut rig).send(Input::Asleep);
    rig.clips.clear();
    rig.send(Input::Awake);
    assert!(rig.clips[0].text.starts_with("Once there was a crown"));
}

/// At the start of the first land's end.
fn finding_the_first_jewel() -> Rig {
    let mut rig = having_finished(1).edited(|save| {
        save["profiles"][0]["story"] = json!({ "begun": ["meadow"] });
    });
    assert!(open_trail(&mut rig).screen().shows("that sheep"));
    rig
}

#[test]
fn a_restart_does_not_take_a_lands_end_away_and_home_has_no_jewel_before_it() {
    let mut rig = finding_the_first_jewel();
    rig.restart();
    rig.run("see 0 of the 6 jewels | miss brought back");
    rig.run("tap lessons | at prize")
        .heard("You found the red jewel");
    rig.run("restart | see 1 of the 6 jewels");
}

#[test]
fn back_from_a_lands_end_still_gives_its_board() {
    let mut rig = finding_the_first_jewel();
    rig.send(Input::Back);
    rig.run("see This board is yours | restart | see 1 of the 6 jewels");
}

#[test]
fn a_child_who_was_far_along_is_shown_the_jewels_that_they_have() {
    let mut rig = after_stops(40);
    rig.run("tap lessons").heard("Three jewels are home");
}

#[test]
fn a_second_child_is_told_the_story_from_its_start_and_has_no_jewels() {
    let mut rig = after_stops(40);
    add(rig.run("tap lessons | back"), "frog");
    rig.run("tap chooser | tap frog | see 0 of the 6 jewels")
        .spoken();
    rig.run("tap lessons | at lessons")
        .heard("Once there was a crown")
        .heard("Let’s find it together");
}
