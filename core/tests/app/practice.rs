//! Practice: puzzles at the child's own level, and chances from the child's own games.

use std::collections::HashSet;

use crownhop_core::app::Launch;
use crownhop_core::progress::Save;
use crownhop_core::puzzles::practice::{self, Graded, Pick};
use crownhop_core::puzzles::{Goal, Level, Puzzle, Rating, Step, Theme};
use crownhop_core::rules::{BoardSize, Move, Position};
use crownhop_core::shell::Input;
use jiff::ToSpan;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::family::enter_corner;
use crate::puzzles::{follow_the_hand, pieces, restart_on, solve, touch_out};
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;
use crate::tasks::slip;
use crate::transfer::{another_device, export, import};

const TODAY: Date = Launch::REHEARSAL_DAY;

pub fn launch(profile: Value, bookmark: Value) -> Rig {
    let save = json!({ "version": 2, "current": 0, "profiles": [profile], "bookmark": bookmark });
    let save = Save::from_json(save.to_string().as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    rig.settle();
    rig
}

/// At home, with a child whom many puzzles have placed at this level.
pub fn practised(level: i32) -> Rig {
    let rating = json!({ "tries": 400, "misses": 100, "skill": 100 * level });
    launch(json!({ "practice": { "rating": rating } }), Value::Null)
}

/// At the first puzzle in the bank that is wanted.
pub fn at_first(is_wanted: impl Fn(&Graded) -> bool) -> Rig {
    let (place, graded) = (practice::all().enumerate().find(|(_, it)| is_wanted(it))).unwrap();
    let pick = json!({ "level": graded.level, "turn": place % practice::per_level() });
    let in_play = json!({ "source": { "bank": pick }, "game": null, "counted": false });
    launch(json!({}), json!({ "practice": [0, in_play] }))
}

fn picked(rig: &Rig) -> Graded {
    let pick = rig.saved_json()["bookmark"]["practice"][1]["source"]["bank"].take();
    serde_json::from_value::<Pick>(pick).unwrap().find()
}

/// The solution of the bank's puzzle that is on the board.
pub fn on_the_board(rig: &Rig) -> Step {
    picked(rig).puzzle.solve()
}

pub fn a_wrong_move(step: &Step) -> Move {
    let mut moves = step.position.moves().into_iter();
    let wrong = moves.find(|&play| step.answers().all(|answer| answer != play));
    wrong.unwrap()
}

fn progress(rig: &Rig) -> Value {
    rig.saved_json()["profiles"][0]["practice"].take()
}

fn level(rig: &Rig) -> Level {
    let rating: Rating = serde_json::from_value(progress(rig)["rating"].take()).unwrap();
    rating.level()
}

/// Solves the puzzle on the board, at the first try or the second, and goes on to the next.
fn pass(rig: &mut Rig, at_first_try: bool) {
    let step = on_the_board(rig);
    if !at_first_try {
        rig.play(a_wrong_move(&step));
    }
    solve(rig, &step);
    rig.run("tap next");
}

#[test]
fn first_tries_lead_up_and_misses_lead_down() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap practice");
    assert_eq!(picked(&rig).level.number(), 1);
    (0..6).for_each(|_| pass(&mut rig, true));
    let peak = picked(&rig).level;
    assert!(peak.number() > 5 && peak == level(&rig));
    (0..2).for_each(|_| pass(&mut rig, false));
    assert!(picked(&rig).level < peak);
}

#[test]
fn a_child_with_stars_starts_higher() {
    let stars = json!([{ "opponent": "fox", "size": "mini" }]);
    let mut rig = launch(json!({ "stars": stars }), Value::Null);
    assert_eq!(
        picked(rig.run("tap puzzles | tap practice")).level.number(),
        7
    );
}

#[test]
fn no_number_on_the_screen_gives_the_level_away() {
    let mut rig = practised(17);
    for step in ["tap puzzles", "tap practice"] {
        let screen = rig.run(step).screen();
        let texts = screen.strings(&["title", "text", "label", "detail", "caption"]);
        assert!(
            !texts
                .iter()
                .any(|it| it.contains("17") || it.contains("evel"))
        );
    }
}

#[test]
fn a_child_who_stays_at_one_level_meets_no_puzzle_twice_in_five_hundred() {
    let (mut rig, mut met) = (Rig::new(), HashSet::new());
    rig.run("tap puzzles");
    for _ in 0..=500 {
        let graded = picked(rig.run("tap practice | tap hint"));
        assert!(met.insert(graded.puzzle.position) && graded.level.number() == 1);
        rig.run("back");
    }
}

#[test]
fn a_puzzle_that_is_left_untried_waits() {
    let mut rig = Rig::new();
    let first = picked(rig.run("tap puzzles | tap practice"));
    assert_eq!(picked(rig.run("back | tap practice")), first);
    assert_eq!(progress(&rig), Value::Null);
}

#[test]
fn a_miss_counts_once_and_a_kill_cannot_hide_it() {
    let mut rig = at_first(|it| it.theme == Theme::Fork);
    let step = on_the_board(&rig);
    touch_out(&mut rig, a_wrong_move(&step));
    let missed = progress(&rig);
    assert_eq!(missed["themes"], json!({"fork": {"tries": 1, "latest": 0}}));
    solve(rig.run("restart | at practice"), &step);
    let solved = progress(rig.run("see Puzzle 1, solved"));
    for key in ["rating", "themes", "turns"] {
        assert_eq!(solved[key], missed[key]);
    }
}

#[test]
fn a_kill_loses_neither_a_right_move_nor_a_first_try() {
    let mut rig =
        at_first(|it| it.theme == Theme::TwoForOne && it.puzzle.solve().line().len() == 3);
    let line = on_the_board(&rig).line();
    let halfway = pieces(rig.play(line[0]));
    assert_eq!(pieces(rig.run("restart | see That’s it")), halfway);
    touch_out(&mut rig, line[2]);
    rig.send(Input::Asleep);
    rig.run("restart | see You gave one and took two");
    let themes = json!({"two-for-one": {"tries": 1, "latest": 1}});
    assert_eq!(progress(&rig)["themes"], themes);
}

#[test]
fn each_new_goal_is_asked_for_and_praised() {
    for (theme, moves, task, praise) in [
        (Theme::Rescue, 1, "about to be jumped", "saved your piece"),
        (Theme::Crowning, 1, "crown in one move", "You got a crown"),
        (Theme::Crowning, 3, "crown in three", "You got a crown"),
        (Theme::Block, 2, "game in two moves", "with no move"),
        (Theme::Ending, 4, "game in four moves", "the last piece"),
    ] {
        let mut rig = at_first(|it| (it.theme, it.puzzle.moves) == (theme, moves));
        let step = on_the_board(rig.run(&format!("see {task}")));
        slip(&mut rig, &a_wrong_move(&step).to_string(), "Try again");
        solve(&mut rig, &step);
        rig.run(&format!("see {praise}"));
    }
}

#[test]
fn following_the_hand_solves_a_puzzle_of_every_theme_and_is_no_first_try() {
    for theme in Theme::ALL {
        let mut rig = at_first(|it| it.theme == theme);
        for _ in 0..40 {
            if rig.screen().control("next").is_none() {
                follow_the_hand(&mut rig);
            }
        }
        rig.run("see Puzzle 1, solved");
        let record = json!({ "tries": 1, "latest": 0 });
        assert_eq!(progress(&rig)["themes"][theme.name()], record);
    }
}

/// One jump takes two men. The other takes one, and loses the child's last piece.
const BLUNDER: &str = "B:W9,10,19,28:BK15";

/// At home, with that chance missed and the game lost.
fn after_a_missed_chance() -> (Rig, Step) {
    let position = Position::from_fen(BoardSize::Classic, BLUNDER).unwrap();
    let step = Puzzle::new(position, Goal::BiggestJump).solve();
    let mut rig = Rig::at_game("fox", "classic", BLUNDER);
    rig.play(a_wrong_move(&step)).run("back");
    (rig, step)
}

/// Starts again so many days on, and goes to the second puzzle of a row.
fn second_puzzle(rig: &Rig, days: i64) -> Rig {
    let mut rig = restart_on(rig, TODAY + days.days());
    pass(rig.run("tap puzzles | tap practice"), true);
    rig
}

#[test]
fn a_missed_chance_comes_back_on_later_days_until_it_is_solved_at_the_first_try() {
    const OWN: &str = "a game you played";
    let (rig, step) = after_a_missed_chance();
    let mut rig = second_puzzle(&rig, 0);
    rig.run(&format!("miss {OWN} | back | back"));

    let mut rig = second_puzzle(&rig, 1);
    let rating = progress(&rig)["rating"].take();
    rig.run(&format!("see {OWN}")).play(a_wrong_move(&step));
    solve(&mut rig, &step);
    assert_eq!(progress(&rig)["rating"], rating);
    let mut rig = second_puzzle(rig.run("back | back"), 1);
    rig.run(&format!("miss {OWN} | back | back"));

    let mut rig = restart_on(&second_puzzle(&rig, 2), TODAY + 2.days());
    solve(rig.run(&format!("see {OWN}")), &step);
    let mut rig = second_puzzle(rig.run("back | back"), 3);
    rig.run(&format!("miss {OWN} | back | back"));
    // The first puzzle of five rows, and the chance, which was solved twice.
    rig.run("tap shelf | see 6 solved");
}

#[test]
fn a_missed_chance_outlasts_a_run_of_games_with_no_practice() {
    let (mut rig, _) = after_a_missed_chance();
    rig.run("tap settings | tap size-mini | back | tap owl");
    let mut chance = Pcg32::seed_from_u64(1);
    for _ in 0..12 {
        while rig.game().outcome().is_none() {
            let moves = rig.game().position().moves();
            rig.play(*moves.choose(&mut chance).unwrap());
        }
        rig.run("tap again");
    }
    let games = rig.saved_json()["games"]["finished"].take();
    assert_eq!(games.as_array().unwrap().len(), 13);
    assert_eq!(games[0]["awaits-coach"], true);
}

#[test]
fn an_import_brings_the_level_the_turn_and_the_missed_chances() {
    let (mut old, _) = after_a_missed_chance();
    let mut new = another_device();
    let early = export(&mut old);
    import(&mut new, &early, "Rabbit is here");

    old.run("tap puzzles | tap practice");
    (0..3).for_each(|_| pass(&mut old, true));
    let next = picked(&old);
    let late = export(old.run("back | back"));
    for (file, message) in [(late, "Rabbit"), (early, "already on this device")] {
        import(&mut new, file, message);
        assert_eq!(progress(&new), progress(&old));
    }
    assert_eq!(picked(new.run("tap puzzles | tap practice")), next);
    second_puzzle(new.run("back | back"), 1).run("see a game you played");
}

#[test]
fn the_shelf_and_the_report_count_a_practice_puzzle_once_it_is_solved_at_any_try() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap practice | tap hint | back | back | tap shelf | see will go here");
    rig.run("back | tap puzzles | tap practice");
    for at_first_try in [true, false, true] {
        pass(&mut rig, at_first_try);
    }
    rig.run("back | back | restart | tap shelf | see 3 solved | miss will go here | back");
    enter_corner(&mut rig).run("tap rabbit | see 3 solved");
}

#[test]
fn no_import_counts_a_practice_puzzle_twice_or_loses_one() {
    let (mut one, mut other) = (practised(5), another_device());
    import(&mut other, export(&mut one), "Rabbit is here");
    // Both are set the same first puzzle. One leaves it, and solves the two that follow.
    one.run("tap puzzles | tap practice | tap hint | back | tap practice");
    (0..2).for_each(|_| pass(&mut one, true));
    pass(other.run("tap puzzles | tap practice"), true);
    let files = [&mut one, &mut other].map(|rig| export(rig.run("back | back")));
    for rig in [&mut one, &mut other] {
        for file in files.iter().chain(&files) {
            import(rig, file, "");
        }
        rig.run("tap shelf | see 3 solved");
    }
}

#[test]
fn a_save_from_before_solves_were_kept_counts_the_puzzles_that_it_has_had() {
    let puzzle = json!({ "size": "classic", "start": BLUNDER, "goal": "biggest-jump" });
    let chance = json!({ "game": 1, "puzzle": puzzle, "seen": TODAY, "solved": true });
    let practice = json!({ "turns": { "1": 20, "2": 11 }, "missed": { "chances": [chance] } });
    launch(json!({ "practice": practice }), Value::Null).run("tap shelf | see 32 solved");
}
