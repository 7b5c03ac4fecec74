//! The parts that a screen is laid out in, each with its place.

use serde::Serialize;

use super::{BoardView, CardTint, Control, Motion, Picture};

/// A rectangle, from the top left corner of whatever holds it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// One thing on the screen, with the things that lie on it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Part {
    /// Unique among its siblings. A control, a board and whatever scrolls keep theirs.
    pub id: String,
    pub frame: Frame,
    /// Drawn upside down with all that it holds, for a player across the table.
    pub turned: bool,
    pub kind: PartKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub motion: Option<Motion>,
    /// Drawn over this part, and not clipped by it unless it scrolls.
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PartKind {
    /// Only holds other parts.
    Group,
    /// Something to tap. Its frame includes its lip.
    Slab {
        control: Control,
        tint: CardTint,
        corner: f32,
    },
    Text {
        lettering: Lettering,
    },
    Art {
        picture: Picture,
        opacity: f32,
        /// Flipped from left to right.
        mirrored: bool,
    },
    /// An outlined sheet, whose parts a screen reader takes as a group.
    Panel {
        label: String,
    },
    /// The strip behind a notice.
    Strip,
    /// A speech bubble.
    Bubble {
        tail: BubbleTail,
    },
    /// A player, who is one element to a screen reader. An active one lies on a pill.
    Player {
        spoken: String,
        active: bool,
    },
    /// A character or a scene, made of the pictures that it holds. It takes a tap as a slab does, but has
    /// no look of its own.
    Figure {
        control: Control,
    },
    /// The board that is played on.
    Board {
        board: BoardView,
    },
    /// A board that is only looked at, or sprites on no board at all.
    Diagram {
        board: BoardView,
    },
    /// A QR code, `width` modules square with its margin. They come row by row, true for black.
    Code {
        spoken: String,
        width: u32,
        modules: Vec<bool>,
    },
    /// Shows parts that are `height` tall in all, scrolled down by `start` at first.
    Scroll {
        height: f32,
        start: f32,
    },
    /// Scrolls a centred panel of this `width`, on which the parts stand one under another.
    /// Each one's `y` is the gap above it, and text is as tall as it turns out to be.
    Sheet {
        width: f32,
        /// The id of the part to have in the middle at first, or nothing for the top.
        start: String,
    },
}

/// Text, which the shell wraps and centres in the height of its frame.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lettering {
    pub text: String,
    /// The device's text size is already in this.
    pub size: f32,
    pub bold: bool,
    pub centred: bool,
    pub ink: Ink,
    pub role: TextRole,
    /// It is too long for its frame even at its least size, so it scrolls there.
    pub scrolls: bool,
}

/// A colour of text, named as in `assets/palette.json`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    Ink,
    SoftInk,
    OnPrimary,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TextRole {
    Label,
    /// The screen's own title.
    Title,
    Heading,
    /// News that a screen reader says as soon as it appears.
    Alert,
    /// Text to read at length.
    Paragraph,
    /// An address, which can be selected, and may break anywhere.
    Link,
}

/// The side of a bubble that its speaker is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum BubbleTail {
    Absent,
    Start,
    Top,
}
