//! Siblings on one device: profiles, the shelf and the grown-ups' corner.

use crownhop_core::app::{Edition, Launch};
use crownhop_core::description::{PageBlock, ScreenBody};
use crownhop_core::view::Emphasis;

use crate::lessons::do_every_board;
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

/// Goes from the home screen, through the gate, to the corner.
pub fn enter_corner(rig: &mut Rig) -> &mut Rig {
    rig.run("tap settings | tap grown-ups | at gate");
    rig.pass_gate().run("at corner")
}

pub fn leave_corner(rig: &mut Rig) -> &mut Rig {
    rig.run("at corner | back | back | at home")
}

pub fn add(rig: &mut Rig, animal: &str) {
    enter_corner(rig).run(&format!("tap add | tap {animal}"));
    leave_corner(rig);
}

/// Finishes the shortest lesson, from the home screen and back.
pub fn learn(rig: &mut Rig) {
    rig.run("tap lessons | tap tip-centre");
    do_every_board(rig);
    rig.run("back | back | at home");
}

/// Rabbit, who has just won Robo's star on Mini.
pub fn winner() -> Rig {
    let mut rig = Rig::at_game("robo", "mini", "B:W8:B5");
    rig.run("square 5 12 | back");
    rig
}

pub fn animals(rig: &Rig) -> Vec<String> {
    let save = rig.saved_json();
    let profiles = save["profiles"].as_array().unwrap().iter();
    profiles
        .map(|it| it["animal"].as_str().unwrap().into())
        .collect()
}

fn is_faded(rig: &Rig, id: &str) -> bool {
    rig.screen().control(id).unwrap().emphasis == Emphasis::Faded
}

#[test]
fn the_chooser_appears_only_once_there_is_a_second_profile() {
    let mut rig = Rig::new();
    assert!(
        rig.run("restart | at home")
            .screen()
            .control("chooser")
            .is_none()
    );
    add(&mut rig, "frog");
    rig.run("tap chooser | at chooser | back | at home | restart | at chooser");
    enter_corner(rig.run("tap frog | see Frog is playing"));
    rig.run("tap frog | tap delete | tap delete-first | tap delete-second | restart | at home");
    assert!(rig.screen().control("chooser").is_none());
}

#[test]
fn the_existing_save_is_the_first_profile_and_a_sibling_has_their_own() {
    let mut rig = winner();
    learn(&mut rig);
    rig.run("tap size-classic | tap fox | square 11 15 | back");
    add(&mut rig, "frog");
    rig.run("tap chooser | tap frog | miss star won | miss a game is waiting");
    rig.run("tap lessons | miss finished | back | tap robo | see 6 by 6 | back");
    rig.run("tap chooser | tap rabbit | see star won on Mini | see a game is waiting");
    rig.run("tap lessons | see Go for the middle, finished");
}

#[test]
fn a_restart_in_mid_game_loses_nothing_whoever_plays_next() {
    let mut rig = Rig::new();
    add(&mut rig, "frog");
    rig.run("tap chooser | tap frog | tap robo | square 5 8");
    let game = rig.game();
    rig.run("restart | restart | see Frog, a game is waiting | tap frog | at game");
    assert_eq!(rig.game(), game);
    rig.run("restart | tap rabbit | at home | tap chooser | tap frog | tap robo");
    assert_eq!(rig.game(), game);
}

#[test]
fn a_new_profile_speaks_the_language_that_the_family_chose() {
    let profile =
        |save: &mut serde_json::Value| save["profiles"][0]["settings"]["language"] = "en".into();
    let mut rig = Rig::new().edited(profile).speaking("fr");
    add(&mut rig, "frog");
    assert_eq!(rig.run("tap chooser | tap frog").screen().language, "en");
}

#[test]
fn no_two_children_are_the_same_animal() {
    let mut rig = Rig::new();
    add(&mut rig, "frog");
    rig.run("tap shelf | tap animal | see Rabbit | miss Frog | tap lion | see You are Lion | back");
    enter_corner(&mut rig);
    for animal in ["rabbit", "bear", "cat", "panda", "dog", "mouse"] {
        rig.run(&format!("tap add | miss Lion | miss Frog | tap {animal}"));
    }
    assert_eq!(animals(&rig).len(), 8);
    assert!(rig.screen().control("add").is_none());
}

#[test]
fn the_shelf_shows_what_has_been_won_and_leads_to_the_rest() {
    Rig::new().run("tap shelf | see will go here | tap lesson-step | at lesson-step");
    let mut rig = winner();
    learn(&mut rig);
    rig.run("tap shelf | see 1 star | see Robo, star won on Mini | see 1 of 72 stops");
    let ids = ["robo", "tip-centre", "fox", "lesson-step", "shelf-solved"];
    assert_eq!(
        ids.map(|id| is_faded(&rig, id)),
        [false, false, true, true, true]
    );
}

#[test]
fn the_shelf_and_the_report_count_puzzles() {
    let mut save = Rig::new().saved_json();
    save["profiles"][0]["puzzles"] = serde_json::json!({
        "2027-03-13": [true, true, true, true, true],
        "2027-03-14": [true, false, true, false, false],
    });
    let save = crownhop_core::progress::Save::from_json(save.to_string().as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    rig.run("tap shelf | see 7 solved | see 1 whole day | back");
    enter_corner(&mut rig).run("tap rabbit | see 7 solved. On 1 day, all five.");
}

#[test]
fn the_corner_is_behind_the_gate_every_time() {
    let mut rig = Rig::new();
    rig.run("tap settings | miss Draw rule | miss Warnings | miss Speed");
    rig.run("tap grown-ups | tap key-0 | tap key-0 | tap key-0 | at gate | back | back");
    enter_corner(&mut rig).run("back | tap grown-ups | at gate");
    rig.pass_gate().run("at corner | restart | at home");
}

#[test]
fn the_corner_tells_what_each_child_has_been_practising() {
    let mut rig = winner();
    learn(&mut rig);
    add(&mut rig, "frog");
    enter_corner(&mut rig).run("see Rabbit, 1\u{a0}star, 1\u{a0}stop | see Frog, 0\u{a0}stars");
    rig.run("tap rabbit | see Whisper Woods, 1 of 12: Go for the middle | see The lesson “Step”");
    rig.run("see Rookie Robo: 1 game, and a star on Mini | miss Clever Fox");
    rig.run("back | tap frog | see with 0 of 72 | see No game finished | miss Robo");
}

#[test]
fn a_grown_up_sets_one_childs_rules_without_changing_who_is_playing() {
    let mut rig = Rig::new();
    add(&mut rig, "frog");
    let before = rig.saved_json();
    enter_corner(&mut rig).run("tap rules | tap frog");
    rig.run("tap advanced | tap draw-short | tap speed-slow | tap warning-off");
    let mut expected = before;
    for (setting, value) in [
        ("draw-rule", "short"),
        ("speed", "slow"),
        ("warning", "never"),
    ] {
        expected["profiles"][1]["settings"][setting] = value.into();
    }
    assert_eq!(rig.saved_json(), expected);
}

#[test]
fn deleting_a_profile_is_asked_twice() {
    let mut rig = winner();
    add(&mut rig, "frog");
    add(&mut rig, "cat");
    enter_corner(rig.run("tap chooser | tap cat")).run("tap rabbit");
    for retreat in [
        "tap keep",
        "back",
        "tap delete-first | tap keep",
        "tap delete-first | back",
    ] {
        rig.run("tap delete").run(retreat).run("at report");
        assert_eq!(animals(&rig), ["rabbit", "frog", "cat"]);
    }
    let answers = |rig: &Rig| {
        rig.screen()
            .controls()
            .iter()
            .map(|it| it.id.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(answers(rig.run("tap delete")), ["keep", "delete-first"]);
    assert_eq!(
        answers(rig.run("tap delete-first")),
        ["delete-second", "keep"]
    );
    leave_corner(rig.run("tap delete-second")).run("see Cat is playing");
    assert_eq!(animals(&rig), ["frog", "cat"]);
}

#[test]
fn deleting_the_only_profile_leaves_a_fresh_one() {
    let mut rig = winner();
    let old_id = rig.saved_json()["profiles"][0]["id"].take();
    enter_corner(&mut rig).run("tap rabbit | tap delete | tap delete-first | tap delete-second");
    let mut save = rig.run("tap erase-1 | tap erase").saved_json();
    assert_ne!(save["profiles"][0]["id"].take(), old_id);
    assert_eq!(save, Rig::new().saved_json());
}

#[test]
fn the_privacy_policy_in_the_app_is_the_published_one() {
    let published = include_str!("../../../docs/privacy.md");
    let (_, sections) = published.split_once("\n## ").unwrap();
    let words = sections.split_whitespace().filter(|&word| word != "##");

    let mut rig = Rig::new();
    let ScreenBody::Page { page } = &enter_corner(&mut rig).run("tap privacy").screen().body else {
        panic!("the policy is a page");
    };
    let shown = page.blocks.iter().flat_map(|block| match block {
        PageBlock::Heading { text, .. } | PageBlock::Paragraph { text } => text.split_whitespace(),
        _ => "".split_whitespace(),
    });
    assert_eq!(shown.collect::<Vec<_>>(), words.collect::<Vec<_>>());
}

#[test]
fn every_paragraph_of_the_licences_is_shown() {
    let mut rig = Rig::new();
    let texts = enter_corner(&mut rig).run("tap licences").screen().texts();
    let paragraphs = include_str!("../../../assets/licences.txt").lines();
    for paragraph in paragraphs.filter(|it| !it.is_empty()) {
        assert!(texts.iter().any(|it| it == paragraph), "{paragraph}");
    }
}

#[test]
fn the_online_only_edition_has_the_privacy_policy_and_no_family() {
    let mut family = Rig::new();
    add(&mut family, "frog");
    let mut rig = Rig::start(Launch {
        save: (*family.save).clone(),
        edition: Edition {
            relay: Some("https://relay.example".into()),
            site: None,
            online_only: true,
        },
        ..rehearsal()
    });
    rig.run("at online | miss shelf | tap settings");
    assert!(rig.screen().control("grown-ups").is_none());
    rig.run("tap privacy | see no ads");
}
