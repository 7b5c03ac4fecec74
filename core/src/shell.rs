//! What a shell reports, and what it is asked to do besides drawing.

use serde::{Deserialize, Serialize};

/// Something that happened on the device.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Input {
    /// A control was chosen, and acts at once. A finger or a mouse sends [`Input::TapAt`] instead.
    Tap { id: String },
    /// The system's back gesture, or Escape.
    Back,
    /// A finger on the board, in the board's unit square or beyond it.
    Touch {
        finger: u32,
        phase: TouchPhase,
        x: f32,
        y: f32,
    },
    /// A square was chosen by keyboard, switch or screen reader.
    Square { number: u32 },
    /// The app came to the front.
    Awake,
    /// The app went to the background, where it does no work.
    Asleep,
    /// The device's accessibility settings, at the start and when they change.
    Access {
        reduce_motion: bool,
        screen_reader: bool,
    },
    /// A link that opened the app, or whatever text was pasted.
    LinkOpened { text: String },
    /// The answer to [`Command::Fetch`], whatever its status.
    Fetched { id: u32, status: u32, body: String },
    /// A [`Command::Fetch`] got no answer.
    FetchFailed { id: u32 },
    /// The answer to [`Command::OpenFile`], or to a [`Command::SaveFile`] that failed. Cancelling
    /// sends nothing.
    File { outcome: FileOutcome },
    /// A finger or a mouse tapped a control. The second half of a double tap is ignored.
    TapAt {
        id: String,
        /// The control's frame in the window, in dp, points or CSS pixels.
        left: f32,
        top: f32,
        width: f32,
        height: f32,
        /// When, by any steady clock. It may wrap.
        at_ms: u32,
    },
    /// Speech has been refused so far, and would now be heard. Only a browser needs to say this.
    SpeechReady,
    /// Whether text reached the clipboard. A shell that always succeeds need not say.
    Copied { ok: bool },
    /// The window, at the start and when it changes. No screen is shown before it.
    Window { viewport: Viewport },
    /// The device has no voice for a [`Command::Speak`], so a grown-up is told how to get one.
    VoiceMissing,
    /// The device's languages, best first, as tags such as `es-MX`. Until then it is English.
    Languages { tags: Vec<String> },
    /// The person or the system didn't allow a [`Command::Paste`].
    PasteRefused,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FileOutcome {
    Opened {
        contents: Vec<u8>,
    },
    /// It is longer than the limit, so none of it was read.
    TooLarge,
    /// It could not be read or written.
    Failed,
}

/// The safe area of a window, and how text is set there.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// In dp, points or CSS pixels.
    pub width: f32,
    pub height: f32,
    pub insets: Insets,
    /// The device's text size, where 1 is the usual.
    pub text_scale: f32,
    /// From one line of text to the next, in ems: 1.2, unless the toolkit can't set lines so close.
    pub line_spacing: f32,
}

/// How far a window reaches beyond its safe area, under notches and bars. Only scenery goes there.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TouchPhase {
    Press,
    Drag,
    Release,
    /// The system took the touch away.
    Cancel,
}

/// A job that only the platform can do.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Command {
    /// Play `assets/sounds/<sound>.wav`, over any other sound.
    Play {
        sound: String,
    },
    /// Play `assets/music/<piece>.mp3` in place of any other music. A volume is an amplitude, from
    /// 0 to 1.
    PlayMusic {
        piece: String,
        repeats: bool,
        volume: f32,
    },
    /// Bring the music smoothly to this volume.
    FadeMusic {
        volume: f32,
        ms: u32,
    },
    StopMusic,
    /// Say this in place of whatever is being said.
    Speak {
        /// Recordings of the text in `assets/voice/<language>`, to play one after another. If
        /// there are none, or one can't be played, the device's voice says it.
        clips: Vec<String>,
        text: String,
        language: String,
        /// The regions whose voices to prefer, best first, such as `MX`.
        accents: Vec<String>,
        /// 1 is the platform's usual speed.
        rate: f32,
    },
    /// Stop speaking.
    Hush,
    Vibrate {
        haptic: Haptic,
    },
    /// Offer this text on the share sheet.
    Share {
        text: String,
    },
    Copy {
        text: String,
    },
    /// Answer with the clipboard's text, empty or not, as [`Input::LinkOpened`].
    Paste,
    /// Make a request, with no cookies, cache or redirects, and answer it once.
    Fetch {
        id: u32,
        request: HttpRequest,
    },
    /// Give up a request. It need not be answered.
    CancelFetch {
        id: u32,
    },
    /// Let the person keep this text as a file.
    SaveFile {
        name: String,
        contents: String,
    },
    /// Let the person choose a file, and read at most `limit` bytes of it.
    OpenFile {
        limit: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Haptic {
    /// A piece is picked up.
    Tick,
    /// A piece lands.
    Thud,
    /// A tap is refused.
    Nudge,
    /// A crown or a star.
    Cheer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HttpRequest {
    pub method: String,
    pub url: String,
    pub headers: Vec<HttpHeader>,
    pub body: Option<String>,
    pub timeout_ms: u32,
    /// An answer of more bytes than this counts as a failure.
    pub limit: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HttpHeader {
    pub name: String,
    pub value: String,
}
