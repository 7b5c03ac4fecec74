//! How the character looks and moves.

use std::collections::BTreeSet;

use crownhop_core::description::Figure;
use crownhop_core::shell::{Command, Input};

use crate::rig::Rig;
use crate::sight::Sight;

fn figure(rig: &Rig) -> Figure {
    let far = rig.screen().table().far.as_ref().unwrap();
    far.figure.clone().unwrap()
}

/// Each look that the character has, until nothing is pending.
fn looks(rig: &mut Rig) -> Vec<Figure> {
    let mut looks = vec![figure(rig)];
    while !rig.timers.is_empty() || !rig.jobs.is_empty() {
        rig.step();
        looks.push(figure(rig));
    }
    looks
}

fn layers(looks: &[Figure]) -> BTreeSet<&str> {
    let layers = looks
        .iter()
        .flat_map(|it| it.before.iter().chain([&it.eyes]));
    layers.map(String::as_str).collect()
}

fn poke(rig: &mut Rig) {
    rig.send(Input::Tap { id: "poke".into() });
}

#[test]
fn it_waves_talks_blinks_and_comes_to_rest_with_its_eyes_open() {
    let mut rig = Rig::new();
    let looks = looks(rig.run("tap fox"));
    let wanted = ["fox-arms-wave", "fox-mouth-talking", "fox-eyes-shut"];
    assert!(layers(&looks).is_superset(&wanted.into()));
    let last = figure(&rig);
    assert_eq!(last.eyes, "fox-eyes-open");
    assert_eq!(last.before, ["fox-mouth-smile", "fox-arms-rest"]);
}

#[test]
fn it_looks_at_the_piece_that_is_lifted_and_thinks_on_its_turn() {
    let mut rig = Rig::new();
    rig.run("tap fox");
    for square in [4, 6] {
        let gaze = figure(rig.run(&format!("square {square}"))).gaze.unwrap();
        assert_eq!((gaze.x, gaze.y), rig.screen().centre(square));
    }
    rig.touch_square(9);
    assert!(layers(&looks(&mut rig)).contains("sign-thought"));
}

#[test]
fn it_starts_at_the_childs_jump_and_is_pleased_with_its_own() {
    let reactions = |fen: &str, squares: [u32; 2]| {
        let mut rig = Rig::at_game("fox", "classic", fen);
        squares.into_iter().for_each(|it| rig.touch_square(it));
        let looks = looks(&mut rig);
        ["fox-eyes-wide", "fox-eyes-happy"].map(|it| layers(&looks).contains(it))
    };
    assert_eq!(reactions("B:W14,32:B1,9", [9, 18]), [true, false]);
    assert_eq!(reactions("B:W18,32:B1,9", [9, 14]), [false, true]);
    assert_eq!(reactions("B:W31,32:B1,9", [9, 14]), [false, false]);
}

#[test]
fn a_poke_gets_a_giggle_each_time_and_changes_nothing_else() {
    let mut rig = Rig::new();
    rig.run("tap robo | square 5").commands.clear();
    let before = rig.screen().table().clone();
    poke(&mut rig);
    let first = figure(&rig);
    poke(&mut rig);
    assert_eq!(first.eyes, "robo-eyes-happy");
    assert_ne!(
        first.flourish.unwrap().id,
        figure(&rig).flourish.unwrap().id
    );
    let sound = "giggle".into();
    assert!(rig.commands.contains(&Command::Play { sound }));
    assert_eq!(rig.spoken(), [""; 0]);
    let after = rig.screen().table();
    assert_eq!(
        (&after.board, &after.prompt),
        (&before.board, &before.prompt)
    );
}

#[test]
fn with_reduced_motion_it_only_changes_its_face() {
    let mut rig = Rig::new();
    rig.send(Input::Access {
        reduce_motion: true,
        screen_reader: false,
    });
    let mut seen = looks(rig.run("tap fox"));
    rig.run("square 5").touch_square(8);
    seen.extend(looks(&mut rig));
    poke(&mut rig);
    seen.extend(looks(&mut rig));
    assert!(
        seen.iter()
            .all(|it| it.flourish.is_none() && it.gaze.is_none())
    );
    assert!(layers(&seen).is_disjoint(&["fox-mouth-talking", "fox-eyes-shut"].into()));
    assert!(layers(&seen).contains("fox-eyes-happy"));
}
