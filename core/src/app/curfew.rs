//! Counts a child's time at play, and sends them to rest when the day's time is used up.
//!
//! A device's clock may be wrong, so time is counted by timers, a slice at a time.

use jiff::Timestamp;
use jiff::civil::{Date, date};

use super::kit::{Context, Navigation, Route, Ticket, Timer};

const SLICE_SECONDS: u32 = 15;
/// With no touch for so many slices, the child is taken to have gone.
const PATIENCE: u32 = 3;
/// How long past their time a child may go on, to finish what is in hand.
const GRACE_SECONDS: u32 = 10 * 60;

/// A device that has lost its time starts from the same day, long ago, whenever it is switched on.
const EARLIEST_TRUE_DAY: Date = date(2026, 1, 1);

/// What a screen is to the child's time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pastime {
    /// Another game, stop or puzzle, which needs some time left.
    Beginning,
    /// Whatever is in hand, and what comes of it, such as a prize.
    Playing,
    /// Choosing what to play next, which is a good place to stop.
    Choosing,
    /// It is neither counted nor cut short.
    Apart,
    /// The same, for a board that a grown-up has opened, which outlasts the corner's lock.
    Teaching,
}

impl Pastime {
    /// `is_for_grown_up` if it opens from one of their screens.
    pub fn of(route: &Route, is_for_grown_up: bool, cx: &Context) -> Self {
        let is_under_way = |id| cx.save().games.waiting().any(|game| game.id == id);
        match *route {
            Route::SavedGame(id) | Route::SavedMatch(id) if !is_under_way(id) => Self::Beginning,
            Route::SetUp(..) | Route::Explore(..) | Route::PlayOn(_) | Route::Study(..)
                if is_for_grown_up =>
            {
                Self::Teaching
            }
            Route::Home | Route::Trail | Route::PuzzleDay(_) | Route::Friend(_) => Self::Choosing,
            Route::Game(_)
            | Route::GameForTwo(_)
            | Route::Match(_)
            | Route::TryOut(_)
            | Route::Stop(_)
            | Route::StopFromPage(_)
            | Route::Puzzle(..)
            | Route::Practice(..)
            | Route::SentPractice(_)
            | Route::Join { .. } => Self::Beginning,
            Route::ProfilePicker(_)
            | Route::Rest
            | Route::Together(_)
            | Route::Link(_)
            | Route::Settings
            | Route::Languages
            | Route::Install(_)
            | Route::Gate(_) => Self::Apart,
            _ => Self::Playing,
        }
    }
}

pub struct Curfew {
    /// The timer for the slice that is being counted.
    slice: Option<Ticket>,
    /// How many more slices will be counted with no touch.
    slices_left: u32,
    /// The latest reading of the device's clock.
    now: Option<Timestamp>,
}

impl Curfew {
    /// A clock that is stuck, or that starts from the same moment whenever the device does, would
    /// never reach tomorrow. So with such a clock each launch is a new day.
    pub fn at_launch(now: Option<Timestamp>, cx: &mut Context) -> Self {
        let today = cx.today;
        let limited = cx.save().profiles().iter();
        let limited = limited.filter(|child| child.settings.daily_limit.is_some());
        for animal in Vec::from_iter(limited.map(|child| child.animal)) {
            match cx.save_mut().profile_of_mut(animal) {
                Some(child) if today < EARLIEST_TRUE_DAY || child.has_seen_clock_reach(now) => {
                    child.forget_play_time();
                }
                Some(child) => child.spend_time(0, today, now),
                None => {}
            }
        }
        Self {
            slice: None,
            slices_left: 0,
            now,
        }
    }

    pub fn note_clock(&mut self, now: Timestamp) {
        self.now = Some(now);
    }

    pub fn note_touch(&mut self) {
        self.slices_left = PATIENCE;
    }

    /// Sees the top screen as each event ends.
    pub fn follow(&mut self, pastime: &mut Pastime, cx: &mut Context) {
        self.count(!matches!(pastime, Pastime::Apart | Pastime::Teaching), cx);
        match (*pastime, cx.profile().overtime(cx.today)) {
            (Pastime::Beginning, None) => *pastime = Pastime::Playing,
            (_, None)
            | (Pastime::Apart | Pastime::Teaching, _)
            | (Pastime::Playing, Some(..GRACE_SECONDS)) => {}
            (_, Some(_)) => {
                self.count(false, cx);
                (cx.navigator).take_steps([Navigation::CloseAll, Navigation::Open(Route::Rest)]);
            }
        }
    }

    fn count(&mut self, is_at_play: bool, cx: &mut Context) {
        if (self.slice.take_if(|slice| !cx.effects.is_pending(*slice))).is_some() {
            let today = cx.today;
            cx.profile_mut().spend_time(SLICE_SECONDS, today, self.now);
        }
        if !is_at_play || cx.device.is_asleep || cx.settings().daily_limit.is_none() {
            self.slices_left = 0;
            if let Some(slice) = self.slice.take() {
                cx.effects.cancel(slice);
            }
        } else if self.slice.is_none() && self.slices_left > 0 {
            self.slices_left -= 1;
            let slice = Timer::after(1000 * SLICE_SECONDS).lasting();
            self.slice = Some(cx.effects.start_timer(slice));
        }
    }
}
