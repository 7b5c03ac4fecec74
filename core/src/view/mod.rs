//! What a shell draws: a screen, as a tree of parts. `docs/shells.md` says how each looks.
//!
//! Everything here is ready to show: text is translated, a picture is named by
//! its file in `assets/art`, and an empty string means that there is none.

mod board;
mod control;
mod motion;
mod part;
mod update;

use serde::Serialize;

pub use board::{BoardSquare, BoardView, Sprite};
pub use control::{CardTint, Control, Emphasis, Picture};
pub use motion::{Flourish, Motion, Pose};
pub use part::{BubbleTail, Frame, Ink, Lettering, Part, PartKind, TextRole};
pub use update::ScreenUpdate;

/// All that is on the display at one moment, laid out for one window.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    /// When it changes, scrolling, focus and motion start afresh.
    pub id: String,
    pub title: String,
    /// The language of all text, as a BCP 47 tag.
    pub language: String,
    /// Every length and text size is multiplied by this, to give the window's own units.
    pub zoom: f32,
    /// A line for grown-ups, such as a full disk, above the other parts. It blocks nothing.
    pub notice: Option<Overlay>,
    /// In reading order, which is also back to front.
    pub parts: Vec<Part>,
    /// A dialog, over a scrim that covers all the rest.
    pub question: Option<Overlay>,
    /// What a screen reader says, politely, each time it changes.
    pub announcement: String,
    /// The system's back gesture is the game's, and is sent as [`crate::shell::Input::Back`].
    pub claims_back: bool,
    /// True while the screen will change by itself: a hop, a pause, a search.
    pub busy: bool,
    /// The game would open at this screen if it were started again now.
    pub resumable: bool,
}

/// A notice or a question, with the words that a screen reader greets it with.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Overlay {
    pub title: String,
    pub text: String,
    pub part: Part,
}
