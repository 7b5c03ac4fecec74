//! The second tap of a double tap does nothing, and deliberate fast play still works.

use crownhop_core::app::Launch;
use crownhop_core::shell::Input;

use crate::family::enter_corner;
use crate::online::network::{HOST, Network};
use crate::puzzles::{solution, solve};
use crate::rig::Rig;
use crate::sight::Sight;

/// Blue can go 2x9x18 or 2x11x18.
const TWO_ROUTES: &str = "B:W6,7,14,15,32:B2,4";

/// Taps `first`, then `second` in the same place, and checks that the second did nothing.
#[track_caller]
fn double_tap(rig: &mut Rig, first: &str, second: &str) {
    rig.settle();
    assert!(rig.screen().control(first).is_some(), "no `{first}`");
    rig.tap_at(first, 0, 10_000);
    assert!(rig.screen().control(second).is_some(), "no `{second}`");
    let before = (rig.screen().clone(), rig.saved_json(), rig.commands.len());
    rig.tap_at(second, 0, 10_400);
    assert!(before == (rig.screen().clone(), rig.saved_json(), rig.commands.len()));
}

#[test]
fn delete_does_not_pass_its_second_question() {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("tap rabbit | tap delete");
    double_tap(&mut rig, "delete-first", "delete-second");
}

#[test]
fn adding_a_player_chooses_no_animal() {
    double_tap(enter_corner(&mut Rig::new()), "add", "dog");
}

#[test]
fn done_in_the_look_back_does_not_erase_the_game() {
    // Either of two pieces can jump, so there is a move to look back on.
    let mut rig = Rig::at_game("owl", "mini", "B:W8:B5,6");
    double_tap(rig.run("square 5 12 | tap review"), "next", "again");
}

#[test]
fn a_puzzles_next_does_not_ask_for_the_next_ones_hint() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap puzzle-1");
    solve(&mut rig, &solution(Launch::REHEARSAL_DAY, 1));
    double_tap(&mut rig, "next", "hint");
}

#[test]
fn an_online_undo_is_not_withdrawn_at_once() {
    let mut network = Network::seated();
    double_tap(network.rigs[HOST].run("square 5 8"), "undo", "withdraw");
}

#[test]
fn back_goes_back_once_and_a_file_is_offered_once() {
    double_tap(
        Rig::new().run("tap lessons | tap lesson-jump"),
        "back",
        "back",
    );
    double_tap(enter_corner(&mut Rig::new()), "export", "ok");
}

#[test]
fn the_board_that_a_tap_uncovers_does_not_take_the_second() {
    let mut rig = Rig::new();
    rig.tap_at("robo", 0, 0);
    rig.touch_square(13);
    rig.run("miss isn’t yours | square 5 8 | tap undo");

    let mut rig = Rig::at_game("friend", "mini", "B:W13,14:B4,5");
    rig.run("square 5 8 | square 13 | tap restart");
    rig.tap_at("keep-playing", 0, 0);
    rig.touch_square(10);
    assert_eq!(rig.moves(), "5-8");
    assert_eq!(rig.run("square 10").moves(), "5-8 13-10");
}

#[test]
fn the_jumping_piece_goes_back_and_stays_back() {
    let mut rig = Rig::at_game("friend", "classic", TWO_ROUTES);
    rig.run("square 2 9");
    rig.touch_square(9);
    rig.touch_square(9);
    assert_eq!(rig.screen().squares_with("blue-man"), [2, 4]);
}

#[test]
fn a_friend_is_not_told_off_for_the_second_tap_of_a_move() {
    let mut rig = Rig::at_game("friend", "mini", "B:W13,14:B4,5");
    rig.run("square 5");
    rig.touch_square(8);
    rig.step();
    assert!(rig.screen().shows("Coral’s turn"));
    rig.touch_square(8);
    rig.run("miss isn’t yours");
}

#[test]
fn a_quick_tap_that_is_delivered_late_is_still_the_second() {
    let mut rig = Rig::new();
    rig.tap_at("lessons", 0, u32::MAX - 100);
    rig.settle();
    rig.tap_at("lesson-step", 0, 200);
    assert_eq!(rig.screen().id, "lessons");
    rig.tap_at("lesson-step", 0, 400);
    assert_eq!(rig.screen().id, "lesson-step");
}

#[test]
fn undo_can_be_tapped_as_fast_as_a_finger_goes() {
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone | square 4 7 | square 15 12 | square 1 4");
    for at_ms in [0, 150, 300] {
        rig.tap_at("undo", 0, at_ms);
    }
    assert_eq!(rig.moves(), "");
    rig.touch_square(5);
    assert_eq!(rig.screen().squares_with("lifted"), [5]);
}

#[test]
fn a_digit_can_be_repeated_and_followed_at_once_by_its_neighbour() {
    for (second, place, typed) in [("key-1", 0, "1\u{a0}1"), ("key-2", 1, "1\u{a0}2")] {
        let mut rig = Rig::new();
        rig.run("tap settings | tap grown-ups");
        rig.tap_at("key-1", 0, 0);
        rig.tap_at(second, place, 100);
        assert!(rig.screen().shows(typed), "{}", rig.screen().summary());
    }
}

#[test]
fn a_quick_tap_elsewhere_on_a_new_screen_acts() {
    let mut rig = Rig::new();
    rig.run("tap lessons | back");
    rig.tap_at("lessons", 0, 0);
    rig.tap_at("lesson-step", 3, 200);
    assert_eq!(rig.screen().id, "lesson-step");
}

#[test]
fn a_plain_tap_always_acts_at_once() {
    let mut rig = Rig::new();
    rig.tap_at("lessons", 0, 0);
    for id in ["back", "shelf", "back", "robo"] {
        rig.send(Input::Tap { id: id.into() });
    }
    assert_eq!(rig.screen().id, "game");
}
