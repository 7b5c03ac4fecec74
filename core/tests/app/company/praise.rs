//! Praise gets time to be heard, and a win opens with the win.

use crownhop_core::shell::Input;
use serde_json::json;

use crate::rig::Rig;
use crate::sight::Sight;

/// Coral, who wins no stickers, has a double jump.
fn after_corals_double_jump() -> Rig {
    let mut rig = Rig::at_game("friend", "classic", "W:W27:B1,14,23");
    rig.run("square 27 18").spoken();
    rig.touch_square(9);
    rig
}

fn prompt(rig: &Rig) -> &str {
    &rig.screen().table().prompt.text
}

#[test]
fn between_friends_praise_stays_until_it_has_been_said() {
    let mut rig = after_corals_double_jump();
    while rig.timers.len() > 1 {
        rig.step();
    }
    assert!(rig.screen().shows("can move") && rig.timers[0].1 > 1500);
    assert_eq!(rig.spoken(), ["Two! Wow, 2 jumps at once!"]);
    assert_eq!(prompt(&rig), "Two! Wow, 2 jumps at once!");
    rig.step();
    assert_eq!(rig.spoken(), ["Blue’s turn. Tap a blue piece."]);
}

#[test]
fn praise_keeps_nobody_from_moving() {
    let mut rig = after_corals_double_jump();
    while rig.timers.len() > 1 {
        rig.step();
    }
    rig.send(Input::Square { number: 1 });
    assert_eq!(prompt(&rig), "Now tap a green dot.");
    assert!(!rig.screen().busy);
}

#[test]
fn a_character_waits_until_the_childs_move_has_been_talked_about() {
    let mut rig = Rig::at_game("fox", "classic", "B:W14,32:B1,9");
    rig.run("square 9").touch_square(18);
    while rig.jobs.is_empty() {
        assert_eq!(prompt(&rig), "You jumped a piece! That’s a new sticker!");
        rig.step();
    }
}

#[test]
fn a_win_is_told_as_soon_as_its_last_jump_has_been_counted() {
    for (rival, opening) in [
        ("robo", "You beat Robo!"),
        ("sleepy-fox", "You beat Sleepy Fox!"),
        ("friend", "Blue wins!"),
    ] {
        let mut rig = Rig::at_game(rival, "classic", "B:W6,14:B2");
        rig.run("square 2 9").spoken();
        let said = rig.run("square 18").spoken();
        assert!(
            said[0] == "Two!" && said[1].starts_with(opening),
            "{said:?}"
        );
    }
}

#[test]
fn a_character_calls_a_draw_even_only_when_the_pieces_are() {
    for (fen, is_level) in [("B:WK32:BK1", true), ("B:WK32:BK1,K4", false)] {
        let said = [0, 1].map(|games| {
            let finished = json!({ "characters": { "fox": { "earlier": games } } });
            let mut rig = Rig::at_game_with("fox", "classic", fen, json!({ "finished": finished }));
            for (own, reply) in [("1 5", "32-28"), ("5 1", "28-32")].repeat(2) {
                rig.settle();
                own.split(' ')
                    .for_each(|it| rig.touch_square(it.parse().unwrap()));
                while rig.jobs.is_empty() {
                    rig.step();
                }
                rig.reply(rig.game().position().parse_move(reply).unwrap());
            }
            rig.run("see three times")
                .spoken()
                .concat()
                .contains("All even")
        });
        assert_eq!(said.contains(&true), is_level, "{fen}");
    }
}
