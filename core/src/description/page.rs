//! A page to read.

use super::Prompt;
use crate::view::{BoardView, Control, Picture};

#[derive(Debug, Clone, PartialEq)]
pub struct ReadingPage {
    pub blocks: Vec<PageBlock>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum PageBlock {
    Heading {
        text: String,
        /// Reads its section aloud.
        speaker: Option<Control>,
    },
    Paragraph {
        text: String,
    },
    Bubble {
        prompt: Prompt,
    },
    Illustration {
        picture: Picture,
    },
    Diagram {
        board: BoardView,
        caption: String,
    },
    /// Two diagrams side by side, to be compared.
    Pair {
        pair: [Captioned; 2],
    },
    Table {
        /// One for each column of cells.
        headings: Vec<String>,
        rows: Vec<TableRow>,
    },
    /// A link as a QR code, black on white, with its text to select below.
    Code {
        link: String,
        spoken: String,
        /// Modules along one side, the quiet margin included.
        width: u32,
        /// Row by row, true for black.
        modules: Vec<bool>,
    },
    Controls {
        controls: Vec<Control>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Captioned {
    pub board: BoardView,
    pub caption: String,
}

/// A control that names the row, and its cells of text.
#[derive(Debug, Clone, PartialEq)]
pub struct TableRow {
    pub control: Control,
    pub cells: Vec<String>,
}
