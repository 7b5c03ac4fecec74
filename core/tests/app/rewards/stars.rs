//! Gold rims, and the star that a draw wins.

use crownhop_core::app::Launch;
use crownhop_core::progress::Save;
use crownhop_core::shell::Input;
use serde_json::json;

use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

/// 5x12 wins.
fn about_to_win() -> Rig {
    Rig::at_game("robo", "mini", "B:W8:B5")
}

/// Blue's king and Champion's go back and forth until the game is drawn.
fn draw_with(rival: &str, size: &str, [home, away]: [u32; 2]) -> Rig {
    let mut rig = Rig::at_game(rival, size, &format!("B:WK{home}:BK1"));
    let beside = if size == "mini" { 4 } else { 5 };
    let turns = [((1, beside), (home, away)), ((beside, 1), (away, home))];
    for (own, (from, to)) in turns.into_iter().cycle().take(4) {
        rig.settle();
        rig.touch_square(own.0);
        rig.touch_square(own.1);
        while rig.jobs.is_empty() {
            rig.step();
        }
        let reply = rig.game().position().parse_move(&format!("{from}-{to}"));
        rig.reply(reply.unwrap());
    }
    rig.settle();
    rig
}

#[test]
fn a_win_with_no_help_has_a_gold_rim() {
    let mut rig = about_to_win();
    rig.run("square 5 12")
        .heard("Your star has a gold rim")
        .run("tap undo | square 5 12");
    rig.run("back | restart | see star won on Mini, with a gold rim");
}

#[test]
fn a_hint_or_an_undo_leaves_the_star_plain_even_after_a_restart() {
    let mut hinted = about_to_win();
    hinted.run("tap hint | restart | square 5 12");
    let mut undone = Rig::at_game("fox", "mini", "B:W12:B5,6");
    undone.run("square 5 8 | tap undo");
    assert_eq!(
        undone.saved_json()["games"]["under-way"][0]["notes"]["unaided"],
        json!(null)
    );
    hinted.run("see You win Robo’s star | back | see star won on Mini | miss gold");
}

#[test]
fn an_undo_in_the_middle_of_a_chain_is_help() {
    let mut rig = Rig::at_game("robo", "classic", "B:W14,23:B9");
    rig.run("square 9 18 | tap undo | square 9 18 27 | see You win Robo’s star | back | miss gold");
}

#[test]
fn a_win_by_blocking_tells_of_its_rim_and_its_sticker_too() {
    let mut rig = Rig::at_game("robo", "classic", "B:W12:B3,4");
    rig.run("square 4 8 | see a new sticker")
        .heard("Robo is stuck")
        .heard("gold rim");
}

#[test]
fn a_star_is_announced_though_undo_is_tapped_while_its_move_is_in_the_air() {
    let mut rig = about_to_win();
    rig.run("square 5").touch_square(12);
    rig.send(Input::Tap { id: "undo".into() });
    rig.settle();
    rig.heard("my star")
        .heard("gold rim")
        .run("tap undo | see Your turn");
}

#[test]
fn champions_star_is_on_the_shelf_without_owls() {
    let mut rig = Rig::at_game("champion", "mini", "B:W8:B5");
    rig.run("square 5 12 | back | tap shelf | see 1 star | see Champion, star won on Mini");
}

#[test]
fn an_undo_with_nothing_to_take_back_is_no_help() {
    about_to_win()
        .run("tap undo | see nothing to take back | square 5 12")
        .heard("gold rim");
}

#[test]
fn a_plain_star_gets_its_rim_from_a_later_win() {
    let profile = json!({ "stars": [{ "opponent": "robo", "size": "mini" }] });
    Rig::at_game_with("robo", "mini", "B:W8:B5", profile)
        .run("square 5 12 | see You beat Robo")
        .heard("Your star has a gold rim");
}

#[test]
fn a_game_from_version_1_may_have_had_help_and_wins_a_plain_star() {
    let game = json!({ "size": "mini", "start": "B:W8:B5", "draw_rule": "standard", "moves": [] });
    let rival = json!({ "computer": "robo" });
    let saved =
        json!({ "rival": rival, "blue": "first", "seed": 1, "counted": false, "game": game });
    let bookmark = json!({ "game": { "rival": rival, "size": "mini" } });
    let profiles = json!([{ "games": [saved] }]);
    let save = json!({ "version": 1, "current": 0, "profiles": profiles, "bookmark": bookmark });
    let mut rig = Rig::start(Launch {
        save: Save::from_json(save.to_string().as_bytes()).unwrap(),
        ..rehearsal()
    });
    rig.run("square 5 12 | see You win Robo’s star | back | miss gold");
}

#[test]
fn a_draw_wins_champions_star_on_mini_and_no_other() {
    let stars = |rig: Rig| rig.saved_json()["profiles"][0]["stars"].clone();
    let rig = draw_with("champion", "mini", [18, 15]);
    assert!(rig.screen().shows("A draw! You win Champion’s star!"));
    assert_eq!(
        stars(rig),
        json!([{ "opponent": "champion", "size": "mini" }])
    );
    assert_eq!(stars(draw_with("champion", "classic", [32, 28])), json!([]));
    assert_eq!(stars(draw_with("owl", "mini", [18, 15])), json!([]));
    assert_eq!(
        stars(draw_with("sleepy-champion", "mini", [18, 15])),
        json!([])
    );
}

#[test]
fn nobody_is_warned_off_the_draw_that_wins_a_star() {
    let is_warned = |rival| {
        let spoken = draw_with(rival, "mini", [18, 15]).spoken();
        spoken.iter().any(|it| it.contains("keep coming back"))
    };
    assert_eq!(["owl", "champion"].map(is_warned), [true, false]);
}

#[test]
fn champion_promises_no_star_in_a_game_that_wins_nothing() {
    let mut rig = about_to_win();
    rig.run("square 5 12 | back | tap shelf | tap my-games | tap game-1 | tap watch");
    rig.run("tap to-start | tap play-on | tap champion | at try-out | miss star");
}

#[test]
fn a_star_is_handed_over_even_if_the_child_leaves_as_the_last_move_lands() {
    let mut rig = about_to_win();
    rig.run("square 5").touch_square(12);
    rig.send(Input::Back);
    rig.run("restart | tap robo | see You win Robo’s star | see new sticker")
        .heard("gold rim");
}

#[test]
fn champions_card_and_greeting_say_so_on_mini() {
    let profile = json!({ "stars": [{ "opponent": "owl", "size": "mini" }] });
    let mut rig = Rig::at_game_with("robo", "mini", "B:W8:B5", profile);
    rig.run("back | see A draw wins the star | tap champion | see a draw wins my star | back");
    rig.run("tap size-classic | miss A draw wins | tap champion | miss a draw wins");
}
