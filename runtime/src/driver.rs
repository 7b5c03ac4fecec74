//! The effects loop: it feeds events to the game, one at a time, and hands its effects to a host.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use crownhop_core::app::{App, Edition, Effect, Event, Launch, Trouble};
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, Input};
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use crate::host::Host;
use crate::rehearsal::{self, Rehearsal};
use crate::save_queue::SaveQueue;

/// The game is told of the clock no more often than this.
const CLOCK_STEP: SignedDuration = SignedDuration::from_mins(1);

/// What a game starts from.
pub struct Setup {
    pub save: Save,
    pub trouble: Option<Trouble>,
    pub edition: Edition,
    pub rehearsal: Option<Rehearsal>,
}

pub struct Driver<H> {
    app: App,
    host: H,
    saves: SaveQueue,
    today: Date,
    /// The reading of the clock that the game was last told. A rehearsal has none.
    now: Option<Timestamp>,
    is_rehearsal: bool,
}

impl<H: Host> Driver<H> {
    /// Starts the game, and shows its first screen.
    pub fn start(mut host: H, setup: Setup) -> Self {
        let (today, seed) = match setup.rehearsal {
            Some(_) => (Launch::REHEARSAL_DAY, Launch::REHEARSAL_SEED),
            None => {
                let bytes = host.random_bytes();
                (host.today(), u64::from_le_bytes(bytes.as_chunks().0[0]))
            }
        };
        let now = setup.rehearsal.is_none().then(|| host.now());
        let may_write = !matches!(setup.trouble, Some(Trouble::Newer | Trouble::Unreadable));
        let (app, effects) = App::start(Launch {
            save: setup.save,
            trouble: setup.trouble,
            edition: setup.edition,
            today,
            now,
            seed,
            secret: host.random_bytes(),
            pseudo_locale: setup
                .rehearsal
                .map(|it| it.pseudo_locale)
                .unwrap_or_default(),
        });
        let mut driver = Self {
            app,
            host,
            saves: SaveQueue::new(may_write),
            today,
            now,
            is_rehearsal: setup.rehearsal.is_some(),
        };
        driver.carry_out(effects);
        driver
    }

    pub fn handle(&mut self, mut event: Event) {
        if self.is_rehearsal
            && let Event::Input(Input::TapAt { at_ms, .. }) = &mut event
        {
            *at_ms = at_ms.wrapping_mul(rehearsal::HURRY);
        }
        let is_leaving = matches!(event, Event::Input(Input::Asleep));
        // A tap or a return from the background is when a new day can show.
        if let Event::Input(Input::Tap { .. } | Input::TapAt { .. } | Input::Back | Input::Awake) =
            event
        {
            self.check_date();
        }
        self.check_clock();
        self.step(event);
        if is_leaving {
            self.retry_save();
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// The host has written this revision of the save, or has failed to.
    pub fn written(&mut self, revision: u32, ok: bool) {
        if self.saves.settle(revision, ok, &mut self.host) {
            self.step(Event::Saved { ok });
        }
    }

    /// Writes the latest save again, if it could not be written before.
    pub fn retry_save(&mut self) {
        self.saves.retry(&mut self.host);
    }

    fn check_date(&mut self) {
        if !self.is_rehearsal {
            let today = self.host.today();
            if mem::replace(&mut self.today, today) != today {
                self.step(Event::Today(today));
            }
        }
    }

    fn check_clock(&mut self) {
        let Some(told) = self.now else { return };
        let now = self.host.now();
        if now.duration_since(told).abs() >= CLOCK_STEP {
            self.now = Some(now);
            self.step(Event::Now(now));
        }
    }

    fn step(&mut self, event: Event) {
        if !self.attempt(event) {
            self.attempt(Event::Fault);
        }
    }

    /// Whether the event was handled, and its screen shown, without a panic.
    fn attempt(&mut self, event: Event) -> bool {
        catch_panic(|| self.app.handle(event)).is_some_and(|effects| self.carry_out(effects))
    }

    /// Carries out every effect, and is false if a screen could not be shown.
    fn carry_out(&mut self, effects: Vec<Effect>) -> bool {
        let host = &mut self.host;
        let mut is_shown = true;
        for effect in effects {
            match effect {
                Effect::Show(screen) => is_shown = catch_panic(|| host.show(*screen)).is_some(),
                Effect::Command(
                    request @ (Command::Fetch { .. } | Command::CancelFetch { .. }),
                ) => self.saves.perform_once_saved(request, host),
                Effect::Command(command) => host.perform(command),
                Effect::Timer { ticket, timer } => {
                    let is_hurried = self.is_rehearsal && !timer.waits_on_person;
                    let hurry = if is_hurried { rehearsal::HURRY } else { 1 };
                    host.set_timer(ticket, Duration::from_millis(timer.ms.into()) / hurry);
                }
                Effect::Job { ticket, job } => {
                    // A rehearsal plays the same moves however busy the machine is.
                    let limit = job.time_limit().filter(|_| !self.is_rehearsal);
                    host.search(ticket, job, limit);
                }
                Effect::Cancel(ticket) => host.cancel(ticket),
                Effect::Save(save) => self.saves.write(save, host),
            }
        }
        is_shown
    }
}

/// Stops a panic here, so that none reaches a shell.
///
/// WebAssembly can't unwind. There a panic reaches the page, which starts again from the save.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work))
        .inspect_err(|_| log::error!("caught a panic"))
        .ok()
}
