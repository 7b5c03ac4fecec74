//! Carries out the effects that the core asks for, once, for every shell.
//!
//! An input is handled on the caller's thread. Timers, searches and the disk
//! have threads of their own, which sleep while there is nothing to do.

mod clock;
mod folder;
mod hub;
mod rehearsal;
mod scribe;
mod searches;

use std::sync::Arc;
use std::thread::{self, JoinHandle};

pub use crownhop_core::app::Edition;
use crownhop_core::shell::{Command, Input};
use crownhop_core::view::Screen;
pub use folder::{Folder, FolderError};
use hub::Hub;
pub use scribe::Storage;

/// The platform's side of the game.
///
/// Calls come from any thread, one at a time and in order, so each hands its
/// work on and returns at once.
pub trait Shell: Send + Sync {
    fn show(&self, screen: Screen);
    fn perform(&self, command: Command);
    /// How far local time is ahead of UTC just now.
    fn utc_offset_seconds(&self) -> i32;
}

/// A running game. Dropping it writes the last save and ends its threads.
pub struct Runtime {
    hub: Arc<Hub>,
    threads: Vec<JoinHandle<()>>,
}

impl Runtime {
    /// Shows the first screen soon, from another thread.
    pub fn start(shell: Arc<dyn Shell>, storage: Storage, edition: Edition) -> Self {
        let (alarms, clock) = clock::new();
        let (orders, scribe) = scribe::new(storage, alarms.clone());
        let hub = Arc::new(Hub::new(shell, alarms, orders));
        let (for_clock, for_scribe) = (hub.clone(), hub.clone());
        let threads = [
            spawn("crownhop-clock", move || {
                clock.run(|event| for_clock.handle(event))
            }),
            spawn("crownhop-disk", move || {
                scribe.run(
                    |save, trouble| for_scribe.launch(save, trouble, edition),
                    |command| for_scribe.perform(command),
                );
            }),
        ];
        let threads = threads.into_iter().flatten().collect();
        Self { hub, threads }
    }

    /// Hands over an input. It never searches or touches the disk.
    pub fn send(&self, input: Input) {
        self.hub.send(input);
    }

    /// Waits until everything so far is saved.
    pub fn flush(&self) {
        self.hub.flush();
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.hub.stop();
        // Inside a call to the shell, the other threads may be waiting for this one.
        if !hub::is_calling_shell() {
            for thread in self.threads.drain(..) {
                let _ = thread.join();
            }
        }
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Option<JoinHandle<()>> {
    let thread = thread::Builder::new().name(name.into()).spawn(work);
    thread
        .inspect_err(|error| log::error!("can't start {name}: {error}"))
        .ok()
}
