//! The state machine: an [`Event`] goes in, and [`Effect`]s come out as data.
//!
//! Screens are [`Place`]s on a stack. Only the top one is drawn, hears input
//! and has timers, searches or requests under way. The [`Postman`] alone works
//! beside it.

mod board;
mod context;
mod corner;
mod effect;
mod family;
mod friend;
mod gate;
mod hint;
mod home;
mod job;
mod launch;
mod lessons;
mod narrator;
mod online;
mod place;
mod play;
mod players;
mod puzzles;
mod reading;
mod review;
mod settings;
mod start;
mod trial;
mod ui;

pub use effect::{Effect, Event, Ticket};
pub use job::{Answer, Job};
pub use launch::{Edition, Launch, Trouble};

use crate::shell::Input;
use crate::view::Screen;
use board::BoardInput;
use context::{Context, Route};
use narrator::Narrator;
use online::Postman;
use place::{AnyPlace, Reply, Signal};

/// The whole game.
pub struct App {
    context: Context,
    /// Never empty.
    places: Vec<Box<dyn AnyPlace>>,
    narrator: Narrator,
    postman: Postman,
    shown: Option<Screen>,
}

impl App {
    /// Starts the game. The effects include its first screen.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let mut app = Self {
            context: Context::new(launch),
            places: Vec::new(),
            narrator: Narrator::default(),
            postman: Postman::default(),
            shown: None,
        };
        start::open_first_places(&mut app.context);
        let effects = app.conclude();
        (app, effects)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        let cx = &mut self.context;
        match event {
            Event::Input(input) => self.input(input),
            Event::Timer(ticket) => self.answer(ticket, Signal::Timer(ticket)),
            Event::Answer(ticket, answer) => self.answer(ticket, Signal::Answer(ticket, answer.0)),
            Event::Today(date) => cx.today = date,
            Event::Saved { ok } => cx.report_saving(ok),
            Event::Fault => start::go_home(cx),
        }
        self.conclude()
    }

    fn input(&mut self, input: Input) {
        let cx = &mut self.context;
        let place = top(&mut self.places);
        match input {
            Input::Tap { id } if id == ui::REPLAY => self.narrator.repeat(cx),
            Input::Tap { id } if id == ui::DISMISS => cx.notice = None,
            Input::Tap { id } => place.tap(&id, cx),
            Input::Back => place.back(cx),
            Input::Touch {
                finger,
                phase,
                x,
                y,
            } => {
                let point = board::Point { x, y };
                place.hear(Signal::Board(BoardInput::Touch(finger, phase, point)), cx);
            }
            Input::Square { number } => place.hear(Signal::Board(BoardInput::Square(number)), cx),
            Input::Asleep => {
                cx.awake = false;
                cx.cancel_all();
                self.narrator.hush(cx);
            }
            Input::Awake if cx.awake => {}
            Input::Awake => {
                cx.awake = true;
                cx.cancel_all();
                place.enter(cx);
            }
            Input::Access {
                reduce_motion,
                screen_reader,
            } => {
                if screen_reader && !cx.screen_reader {
                    self.narrator.hush(cx);
                }
                cx.reduce_motion = reduce_motion;
                cx.screen_reader = screen_reader;
            }
            Input::LinkOpened { text } => online::open_link(&text, cx),
            Input::Fetched { id, status, body } => {
                let reply = Some(Reply { status, body });
                self.answer(Ticket(id), Signal::Reply(Ticket(id), reply));
            }
            Input::FetchFailed { id } => self.answer(Ticket(id), Signal::Reply(Ticket(id), None)),
            Input::FileOpened { contents } => place.hear(Signal::File(Some(contents)), cx),
            Input::FileFailed => place.hear(Signal::File(None), cx),
        }
    }

    /// Passes on a late answer, unless nobody is waiting for it any more.
    fn answer(&mut self, ticket: Ticket, signal: Signal) {
        let cx = &mut self.context;
        if !cx.redeem(ticket, &signal) {
            return;
        }
        match self.postman.awaits(ticket) {
            true => self.postman.hear(&signal, cx),
            false => top(&mut self.places).hear(signal, cx),
        }
    }

    /// Navigates, saves, draws and speaks, as the event just handled requires.
    fn conclude(&mut self) -> Vec<Effect> {
        self.navigate();
        let cx = &mut self.context;
        cx.set_bookmark(self.places.iter().rev().find_map(|place| place.bookmark()));

        let has_back = self.places.len() > 1;
        let place = top(&mut self.places);
        self.postman.follow(|invite| place.minds(invite), cx);
        let (screen, line) = place.draw(cx, has_back);
        self.narrator.follow(line, cx);

        let mut effects = Vec::new();
        if self.shown.as_ref() != Some(&screen) {
            self.shown = Some(screen.clone());
            effects.push(Effect::Show(Box::new(screen)));
        }
        effects.extend(cx.take_effects());
        effects
    }

    fn navigate(&mut self) {
        let cx = &mut self.context;
        while let Some(routes) = cx.take_routes() {
            cx.cancel_all();
            for route in routes {
                match route {
                    Route::Open(place) => self.places.push(place),
                    Route::Close => drop(self.places.pop()),
                    Route::CloseToFirst => self.places.truncate(1),
                    Route::CloseAll => self.places.clear(),
                }
            }
            self.narrator.arrive(cx);
            match self.places.last_mut() {
                Some(place) => place.enter(cx),
                None => start::go_home(cx),
            }
        }
    }
}

fn top(places: &mut [Box<dyn AnyPlace>]) -> &mut dyn AnyPlace {
    let place = places.last_mut().expect("navigation always leaves a place");
    place.as_mut()
}
