//! Whole games: won, lost and drawn, on both boards.

use crownhop_core::engine::analyse;
use crownhop_core::rules::{BoardSize, Draw, DrawRule, Game, Move, Outcome, Position};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::record;
use crate::family::{enter_corner, leave_corner};
use crate::rig::Rig;
use crate::sight::Sight;

/// Enough to beat Robo every time.
const NODES: u64 = 20_000;

fn best(game: &Game) -> Move {
    analyse(game, NODES, &|| false)[0].0
}

pub fn worst(game: &Game) -> Move {
    analyse(game, NODES / 10, &|| false).last().unwrap().0
}

/// Plays to the end, with a picture once a few pieces have been taken.
pub fn finish(rig: &mut Rig, choose: fn(&Game) -> Move, mut picture: Option<&str>) {
    while rig.game().outcome().is_none() {
        let game = rig.game();
        let taken = game.start().pieces().count() - game.position().pieces().count();
        if let Some(name) = picture.take_if(|_| taken >= 3) {
            rig.run(&format!("picture {name}"));
        }
        rig.play(choose(&game));
        if rig.screen().control("carry-on").is_some() {
            rig.run("tap carry-on");
        }
    }
}

/// The shortest of many aimless games that end in this draw.
fn drawn_game(size: BoardSize, rule: DrawRule, draw: Draw) -> Game {
    let games = (0..300).map(|seed| {
        let mut chance = Pcg32::seed_from_u64(seed);
        let mut game = Game::new(Position::start(size), rule);
        while game.outcome().is_none() {
            let position = game.position();
            let mut moves = position.moves();
            let played = game.moves();
            let retreat = played.len().checked_sub(2).map(|turn| played[turn].from());
            let is_quiet = |it: &Move| !position.after(*it).moves().iter().any(|it| it.is_jump());
            let is_wanted = |it: &Move| (Some(it.to()) == retreat) == (draw == Draw::Repetition);
            for filter in [&is_wanted as &dyn Fn(&Move) -> bool, &is_quiet] {
                if moves.iter().any(filter) {
                    moves.retain(filter);
                }
            }
            game.play(*moves.choose(&mut chance).unwrap()).unwrap();
        }
        game
    });
    let drawn = games.filter(|game| game.outcome() == Some(Outcome::Draw(draw)));
    drawn.min_by_key(|game| game.moves().len()).unwrap()
}

#[test]
fn robo_is_beaten_on_mini() {
    let mut rig = Rig::new();
    rig.run("at home | miss star won | tap robo | at game");
    finish(&mut rig, best, Some("game-mini"));
    rig.run("picture sticker-waiting").take_stickers();
    rig.run("see You win Robo’s star | picture game-won | tap onward");
    rig.run("restart | at game | see You beat Robo | back | see star won on Mini");
    rig.run("restart | at home | see star won on Mini | miss star won on Classic");
    rig.run("picture home-star");
    record(
        "win-mini",
        "Beat Robo on Mini, and find the star after a restart.",
        &rig,
    );
}

#[test]
fn robo_is_beaten_on_classic() {
    let mut rig = Rig::new();
    rig.run("tap size-classic | tap robo | picture game-classic-start");
    finish(&mut rig, best, Some("game-classic"));
    rig.run("see You win Robo’s star | tap next | see Turtle | back");
    rig.run("restart | at home | see star won on Classic | miss star won on Mini");
    record(
        "win-classic",
        "Beat Robo on Classic, and go on to Turtle.",
        &rig,
    );
}

#[test]
fn fox_wins_on_mini() {
    let mut rig = Rig::new();
    rig.run("tap fox");
    finish(&mut rig, worst, None);
    rig.take_stickers()
        .run("see Another go? | picture game-lost | tap undo | see Your turn");
    finish(&mut rig, worst, None);
    rig.run("tap easier | see Turtle | back | miss star won");
    record(
        "lose-mini",
        "Lose to Fox on Mini, undo, and try an easier opponent.",
        &rig,
    );
}

#[test]
fn a_mood_is_offered_and_beaten() {
    let mut rig = Rig::new();
    rig.run("tap owl | tap moods | picture moods-owl | back | back | tap turtle");
    finish(&mut rig, worst, None);
    finish(rig.run("tap again"), worst, None);
    rig.take_stickers()
        .run("see How about | picture game-offer | tap easier | picture game-mood");
    finish(&mut rig, best, None);
    rig.run("see You beat | back | tap shelf | picture shelf-stickers");
    rig.run("tap sticker-first-win | at sticker | picture sticker | tap done");
    rig.run("tap robo | see beaten | picture moods");
    record(
        "moods",
        "Lose twice, beat the mood that is offered, and watch a sticker's moment.",
        &rig,
    );
}

#[test]
fn fox_wins_on_classic() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap size-classic | tap starts-coral | back | tap fox");
    finish(&mut rig, worst, None);
    rig.run("see Another go? | tap again | see Your turn | back | miss star won");
    record(
        "lose-classic",
        "Go second on Classic, lose to Fox, and play again.",
        &rig,
    );
}

#[test]
fn friends_draw_on_mini_for_lack_of_progress() {
    let mut rig = Rig::new();
    enter_corner(&mut rig).run("tap rules | tap advanced | tap draw-short | back");
    leave_corner(&mut rig).run("tap friend | tap pass-phone");
    let game = drawn_game(BoardSize::Mini, DrawRule::Short, Draw::NoProgress);
    for (turn, &play) in game.moves().iter().enumerate() {
        if game.moves().len() - turn == 4 {
            rig.run("see a draw in 4 turns | picture game-nearly-drawn");
        }
        rig.play(play);
    }
    rig.run("see Nothing new has happened | picture game-drawn | back | miss star won");
    record(
        "draw-mini",
        "Two friends draw on Mini by the short rule.",
        &rig,
    );
}

#[test]
fn friends_draw_on_classic_by_repetition() {
    let mut rig = Rig::new();
    rig.run("tap size-classic | tap friend | tap face-to-face");
    let game = drawn_game(BoardSize::Classic, DrawRule::Standard, Draw::Repetition);
    for (turn, &play) in game.moves().iter().enumerate() {
        if game.moves().len() - turn == 3 {
            rig.run("picture game-face-to-face");
        }
        rig.play(play);
    }
    rig.run("see The same position came up three times | restart | see It’s a draw");
    record(
        "draw-classic",
        "Two friends, face to face, draw on Classic by repetition.",
        &rig,
    );
}
