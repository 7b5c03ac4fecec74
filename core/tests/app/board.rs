//! Taps, drags and palms on the board.

use crownhop_core::shell::TouchPhase::{Cancel, Drag, Press, Release};
use crownhop_core::shell::{Command, Input};

use crate::rig::Rig;
use crate::sight::Sight;

const START: &str = "B:W21-32:B1-12";
/// Blue can go 2x9x18 or 2x11x18.
const TWO_ROUTES: &str = "B:W6,7,14,15,32:B2,4";

fn friends(fen: &str) -> Rig {
    Rig::at_game("friend", "classic", fen)
}

/// A point so many squares to the right of a square's centre, and below it.
fn beside(rig: &Rig, square: u32, right: f32, down: f32) -> (f32, f32) {
    let (x, y) = rig.screen().centre(square);
    let pitch = rig.screen().board().squares[0].size;
    (x + right * pitch, y + down * pitch)
}

fn tap_at(rig: &mut Rig, point: (f32, f32)) {
    rig.touch(0, Press, point);
    rig.touch(0, Release, point);
    rig.settle();
}

#[test]
fn blue_is_at_the_bottom_with_a_dark_corner_on_its_left() {
    let rig = friends(START);
    let (x, y) = rig.screen().centre(4);
    assert!(x < 0.15 && y > 0.85);
    assert!(rig.screen().shows("A1, blue piece"));
}

#[test]
fn dots_come_on_press_and_the_move_on_release() {
    let mut rig = friends(START);
    let [piece, dot] = [11, 15].map(|it| rig.screen().centre(it));
    assert_eq!(rig.screen().squares_with("ready"), [9, 10, 11, 12]);
    rig.touch(0, Press, piece);
    assert_eq!(rig.screen().squares_with("dot"), [15, 16]);
    rig.touch(0, Release, piece);
    rig.touch(0, Press, dot);
    assert_eq!(rig.moves(), "");
    rig.touch(0, Release, dot);
    assert_eq!(rig.moves(), "11-15");
}

#[test]
fn a_piece_keeps_its_id_as_it_moves() {
    let mut rig = friends(START);
    let id_on = |rig: &Rig, square| {
        let centre = rig.screen().centre(square);
        let mut sprites = rig.screen().board().sprites.iter();
        sprites
            .find(|it| it.art == "blue-man" && (it.x, it.y) == centre)
            .unwrap()
            .id
    };
    let id = id_on(&rig, 11);
    assert_eq!(id_on(rig.run("square 11 15"), 15), id);
    assert_eq!(id_on(rig.run("tap undo"), 11), id);
}

#[test]
fn a_dragged_piece_follows_the_finger_and_goes_home_if_dropped_astray() {
    let mut rig = friends(START);
    let [piece, astray] = [11, 19].map(|it| rig.screen().centre(it));
    rig.touch(0, Press, piece);
    rig.touch(0, Drag, astray);
    assert!(rig.screen().squares_with("blue-man").contains(&19));
    rig.touch(0, Release, astray);
    assert!(rig.screen().squares_with("blue-man").contains(&11));
    assert!(rig.screen().shows("It can’t go there"));
    assert_eq!(rig.run("drag 11 16").moves(), "11-16");
}

#[test]
fn a_cancelled_touch_makes_no_move() {
    let mut rig = friends(START);
    let dot = rig.run("square 11").screen().centre(15);
    rig.touch(0, Press, dot);
    rig.touch(0, Cancel, dot);
    rig.touch(0, Release, dot);
    assert_eq!(rig.moves(), "");
}

#[test]
fn only_pieces_that_can_jump_glow_and_another_is_told_to_wait() {
    let mut rig = friends(TWO_ROUTES);
    assert_eq!(rig.screen().squares_with("glow"), [2]);
    let before = rig.screen().board().sprites.clone();
    rig.run("square 4 | see A jump comes first");
    let glow = |sprites: &[crownhop_core::view::Sprite]| {
        let glow = sprites.iter().find(|it| it.art == "glow").unwrap();
        glow.flourish.as_ref().unwrap().id
    };
    assert_ne!(glow(&before), glow(&rig.screen().board().sprites));
}

#[test]
fn no_tap_is_met_with_nothing() {
    for lead in ["", "square 2", "square 2 9"] {
        for cell in 0..64_u8 {
            let mut rig = friends(TWO_ROUTES);
            let before = rig.run(lead).screen().clone();
            let along = |index: u8| (f32::from(index) + 0.5) / 8.0;
            rig.touch(0, Press, (along(cell % 8), along(cell / 8)));
            assert_ne!(rig.screen(), &before, "cell {cell} after `{lead}`");
            rig.touch(0, Release, (along(cell % 8), along(cell / 8)));
            assert!(matches!(
                rig.commands.last(),
                Some(Command::Vibrate { .. } | Command::Speak { .. } | Command::Play { .. })
            ));
        }
    }
}

#[test]
fn a_chain_is_entered_a_dot_at_a_time_by_either_route() {
    for (middle, jumped, play) in [(9, 6, "2x9x18"), (11, 7, "2x11x18")] {
        let mut rig = friends(TWO_ROUTES);
        rig.run(&format!("square 2 {middle} | see Jump again"));
        assert_eq!(rig.screen().squares_with("dot"), [18]);
        assert!(!rig.screen().squares_with("coral-man").contains(&jumped));
        assert_eq!(rig.run("square 18").moves(), play);
        assert_eq!(
            rig.screen().table().near.as_ref().unwrap().captured,
            ["coral-man"; 2]
        );
    }
}

#[test]
fn a_king_circles_back_to_its_own_square() {
    let mut rig = friends("B:W14,15,22,23,32:BK10");
    assert_eq!(rig.run("square 10 17 26 19 10").moves(), "10x17x26x19x10");
    assert_eq!(rig.screen().squares_with("blue-king"), [10]);
    assert_eq!(rig.screen().squares_with("coral-man"), [32]);
}

#[test]
fn a_drag_may_begin_at_the_piece_in_the_middle_of_a_chain() {
    let mut rig = friends(TWO_ROUTES);
    let squares = rig.run("square 2 9").screen().board().squares.iter();
    assert!(squares.filter(|it| it.movable).map(|it| it.number).eq([9]));
}

#[test]
fn tapping_the_jumping_piece_takes_back_the_chain() {
    let mut rig = friends(TWO_ROUTES);
    rig.run("square 2 9 9");
    assert_eq!(rig.screen().squares_with("blue-man"), [2, 4]);
    assert_eq!(rig.run("square 11 18").moves(), "2x11x18");
}

#[test]
fn the_second_tap_of_a_double_tap_does_not() {
    let mut rig = friends(TWO_ROUTES);
    rig.run("square 2");
    rig.touch_square(9);
    rig.touch_square(9);
    rig.settle();
    assert_eq!(rig.screen().squares_with("blue-man"), [4, 9]);
}

#[test]
fn taps_during_an_animation_make_no_second_move() {
    let mut rig = friends(START);
    for square in [11, 15, 22, 18, 10, 14] {
        rig.touch_square(square);
    }
    rig.settle();
    assert_eq!(rig.moves(), "11-15");
}

#[test]
fn a_near_miss_counts_when_only_one_target_is_meant() {
    let mut rig = friends(START);
    rig.run("square 11");
    let between_the_dots = beside(&rig, 11, 0.0, -1.0);
    tap_at(&mut rig, between_the_dots);
    assert_eq!(rig.moves(), "");
    let beyond_one_dot = beside(&rig, 15, 0.0, -0.7);
    tap_at(&mut rig, beyond_one_dot);
    assert_eq!(rig.moves(), "11-15");
}

#[test]
fn a_wobbly_double_tap_on_a_piece_does_not_play_its_only_move() {
    let mut rig = friends(START);
    rig.run("square 12");
    let just_above = beside(&rig, 12, 0.0, -0.6);
    tap_at(&mut rig, just_above);
    assert_eq!(rig.moves(), "");
    assert_eq!(rig.screen().squares_with("dot"), [16]);
}

#[test]
fn a_resting_palm_never_blocks_a_tap_or_moves_a_piece() {
    for resting_on in 1..=32 {
        let mut rig = friends(START);
        let palm = rig.screen().centre(resting_on);
        rig.touch(9, Press, palm);
        rig.run("square 11 15");
        rig.touch(9, Release, palm);
        assert_eq!(rig.moves(), "11-15");
        assert!(
            rig.screen()
                .board()
                .sprites
                .iter()
                .all(|it| it.art != "dot")
        );
    }
}

#[test]
fn a_palm_that_lands_in_mid_tap_does_not_steal_it() {
    let mut rig = friends(START);
    rig.run("square 11");
    let [dot, palm] = [15, 9].map(|it| rig.screen().centre(it));
    rig.touch(0, Press, dot);
    rig.touch(1, Press, palm);
    rig.touch(0, Release, dot);
    assert_eq!(rig.moves(), "11-15");
}

#[test]
fn crowning_ends_the_turn_with_a_small_celebration() {
    let mut rig = friends("B:W26,27:B22");
    rig.run("square 22 31 | see Coral’s turn");
    assert_eq!(rig.screen().squares_with("blue-king"), [31]);
    assert!(rig.commands.contains(&Command::Play {
        sound: "crown".into()
    }));
    assert!(rig.screen().announcement.contains("It is a king now"));
}

#[test]
fn a_screen_reader_plays_by_squares_and_hears_the_move() {
    let mut rig = friends(START);
    rig.send(Input::Square { number: 11 });
    assert!(rig.screen().shows("C3, blue piece, picked up"));
    assert!(rig.screen().shows("D4, empty, can land here"));
    rig.send(Input::Square { number: 15 });
    rig.settle();
    assert!(
        rig.screen()
            .announcement
            .starts_with("Blue moved from C3 to D4.")
    );
}

#[test]
fn reduced_motion_stills_every_sprite() {
    let mut rig = friends("B:W26:B22");
    rig.send(Input::Access {
        reduce_motion: true,
        screen_reader: false,
    });
    rig.run("square 22 31 | see Blue wins");
    let mut sprites = rig.screen().board().sprites.iter();
    assert!(sprites.all(|it| it.flourish.is_none() && it.travel_ms == 0));
    assert!(
        rig.screen()
            .board()
            .sprites
            .iter()
            .all(|it| !it.art.contains("confetti"))
    );
}
