//! The driver by itself, with a host that only takes notes.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use crownhop_core::app::{Event, Job, Ticket, Trouble};
use crownhop_core::description::Description;
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, Input};
use crownhop_runtime::{Driver, Edition, Host, Rehearsal, Setup};
use jiff::Timestamp;
use jiff::civil::{Date, date};

const RELAY: &str = "https://relay.example";

#[derive(Default)]
struct Notes {
    notice: Option<String>,
    revisions: Vec<u32>,
    requests: usize,
    now: Timestamp,
    save: Option<Arc<Save>>,
    timers: Vec<Ticket>,
    limits: Vec<Option<Duration>>,
}

struct Noting<'a>(&'a RefCell<Notes>);

impl Host for Noting<'_> {
    fn show(&mut self, screen: Description) {
        self.0.borrow_mut().notice = screen.notice.map(|notice| notice.text);
    }

    fn perform(&mut self, command: Command) {
        self.0.borrow_mut().requests += usize::from(matches!(command, Command::Fetch { .. }));
    }

    fn set_timer(&mut self, ticket: Ticket, _: Duration) {
        self.0.borrow_mut().timers.push(ticket);
    }

    fn search(&mut self, _: Ticket, _: Job, limit: Option<Duration>) {
        self.0.borrow_mut().limits.push(limit);
    }

    fn cancel(&mut self, _: Ticket) {}

    fn write(&mut self, revision: u32, save: Arc<Save>) {
        self.0.borrow_mut().save = Some(save);
        self.0.borrow_mut().revisions.push(revision);
    }

    fn today(&mut self) -> Date {
        date(2027, 3, 14)
    }

    fn now(&mut self) -> Timestamp {
        self.0.borrow().now
    }

    fn random_bytes(&mut self) -> [u8; 32] {
        [1; 32]
    }
}

fn start(notes: &RefCell<Notes>, trouble: Option<Trouble>) -> Driver<Noting<'_>> {
    let edition = Edition {
        relay: Some(RELAY.into()),
        ..Edition::default()
    };
    let setup = Setup {
        save: Save::default(),
        trouble,
        edition,
        rehearsal: None,
    };
    Driver::start(Noting(notes), setup)
}

fn tap(id: &str) -> Event {
    Event::Input(Input::Tap { id: id.into() })
}

fn open_invite() -> Event {
    let text = format!("{RELAY}/join#{}", "1".repeat(32));
    Event::Input(Input::LinkOpened { text })
}

#[test]
fn a_request_waits_for_the_save_before_it_and_not_for_an_earlier_or_later_one() {
    let notes = RefCell::default();
    let mut driver = start(&notes, None);
    driver.handle(tap("size-classic"));
    driver.handle(open_invite());
    driver.handle(Event::Input(Input::Back));
    assert_eq!(notes.borrow().revisions, [1, 2, 3]);

    driver.written(1, true);
    assert_eq!(notes.borrow().requests, 0);
    driver.written(2, true);
    assert_eq!(notes.borrow().requests, 1);
}

#[test]
fn a_failed_save_is_tried_again_on_going_to_the_background_until_it_works() {
    let notes = RefCell::default();
    let mut driver = start(&notes, None);
    driver.handle(tap("size-classic"));
    for revision in [1, 2] {
        driver.written(revision, false);
        assert!(notes.borrow().notice.is_some());
        driver.handle(Event::Input(Input::Asleep));
    }
    driver.written(3, true);
    assert_eq!(notes.borrow().notice, None);
    driver.handle(Event::Input(Input::Asleep));
    assert_eq!(notes.borrow().revisions, [1, 2, 3]);
}

#[test]
fn a_save_that_must_be_left_alone_is_never_written_and_holds_up_no_request() {
    for trouble in [Trouble::Newer, Trouble::Unreadable] {
        let notes = RefCell::default();
        start(&notes, Some(trouble)).handle(open_invite());
        assert!(notes.borrow().revisions.is_empty());
        assert_eq!(notes.borrow().requests, 1);
    }
}

/// The time limit of the last search that taps on these controls start.
fn time_limit(rehearsal: Option<Rehearsal>, controls: &[&str]) -> Option<Duration> {
    let notes = RefCell::default();
    let setup = Setup {
        save: Save::default(),
        trouble: None,
        edition: Edition::default(),
        rehearsal,
    };
    let mut driver = Driver::start(Noting(&notes), setup);
    controls.iter().for_each(|id| driver.handle(tap(id)));
    while notes.borrow().limits.is_empty() {
        let ticket = notes.borrow_mut().timers.remove(0);
        driver.handle(Event::Timer(ticket));
    }
    *notes.borrow().limits.last().unwrap()
}

#[test]
fn a_hint_has_less_than_a_second_unless_the_game_is_a_rehearsal() {
    for way in [
        &["robo", "hint"][..],
        &["lessons", "next", "crown-race", "hint"],
    ] {
        assert!(time_limit(None, way).is_some_and(|limit| limit < Duration::from_secs(1)));
        assert_eq!(time_limit(Rehearsal::named("plain"), way), None);
    }
}

#[test]
fn a_characters_reply_has_less_than_three_seconds() {
    let limit = time_limit(None, &["settings", "starts-coral", "back", "owl"]);
    assert!(limit.is_some_and(|limit| limit < Duration::from_secs(3)));
}

#[test]
fn time_at_play_is_saved_with_what_the_clock_read() {
    let plain = r#"{"version":2,"current":0,"profiles":[{}]}"#;
    let save = Save::from_json(plain.as_bytes()).unwrap().to_json();
    let mut save: serde_json::Value = serde_json::from_str(&save).unwrap();
    save["profiles"][0]["settings"]["daily-limit"] = "ten".into();
    let setup = Setup {
        save: Save::from_json(save.to_string().as_bytes()).unwrap(),
        trouble: None,
        edition: Edition::default(),
        rehearsal: None,
    };
    let notes = RefCell::<Notes>::default();
    let mut driver = Driver::start(Noting(&notes), setup);
    driver.handle(tap("replay"));
    notes.borrow_mut().now = "2027-03-14T09:30:00Z".parse().unwrap();
    let timers = notes.borrow().timers.clone();
    for ticket in timers {
        driver.handle(Event::Timer(ticket));
    }
    let saved = notes.take().save.unwrap().to_json();
    assert!(saved.contains("2027-03-14T09:30:00Z"), "{saved}");
}
