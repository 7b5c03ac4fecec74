//! Siblings at one table, the games that they keep, and the coach after a loss.

use crownhop_core::rules::Side;

use super::games::{finish, worst};
use super::record;
use crate::family::{enter_corner, learn, leave_corner};
use crate::rig::Rig;
use crate::sight::Sight;
use crate::table::{play_out, siblings};

#[test]
fn siblings_play_and_keep_a_game() {
    let mut rig = siblings();
    rig.run("tap friend | tap face-to-face | picture seat-blue | tap rabbit | picture seat-coral");
    rig.run("tap frog | see Rabbit’s turn | picture game-seated");
    rig.run("tap head-start | tap stronger-blue | picture head-start-pair | back");
    rig.run("square 4 7 | tap far-hint | see Try this piece | tap far-undo | see Rabbit’s turn");
    play_out(&mut rig, Side::Second);
    rig.take_stickers()
        .run("see Frog wins | picture game-seated-won | back");
    rig.run("tap shelf | tap my-games | tap game-1 | tap keep | picture kept-game | back");
    rig.run("see Frog, You lost | picture my-games | tap game-1 | tap watch | tap to-start");
    rig.run("tap next | tap next | tap analysis | see engine’s choice | picture analysis");
    rig.run("tap play-on | picture play-on | tap robo | at try-out | restart | tap rabbit");

    enter_corner(&mut rig).run("tap rules | tap jumps-optional | back");
    leave_corner(&mut rig).run("tap friend | tap pass-phone | tap rabbit | tap guest");
    rig.run("see You may jump | picture game-house-rule | square 5 8 | square 14 11 | square 6 9");
    rig.run("see Coral’s turn");
    record(
        "table",
        "Two siblings play, keep their game, and try the house rule.",
        &rig,
    );
}

#[test]
fn a_beginner_gets_a_second_try_and_then_a_lesson() {
    let mut rig = Rig::new().patient();
    learn(&mut rig);
    rig.run("tap fox");
    while rig.screen().control("second-try").is_none() {
        rig.play(worst(&rig.game()));
    }
    rig.run("see Try another move | picture second-try | tap second-try");
    finish(&mut rig, worst, None);
    rig.run("tap review");
    while rig.screen().control("learn").is_none() {
        rig.run("tap next");
    }
    rig.run("picture turning-point | tap learn");
    assert!(rig.screen().control("hint").is_some() && rig.screen().id != "review");
    rig.run("back | at review");
    record(
        "coach",
        "A second try, a loss, and the way from its turning point to a lesson.",
        &rig,
    );
}
