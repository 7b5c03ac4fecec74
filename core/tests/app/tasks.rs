//! A task is plain to a child who can't read, and what is counted of it is true.

use std::collections::{HashMap, HashSet};

use crownhop_core::puzzles::{Goal, Theme};
use crownhop_core::shell::Input;
use serde_json::json;

use crate::family::enter_corner;
use crate::lessons::{follow_the_hand, hand, pointed};
use crate::practice::{a_wrong_move, at_first, on_the_board};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::trail::{do_alone, with_learning};
use crate::transfer::{another_device, export, import};

/// Taps these squares, and fails unless the words come up before the board is set out again.
#[track_caller]
pub fn slip<'a>(rig: &'a mut Rig, squares: &str, words: &str) -> &'a mut Rig {
    rig.settle();
    for square in squares.split([' ', '-', 'x']) {
        rig.touch_square(square.parse().unwrap());
    }
    while !rig.screen().shows(words) {
        assert!(rig.screen().busy, "`{words}`: {}", rig.screen().summary());
        rig.step();
    }
    rig
}

/// The goal's picture, and how many of its footprints are left, and of how many.
fn card(rig: &Rig) -> (String, usize, usize) {
    let card = rig.screen().table().goal.clone().unwrap();
    let left = card.footprints.iter().filter(|&it| it == "footprint");
    (card.picture.art, left.count(), card.footprints.len())
}

fn at_stop(name: &str, board: usize) -> Rig {
    let mut rig = with_learning(json!({ "begun": { name: board - 1 } }));
    rig.run(&format!("tap lessons | tap {name}"));
    rig
}

fn report(rig: &mut Rig) -> &mut Rig {
    enter_corner(rig.run("tap next | back")).run("tap rabbit")
}

/// The boards of Jump after its first.
const JUMPS: [&str; 3] = ["square 11 6", "square 14 9", "square 18 11"];

#[test]
fn every_goal_of_a_puzzle_has_its_own_picture_and_a_footprint_for_each_move() {
    let mut pictures = HashMap::new();
    for theme in Theme::ALL {
        pictures.insert(theme.goal(), card(&at_first(|it| it.theme == theme)).0);
    }
    assert_eq!(HashSet::<_>::from_iter(pictures.values()).len(), 5);
    for (goal, art) in [(Goal::GetACrown, "crown"), (Goal::WinTheGame, "trophy")] {
        for moves in 1..=3 {
            let rig = at_first(|it| (it.puzzle.goal, it.puzzle.moves as usize) == (goal, moves));
            assert_eq!(card(&rig), (art.into(), moves, moves));
        }
    }
}

#[test]
fn a_right_move_uses_a_footprint_up_and_a_wrong_one_gives_it_back() {
    let mut rig = at_first(|it| (it.theme, it.puzzle.moves) == (Theme::Crowning, 3));
    let step = on_the_board(&rig);
    assert_eq!(card(rig.play(a_wrong_move(&step))).1, 3);
    rig.play(step.line()[0])
        .run("see crown in two moves | see 2 moves left");
    assert_eq!(card(&rig).1, 2);

    let mut rig = at_stop("hide-and-seek", 1);
    assert_eq!(card(&rig), ("stop-hold-out".into(), 3, 3));
    for _ in 0..2 {
        let square = hand(rig.run("tap hint")).unwrap();
        rig.run(&format!("square {square}"));
    }
    assert_eq!(card(&rig).1, 2);
}

#[test]
fn each_board_of_a_mixed_stop_pictures_its_own_goal() {
    let cards = [1, 2, 3, 4, 5].map(|board| card(&at_stop("crown-jewels", board)));
    assert_eq!(
        HashSet::<_>::from_iter(cards.iter().map(|it| &it.0)).len(),
        5
    );
    assert_eq!(cards.map(|it| it.2), [1, 2, 2, 2, 3]);
}

#[test]
fn the_squares_to_reach_and_the_piece_in_danger_are_marked() {
    let marked = |rig: Rig, art| rig.screen().squares_with(art);
    assert_eq!(
        marked(at_stop("open-the-door", 1), "target-crown"),
        [1, 2, 4]
    );
    assert_eq!(marked(at_stop("crown-race", 1), "target-crown"), [2, 3]);
    assert_eq!(marked(at_stop("to-the-rescue", 1), "danger"), [12]);
    assert_ne!(
        marked(at_first(|it| it.theme == Theme::Rescue), "danger"),
        [0; 0]
    );

    let rig = at_first(|it| it.theme == Theme::Crowning);
    let crowning = *on_the_board(&rig).line().last().unwrap();
    assert!(marked(rig, "target-crown").contains(&crowning.to().number().into()));
}

#[test]
fn where_two_pieces_could_reach_a_star_an_arrow_shows_which_is_meant() {
    for (stop, board, from) in [
        ("old-fourteenth", 2, 22),
        ("single-corner", 2, 22),
        ("the-cross", 2, 22),
        ("the-middle", 2, 23),
        ("the-middle", 4, 19),
    ] {
        let mut rig = at_stop(stop, board);
        let screen = rig.run("see Follow the arrow").screen();
        assert_eq!(screen.squares_with("target"), [0; 0]);
        let [to] = screen.squares_with("arrow-gold")[..] else {
            panic!("{stop} has no single arrow");
        };
        rig.run(&format!("square {to}"));
        assert_eq!(rig.screen().squares_with("lifted"), [from]);
    }
}

#[test]
fn a_wrong_try_is_heard_out_and_then_the_task_comes_back() {
    let puzzle = at_first(|it| (it.theme, it.puzzle.moves) == (Theme::Ending, 2));
    let wrong = a_wrong_move(&on_the_board(&puzzle)).to_string();
    for (mut rig, squares, why) in [
        (puzzle, &*wrong, "Try again"),
        (at_stop("first-bite", 1), "15 12", "Robo won that one"),
        (at_stop("out-you-come", 1), "6 9", "lets the win slip away"),
        (at_stop("watch-coral", 1), "17 13", "Turtle got a jump"),
    ] {
        let task = rig.screen().table().prompt.text.clone();
        let said = slip(&mut rig, squares, why).spoken().pop().unwrap();
        let pause = rig.timers.iter().map(|it| it.1).max().unwrap();
        // The narrator says fewer than twenty letters a second.
        assert!(said.contains(why) && pause as usize >= 50 * said.chars().count());
        rig.settle();
        assert_eq!(rig.spoken(), std::slice::from_ref(&task));
        assert_eq!(rig.run("tap replay").spoken(), [task]);
    }
}

#[test]
fn a_tap_or_a_hint_cuts_the_wait_after_a_wrong_try_at_a_stop_short() {
    for input in [
        Input::Square { number: 1 },
        Input::Tap { id: "hint".into() },
    ] {
        let mut rig = at_stop("look-first", 2);
        slip(&mut rig, "13 11", "Turtle could jump that").send(input);
        assert!(!rig.screen().shows("could jump that"));
        assert_eq!(hand(&rig), Some(13));
    }
}

#[test]
fn the_hand_waits_until_the_task_has_been_said_and_then_some() {
    // The time that a device's voice takes is reckoned by its letters.
    let mut rig = Rig::new().with_device_voice();
    rig.run("tap lessons | tap lesson-jump | square 14 7 | tap next");
    let letters = rig.screen().table().prompt.text.chars().count() as u32;
    assert!(rig.deadline.unwrap().1 >= 7000 + 70 * letters);
}

#[test]
fn a_child_who_only_takes_their_time_is_not_shaky_and_stays_sure() {
    for (learning, expected) in [
        (json!({}), "miss Sure:"),
        (
            json!({ "finished": ["jump"], "went": { "jump": "first-try" } }),
            "see Sure: Jumping",
        ),
    ] {
        let mut rig = with_learning(learning);
        rig.run("tap lessons | tap lesson-jump | square 14 7");
        for jump in JUMPS {
            assert!(hand(rig.run("tap next").go_idle()).is_some());
            rig.run(jump);
        }
        report(&mut rig).run("miss Still shaky").run(expected);
    }
}

#[test]
fn a_hint_at_a_stop_counts_through_leaving_a_restart_and_an_import() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap lesson-jump | square 14 7 | tap next | tap hint | back | back");
    let mut other = another_device();
    import(&mut other, export(rig.run("restart")), "Rabbit is here");
    for rig in [&mut rig, &mut other] {
        rig.run("tap lessons | tap lesson-jump")
            .run(&JUMPS.join(" | tap next | "));
        report(rig).run("see Still shaky: Jumping");
    }
}

#[test]
fn a_hint_at_a_stop_that_is_played_again_counts_through_leaving_too() {
    let mut rig = with_learning(json!({ "finished": ["jump"], "went": { "jump": "first-try" } }));
    let begin = "tap lesson-jump | square 14 7 | tap next";
    rig.run("tap lessons").run(begin).run("tap hint | back");
    rig.run(begin).run(&JUMPS.join(" | tap next | "));
    report(&mut rig).run("see Still shaky: Jumping");
}

#[test]
fn a_long_think_at_the_balloon_costs_nothing() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap skip | square 1").go_idle();
    assert_eq!((hand(&rig), pointed(&rig).as_deref()), (None, Some("hint")));
    rig.run("square 13 8 1 | tap next").go_idle();
    do_alone(
        &mut rig,
        "tap lessons | tap skip | square 13 8 1 | tap next",
    );
    rig.run("see Fly on to Whisper Woods");
}

#[test]
fn the_balloon_says_why_it_ends_and_leaving_hides_no_hint_from_it() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap skip | tap hint | back | restart | tap lessons | tap skip");
    rig.run("square 13 8 1 | see The hand helped | tap next");
    slip(rig.run("tap skip"), "7 2", "longer jump").settle();
    follow_the_hand(&mut rig);
    rig.run("see That took more than one try | tap next");
    rig.run("tap skip | square 13 8 1 | see You took two");
}

#[test]
fn a_lesson_that_a_page_led_to_ends_on_that_page() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap reading | tap page-how | tap lesson-jump");
    for ending in [
        "tap again | at lesson-jump",
        "see Read on | tap next | at page-how",
    ] {
        rig.run("square 14 7 | tap next")
            .run(&JUMPS.join(" | tap next | "));
        rig.run(ending);
    }
}
