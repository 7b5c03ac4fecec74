//! Presents, and dressing up.

use crownhop_core::description::ScreenBody;
use crownhop_core::progress::Change;
use serde_json::{Value, json};

use crate::family::add;
use crate::home::{pictured, spread};
use crate::lessons::pointed;
use crate::rig::Rig;
use crate::sight::Sight;
use crate::trail::{map_controls, with_learning};
use crate::transfer::{another_device, export, import};

/// The first stops of the trail, as a save names them.
fn first_stops(count: usize) -> Value {
    let stops = map_controls()
        .into_iter()
        .filter(|it| !it.starts_with("prize"));
    let saved = |id: String| {
        id.trim_start_matches("lesson-")
            .trim_start_matches("tip-")
            .to_owned()
    };
    stops.take(count).map(saved).collect()
}

/// A child at home, who has come this far and has opened no present.
pub fn after_stops(count: usize) -> Rig {
    let lands = ["meadow", "woods", "cove", "peaks", "dunes", "castle"];
    with_learning(json!({ "finished": first_stops(count), "celebrated": lands[..count / 12] }))
}

fn wardrobe(rig: &Rig, key: &str) -> Vec<String> {
    let list = rig.saved_json()["profiles"][0]["wardrobe"][key].take();
    serde_json::from_value(list).unwrap_or_default()
}

fn offer(rig: &Rig) -> Vec<String> {
    let cards = spread(rig).rows[0].cards.iter();
    cards.map(|it| it.control.id.clone()).collect()
}

fn unwrap(rig: &mut Rig) -> &mut Rig {
    rig.run("see a present is waiting | tap shelf | tap present | tap unwrap")
}

/// Follows the hand through a present, if one has come up.
pub fn open_any_present(rig: &mut Rig) -> &mut Rig {
    while rig.screen().id == "present" {
        let id = pointed(rig).expect("the hand leads through a present");
        rig.run(&format!("tap {id}"));
    }
    rig
}

fn choose(rig: &mut Rig, garment: &str) {
    unwrap(rig).run(&format!("tap {garment} | tap keep | back | at home"));
}

#[test]
fn a_child_tries_on_both_things_and_keeps_one() {
    let mut rig = after_stops(2);
    assert_eq!(offer(unwrap(&mut rig)), ["pirate-hat", "wings"]);
    rig.run("tap keep | at present | tap pirate-hat | see Ahoy");
    assert_eq!(pictured(&rig, "worn-"), ["worn-pirate-hat"]);
    assert_eq!(pictured(rig.run("tap wings"), "worn-"), ["worn-wings"]);
    rig.run("tap keep | back | restart | miss a present is waiting");
    assert_eq!(wardrobe(&rig, "won"), ["wings"]);
    let animal = spread(&rig).vignette.props.last().unwrap();
    assert_eq!(animal.layers, ["worn-wings", "standing-rabbit"]);
}

#[test]
fn the_hand_shows_each_of_the_two_things_and_then_goes_still() {
    let mut rig = after_stops(2);
    assert_eq!(pointed(unwrap(&mut rig)).as_deref(), Some("pirate-hat"));
    assert!(rig.go_still() < 10_000);
    assert_eq!(pointed(&rig).as_deref(), Some("wings"));
}

#[test]
fn a_present_that_is_left_waits_with_the_same_two_things() {
    let mut rig = after_stops(2);
    unwrap(&mut rig).run("tap wings | restart");
    assert_eq!(wardrobe(&rig, "won"), [""; 0]);
    assert_eq!(offer(unwrap(&mut rig)), ["pirate-hat", "wings"]);
}

#[test]
fn every_third_stop_brings_a_choice_until_everything_is_won() {
    let all = first_stops(72);
    for pick in [0, 1] {
        let (mut rig, mut presents, mut passed_over) = (Rig::new(), Vec::new(), Vec::new());
        for count in 1..=72 {
            let finished = json!(all.as_array().unwrap()[..count]);
            rig = rig.edited(|save| save["profiles"][0]["learning"]["finished"] = finished);
            if !rig.screen().shows("a present is waiting") {
                continue;
            }
            presents.push(count);
            let mut things = offer(unwrap(&mut rig));
            assert_eq!(things.len(), if count < 71 { 2 } else { 1 });
            if presents.len() == 3 {
                assert!(things.iter().all(|it| passed_over.contains(it)));
            }
            let chosen = things.remove(pick % things.len());
            rig.run(&format!("tap {chosen} | tap keep | back"));
            passed_over.extend(things);
        }
        assert_eq!(presents, Vec::from_iter((2..=71).step_by(3)));
        assert_eq!(wardrobe(&rig, "won").len(), 24);
    }
}

#[test]
fn a_child_who_is_far_along_or_has_flown_ahead_gets_it_all_with_one_choice() {
    let flown = with_learning(json!({ "start": "cove" }));
    for (mut rig, earned) in [(after_stops(50), 17), (after_stops(72), 24), (flown, 8)] {
        let chosen = offer(unwrap(&mut rig).run("see There is more for you")).remove(0);
        rig.run(&format!(
            "tap {chosen} | tap keep | back | miss a present is waiting"
        ));
        assert_eq!(wardrobe(&rig, "won").len(), earned);
        assert_eq!(wardrobe(&rig, "worn"), [chosen]);
    }
}

#[test]
fn things_go_on_together_unless_they_are_worn_in_one_place() {
    let mut rig = Rig::new().edited(|save| {
        save["profiles"][0]["wardrobe"] = json!({ "won": ["duck", "party-hat", "cape"] });
    });
    rig.run("tap shelf | tap wardrobe | tap duck | tap cape");
    assert_eq!(pictured(&rig, "worn-"), ["worn-cape", "worn-duck"]);
    rig.run("tap party-hat | tap cape | tap wings | see That one is in a present");
    assert_eq!(pictured(rig.run("restart"), "worn-"), ["worn-party-hat"]);
}

#[test]
fn what_a_child_wears_tells_them_apart_when_players_are_picked() {
    let mut rig = after_stops(2);
    choose(&mut rig, "pirate-hat");
    add(&mut rig, "frog");
    let ScreenBody::Menu { menu } = &rig.run("restart | see Rabbit, Pirate hat").screen().body
    else {
        panic!("the players are a menu");
    };
    let layers = Vec::from_iter(menu.groups[0].cards.iter().map(|it| it.layers.join(" ")));
    assert_eq!(layers, ["standing-rabbit worn-pirate-hat", "standing-frog"]);
}

#[test]
fn an_import_adds_what_was_won_elsewhere_and_changes_nobodys_clothes() {
    let mut here = after_stops(2);
    here.run("tap settings | tap sound-off | back");
    let mut there = here.edited(|_| {});
    choose(&mut here, "pirate-hat");
    choose(&mut there, "wings");
    let file = export(&mut there);
    import(&mut here, &file, "Progress added");
    assert_eq!(wardrobe(&here, "won"), ["pirate-hat", "wings"]);
    assert_eq!(wardrobe(&here, "worn"), ["pirate-hat"]);

    let mut new = another_device();
    import(&mut new, &file, "Progress added");
    assert_eq!(pictured(&new, "worn-"), ["worn-wings"]);
}

#[test]
fn a_child_who_changes_animal_keeps_their_clothes() {
    let mut rig = after_stops(2);
    choose(&mut rig, "pirate-hat");
    for animal in ["frog", "bear", "cat", "panda", "dog", "lion", "mouse"] {
        rig.run(&format!("tap shelf | tap animal | tap {animal} | back"));
        assert_eq!(pictured(&rig, "standing-"), [format!("standing-{animal}")]);
        assert_eq!(pictured(&rig, "worn-"), ["worn-pirate-hat"]);
    }
}

#[test]
fn the_journal_carries_what_is_won_and_what_was_done_last() {
    let mut rig = after_stops(2);
    let before = rig.run("tap size-classic | tap size-mini").save.clone();
    choose(&mut rig, "wings");
    rig.run("tap robo | square 5 8");
    let change = Change::between(&before, &rig.save, 1);
    let replayed = before.after(change).unwrap().to_json();
    assert!(replayed.contains("wings") && replayed.contains("latest"));
    assert_eq!(replayed, rig.save.to_json());
}

#[test]
fn a_fingers_taps_do_not_hurry_the_hand() {
    let mut rig = after_stops(2);
    rig.run("tap shelf | tap present").tap_at("unwrap", 0, 0);
    rig.settle();
    assert_eq!(pointed(&rig).as_deref(), Some("pirate-hat"));
}

#[test]
fn the_shelf_of_a_child_who_has_only_flown_ahead_points_at_the_present_alone() {
    let mut rig = with_learning(json!({ "start": "cove" }));
    rig.run("tap shelf | miss will go here");
    assert_eq!(pointed(&rig).as_deref(), Some("present"));
}
