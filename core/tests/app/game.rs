//! A game's course: replies, undo, endings, stars and coming back.

use crownhop_core::app::{Event, Launch, Trouble};
use crownhop_core::coach::hint;
use crownhop_core::shell::Input;

use crate::lessons::hand;
use crate::rig::{Rig, rehearsal};
use crate::sight::Sight;

/// Against Fox, stopped while it searches for its first reply.
fn thinking() -> Rig {
    let mut rig = Rig::new();
    rig.run("tap fox | square 5");
    rig.touch_square(8);
    while rig.jobs.is_empty() {
        rig.step();
    }
    rig
}

fn tap(rig: &mut Rig, id: &str) {
    rig.send(Input::Tap { id: id.into() });
}

#[test]
fn a_late_search_result_is_dropped_after_undo_restart_or_leaving() {
    for taps in [&["undo"][..], &["restart", "start-over"], &["back"]] {
        let mut rig = thinking();
        let (ticket, job) = rig.jobs[0].clone();
        taps.iter().for_each(|id| tap(&mut rig, id));
        assert!(rig.jobs.is_empty(), "{taps:?} leaves the search running");
        let (moves, screen) = (rig.moves(), rig.screen().clone());
        rig.event(Event::Answer(ticket, job.run(&|| false)));
        assert_eq!((rig.moves(), rig.screen()), (moves, &screen));
    }
}

#[test]
fn the_background_does_no_work_and_the_reply_comes_on_waking() {
    let mut rig = thinking();
    rig.send(Input::Asleep);
    assert!(rig.jobs.is_empty() && rig.timers.is_empty() && rig.deadline.is_none());
    rig.send(Input::Awake);
    assert_eq!(rig.run("see Your turn").game().moves().len(), 2);
}

#[test]
fn an_idle_board_soon_has_nothing_pending() {
    let mut rig = thinking();
    assert!(rig.go_still() < 12_000);
    assert!(rig.go_idle().go_still() < 12_000);
    assert!(rig.jobs.is_empty() && rig.deadline.is_none());
}

#[test]
fn a_restart_while_the_computer_thinks_gets_the_same_reply() {
    let mut steady = thinking();
    let mut interrupted = Rig::start(Launch {
        save: (*steady.save).clone(),
        ..rehearsal()
    });
    assert_eq!(
        interrupted.run("at game").moves(),
        steady.run("at game").moves()
    );
}

#[test]
fn a_reply_is_shown_hop_by_hop_and_its_path_stays_marked() {
    let mut rig = Rig::at_game("owl", "classic", "W:W27:B1,14,23");
    let mut seen = Vec::new();
    while rig.screen().busy {
        seen.extend(rig.screen().squares_with("coral-man"));
        rig.step();
    }
    seen.dedup();
    assert_eq!(seen, [27, 18, 9]);
    assert_eq!(rig.screen().squares_with("trail"), [18, 27]);
}

#[test]
fn undo_takes_back_a_turn_and_its_reply_again_and_again() {
    let mut rig = Rig::new();
    rig.run("tap size-classic | tap turtle");
    for _ in 0..3 {
        rig.play(rig.game().position().moves()[0]);
    }
    for left in [4, 2, 0] {
        assert_eq!(rig.run("tap undo").game().moves().len(), left);
    }
    rig.run("tap undo | see nothing to take back");
}

#[test]
fn going_second_keeps_the_child_at_the_bottom_and_the_opening_move_stands() {
    let mut rig = Rig::new();
    rig.run("tap settings | tap starts-coral | back | tap robo | see Your turn");
    let blue = rig.screen().squares_with("blue-man");
    assert!(blue.iter().all(|&it| rig.screen().centre(it).1 > 0.6));
    rig.play(rig.game().position().moves()[0]);
    assert_eq!(rig.run("tap undo | tap undo").game().moves().len(), 1);
}

#[test]
fn undo_between_friends_takes_back_one_turn() {
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone | square 5 8 | square 13 10 | tap undo");
    assert_eq!(rig.moves(), "5-8");
}

#[test]
fn a_star_is_saved_before_it_is_shown_and_survives_undo() {
    let mut rig = Rig::at_game("owl", "mini", "B:W8:B5");
    rig.run("square 5");
    rig.touch_square(12);
    assert!(
        rig.save
            .to_json()
            .contains(r#""stars":[{"opponent":"owl","size":"mini"}]"#)
    );
    rig.run("see You win Owl’s star | tap undo | see Your turn");
    rig.run("back | see star won on Mini | tap champion | see Champion Owl");
}

#[test]
fn champion_waits_for_owls_star() {
    assert!(Rig::new().screen().control("champion").is_none());
}

#[test]
fn a_blocked_side_is_marked_as_stuck() {
    let mut rig = Rig::at_game("friend", "classic", "W:WK26,25:B21");
    rig.run("square 26 30 | see Coral wins")
        .heard("Blue is stuck");
    assert_eq!(rig.screen().squares_with("stuck"), [21]);
}

#[test]
fn starting_over_asks_first_only_when_a_game_is_under_way() {
    let mut rig = Rig::new();
    rig.run("tap robo | tap restart | miss Start over? | square 5 8");
    rig.run("tap restart | see Start over? | back | at game | miss Start over?");
    assert_eq!(rig.game().moves().len(), 2);
    assert_eq!(rig.run("tap restart | tap start-over").moves(), "");
}

#[test]
fn nothing_behind_a_question_can_be_tapped() {
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone | square 5 8 | tap restart");
    tap(&mut rig, "undo");
    rig.run("square 13 10");
    assert_eq!(rig.moves(), "5-8");
}

#[test]
fn each_character_keeps_its_own_game_on_each_board() {
    let mut rig = Rig::new();
    let board = rig
        .run("tap robo | square 5 8")
        .screen()
        .squares_with("coral-man");
    rig.run("back | tap fox | square 4 7 | back | tap size-classic | tap robo | square 11 15");
    rig.run("back | restart | tap size-mini | see a game is waiting | tap robo");
    assert_eq!(rig.screen().squares_with("coral-man"), board);
}

#[test]
fn a_game_keeps_the_draw_rule_that_it_started_with() {
    let mut rig = Rig::new();
    rig.run("tap robo | square 5 8 | back");
    let json = rig
        .save
        .to_json()
        .replace(r#""draw-rule":"standard""#, r#""draw-rule":"short""#);
    assert_ne!(json, rig.save.to_json());
    let save = crownhop_core::progress::Save::from_json(json.as_bytes()).unwrap();
    let mut rig = Rig::start(Launch {
        save,
        ..rehearsal()
    });
    assert_eq!(rig.run("tap robo").game().draw_rule(), Default::default());
    assert_ne!(
        rig.run("tap restart | tap start-over").game().draw_rule(),
        Default::default()
    );
}

#[test]
fn a_head_start_takes_pieces_off_only_between_friends() {
    let mut rig = Rig::new();
    rig.run(
        "tap friend | tap head-start | tap stronger-blue | tap fewer-2 | back | tap pass-phone",
    );
    assert_eq!(rig.screen().squares_with("blue-man"), [1, 2, 3, 4]);
    assert_eq!(rig.screen().squares_with("coral-man").len(), 6);
    rig.run("back | tap robo");
    assert_eq!(rig.screen().squares_with("blue-man").len(), 6);
}

#[test]
fn a_new_head_start_is_offered_beside_the_game_that_is_waiting() {
    let mut rig = Rig::new();
    rig.run("tap friend | tap pass-phone | square 5 8 | back | tap friend | tap head-start");
    rig.run("tap stronger-coral | tap fewer-2 | back | see Next game: Coral has 2 fewer");
    rig.run("tap pass-phone | see The head start has changed | back | at friend");
    assert_eq!(rig.run("tap pass-phone | tap keep-playing").moves(), "5-8");
    rig.run("back | tap friend | tap face-to-face | tap new-game");
    assert_eq!(rig.screen().squares_with("coral-man").len(), 4);
    rig.run("square 5 8 | back | tap friend | miss Next game | tap pass-phone | at game");
}

#[test]
fn an_ending_that_was_missed_is_shown_on_coming_back() {
    let leave_during_the_last_move = |rig: &mut Rig| {
        rig.run("square 5").touch_square(8);
        while rig.game().outcome().is_none() {
            rig.step();
        }
        rig.send(Input::Back);
        rig.run("restart | at home | see a game is waiting");
        tap(rig, "fox");
        assert_eq!(rig.screen().squares_with("blue-man"), [8]);
        rig.run("see Blue has no pieces left");
    };
    let mut rig = Rig::at_game("fox", "mini", "B:W11,12:B5");
    leave_during_the_last_move(&mut rig);
    leave_during_the_last_move(rig.run("tap undo"));
    assert_eq!(
        rig.run("back | miss a game is waiting | tap fox").moves(),
        ""
    );
}

#[test]
fn a_full_disk_is_mentioned_once_and_play_goes_on() {
    let mut rig = Rig::new();
    rig.event(Event::Saved { ok: false });
    rig.run("see can’t be saved | tap dismiss | tap robo | square 5 8");
    rig.event(Event::Saved { ok: false });
    rig.run("see Your turn | miss can’t be saved");
}

#[test]
fn trouble_with_the_save_is_explained() {
    for (trouble, text) in [
        (Trouble::Restored, "a spare copy was used"),
        (Trouble::SetAside, "set aside"),
        (Trouble::Newer, "newer Crownhop"),
        (Trouble::Unreadable, "can’t be read"),
    ] {
        let trouble = Some(trouble);
        assert!(
            Rig::start(Launch {
                trouble,
                ..rehearsal()
            })
            .screen()
            .shows(text)
        );
    }
}

#[test]
fn a_fault_leads_home_with_the_game_kept() {
    let mut rig = thinking();
    rig.event(Event::Fault);
    assert_eq!(rig.run("at home | tap fox").game().moves().len(), 2);
}

/// Follows the hand through a move, with a wrong tap before each of its two.
fn led_by_the_hand(rig: &mut Rig) -> [u32; 2] {
    [(); 2].map(|()| {
        let square = hand(rig.run("square 18")).unwrap();
        rig.run(&format!("square {square}"));
        square
    })
}

#[test]
fn the_hand_shows_no_move_that_the_coach_would_blame() {
    // On Mini, 5-8 is nearest the middle, and loses by force.
    let mut rig = Rig::new();
    let start = rig.run("tap friend | tap pass-phone").game();
    let sound = hint(&start, &|| false).unwrap().play;
    let squares = [sound.from(), sound.to()].map(|it| u32::from(it.number()));
    assert_eq!(led_by_the_hand(&mut rig), squares);

    // 5-8 is jumped, and 5-7 is safe.
    let mut rig = Rig::at_game("friend", "mini", "B:W12,15:B5");
    assert_eq!(led_by_the_hand(&mut rig), [5, 7]);
}
