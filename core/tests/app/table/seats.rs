//! An animal in each seat, and the head start of each pair.

use crownhop_core::rules::Side;
use crownhop_core::shell::Input;
use crownhop_core::view::Emphasis;

use super::{kept_games, play_out, siblings};
use crate::family::{add, enter_corner};
use crate::rig::Rig;
use crate::sight::Sight;

const SIT: &str = "tap friend | tap pass-phone";

fn pieces(rig: &Rig) -> [u32; 2] {
    [Side::First, Side::Second].map(|side| rig.game().start().count(side))
}

fn pointed(rig: &Rig) -> Vec<&str> {
    let controls = rig.screen().controls().into_iter();
    controls.filter(|it| it.pointed).map(|it| &*it.id).collect()
}

#[test]
fn one_profile_is_asked_nothing() {
    Rig::new().run(SIT).run("at game | see Blue’s turn");
}

#[test]
fn each_seat_is_asked_for_in_pictures_and_the_prompts_name_its_animal() {
    let mut rig = siblings();
    assert_eq!(pointed(rig.run(SIT).run("at seat-blue")), ["rabbit"]);
    rig.run("tap frog | at seat-coral | miss Frog | back | at seat-blue | tap frog");
    assert_eq!(pointed(&rig), ["rabbit"]);
    rig.run("tap rabbit | at game | see Frog’s turn. Tap a blue piece.");
    let table = rig.screen().table();
    let seats = [&table.near, &table.far].map(|it| it.as_ref().unwrap().layers[0].as_str());
    assert_eq!(seats, ["standing-frog", "standing-rabbit"]);
    rig.run("square 5 8 | see Rabbit’s turn | restart | tap rabbit | see Rabbit’s turn");
    rig.run("back | at home").run(SIT).run("see Rabbit’s turn");
}

#[test]
fn a_guest_goes_by_their_colour_and_the_players_can_change_before_the_first_move() {
    let mut rig = siblings();
    rig.run(SIT).run("tap guest | tap frog | see Blue’s turn");
    assert_eq!(pointed(rig.run("tap seats")), ["guest"]);
    rig.run("tap rabbit | tap guest | see Rabbit’s turn | back | at home");
}

#[test]
fn the_game_counts_for_both_children_and_for_nobody_else() {
    let mut rig = siblings();
    add(&mut rig, "cat");
    rig.run(SIT).run("tap frog | tap cat");
    let mut rig = rig.set_up("W:W12:B8");
    rig.run("tap rabbit | square 12 5 | see Cat wins!");
    assert_eq!([0, 1, 2].map(|it| kept_games(&rig, it).len()), [0, 1, 1]);

    rig.run("back | tap chooser | tap cat | tap shelf");
    rig.run("tap sticker-first-win | at sticker | back | tap my-games | see Frog, You won");
    rig.run("back | back | tap chooser | tap frog | tap shelf | tap sticker-first-win | at shelf");
    rig.run("tap my-games | see Cat, You lost | back | back");
    enter_corner(&mut rig).run("tap cat | see one device: 1 game | back");
    rig.run("tap frog | see one device: 1 game | back | tap rabbit | see No game finished");
}

#[test]
fn a_child_keeps_their_seat_under_a_new_animal() {
    let mut rig = siblings();
    rig.run(SIT)
        .run("tap rabbit | tap frog | square 5 8 | back");
    rig.run("tap shelf | tap animal | tap lion | back");
    rig.run(SIT).run("see Lion, playing blue | see Frog’s turn");
}

#[test]
fn face_to_face_the_far_player_has_undo_and_hint() {
    let mut rig = Rig::new();
    assert!(rig.run(SIT).screen().control("far-undo").is_none());
    rig.run("back | tap friend | tap face-to-face | square 5 8");
    rig.run("tap far-hint | see Try this piece | tap far-undo | see Blue’s turn");
    assert_eq!(rig.moves(), "");
}

#[test]
fn a_head_start_stays_with_its_pair_whichever_way_round_they_sit() {
    let mut rig = siblings();
    rig.run(SIT).run("tap rabbit | tap frog | tap head-start");
    rig.run("tap stronger-coral | see Frog | tap fewer-2 | back | at game");
    assert_eq!(pieces(&rig), [6, 4]);
    assert_eq!(
        pieces(rig.run("tap seats | tap rabbit | tap guest")),
        [6, 6]
    );

    rig.run("back | restart | tap frog").run(SIT);
    assert_eq!(pieces(rig.run("tap frog | tap rabbit")), [4, 6]);
    rig.run("square 4 7 | back | tap friend | see Frog has 2 fewer");
}

#[test]
fn the_head_start_card_asks_who_is_playing_and_sets_that_pairs_own() {
    let mut rig = siblings();
    rig.run(SIT).run("tap rabbit | tap frog | tap head-start");
    rig.run("tap stronger-blue | back | tap seats | tap rabbit | tap guest | back");

    rig.run("tap friend | miss fewer | tap head-start | at seat-blue | tap rabbit | tap frog");
    assert_eq!(
        rig.screen().control("stronger-blue").unwrap().emphasis,
        Emphasis::Chosen
    );
    rig.run("back | see Rabbit has 1 fewer | see Players, Rabbit, Frog");
    rig.run("tap head-start | tap stronger-nobody | back | tap pass-phone | see Rabbit’s turn");
    assert_eq!(pieces(&rig), [6, 6]);
}

#[test]
fn a_head_start_against_a_guest_outlasts_the_coming_of_a_sibling() {
    let mut rig = Rig::new();
    rig.run("tap friend | tap head-start | tap stronger-coral | back | back");
    add(&mut rig, "frog");
    rig.run("tap friend | see Coral has 1 fewer, Rabbit, Coral | tap pass-phone");
    assert_eq!(pieces(rig.run("tap rabbit | tap guest")), [6, 5]);
    assert_eq!(pieces(rig.run("tap seats | tap rabbit | tap frog")), [6, 6]);
}

#[test]
fn a_game_between_siblings_waits_for_both_of_them() {
    let mut rig = siblings();
    add(&mut rig, "cat");
    rig.run(SIT).run("tap rabbit | tap frog");
    for _ in 0..8 {
        rig.play(rig.game().position().moves()[0]);
    }
    let board = rig.screen().board().squares.clone();
    let is_shown = |rig: &Rig| rig.screen().board().squares == board;
    rig.run("restart | see Frog, a game is waiting | miss Cat, a game");
    assert!(is_shown(rig.run("tap frog | at game")));
    rig.run("back | see Friend, a game is waiting");
    assert!(is_shown(rig.run(SIT)));

    rig.run("back | tap friend | tap seats | tap frog | see Rabbit, a game is waiting");
    rig.run("tap cat | square 5 8 | back | tap chooser | tap rabbit");
    assert!(is_shown(rig.run(SIT)));
    rig.run("back | tap chooser | tap cat")
        .run(SIT)
        .run("see Cat’s turn");
}

#[test]
fn a_win_that_is_undone_and_then_lost_leaves_the_run_of_wins() {
    let mut rig = siblings();
    rig.run(SIT).run("tap rabbit | tap frog");
    for _ in 0..2 {
        play_out(&mut rig, Side::First);
        rig.run("tap again");
    }
    play_out(&mut rig, Side::First);
    rig.run("see How about a head start");
    while !rig.moves().is_empty() {
        rig.run("tap undo");
    }
    play_out(&mut rig, Side::Second);
    play_out(rig.run("tap again"), Side::First);
    rig.run("miss head start | miss Head start");
}

#[test]
fn a_child_plays_on_with_their_own_side_whoever_is_to_move() {
    let mut rig = siblings();
    play_out(rig.run(SIT).run("tap rabbit | tap frog"), Side::First);
    rig.run("back | tap shelf | tap my-games | tap game-1 | tap watch | tap to-start | tap next");
    let own = rig.screen().squares_with("blue-man").len();
    let first = rig.game().moves()[0].to().number().into();
    rig.run("tap play-on | see You keep your own side | tap robo | see Your turn");
    let blue = rig.screen().squares_with("blue-man");
    assert!(blue.len() == own && blue.contains(&first), "{blue:?}");
}

#[test]
fn looking_back_between_siblings_says_whose_move_it_was() {
    let mut rig = siblings();
    play_out(rig.run(SIT).run("tap rabbit | tap frog"), Side::First);
    rig.run("tap review");
    let mut said = Vec::new();
    while rig.screen().id == "review" {
        said.push(rig.screen().table().prompt.text.clone());
        rig.send(Input::Tap { id: "next".into() });
    }
    let said = said.join("\n");
    assert!(
        said.contains("Frog went this way") && !said.contains("You went"),
        "{said}"
    );
}

#[test]
fn three_wins_in_a_row_bring_the_offer_of_a_head_start() {
    for (mut rig, seats, loser) in [
        (siblings(), "tap rabbit | tap frog", "Frog"),
        (Rig::new(), "", "Coral"),
    ] {
        rig.run(SIT).run(seats);
        for winner in [Side::First, Side::Second, Side::First, Side::First] {
            play_out(&mut rig, winner);
            rig.run("miss head start | miss Head start | tap again");
        }
        play_out(&mut rig, Side::First);
        assert_eq!(pieces(&rig), [6, 6]);
        rig.run(&format!("see How about a head start for {loser}?"));
        assert_eq!(pointed(&rig), ["head-start"]);
        assert_eq!(pieces(rig.run("tap head-start")), [5, 6]);
        play_out(&mut rig, Side::First);
        rig.run("miss Head start");
    }
}

#[test]
fn a_loser_who_has_fewer_pieces_is_offered_one_back() {
    let mut rig = siblings();
    rig.run(SIT).run("tap rabbit | tap frog | tap head-start");
    rig.run("tap stronger-coral | tap fewer-2 | back");
    for _ in 0..2 {
        play_out(&mut rig, Side::First);
        rig.run("tap again");
    }
    play_out(&mut rig, Side::First);
    rig.run("see How about giving Frog a piece back?");
    assert_eq!(pieces(rig.run("tap head-start")), [6, 5]);
}
