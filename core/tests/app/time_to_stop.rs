//! A daily limit: what counts, what may be finished, and the way to more time.

use crownhop_core::app::{Event, Launch};
use crownhop_core::description::Description;
use crownhop_core::shell::Input;
use jiff::civil::date;
use serde_json::json;

use crate::family::{enter_corner, leave_corner, winner};
use crate::rig::{Rig, clock, rehearsal};
use crate::sight::Sight;
use crate::trail::finish_stop;
use crate::transfer::{another_device, export, import};

const SLICE_MS: u32 = 15_000;

fn limit(mut rig: Rig) -> Rig {
    leave_corner(enter_corner(&mut rig).run("tap rules | tap limit-10 | back"));
    rig
}

fn with_ten_minutes() -> Rig {
    limit(Rig::new())
}

/// Lets a quarter of a minute pass, and says whether it was being counted.
fn wait(rig: &mut Rig) -> bool {
    let slice = rig.timers.iter().position(|&(_, ms)| ms == SLICE_MS);
    if let Some(index) = slice {
        let (ticket, _) = rig.timers.remove(index);
        rig.event(Event::Timer(ticket));
    }
    slice.is_some()
}

/// Time passes, with the child touching the screen now and then.
fn play_for(rig: &mut Rig, minutes: u32) -> &mut Rig {
    for _ in 0..4 * minutes {
        rig.send(Input::Tap {
            id: "replay".into(),
        });
        wait(rig);
    }
    rig
}

/// The last picture of the goodnight, and what is behind its gate.
pub fn screens(language: &str) -> [(String, Description); 2] {
    let mut rig = with_ten_minutes().speaking(language);
    let rest = play_for(&mut rig, 10).run("at rest").screen().clone();
    let mut rig = rig.speaking("en");
    rig.run("tap more-time").pass_gate();
    let more = rig.speaking(language).screen().clone();
    [("rest".into(), rest), ("more-time".into(), more)]
}

fn seconds_played(rig: &Rig) -> u64 {
    let played = &rig.saved_json()["profiles"][0]["play-time"]["played"];
    played.as_u64().unwrap_or(0)
}

/// What the character says, once the time is up.
fn goodnight(rig: &mut Rig) -> String {
    rig.run("at rest").spoken().join(" ")
}

#[test]
fn there_is_no_limit_at_first() {
    let mut rig = Rig::new();
    play_for(rig.run("tap robo"), 60).run("back | at home");
    assert_eq!(seconds_played(&rig), 0);
}

#[test]
fn nothing_on_the_screen_shows_the_time_running_out() {
    let mut rig = with_ten_minutes();
    let before = rig.run("tap robo").screen().texts();
    assert_eq!(play_for(&mut rig, 11).screen().texts(), before);
}

#[test]
fn a_game_is_finished_and_then_the_character_says_goodnight() {
    let mut rig = with_ten_minutes();
    let mut rig = rig.run("tap robo").set_up("B:W8:B5");
    play_for(&mut rig, 12).run("at game | square 5 12 | at game | back");
    let said = goodnight(&mut rig);
    let parts = ["sleepy", "nightcap", "Today you won a game", "real board"];
    assert!(
        parts.map(|it| said.find(it).expect(&said)).is_sorted(),
        "{said}"
    );
    assert!(
        rig.screen()
            .strings(&["art"])
            .contains(&"rest-nightcap".into())
    );
    rig.run("back | tap onward | restart | at rest");
}

#[test]
fn a_stop_is_finished_but_no_other_is_begun() {
    let mut rig = with_ten_minutes();
    rig.send(Input::LinkOpened {
        text: "https://example.org/#stop=lesson-step".into(),
    });
    finish_stop(play_for(&mut rig, 10).run("at lesson-step"));
    assert_eq!(
        rig.saved_json()["profiles"][0]["learning"]["finished"],
        json!(["step"])
    );
    assert!(goodnight(&mut rig).contains("Today you found the way on the trail"));
}

#[test]
fn another_game_or_puzzle_is_not_begun() {
    let mut rig = with_ten_minutes();
    play_for(rig.run("tap robo | square 5 8"), 10).run("tap restart | tap start-over");
    assert!(goodnight(&mut rig).contains("Today you played"));

    let mut rig = with_ten_minutes();
    play_for(rig.run("tap puzzles | tap puzzle-1"), 10).run("at puzzle-1 | back");
    assert!(goodnight(&mut rig).contains("came to see me"));
}

#[test]
fn a_game_that_goes_on_too_long_waits_for_another_day() {
    let mut rig = with_ten_minutes();
    let moves = rig.run("tap robo | square 5 8").moves();
    play_for(&mut rig, 19).run("restart | at game");
    play_for(&mut rig, 1).run("at rest | restart | at rest");
    rig.event(Event::Today(date(2027, 3, 15)));
    assert_eq!(rig.run("tap onward | at home | tap robo").moves(), moves);
}

#[test]
fn only_time_at_play_counts() {
    let mut rig = with_ten_minutes();
    play_for(rig.run("tap settings"), 5);
    play_for(enter_corner(rig.run("back")).run("tap set-up"), 5);
    rig.run("restart | tap robo").send(Input::Asleep);
    assert!(!wait(&mut rig));
    assert_eq!(seconds_played(&rig), 0);

    rig.send(Input::Awake);
    rig.run("square 5");
    while wait(&mut rig) {}
    assert_eq!(seconds_played(&rig), 60);
}

#[test]
fn more_time_is_behind_the_gate_and_lasts_ten_minutes() {
    let mut rig = with_ten_minutes();
    play_for(rig.run("tap robo"), 14).run("back | tap more-time | at gate | back | at rest");
    rig.run("tap more-time")
        .pass_gate()
        .run("tap ten-more | at home");
    play_for(&mut rig, 9).run("at home");
    play_for(&mut rig, 1)
        .run("at rest | tap more-time")
        .pass_gate();
    rig.run("tap rules | tap limit-off | back | at home");
}

#[test]
fn each_child_has_their_own_time() {
    let mut rig = with_ten_minutes();
    leave_corner(enter_corner(&mut rig).run("tap add | tap frog"));
    play_for(&mut rig, 10).run("at rest | tap chooser | tap frog | at home");
    play_for(&mut rig, 30).run("at home | restart | tap rabbit | at rest");
}

#[test]
fn a_link_waits_until_there_is_time_for_it() {
    let mut rig = with_ten_minutes();
    play_for(&mut rig, 10).send(Input::LinkOpened {
        text: "https://example.org/#stop=the-fork".into(),
    });
    rig.run("at rest | tap more-time")
        .pass_gate()
        .run("tap ten-more | at the-fork");
}

#[test]
fn a_wrong_clock_never_keeps_a_child_out() {
    for day in [date(2027, 3, 13), date(2099, 1, 1)] {
        let mut rig = with_ten_minutes();
        play_for(&mut rig, 10).event(Event::Today(day));
        play_for(rig.run("tap onward | at home"), 10).run("at rest");
        rig.event(Event::Today(date(2027, 3, 15)));
        rig.run("tap onward | at home");
    }
    // This one starts from the same day whenever it is switched on.
    let today = date(1970, 1, 1);
    let mut rig = limit(Rig::start(Launch {
        today,
        ..rehearsal()
    }));
    play_for(&mut rig, 10).run("at rest | restart | at home");
}

#[test]
fn a_clock_that_is_stuck_or_starts_over_with_the_device_keeps_no_child_out() {
    let mut rig = with_ten_minutes();
    play_for(rig.restart_at("09:00"), 10).run("at rest");
    rig.restart_at("09:00").run("at home");

    rig.event(Event::Now(clock("09:10")));
    play_for(&mut rig, 10).run("at rest");
    rig.restart_at("09:02").run("at home");
}

#[test]
fn with_a_sound_clock_no_restart_gives_more_time() {
    let mut rig = with_ten_minutes();
    rig.restart_at("09:00").event(Event::Now(clock("09:10")));
    play_for(&mut rig, 10);
    for time in ["09:10:01", "09:10:02", "23:59"] {
        rig.restart_at(time).run("at rest");
    }
}

#[test]
fn a_grown_ups_position_costs_a_child_no_time_and_outlasts_the_corners_lock() {
    let mut rig = with_ten_minutes();
    play_for(&mut rig, 10).run("tap more-time").pass_gate();
    rig.run("tap grown-ups | tap set-up | square 8").go_idle();
    play_for(&mut rig, 11).run("at set-up | square 8 8 8 8 | tap explore");
    play_for(&mut rig, 11).run("at explore");
    assert_eq!(seconds_played(&rig), 600);
    rig.run("tap play-on | tap robo | at rest");
}

#[test]
fn a_child_whose_limit_is_lifted_is_not_said_to_have_used_their_time() {
    let mut rig = with_ten_minutes();
    play_for(&mut rig, 10).run("tap more-time").pass_gate();
    rig.run("tap rules | back | see has used today | tap rules | tap limit-20 | back | at home");
}

#[test]
fn an_import_brings_the_time_that_was_played_elsewhere() {
    let (mut tablet, mut phone) = (limit(winner()), another_device());
    import(&mut phone, export(&mut tablet), "Progress added");
    play_for(tablet.run("restart"), 4);
    import(&mut phone, export(&mut tablet), "Progress added");
    assert_eq!(seconds_played(&phone), 240);
}
