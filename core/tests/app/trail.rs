//! The trail, as a child meets it: the map, the kinds of stop, the prizes and the balloon.

use crownhop_core::app::Launch;
use crownhop_core::description::{MapLand, ScreenBody};
use crownhop_core::progress::Save;
use crownhop_core::shell::Input;
use crownhop_core::text::PseudoLocale;
use serde_json::{Value, json};

use crate::lessons::{follow_the_hand, hand, pointed, way_on};
use crate::rig::{Rig, rehearsal};
use crate::saves::VERSION_1;
use crate::sight::Sight;
use crate::tasks::slip;
use crate::wardrobe::open_any_present;

pub fn lands(rig: &Rig) -> Vec<MapLand> {
    match &rig.screen().body {
        ScreenBody::Map { map } => map.lands.clone(),
        _ => panic!("there is no map: {}", rig.screen().summary()),
    }
}

/// Every stop and prize, in the order of the trail.
pub fn map_controls() -> Vec<String> {
    let lands = lands(Rig::new().run("tap lessons")).into_iter();
    let cards = lands.flat_map(|land| land.cards);
    cards.map(|it| it.control.id).collect()
}

/// The control that the child's animal stands at.
fn standing(rig: &Rig) -> Vec<String> {
    let at = |land: MapLand| {
        let card = land.walker?.card as usize;
        Some(land.cards[card].control.id.clone())
    };
    lands(rig).into_iter().filter_map(at).collect()
}

fn learning(rig: &Rig) -> Value {
    rig.saved_json()["profiles"][0]["learning"].clone()
}

pub fn with_learning(learning: Value) -> Rig {
    let save = json!({ "version": 2, "current": 0, "profiles": [{ "learning": learning }] });
    let save = Save::from_json(save.to_string().as_bytes()).unwrap();
    Rig::start(Launch {
        save,
        ..rehearsal()
    })
}

/// A child who has finished all of the first land but its first stop.
pub fn nearly_through_the_meadow() -> Rig {
    let mut rig = Rig::new();
    let meadow = lands(rig.run("tap lessons")).remove(0).cards;
    let stops = meadow[1..meadow.len() - 1].iter();
    let names = stops.map(|it| it.control.id.trim_start_matches("lesson-").to_owned());
    with_learning(json!({ "finished": Vec::from_iter(names) }))
}

fn tap_the_hand(rig: &mut Rig) -> &mut Rig {
    let id = way_on(rig).unwrap_or_else(|| panic!("no hand: {}", rig.screen().summary()));
    rig.run(&format!("tap {id}"))
}

/// Follows the hand until another screen comes up.
pub fn finish_stop(rig: &mut Rig) -> &mut Rig {
    let stop = rig.screen().id.clone();
    while rig.screen().id == stop {
        follow_the_hand(rig);
        tap_the_hand(rig);
    }
    rig
}

/// Does a board with no help, by the taps that the hand shows on another device.
pub fn do_alone(rig: &mut Rig, script: &str) {
    let mut other = Rig::new();
    follow_the_hand(other.run(script).run("tap hint"));
    let taps = other
        .steps
        .iter()
        .rev()
        .take_while(|it| it.starts_with("square"));
    for tap in Vec::from_iter(taps).into_iter().rev() {
        rig.run(tap);
    }
}

#[test]
fn a_child_who_cannot_read_finishes_every_stop_by_following_only_the_hand() {
    let mut rig = Rig::start(Launch {
        pseudo_locale: PseudoLocale::Blank,
        ..rehearsal()
    })
    .patient();
    let (mut stops, mut prizes) = (Vec::new(), 0);
    tap_the_hand(&mut rig);
    let mut all = map_controls();
    all.retain(|it| !it.starts_with("prize"));
    while let Some(stop) = pointed(&rig) {
        assert_eq!(standing(&rig), std::slice::from_ref(&stop));
        stops.push(stop);
        if finish_stop(tap_the_hand(&mut rig)).screen().id == "prize" {
            prizes += 1;
            tap_the_hand(&mut rig);
        }
        if rig.screen().id == "story" {
            assert_eq!(prizes, 6);
            tap_the_hand(&mut rig);
        }
        open_any_present(&mut rig).run("at lessons");
        rig.commands.clear();
    }
    assert_eq!((&stops, prizes), (&all, 6));
    assert_eq!(standing(&rig), ["prize-castle"]);
    assert_eq!(
        learning(&rig)["finished"].as_array().unwrap().len(),
        all.len()
    );
    assert!(learning(&rig).to_string().len() < 6000);
}

#[test]
fn home_leads_to_the_trail_first_and_a_game_is_one_tap_away() {
    let mut rig = Rig::new();
    let ScreenBody::Spread { spread } = &rig.screen().body else {
        panic!("home is a spread");
    };
    assert_eq!(spread.rows[0].cards[0].control.id, "lessons");
    Rig::new().run("tap robo | at game | see Your turn");
    finish_stop(tap_the_hand(tap_the_hand(&mut rig)));
    rig.run("back | tap robo | square 5 8 | back | see The hand shows your trail");
    assert_eq!(pointed(&rig).as_deref(), Some("lessons"));
}

#[test]
fn nothing_is_locked_and_the_hand_stays_at_the_first_stop_that_is_left() {
    let mut rig = Rig::new();
    finish_stop(rig.run("tap lessons | tap hidden-shots")).run("see Hidden tricks, finished");
    assert_eq!(pointed(&rig).as_deref(), Some("lesson-step"));
}

#[test]
fn a_lesson_that_was_finished_in_release_1_stays_finished() {
    let save = Save::from_json(VERSION_1.as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    rig.run("tap rabbit | back | tap lessons | see Go for the middle, finished | see Step, begun");

    let all = "step jump must-jump chain crown king block back-row centre pairs give-one trade";
    let mut rig = with_learning(json!({ "finished": Vec::from_iter(all.split(' ')) }));
    let cards = lands(rig.run("tap lessons"))
        .into_iter()
        .flat_map(|it| it.cards);
    assert_eq!(
        cards
            .filter(|it| it.control.spoken.contains(", finished"))
            .count(),
        12
    );
    assert_eq!(pointed(&rig).as_deref(), Some("first-bite"));
}

#[test]
fn a_finished_land_is_celebrated_once_and_its_board_is_played_on() {
    let mut rig = nearly_through_the_meadow();
    rig.run("tap lessons | tap prize-meadow | see Finish every stop | tap next");
    finish_stop(tap_the_hand(&mut rig)).run("at prize | see This board is yours");
    rig.heard("You found the red jewel");
    open_any_present(tap_the_hand(&mut rig))
        .run("see The green jewel | restart | tap lessons | at lessons");
    rig.run("back | tap size-classic | tap robo");
    assert_eq!(rig.screen().board().art, "map-meadow-board-classic");
    rig.run("back | tap lessons | tap prize-meadow | see You won this board | tap prize-wooden");
    assert_eq!(
        rig.run("back | tap robo").screen().board().art,
        "board-classic"
    );
}

#[test]
fn a_land_that_is_finished_just_before_a_kill_is_still_celebrated() {
    let mut rig = nearly_through_the_meadow();
    rig.run("tap lessons | tap lesson-step");
    for _ in 0..3 {
        follow_the_hand(&mut rig);
        rig.run("tap next");
    }
    follow_the_hand(&mut rig);
    rig.run("restart | tap lessons | at prize | see This board is yours");
}

#[test]
fn a_child_who_shows_what_they_know_starts_further_on() {
    let mut rig = Rig::new();
    let mut script = String::from("tap lessons | tap skip");
    rig.run(&script);
    for _ in 0..4 {
        let done = rig.steps.len();
        do_alone(&mut rig, &script);
        rig.run("tap next");
        script = [&[script], &rig.steps[done..]].concat().join(" | ");
    }
    rig.run("at check-cove");
    // The hand has to help with this one, which ends the check.
    follow_the_hand(rig.run("tap hint"));
    rig.run("see Let’s start here | tap next | restart | see Trickster Cove | tap lessons");
    assert_eq!(pointed(&rig).as_deref(), Some("tip-give-one"));
    assert_eq!(learning(&rig)["finished"], json!([]));
    rig.run("tap skip | at check-cove");
}

#[test]
fn following_the_hand_through_the_balloon_skips_nothing() {
    let mut rig = Rig::new();
    finish_stop(rig.run("tap lessons | tap skip")).run("at lessons");
    assert_eq!(pointed(&rig).as_deref(), Some("lesson-step"));
}

#[test]
fn a_hint_at_the_balloon_still_counts_when_the_board_is_set_out_again() {
    let (mut rig, script) = (Rig::new(), "tap lessons | tap skip");
    do_alone(rig.run(script).run("tap hint | tap again"), script);
    rig.run("tap next | at lessons");
    assert_eq!(pointed(&rig).as_deref(), Some("lesson-step"));
}

#[test]
fn a_drill_says_when_the_win_has_slipped_and_takes_the_move_back() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap out-you-come | square 18 14");
    let kings = |rig: &Rig| ["blue-king", "coral-king"].map(|it| rig.screen().squares_with(it));
    let before = kings(&rig);
    assert_eq!(before, [vec![6, 14], vec![1]]);
    // The king on 6 is attacked, and this leaves it there.
    slip(&mut rig, "14 17", "lets the win slip away").settle();
    assert_eq!(kings(&rig), before);
    assert!(hand(&rig).is_some());
    finish_stop(&mut rig);
    assert_eq!(learning(&rig)["went"]["out-you-come"], "with-slips");
}

#[test]
fn a_little_game_that_is_lost_is_set_out_again() {
    let mut rig = Rig::new();
    let before = rig
        .run("tap lessons | tap first-bite")
        .screen()
        .squares_with("blue-man");
    slip(&mut rig, "15 12", "Robo won that one").settle();
    assert_eq!(rig.screen().squares_with("blue-man"), before);
}

/// Makes the first move that there is until the game is over, which loses it.
fn play_carelessly(rig: &mut Rig) {
    while rig.game().outcome().is_none() {
        let play = rig.game().position().moves()[0];
        rig.play(play);
        if rig.screen().control("carry-on").is_some() {
            rig.run("tap carry-on");
        }
    }
}

#[test]
fn each_match_shows_the_character_who_plays_it() {
    let mut rig = Rig::new();
    let cards = lands(rig.run("tap lessons")).into_iter();
    let stops = cards.flat_map(|it| it.cards).map(|it| it.control);
    let matches = Vec::from_iter(stops.filter(|it| it.id.starts_with("match-")));
    assert_eq!(matches.len(), 10);
    for stop in matches {
        let table = rig.run(&format!("tap {}", stop.id)).screen().table();
        assert_eq!(table.far.as_ref().unwrap().layers[0], stop.art);
        rig.run("at game | back | at lessons");
    }
}

#[test]
fn in_a_match_the_hand_offers_a_hint_to_a_child_who_is_stuck() {
    let mut rig = Rig::new();
    assert_eq!(pointed(rig.run("tap robo").go_idle()), None);
    assert_eq!(
        pointed(rig.run("back | tap lessons | tap match-meadow")),
        None
    );
    assert_eq!(pointed(rig.go_idle()).as_deref(), Some("hint"));
    assert_eq!(pointed(tap_the_hand(&mut rig)), None);
    assert!(hand(&rig).is_some());
}

#[test]
fn a_match_survives_a_kill_and_its_win_leads_back_to_the_map() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap match-meadow | square 5 8 | back");
    rig.run("see Wake up, Robo!, a game is waiting | tap match-meadow");
    let moves = rig.moves();
    assert_eq!(rig.run("restart | at game").moves(), moves);
    finish_stop(&mut rig).run("at lessons | see Wake up, Robo!, finished");
    assert_eq!(learning(&rig)["went"]["match-meadow"], "with-help");
}

#[test]
fn a_match_that_is_lost_is_finished_too_and_a_later_win_is_kept() {
    let mut rig = Rig::new();
    play_carelessly(rig.run("tap lessons | tap match-dunes"));
    assert_eq!(learning(&rig)["went"]["match-dunes"], "with-slips");
    tap_the_hand(rig.take_stickers()).run("at lessons | see Outfox the fox, finished");
    finish_stop(rig.run("tap match-dunes"));
    assert_eq!(learning(&rig)["went"]["match-dunes"], "with-help");
}

#[test]
fn a_game_from_home_is_no_match() {
    let mut rig = Rig::new();
    play_carelessly(rig.run("tap size-classic | tap fox"));
    assert_eq!(learning(&rig)["finished"], json!([]));
}

#[test]
fn how_a_stop_went_survives_a_kill_and_the_latest_visit_is_kept() {
    let first = "square 13 11 | tap next";
    let rest = "square 12 8 | tap next | square 6 8 | tap next";
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-centre | square 13 10")
        .run(first);
    rig.run("restart").run(rest);
    assert_eq!(learning(&rig)["went"]["centre"], "with-slips");
    rig.run("tap tip-centre")
        .run(first)
        .run("tap hint")
        .run(rest);
    assert_eq!(learning(&rig)["went"]["centre"], "with-help");
    rig.run("tap tip-centre").run(first).run(rest);
    assert_eq!(learning(&rig)["went"]["centre"], "first-try");
    rig.run("tap tip-centre | square 13 10")
        .run(first)
        .run(rest);
    assert_eq!(learning(&rig)["went"]["centre"], "with-slips");
}

#[test]
fn a_hint_that_sleep_has_ended_is_no_longer_spoken_of() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap out-you-come | tap hint | see Try this piece");
    rig.send(Input::Asleep);
    rig.send(Input::Awake);
    assert!(!rig.screen().shows("Try this piece"));
}

#[test]
fn sleeping_at_any_moment_leaves_a_way_on() {
    for (stop, from, to) in [
        ("tip-give-one", 14, 12),
        ("tip-give-one", 14, 11),
        ("lesson-jump", 14, 7),
        ("first-bite", 15, 12),
        ("first-bite", 16, 13),
        ("out-you-come", 6, 1),
        ("out-you-come", 6, 9),
        ("spot-the-trick", 14, 9),
    ] {
        for beats in 0..9 {
            let mut rig = Rig::new();
            rig.run(&format!("tap lessons | tap {stop} | square {from}"));
            rig.touch_square(to);
            for _ in 0..beats {
                if rig.screen().busy {
                    rig.step();
                }
            }
            rig.send(Input::Asleep);
            rig.send(Input::Awake);
            rig.settle();
            follow_the_hand(&mut rig);
            rig.run("see Board 1, done");
        }
    }
}
