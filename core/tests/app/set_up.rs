//! Setting a position up, exploring it, and square numbers.

use crownhop_core::shell::TouchPhase;

use crate::family::enter_corner;
use crate::rig::Rig;
use crate::sight::Sight;

fn at_an_empty_board() -> Rig {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("tap set-up | at set-up | tap clear");
    rig
}

fn pieces(rig: &Rig) -> [Vec<u32>; 4] {
    ["blue-man", "blue-king", "coral-man", "coral-king"].map(|art| rig.screen().squares_with(art))
}

#[test]
fn each_tap_changes_a_squares_piece_and_the_fifth_empties_it() {
    let mut rig = at_an_empty_board();
    for taps in 0..5 {
        let found = pieces(rig.run("square 8")).iter().position(|it| *it == [8]);
        assert_eq!(found, (taps < 4).then_some(taps));
    }
    rig.touch(0, TouchPhase::Release, (0.1, 0.1));
    rig.run("see only on dark squares");
}

#[test]
fn an_impossible_position_says_what_is_wrong_and_leads_nowhere() {
    let mut rig = at_an_empty_board();
    for (steps, flaw) in [
        ("square 10", "Coral has no pieces"),
        ("square 1 1 1", "must be a king"),
        ("square 1 1 13 13 13 17 17 17", "Blue can’t move"),
        (
            "square 1 2 3 4 5 6",
            "Blue has too many pieces. The most is 6.",
        ),
    ] {
        rig.run(steps).run("tap explore | tap play-on | at set-up");
        rig.run(&format!("see {flaw}"));
    }
}

#[test]
fn clearing_can_be_undone_and_each_size_keeps_its_position() {
    let mut rig = at_an_empty_board();
    let mini = pieces(rig.run("tap undo | square 8"));
    assert_eq!(mini[0].len(), 7);
    assert_eq!(pieces(rig.run("tap size-classic"))[0].len(), 12);
    assert_eq!(pieces(rig.run("tap size-mini")), mini);
}

#[test]
fn a_position_is_played_against_anyone_with_either_side_to_move() {
    let mut rig = at_an_empty_board();
    rig.run("square 2 17 17 17 | tap turn | see Coral moves | tap play-on");
    rig.run("see You take Coral’s side | tap fox | at try-out | square 17 14");
    assert_eq!(pieces(&rig)[0], [14]);
}

#[test]
fn exploring_moves_both_sides_and_shows_the_engines_choice_for_each() {
    let mut rig = at_an_empty_board();
    rig.run("square 8 14 14 14 | tap explore | see Blue to move");
    assert_eq!(rig.screen().squares_with("arrow-gold").len(), 1);
    rig.run("square 8 11 | see Coral to move. Coral is winning.");
    rig.run("tap next | tap play-on | at explore | see The game is over");
    rig.run("tap undo | tap undo | square 8 12 | see Coral to move | square 14 9");
    assert_eq!(pieces(&rig), [vec![], vec![], vec![9], vec![]]);
}

#[test]
fn setting_up_can_begin_from_any_move_of_a_game() {
    let mut rig = Rig::at_game("friend", "mini", "B:W14:B8");
    rig.run("square 8 11 | square 14 7 | tap review | tap whole-game | tap next");
    rig.run("tap play-on | tap set-up | at set-up | see Coral moves");
    assert_eq!(pieces(&rig), [vec![11], vec![], vec![14], vec![]]);
}

#[test]
fn square_numbers_show_on_every_board_once_they_are_on() {
    let numbers = |rig: &Rig| {
        let mut arts = rig.screen().board().sprites.iter().map(|it| it.art.clone());
        arts.find(|art| art.starts_with("numbers"))
    };
    let mut rig = at_an_empty_board();
    assert_eq!(numbers(&rig), None);
    assert_eq!(
        numbers(rig.run("tap numbers")).unwrap(),
        "numbers-mini-black"
    );
    assert!(numbers(rig.run("restart | tap robo")).is_some());
    enter_corner(rig.run("back")).run("tap rules | tap numbers-off | restart");
    assert_eq!(numbers(rig.run("tap robo")), None);
}
