//! The daily puzzles: trying, hints, progress and the clock.

use crownhop_core::app::{Event, Launch};
use crownhop_core::description::ScreenBody;
use crownhop_core::progress::Save;
use crownhop_core::puzzles::{Slip, Step, TryResult, bank};
use crownhop_core::rules::Move;
use crownhop_core::shell::{Command, Input};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::practice::practised;
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;
use crate::transfer::{another_device, export, import};

const TODAY: Date = Launch::REHEARSAL_DAY;

pub fn solution(day: Date, number: usize) -> Step {
    bank::daily(day)[number - 1].solve()
}

/// Makes the child's moves of the shortest line.
pub fn solve(rig: &mut Rig, step: &Step) {
    for &play in step.line().iter().step_by(2) {
        rig.play(play);
    }
}

pub fn wrong_try(step: &Step, wanted: Slip) -> Option<Move> {
    let mut tries = step.tries.iter();
    let found =
        tries.find(|(_, it)| matches!(it, TryResult::Wrong { slip, .. } if *slip == wanted));
    found.map(|&(play, _)| play)
}

/// Enters a move, and lets nothing happen after it.
pub fn touch_out(rig: &mut Rig, play: Move) {
    rig.touch_square(play.from().number().into());
    for hop in play.hops() {
        rig.touch_square(hop.to.number().into());
    }
}

/// The squares of Blue's pieces and of Coral's.
pub fn pieces(rig: &Rig) -> [Vec<u32>; 2] {
    ["blue", "coral"].map(|colour| {
        let ranks =
            ["man", "king"].map(|rank| rig.screen().squares_with(&format!("{colour}-{rank}")));
        ranks.concat()
    })
}

pub fn at_puzzle(today: Date, number: usize) -> Rig {
    let mut rig = Rig::start(Launch {
        today,
        ..rehearsal()
    });
    rig.run(&format!("tap puzzles | tap puzzle-{number}"));
    rig
}

pub fn restart_on(rig: &Rig, today: Date) -> Rig {
    let save = Save::from_json(rig.save.to_json().as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        today,
        ..rehearsal()
    });
    rig.settle();
    rig
}

#[test]
fn every_right_move_is_accepted_at_every_step() {
    fn paths(step: &Step) -> Vec<Vec<Move>> {
        let onward = |(play, verdict): &(Move, TryResult)| match verdict {
            TryResult::Solved => vec![vec![*play]],
            TryResult::Onward { next, .. } => Vec::from_iter(
                paths(next)
                    .into_iter()
                    .map(|rest| [vec![*play], rest].concat()),
            ),
            TryResult::Wrong { .. } => Vec::new(),
        };
        step.tries.iter().flat_map(onward).collect()
    }
    let mut with_a_choice = 0;
    for day in TODAY.series(1.day()).take(13) {
        for number in 1..=5 {
            let paths = paths(&solution(day, number));
            with_a_choice += usize::from(paths.len() > 1);
            for path in paths {
                let mut rig = at_puzzle(day, number);
                for play in path {
                    rig.play(play);
                }
                rig.run(&format!("see Puzzle {number}, solved"));
            }
        }
    }
    assert!(
        with_a_choice >= 2,
        "a loop and two routes come every 13 days"
    );
}

#[test]
fn a_wrong_try_is_played_out_then_taken_back_and_costs_only_rating() {
    let step = solution(TODAY, 5);
    let mut rig = at_puzzle(TODAY, 5);
    let (start, mut save) = (pieces(&rig), rig.saved_json());
    touch_out(&mut rig, wrong_try(&step, Slip::LosesPieces(1)).unwrap());
    while !rig.screen().shows("Coral wins a piece that way") {
        rig.step();
    }
    assert!(pieces(&rig)[0].len() < start[0].len());

    rig.run("see Can you win a piece");
    assert_eq!(pieces(&rig), start);
    let practice = rig.saved_json()["profiles"][0]["practice"].take();
    assert_eq!(practice["rating"]["misses"], 1);
    save["profiles"][0]["practice"] = practice.clone();
    save["profiles"][0]["puzzles"][TODAY.to_string()][4] = "missed".into();
    assert_eq!(rig.saved_json(), save);
    assert!(rig.screen().control("hint").unwrap().pointed);
    let said =
        |it: &&Command| matches!(it, Command::Speak { text, .. } if text.contains("Try again"));
    assert_eq!(rig.commands.iter().filter(said).count(), 1);

    solve(&mut rig, &step);
    rig.run("see Puzzle 5, solved");
    assert_eq!(rig.saved_json()["profiles"][0]["practice"], practice);
}

#[test]
fn a_daily_puzzle_is_rated_once_however_often_it_is_opened_and_on_whichever_device() {
    let rating = |rig: &Rig| rig.saved_json()["profiles"][0]["practice"]["rating"].take();
    let mut rig = at_puzzle(TODAY, 1);
    let missed = rating(rig.run("tap hint"));
    assert_eq!(missed["misses"], 1);
    rig.run("back | tap puzzle-1 | tap hint | restart | tap hint | back | back");
    assert_eq!(rating(&rig), missed);

    let mut other = another_device();
    import(&mut other, export(&mut rig), "Rabbit is here");
    for rig in [&mut rig, &mut other] {
        solve(rig.run("tap puzzles | tap puzzle-1"), &solution(TODAY, 1));
        assert_eq!(rating(rig.run("see Puzzle 1, solved")), missed);
    }
}

#[test]
fn a_tap_cuts_the_wait_after_a_wrong_try_short() {
    let mut rig = at_puzzle(TODAY, 1);
    let start = pieces(&rig);
    touch_out(
        &mut rig,
        wrong_try(&solution(TODAY, 1), Slip::SmallerJump).unwrap(),
    );
    while !rig.screen().shows("Try again") {
        rig.step();
    }
    rig.touch_square(1);
    assert!(!rig.screen().shows("Try again"));
    assert_eq!(pieces(&rig), start);
}

/// Taps whatever the hand points at, or else Hint.
pub fn follow_the_hand(rig: &mut Rig) {
    let screen = rig.screen();
    let step = match screen.controls().into_iter().find(|it| it.pointed) {
        Some(control) => format!("tap {}", control.id),
        None => match (screen.board().squares.iter()).find(|it| it.spoken.contains("tap here")) {
            Some(square) => format!("square {}", square.number),
            None => "tap hint".into(),
        },
    };
    rig.run(&step);
}

#[test]
fn following_the_hand_alone_solves_a_whole_day_that_is_in_reach() {
    let mut rig = practised(20);
    rig.run("tap puzzles | miss tricky");
    for _ in 0..100 {
        if !rig.screen().shows("You solved all five") {
            follow_the_hand(&mut rig);
        }
    }
    rig.run("see You solved all five");
}

#[test]
fn the_hand_leads_a_beginner_past_the_tricky_ones_to_practice() {
    let is_tricky = bank::levels(TODAY).map(|level| level.number() > 5);
    assert!(!is_tricky[0] && is_tricky[4]);
    let mut rig = Rig::new();
    rig.run("tap puzzles | see tricky | tap puzzle-1");
    for _ in 0..100 {
        if rig.screen().id != "practice" {
            follow_the_hand(&mut rig);
        }
    }
    rig.run("at practice | back | see The ones with a mountain are tricky");
    assert!(rig.screen().control("practice").unwrap().pointed);
    let solved = &rig.saved_json()["profiles"][0]["puzzles"][TODAY.to_string()];
    assert_eq!(*solved, serde_json::json!(is_tricky.map(|it| !it)));

    solve(rig.run("tap puzzle-5"), &solution(TODAY, 5));
    rig.run("see Puzzle 5, solved");
}

#[test]
fn a_beginners_page_leads_with_practice_and_has_the_same_five_as_anybodys() {
    let page = |rig: &mut Rig| {
        let cards = rig.run("tap puzzles").screen().controls().into_iter();
        let cards = cards.filter(|it| it.id.starts_with('p'));
        Vec::from_iter(cards.map(|it| (it.id.clone(), it.pointed)))
    };
    let (mut beginner, mut expert) = (Rig::new(), crate::practice::practised(12));
    let (first, second) = (page(&mut beginner), page(&mut expert));
    assert_eq!(first[0], ("practice".into(), true));
    assert!(first[1..].iter().all(|it| !it.1));
    assert_eq!(second[0], ("puzzle-1".into(), true));
    assert_eq!(second[5], ("practice".into(), false));
    for number in 1..=5 {
        let open = format!("tap puzzle-{number}");
        assert_eq!(pieces(beginner.run(&open)), pieces(expert.run(&open)));
        beginner.run("back");
        expert.run("back");
    }
}

#[test]
fn hints_show_the_piece_then_its_square_then_why() {
    let play = solution(TODAY, 1).line()[0];
    let mut rig = at_puzzle(TODAY, 1);
    rig.run("tap hint | see Try this piece");
    assert_eq!(rig.screen().squares_with("target"), [0; 0]);
    rig.run("tap hint");
    assert_eq!(
        rig.screen().squares_with("target"),
        [u32::from(play.hops().next().unwrap().to.number())]
    );
    rig.run("tap hint | see This one jumps");
    assert_eq!(
        rig.screen().squares_with("badge-prey").len(),
        play.captures() as usize
    );
}

#[test]
fn a_puzzle_counts_before_its_last_move_has_landed() {
    let mut rig = at_puzzle(TODAY, 1);
    touch_out(&mut rig, solution(TODAY, 1).line()[0]);
    assert!(rig.screen().busy);
    rig.send(Input::Asleep);
    restart_on(&rig, TODAY).run("see You found the biggest jump | back | back | see 1 of 5 solved");
}

#[test]
fn midnight_swaps_no_puzzle_in_play_and_credits_its_own_day() {
    let (step, tomorrow) = (solution(TODAY, 5), TODAY + 1.day());
    let line = step.line();
    let mut rig = at_puzzle(TODAY, 5);
    rig.play(line[0]);
    let halfway = pieces(&rig);
    rig.event(Event::Today(tomorrow));
    assert_eq!(pieces(&rig), halfway);

    let mut rig = restart_on(&rig, tomorrow);
    assert_eq!(pieces(&rig), halfway);
    rig.play(line[2]).play(line[4]);
    rig.run("back | see 14 March | see solved | tap today | see Today’s puzzles | miss solved");
}

#[test]
fn a_clock_that_goes_back_closes_no_day() {
    for wrong in [TODAY - 1.day(), date(1970, 1, 1), Date::MIN] {
        let mut rig = at_puzzle(TODAY, 1);
        solve(&mut rig, &solution(TODAY, 1));
        let mut rig = restart_on(rig.run("back | back"), wrong);
        rig.run("tap puzzles | tap calendar | tap previous");
        for _ in 0..2 {
            rig.run("tap next");
        }
        rig.run("see March 2027 | see 14 March, 1 of 5 solved | tap day-14 | see solved");
    }
}

#[test]
fn the_last_day_that_a_clock_can_give_has_puzzles_and_a_calendar() {
    let mut rig = at_puzzle(Date::MAX, 1);
    solve(&mut rig, &solution(Date::MAX, 1));
    rig.run("back | tap calendar | tap next | see 31 December, today, 1 of 5 solved");
}

#[test]
fn earlier_days_are_open_and_later_ones_say_that_they_are_not() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap calendar | tap day-15 | at calendar | see hasn’t come yet");
    rig.run("tap next | see March 2027 | tap previous | tap day-28 | see 28 February");
    solve(rig.run("tap puzzle-2"), &solution(date(2027, 2, 28), 2));
    rig.run("back | tap calendar | see 28 February, 1 of 5 solved | back | back | at home");
}

#[test]
fn the_calendar_names_a_mark_that_only_open_days_have() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap calendar | tap day-15 | see Tap a day with a star");
    let ScreenBody::Menu { menu } = &rig.screen().body else {
        panic!("a calendar is a menu");
    };
    for (day, card) in (1..).zip(&menu.groups[0].cards) {
        let has_star = card.badges.iter().any(|it| it.art.starts_with("star"));
        assert_eq!(has_star, day <= TODAY.day(), "day {day}");
    }
}

#[test]
fn the_calendar_has_a_way_back_to_today_and_a_day_has_its_year() {
    let mut rig = Rig::new();
    rig.run("tap puzzles | tap calendar");
    assert!(rig.screen().control("today").is_none());
    rig.run("tap previous | tap previous | tap previous | tap day-15");
    assert_eq!(rig.screen().title, "15 December 2026");
    rig.run("tap calendar | see December 2026 | tap today | see 14 March, today");
}

#[test]
fn a_bookmark_that_fits_no_puzzle_solves_nothing() {
    let mut rig = at_puzzle(TODAY, 1);
    solve(&mut rig, &solution(TODAY, 1));
    for (slot, screen) in [(1, "puzzle-2"), (5, "puzzles")] {
        let mut json = rig.saved_json();
        json["bookmark"]["puzzle"]["slot"] = slot.into();
        let save = Save::from_json(json.to_string().as_bytes()).unwrap();
        let mut rig = Rig::start(Launch {
            save,
            ..rehearsal()
        });
        rig.run(&format!(
            "at {screen} | back | see solved | miss Puzzle 2, Win a piece, solved"
        ));
        assert_eq!(rig.saved_json()["profiles"], json["profiles"]);
    }
}
