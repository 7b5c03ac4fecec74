//! The boundary that the Kotlin and Swift apps call: one object, and the trait that an app implements.

mod logging;

use std::sync::Arc;

use crownhop_core::description::Description;
use crownhop_core::geometry::lay_out;
use crownhop_core::shell::{Command, Input};
use crownhop_core::view::Screen;
use crownhop_runtime::{self as runtime, Edition, Folder, FolderError, NoThread, Runtime, Storage};

uniffi::setup_scaffolding!();

/// What an app implements.
///
/// Calls come from any thread, one at a time and in order, so each hands its
/// work to the main thread and returns at once.
#[uniffi::export(foreign)]
pub trait Shell: Send + Sync {
    fn show(&self, screen: Screen);
    fn perform(&self, command: Command);
    /// How far local time is ahead of UTC just now.
    fn utc_offset_seconds(&self) -> i32;
}

/// Why the game can't start. Its message is for the person to read.
#[derive(Debug, thiserror::Error, uniffi::Error)]
#[uniffi(flat_error)]
pub enum StartError {
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[error(transparent)]
    NoThread(#[from] NoThread),
}

/// The running game. Releasing it writes the last save and ends its threads.
#[derive(uniffi::Object)]
pub struct Crownhop(Runtime);

#[uniffi::export]
impl Crownhop {
    /// Starts the game, which shows its first screen once it has been sent its window.
    ///
    /// Progress is kept in `folder`. With no `relay` address, or an empty one,
    /// online play is hidden, and so is the sending of links with no `site`. A damaged
    /// save or a full disk is no error: the game says so itself.
    #[uniffi::constructor]
    pub fn new(
        shell: Arc<dyn Shell>,
        folder: String,
        relay: Option<String>,
        site: Option<String>,
    ) -> Result<Self, StartError> {
        logging::start();
        let edition = Edition {
            relay: relay.filter(|address| !address.is_empty()),
            site: site.filter(|address| !address.is_empty()),
            online_only: false,
        };
        let storage = Storage::Folder(Folder::open_anyway(folder)?);
        let shell = Arc::new(ForeignShell(shell));
        Ok(Self(Runtime::start(shell, storage, edition)?))
    }

    /// Hands over an input. It never searches or touches the disk, and the
    /// screen that follows has been shown by the time it returns.
    pub fn send(&self, input: Input) {
        self.0.send(input);
    }

    /// Waits until everything so far is saved. Not for the main thread.
    pub fn flush(&self) {
        self.0.flush();
    }
}

struct ForeignShell(Arc<dyn Shell>);

impl runtime::Shell for ForeignShell {
    fn show(&self, screen: Description) {
        if let Some(window) = screen.window {
            self.0.show(lay_out(&screen, window));
        }
    }

    fn perform(&self, command: Command) {
        self.0.perform(command);
    }

    fn utc_offset_seconds(&self) -> i32 {
        self.0.utc_offset_seconds()
    }
}
