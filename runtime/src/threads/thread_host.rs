//! The host that hands timers, searches and saves to threads, and all else to a shell.

use std::sync::Arc;
use std::time::Duration;

use crownhop_core::app::{Job, Ticket};
use crownhop_core::description::Description;
use crownhop_core::progress::Save;
use crownhop_core::shell::Command;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::clock::ClockHandle;
use super::save_writer::SaveWriterHandle;
use super::searches::Searches;
use crate::driver::catch_panic;
use crate::host::Host;

/// The platform's side of the game.
///
/// Calls come from any thread, one at a time and in order, so each hands its
/// work on and returns at once.
pub trait Shell: Send + Sync {
    fn show(&self, screen: Description);
    fn perform(&self, command: Command);
    /// How far local time is ahead of UTC just now.
    fn utc_offset_seconds(&self) -> i32;
}

pub(super) struct ThreadHost {
    /// UniFFI turns an exception in a shell into a panic, so each call to it catches those.
    shell: Arc<dyn Shell>,
    clock: ClockHandle,
    searches: Searches,
    writer: SaveWriterHandle,
}

impl ThreadHost {
    pub fn new(shell: Arc<dyn Shell>, clock: ClockHandle, writer: SaveWriterHandle) -> Self {
        Self {
            shell,
            searches: Searches::new(clock.clone()),
            clock,
            writer,
        }
    }
}

impl Host for ThreadHost {
    fn show(&mut self, screen: Description) {
        self.shell.show(screen);
    }

    fn perform(&mut self, command: Command) {
        catch_panic(|| self.shell.perform(command));
    }

    fn set_timer(&mut self, ticket: Ticket, after: Duration) {
        self.clock.set(ticket, after);
    }

    fn search(&mut self, ticket: Ticket, job: Job, limit: Option<Duration>) {
        self.searches.start(ticket, job, limit);
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.clock.cancel(ticket);
        self.searches.cancel(ticket);
    }

    fn write(&mut self, revision: u32, save: Arc<Save>) {
        self.writer.write(revision, save);
    }

    fn today(&mut self) -> Date {
        let seconds = catch_panic(|| self.shell.utc_offset_seconds()).unwrap_or_default();
        let offset = Offset::from_seconds(seconds).unwrap_or(Offset::UTC);
        offset.to_datetime(self.now()).date()
    }

    fn now(&mut self) -> Timestamp {
        Timestamp::now()
    }

    fn random_bytes(&mut self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
        bytes
    }
}
