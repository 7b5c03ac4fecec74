//! The effects that an event has asked for, and the answers that are still awaited.

use std::mem;

use super::{Effect, Job, Signal, Task, Ticket, Timer};
use crate::shell::{Command, Haptic, HttpRequest};

#[derive(Default)]
pub struct Effects {
    asked: Vec<Effect>,
    pending: Vec<(Ticket, Pending)>,
    last_ticket: u32,
}

#[derive(Clone, Copy)]
enum Pending {
    Timer(Timer),
    Job,
    Request(Cancelling),
}

/// What becomes of a request when nobody waits for its answer any more.
#[derive(Clone, Copy)]
pub enum Cancelling {
    /// It only asks.
    GivesItUp,
    /// It changes something.
    LetsItFinish,
}

impl Effects {
    pub fn command(&mut self, command: Command) {
        self.asked.push(Effect::Command(command));
    }

    pub fn vibrate(&mut self, haptic: Haptic) {
        self.command(Command::Vibrate { haptic });
    }

    pub fn start_timer(&mut self, timer: Timer) -> Ticket {
        let ticket = self.issue(Pending::Timer(timer));
        self.asked.push(Effect::Timer { ticket, timer });
        ticket
    }

    /// Starts a search. The screen is busy until it ends.
    pub fn start_job(&mut self, task: Task) -> Ticket {
        let (ticket, job) = (self.issue(Pending::Job), Job(task));
        self.asked.push(Effect::Job { ticket, job });
        ticket
    }

    pub fn fetch(&mut self, request: HttpRequest, cancelling: Cancelling) -> Ticket {
        let ticket = self.issue(Pending::Request(cancelling));
        let id = ticket.0;
        self.command(Command::Fetch { id, request });
        ticket
    }

    /// Makes sure that no answer with this ticket is ever heard.
    pub fn cancel(&mut self, ticket: Ticket) {
        let Some(index) = self.pending.iter().position(|&(it, _)| it == ticket) else {
            return;
        };
        match self.pending.remove(index).1 {
            Pending::Timer(_) | Pending::Job => self.asked.push(Effect::Cancel(ticket)),
            Pending::Request(Cancelling::GivesItUp) => {
                self.command(Command::CancelFetch { id: ticket.0 });
            }
            Pending::Request(Cancelling::LetsItFinish) => {}
        }
    }

    /// Cancels everything but the lasting timers.
    pub fn cancel_all(&mut self) {
        self.cancel_all_but(None);
    }

    pub fn cancel_all_but(&mut self, spared: Option<Ticket>) {
        for (ticket, pending) in self.pending.clone().into_iter().rev() {
            let is_lasting = matches!(pending, Pending::Timer(timer) if timer.is_lasting);
            if !is_lasting && Some(ticket) != spared {
                self.cancel(ticket);
            }
        }
    }

    /// Whether this answer is awaited. Each is, at most once.
    pub fn redeem(&mut self, ticket: Ticket, signal: &Signal) -> bool {
        let awaited = self.pending.iter().position(|&(it, pending)| {
            let is_request = matches!(pending, Pending::Request(_));
            it == ticket && is_request == matches!(signal, Signal::Reply(..))
        });
        awaited.map(|index| self.pending.remove(index)).is_some()
    }

    pub fn is_pending(&self, ticket: Ticket) -> bool {
        self.pending.iter().any(|&(it, _)| it == ticket)
    }

    /// Whether the screen is about to change by itself.
    pub fn is_busy(&self) -> bool {
        self.pending.iter().any(|(_, pending)| match pending {
            Pending::Timer(timer) => timer.is_busy,
            Pending::Job => true,
            Pending::Request(_) => false,
        })
    }

    /// The commands that this event has asked for so far.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.asked.iter().filter_map(|effect| match effect {
            Effect::Command(command) => Some(command),
            _ => None,
        })
    }

    pub(super) fn take(&mut self) -> Vec<Effect> {
        mem::take(&mut self.asked)
    }

    fn issue(&mut self, pending: Pending) -> Ticket {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        let ticket = Ticket(self.last_ticket);
        self.pending.push((ticket, pending));
        ticket
    }
}
