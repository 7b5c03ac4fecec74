//! The thread that reads the save at the start, and then writes each new one.
//!
//! Requests pass through it too, so that a seat's token or a move is kept here
//! before the relay hears of it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use std::{iter, thread};

use crownhop_core::app::{Event, Trouble};
use crownhop_core::progress::{Save, SaveError};
use crownhop_core::shell::Command;

use crate::Folder;
use crate::clock::Alarms;

/// A thread that is woken often takes the core of the one that woke it, which would make a tap
/// wait for the whole save to be turned into text. So the scribe first steps aside for this long:
/// twice the longest that the growth benchmark allows a tap.
const STEP_ASIDE: Duration = Duration::from_millis(2);

/// Where progress is kept.
pub enum Storage {
    /// In a folder that this runtime alone uses.
    Folder(Folder),
    /// With someone else, such as a visitor's browser.
    Lent {
        saved: Option<String>,
        /// Returns whether the save is being kept.
        keep: Box<dyn Fn(String) -> bool + Send + Sync>,
    },
}

enum Order {
    Write(Arc<Save>),
    Release(Command),
    /// The sender is dropped once all before it is written.
    Flush(#[expect(dead_code, reason = "it signals by being dropped")] Sender<()>),
    Stop,
}

/// A way to reach the scribe. Once it has stopped, orders go nowhere.
pub(crate) struct Orders(Sender<Order>);

pub(crate) struct Scribe {
    orders: Receiver<Order>,
    storage: Storage,
    alarms: Alarms,
}

pub(crate) fn new(storage: Storage, alarms: Alarms) -> (Orders, Scribe) {
    let (sender, orders) = channel();
    let scribe = Scribe {
        orders,
        storage,
        alarms,
    };
    (Orders(sender), scribe)
}

impl Orders {
    pub fn write(&self, save: Arc<Save>) {
        let _ = self.0.send(Order::Write(save));
    }

    /// Has the command performed once every save before it is written, or has failed.
    pub fn after_saving(&self, command: Command) {
        let _ = self.0.send(Order::Release(command));
    }

    pub fn flush(&self) {
        let (done, wait) = channel();
        let _ = self.0.send(Order::Flush(done));
        let _ = wait.recv();
    }

    pub fn stop(&self) {
        let _ = self.0.send(Order::Stop);
    }
}

impl Scribe {
    pub fn run(self, launch: impl FnOnce(Save, Option<Trouble>), perform: impl Fn(Command)) {
        let (save, trouble) = self.storage.read();
        let may_write = !matches!(trouble, Some(Trouble::Newer | Trouble::Unreadable));
        launch(save, trouble);

        // A save that could not be written is tried again with the next order.
        let mut unwritten = None;
        let mut was_ok = true;
        while let Ok(first) = self.orders.recv() {
            if matches!(first, Order::Write(_)) {
                thread::sleep(STEP_ASIDE);
            }
            let batch: Vec<_> = iter::once(first).chain(self.orders.try_iter()).collect();
            for order in &batch {
                if let Order::Write(save) = order {
                    unwritten = Some(save.clone()).filter(|_| may_write);
                }
            }
            unwritten = unwritten.filter(|save| !self.storage.write(save));
            let ok = unwritten.is_none();
            if std::mem::replace(&mut was_ok, ok) != ok {
                self.alarms.post(Event::Saved { ok });
            }
            for order in batch {
                match order {
                    Order::Release(command) => perform(command),
                    Order::Write(_) | Order::Flush(_) => {}
                    Order::Stop => return,
                }
            }
        }
    }
}

impl Storage {
    fn read(&self) -> (Save, Option<Trouble>) {
        match self {
            Self::Folder(folder) => folder.read(),
            Self::Lent { saved, .. } => {
                match saved.as_ref().map(|it| Save::from_json(it.as_bytes())) {
                    None => (Save::default(), None),
                    Some(Ok(save)) => (save, None),
                    Some(Err(SaveError::Newer(_))) => (Save::default(), Some(Trouble::Newer)),
                    Some(Err(_)) => (Save::default(), Some(Trouble::SetAside)),
                }
            }
        }
    }

    /// Returns whether it worked.
    fn write(&self, save: &Save) -> bool {
        match self {
            Self::Folder(folder) => (folder.write(save))
                .inspect_err(|error| log::warn!("can't save: {error}"))
                .is_ok(),
            Self::Lent { keep, .. } => keep(save.to_json()),
        }
    }
}
