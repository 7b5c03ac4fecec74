//! A day's puzzles, practice and the coach. None depends on the characters.

use crownhop_core::app::Launch;
use crownhop_core::coach::{Remark, moments};
use crownhop_core::puzzles::{Goal, Slip};
use crownhop_core::rules::{BoardSize, DrawRule, Game, Position, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::record;
use crate::practice::{a_wrong_move, on_the_board};
use crate::puzzles::{solution, solve, wrong_try};
use crate::rig::Rig;

#[test]
fn a_day_of_puzzles_is_finished() {
    let [first, second, third, fourth, fifth] =
        [1, 2, 3, 4, 5].map(|number| solution(Launch::REHEARSAL_DAY, number));
    let mut rig = Rig::new();
    rig.run("tap puzzles | at puzzles | picture puzzles-day");
    rig.run("tap puzzle-1 | see Find the biggest jump | picture puzzle-jump");
    rig.play(wrong_try(&first, Slip::SmallerJump).unwrap());
    rig.run("see Find the biggest jump | picture puzzle-wrong | tap hint | tap hint | tap hint");
    rig.run("see This one jumps | picture puzzle-hint");
    solve(&mut rig, &first);
    rig.run("see You found the biggest jump | picture puzzle-solved");
    rig.run("tap next | see Can you win a piece | picture puzzle-win");
    solve(&mut rig, &second);
    solve(rig.run("tap next"), &third);
    rig.run("back | picture puzzles-begun | tap puzzle-4 | tap hint | tap hint | tap hint");
    solve(rig.run("picture puzzle-trick"), &fourth);

    let line = fifth.line();
    rig.run("tap next | picture puzzle-hardest").play(line[0]);
    rig.run("restart | at puzzle-5 | see That’s it");
    rig.play(line[2]).play(line[4]);
    rig.run("tap next | see You solved all five | picture puzzles-finished");
    rig.run("tap calendar | see 14 March, today, 5 of 5 solved | picture calendar");
    rig.run("tap day-15 | see hasn’t come yet | tap day-13 | at puzzles | see 13 March");
    rig.run("restart | at home | see 5 of 5 solved");
    record(
        "puzzles",
        "Finish a day's puzzles, with a wrong try, hints and a restart, then open the calendar.",
        &rig,
    );
}

#[test]
fn practice_is_tried() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap puzzle-1");
    solve(&mut rig, &solution(Launch::REHEARSAL_DAY, 1));
    rig.run("see Tricky one | picture puzzle-tricky-next | back");
    rig.run("tap practice | at practice | picture practice");
    let step = on_the_board(&rig);
    rig.play(a_wrong_move(&step));
    rig.run("see 1 move left | picture practice-wrong | restart | at practice");
    solve(&mut rig, &step);
    rig.run("see Puzzle 1, solved | picture practice-solved");
    for _ in 2..=5 {
        let step = on_the_board(rig.run("tap next"));
        solve(&mut rig, &step);
    }
    rig.run("see Puzzle 5, solved | picture practice-row | tap next | see Puzzle 1, on the board");
    rig.run("back | at puzzles");
    record(
        "practice",
        "Pass a tricky puzzle by, and solve a row of practice puzzles, with a wrong try and a restart.",
        &rig,
    );
}

/// The shortest of many aimless games that has a move to praise and a piece to win.
fn eventful_game() -> (Game, Vec<Remark>) {
    let games = (0..400).map(|seed| {
        let mut chance = Pcg32::seed_from_u64(seed);
        let mut game = Game::new(Position::start(BoardSize::Mini), DrawRule::Standard);
        while game.outcome().is_none() {
            let play = *game.position().moves().choose(&mut chance).unwrap();
            game.play(play).unwrap();
        }
        game
    });
    let mut games: Vec<_> = games.collect();
    games.sort_by_key(|game| game.moves().len());
    let mut reviews = games.into_iter().map(|game| {
        let found = moments(&game, &[Side::First, Side::Second], &|| false);
        (game, Vec::from_iter(found.iter().map(|it| it.remark)))
    });
    let wanted = |remarks: &[Remark]| {
        matches!(remarks, [Remark::Good(Some(_)), Remark::Missed(puzzle), _]
            if puzzle.goal == Goal::WinAPiece)
    };
    reviews.find(|(_, remarks)| wanted(remarks)).unwrap()
}

#[test]
fn a_game_is_looked_back_on() {
    let (game, remarks) = eventful_game();
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone");
    let mut hinted = false;
    for (turn, &play) in game.moves().iter().enumerate() {
        // With one legal move, the hint is the same however the engine is tuned.
        if !hinted && play.is_jump() && game.position_at(turn).moves() == [play] {
            hinted = true;
            rig.run("tap hint | see Try this piece | tap hint | see It can go here");
            rig.run("tap hint | see This one | picture hint-reason");
        }
        rig.play(play);
    }
    assert!(hinted);
    rig.run("tap review | at review | see The best move | picture review-best");
    rig.run("tap next | see win a piece instead | picture review-chance");
    rig.run("tap try | picture review-trying");
    let Remark::Missed(puzzle) = remarks[1] else {
        unreachable!("the game was chosen for its chance");
    };
    solve(&mut rig, &puzzle.solve());
    rig.run("see Moment 2, on the board | miss Hint | tap next | tap whole-game | at whole-game");
    rig.run("picture whole-game-start | tap next | tap next | tap next | tap previous");
    rig.run("see Move 2 of | picture whole-game | tap moves | at moves | picture moves | back");
    rig.run("tap to-end | back | tap next | at game");
    record(
        "review",
        "Take a hint, finish a game, try a missed chance again and step through the moves.",
        &rig,
    );
}
