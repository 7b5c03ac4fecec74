//! Lessons, as a child meets them.

use crownhop_core::app::Launch;
use crownhop_core::description::ScreenBody;
use crownhop_core::rules::{BoardSize, Move, Position};

use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

/// The control that the hand points at.
pub fn pointed(rig: &Rig) -> Option<String> {
    let controls = rig.screen().controls();
    let mut pointed = controls.iter().filter(|it| it.pointed);
    let id = pointed.next().map(|it| it.id.clone());
    assert!(pointed.next().is_none(), "there are two hands");
    id
}

/// That control, or else Next at a board that is being cheered.
pub fn way_on(rig: &Rig) -> Option<String> {
    pointed(rig).or_else(|| rig.is_held_at_cheer().then(|| "next".into()))
}

/// The square that the hand points at.
pub fn hand(rig: &Rig) -> Option<u32> {
    let ScreenBody::Table { table } = &rig.screen().body else {
        return None;
    };
    let board = &table.board;
    let hand = board.sprites.iter().find(|it| it.art == "hand")?;
    let tip = (hand.x - 0.2 * hand.size, hand.y - 0.45 * hand.size);
    let is_under = |x: f32, y: f32| (x - tip.0).hypot(y - tip.1) < 0.01;
    let square = board.squares.iter().find(|it| is_under(it.x, it.y));
    square.map(|it| it.number)
}

/// Does a board as a child who can't read would: waits for the hand, and taps there.
pub fn follow_the_hand(rig: &mut Rig) {
    for _ in 0..2000 {
        match hand(rig) {
            Some(square) => drop(rig.run(&format!("square {square}"))),
            None if way_on(rig).is_some() => return,
            None if rig.timers.is_empty() && rig.jobs.is_empty() => drop(rig.go_idle()),
            None => rig.step(),
        }
    }
    panic!("the hand leads nowhere: {}", rig.screen().summary());
}

/// Does a stop's boards in that way, up to its celebration.
pub fn do_every_board(rig: &mut Rig) {
    follow_the_hand(rig);
    while rig.is_held_at_cheer() {
        follow_the_hand(rig.run("tap next"));
    }
}

/// The moves that can be made on the board as it is drawn.
fn legal_moves(rig: &Rig) -> Vec<Move> {
    let screen = rig.screen();
    let list = |colour: &str| {
        let ranks = [("man", ""), ("king", "K")].map(|(rank, prefix)| {
            let squares = screen.squares_with(&format!("{colour}-{rank}"));
            squares.into_iter().map(move |it| format!("{prefix}{it}"))
        });
        ranks.into_iter().flatten().collect::<Vec<_>>().join(",")
    };
    let size = match screen.board().squares.len() {
        18 => BoardSize::Mini,
        _ => BoardSize::Classic,
    };
    let fen = format!("W:W{}:B{}", list("blue"), list("coral"));
    Position::from_fen(size, &fen).unwrap().moves()
}

/// Plays every legal move after `line`, and checks that the hand leads on from each.
fn explore(launch: &Launch, line: &[Move]) -> usize {
    let mut rig = Rig::start(launch.clone());
    rig.settle();
    let first = legal_moves(&rig);
    for &play in line {
        rig.play(play);
    }
    if way_on(&rig).is_some() {
        return 1;
    }
    let mut moves = legal_moves(&rig);
    if !line.is_empty() && moves == first {
        assert!(hand(&rig).is_some(), "a reset brings the hand");
        moves.clear();
    }
    follow_the_hand(&mut rig);
    let onward = moves.into_iter().map(|play| [line, &[play]].concat());
    onward.map(|line| explore(launch, &line)).sum()
}

/// The short lessons, and a stop for each way that a longer one can answer a move.
#[test]
fn from_every_move_on_every_board_the_hand_leads_to_the_end_of_the_stop() {
    let stops = "lesson-step lesson-jump lesson-must-jump lesson-chain lesson-crown lesson-king \
        lesson-block tip-back-row tip-centre tip-pairs tip-give-one tip-trade \
        watch-coral spot-the-trick the-bridge safe-corner";
    let mut boards = 0;
    for stop in stops.split(' ') {
        let mut rig = Rig::new();
        rig.run(&format!("tap lessons | tap {stop}"));
        while rig.screen().id == stop {
            let save = (*rig.save).clone();
            let launch = Launch {
                save,
                ..rehearsal()
            };
            assert!(explore(&launch, &[]) > 0, "{}", rig.screen().summary());
            follow_the_hand(&mut rig);
            rig.run("tap next");
            boards += 1;
        }
    }
    assert_eq!(boards, 63);
}

#[test]
fn a_first_launch_offers_lessons_and_does_not_force_them() {
    let mut rig = Rig::new();
    assert_eq!(pointed(&rig).as_deref(), Some("lessons"));
    rig.run("see New to checkers? | tap robo | square 5 8 | back | miss New to checkers?");
    assert_eq!(pointed(&rig), None);
}

#[test]
fn a_wrong_try_shows_what_happens_and_resets() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-back-row | square 18");
    let before = rig.screen().squares_with("coral-man");
    rig.spoken();
    rig.touch_square(14);
    while !rig.screen().shows("Turtle got in") {
        rig.step();
    }
    assert_eq!(rig.screen().squares_with("coral-king"), [18]);
    assert!(rig.screen().announcement.contains("It is a king now"));
    rig.settle();
    assert_eq!(rig.screen().squares_with("coral-man"), before);
    assert_eq!(hand(&rig), Some(11));
    assert_eq!(rig.spoken().len(), 2, "the reason, and then the task");
}

#[test]
fn after_the_first_board_the_hand_waits_to_be_needed() {
    for need in ["tap hint", "square 1", ""] {
        let mut rig = Rig::new();
        rig.run("tap lessons | tap lesson-jump | square 14 7 | tap next");
        assert_eq!(hand(&rig), None);
        match need {
            "" => drop(rig.go_idle()),
            _ => drop(rig.run(need)),
        }
        assert_eq!(hand(&rig), Some(11));
    }
}

#[test]
fn the_hand_follows_whichever_right_move_was_begun() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap lesson-must-jump | square 12 5 | tap next | tap hint");
    assert_eq!(hand(&rig), Some(10));
    assert_eq!(hand(rig.run("square 15")), Some(8));
}

#[test]
fn the_board_shows_what_a_tip_is_about() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-pairs");
    assert_eq!(rig.screen().squares_with("danger"), [12]);
    assert_eq!(rig.screen().squares_with("target"), [14]);
    assert_eq!(
        rig.run("square 17 14").screen().squares_with("badge-safe"),
        [12]
    );

    rig.run("back | tap tip-give-one");
    assert_eq!(rig.screen().squares_with("badge-gift"), [14]);
    let table = rig.run("square 14 12 18 11 4").screen().table();
    let taken = [&table.far, &table.near].map(|it| it.as_ref().unwrap().captured.len());
    assert_eq!(taken, [1, 2]);
}

#[test]
fn a_lesson_goes_on_where_it_was_left() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap lesson-jump | square 14");
    rig.touch_square(7);
    let save = (*rig.save).clone();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    rig.run("at lesson-jump | see Board 2, this one | back | at lessons | see Jump, begun");
    rig.run("tap lesson-jump | see Board 2, this one");
}

#[test]
fn a_finished_lesson_stays_finished_when_it_is_taken_again() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-centre | square 13 11 | tap next | square 12 8 | tap next");
    rig.run("square 6 8 | restart | at home | tap lessons | see Go for the middle, finished");
    rig.run("tap tip-centre | see Board 1, this one | square 13 11 | back");
    rig.run("see Go for the middle, finished");
}

#[test]
fn a_tip_leads_on_to_a_game_as_well_as_to_the_map() {
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-centre | square 13 11 | tap next | square 12 8 | tap next");
    rig.run("square 6 8 | tap robo | at game | see Robo | back | at home");
}

#[test]
fn a_finished_lesson_is_taken_again_from_its_first_board() {
    let first_two = "square 13 11 | tap next | square 12 8 | tap next";
    let mut rig = Rig::new();
    rig.run("tap lessons | tap tip-centre").run(first_two);
    rig.run("tap again | see Board 3, this one | square 6 8 | tap again | see Board 1, this one");
    rig.run(first_two).run("restart | see Board 3, this one");
    rig.run("back | tap tip-centre | see Board 1, this one | restart | see Board 1, this one");
}

#[test]
fn a_place_beyond_a_lessons_last_board_begins_it_again() {
    let mut save = Rig::new().saved_json();
    save["profiles"][0]["learning"]["begun"]["jump"] = 99.into();
    let save = crownhop_core::progress::Save::from_json(save.to_string().as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    rig.run("tap lessons | tap lesson-jump | see Board 1, this one");
}

#[test]
fn pages_lead_to_lessons_and_to_each_other() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap reading | tap page-how | tap lesson-chain | at lesson-chain | back | at page-how");
    assert!(rig.spoken().iter().any(|it| it.contains("make kings")));
    for page in ["rules", "tips", "practice", "history", "questions"] {
        rig.run(&format!("tap next | at page-{page}"));
    }
    assert!(rig.screen().control("next").is_none());
    rig.run("back | at reading");
}
