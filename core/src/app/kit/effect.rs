//! What goes into the state machine, and what comes out.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Answer, Job, Timer, WebAppStatus};
use crate::description::Description;
use crate::progress::Save;
use crate::shell::{Command, Input};

/// Ties a late answer to the effect that asked for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ticket(pub(in crate::app) u32);

impl From<u32> for Ticket {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<Ticket> for u32 {
    fn from(ticket: Ticket) -> Self {
        ticket.0
    }
}

#[derive(Debug, Clone)]
pub enum Event {
    Input(Input),
    Timer(Ticket),
    Answer(Ticket, Answer),
    /// The local date has changed.
    Today(Date),
    /// What the device's clock reads, about once a minute while anything is happening.
    Now(Timestamp),
    /// Whether the latest save reached the disk.
    Saved {
        ok: bool,
    },
    /// Only the web app sends this: at the start, and whenever any of it changes.
    WebApp(WebAppStatus),
    /// A bug made the last event or job panic. Go home, with progress kept.
    Fault,
}

impl Event {
    /// Whether someone has just touched the game, by any means.
    pub(in crate::app) fn is_touch(&self) -> bool {
        use Input::{Back, Square, Tap, TapAt, Touch};
        matches!(
            self,
            Self::Input(Tap { .. } | TapAt { .. } | Touch { .. } | Square { .. } | Back)
        )
    }

    /// Whether a person has just done something, as opposed to time passing or an answer coming.
    pub(in crate::app) fn is_by_person(&self) -> bool {
        match self {
            Self::Input(Input::Fetched { .. } | Input::FetchFailed { .. }) => false,
            other => matches!(other, Self::Input(_)),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Effect {
    Show(Box<Description>),
    Command(Command),
    /// Send [`Event::Timer`] when it runs out.
    Timer {
        ticket: Ticket,
        timer: Timer,
    },
    /// Run this off the UI thread, and send [`Event::Answer`].
    Job {
        ticket: Ticket,
        job: Job,
    },
    /// A timer or job is no longer wanted.
    Cancel(Ticket),
    /// Write this before making any later request, and send [`Event::Saved`].
    Save(Arc<Save>),
}
