//! The coach at the table: a hint's reason, the warning, and looking back on a game.

use crownhop_core::app::Launch;
use crownhop_core::progress::Save;
use crownhop_core::shell::Input;
use jiff::civil::date;
use serde_json::json;

use crate::lessons::hand;
use crate::puzzles::{at_puzzle, pieces};
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;
use crate::tasks::slip;

/// A game on Classic against a character, as the app finds it on starting.
fn game_against(who: &str, fen: &str, moves: &str) -> Rig {
    let script = format!("tap size-classic | tap {who}");
    let mut json = Rig::new().run(&script).saved_json();
    let game = &mut json["games"]["under-way"][0]["game"];
    game["start"] = json!(fen);
    game["moves"] = json!(Vec::from_iter(moves.split_whitespace()));
    let save = Save::from_json(json.to_string().as_bytes()).unwrap();
    Rig::start(Launch {
        save,
        ..rehearsal()
    })
}

/// Blue takes a piece and is caught, then steps into a jump with the last one.
fn lost_game() -> Rig {
    let moves = "17x26 31x22 4-8 19-15 8-11 15x8";
    game_against("robo", "B:WK1,K6,14,19,22,31:B4,K17", moves)
}

#[test]
fn a_hint_ends_with_its_reason_in_words_and_on_the_board() {
    let mut rig = game_against("fox", "B:W22,23,29,32:B6,7,10,15", "");
    rig.run("tap hint | see Try this piece | tap hint | see It can go here");
    rig.run("tap hint | see Give one, take two");
    assert_eq!(rig.screen().table().prompt.art, "tip-give-one");
    assert_eq!(rig.screen().squares_with("badge-gift"), [18]);
}

#[test]
fn a_quiet_hint_says_what_the_move_is_for_and_then_goes_round_again() {
    let mut rig = game_against("owl", "B:W21,29:B1,3,20", "");
    rig.run("tap hint | tap hint | see It can go here | tap hint | see on its way to a crown");
    assert_eq!(rig.screen().squares_with("badge-crown"), [31, 32]);
    rig.run("tap hint | see Try this piece");
}

#[test]
fn the_third_tap_on_hint_always_says_why() {
    let why = |rig: &mut Rig| {
        let table = rig.run("tap hint | tap hint | tap hint").screen().table();
        table.prompt.text.clone()
    };
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone | square 4 7 15 12");
    assert!(why(&mut rig).starts_with("This "));
    for (fen, words) in [
        ("B:W32:B4", "This is your only move."),
        ("B:W22,23:B14", "Every move loses something here."),
    ] {
        assert!(
            why(&mut game_against("fox", fen, "")).starts_with(words),
            "{fen}"
        );
    }
}

#[test]
fn a_badge_for_the_moving_piece_is_on_that_piece() {
    let mut rig = game_against("owl", "B:W17,27:B9", "");
    rig.run("tap hint | tap hint | tap hint | see Any other move would lose a piece");
    assert_eq!(rig.screen().squares_with("badge-safe"), [9]);
}

#[test]
fn the_warning_is_on_against_robo_alone_unless_asked_for() {
    let marked = |who| {
        let rig = game_against(who, "B:W18,22,32:B1,15", "");
        rig.screen().squares_with("danger")
    };
    assert_eq!(marked("robo"), [15]);
    assert_eq!(marked("turtle"), [0; 0]);
}

#[test]
fn a_lost_game_is_looked_back_on_from_its_best_move() {
    let mut rig = lost_game();
    rig.run("tap review | see Your best move! This one takes a piece.");
    rig.run("tap next | see Can you find a safer one");
    assert_eq!(rig.screen().squares_with("danger"), [11]);
}

#[test]
fn a_compulsory_jump_is_not_praised() {
    let moves = "17x26 31x22 4-8 19-15 8-11 15x8";
    let said = remarks(&mut game_against("owl", "B:W19,22,31:B4,17", moves));
    assert!(
        said.contains("safer one") && !said.contains("best move"),
        "{said}"
    );
}

#[test]
fn trying_a_chance_again_leaves_the_game_as_it_ended() {
    let mut rig = lost_game();
    let ended = rig.game();
    rig.run("tap review | tap next | square 8 | see Find a safe move");
    slip(&mut rig, "8 11", "Coral wins a piece that way");
    rig.run("square 8 12 | see You found a safer move | tap next | at game");
    assert_eq!(rig.game(), ended);
}

#[test]
fn quick_taps_step_through_the_whole_game_without_losing_one() {
    let mut rig = lost_game();
    let end = pieces(&rig);
    rig.run("tap review | tap whole-game");
    let start = pieces(&rig);
    for _ in 0..3 {
        rig.send(Input::Tap { id: "next".into() });
    }
    rig.run("see Move 3 of 6 | tap previous | see Move 2 of 6");
    rig.run("tap to-end | tap next | see Blue has no pieces left");
    assert_eq!(pieces(&rig), end);
    rig.run("tap to-start | tap previous");
    assert_eq!(pieces(&rig), start);
}

#[test]
fn the_review_carries_on_after_the_background() {
    let mut rig = lost_game();
    for id in ["review", "next", "try"] {
        rig.send(Input::Tap { id: id.into() });
        rig.send(Input::Asleep);
        rig.send(Input::Awake);
        rig.settle();
    }
    rig.run("square 8 12 | see You found a safer move");
}

/// Steps through the look back, and returns what it says of each moment.
fn remarks(rig: &mut Rig) -> String {
    let mut said = String::new();
    rig.run("tap review");
    while rig.screen().id == "review" {
        said += &rig.screen().table().prompt.text;
        rig.run("tap next");
    }
    said
}

#[test]
fn a_hinted_sacrifice_is_not_called_a_missed_chance() {
    let mut rig = Rig::at_game("fox", "mini", "B:W10,16:B1,7,15");
    while rig.game().outcome().is_none() {
        rig.run("tap hint");
        while let Some(square) = hand(&rig) {
            rig.run(&format!("square {square}"));
        }
    }
    assert!(rig.run("see Fox’s star").moves().contains("15-18"));
    let said = remarks(&mut rig);
    assert!(
        said.contains("best move") && !said.contains("Can you"),
        "{said}"
    );
}

#[test]
fn a_shot_that_was_not_carried_through_is_not_praised_as_one() {
    let moves = "4-7 13-11 7-10 15-12 6-8 11x6 2x9 12-8 5x12 14-11 3-6 11-8 6x11 18-14 11x18 \
        16-13 1-4 13-11 12-15 11-7 4x11 17-13 10x17";
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone");
    for play in moves.split(' ') {
        rig.run(&format!("square {}", play.replace(['-', 'x'], " ")));
    }
    let said = remarks(&mut rig);
    assert!(
        said.contains("best move") && !said.contains("take two"),
        "{said}"
    );
}

#[test]
fn a_tap_on_the_glowing_piece_of_a_good_move_plays_it() {
    let mut rig = lost_game();
    rig.send(Input::Tap {
        id: "review".into(),
    });
    rig.step();
    assert_eq!(rig.screen().squares_with("glow"), [17]);
    rig.touch_square(17);
    assert_eq!(rig.screen().squares_with("lifted"), [17]);
}

#[test]
fn a_puzzles_hint_does_not_offer_a_swap_that_it_then_rejects() {
    let mut rig = at_puzzle(date(2026, 12, 15), 5);
    rig.run("tap hint | tap hint | tap hint | miss stay ahead | see Give one, take two");
}

#[test]
fn a_wrong_try_is_told_what_it_gave_and_took() {
    let mut rig = at_puzzle(date(2026, 12, 26), 5);
    slip(rig.run("square 15 18"), "3 12", "You gave two and took one");
    let mut rig = at_puzzle(date(2026, 12, 26), 2);
    slip(&mut rig, "8 11", "Coral wins two pieces that way");
}
