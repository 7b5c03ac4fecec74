//! What the driver needs from a platform.

use std::sync::Arc;
use std::time::Duration;

use crownhop_core::app::{Job, Ticket};
use crownhop_core::description::Description;
use crownhop_core::progress::Save;
use crownhop_core::shell::Command;
use jiff::Timestamp;
use jiff::civil::Date;

/// Every method returns at once. What takes time is answered later, by a call to the driver.
pub trait Host {
    /// The host lays it out, since one game may be shown in several windows.
    fn show(&mut self, screen: Description);

    fn perform(&mut self, command: Command);

    /// Is answered with `Event::Timer`.
    fn set_timer(&mut self, ticket: Ticket, after: Duration);

    /// Is answered with `Event::Answer`, or with `Event::Fault` if the search panics.
    /// Once it has run for the `limit`, the search is told to stop, and its answer still counts.
    fn search(&mut self, ticket: Ticket, job: Job, limit: Option<Duration>);

    /// The timer or search need not be answered any more.
    fn cancel(&mut self, ticket: Ticket);

    /// Is answered with `Driver::written`. Revisions rise, and each save holds all that the
    /// ones before it did, so a host that falls behind may write and answer only the newest.
    fn write(&mut self, revision: u32, save: Arc<Save>);

    /// The date where the player is.
    fn today(&mut self) -> Date;

    /// What the device's clock reads, which may be wrong.
    fn now(&mut self) -> Timestamp;

    /// Bytes from the system's secure source.
    fn random_bytes(&mut self) -> [u8; 32];
}
