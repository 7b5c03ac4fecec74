//! A menu of picture cards.

use super::Prompt;
use crate::view::{BoardView, CardTint, Control, Picture};

#[derive(Debug, Clone, PartialEq)]
pub struct CardMenu {
    pub prompt: Option<Prompt>,
    pub groups: Vec<CardGroup>,
}

/// Cards of one size, in rows.
#[derive(Debug, Clone, PartialEq)]
pub struct CardGroup {
    pub title: String,
    pub size: CardSize,
    /// Set for a calendar or a keypad. Otherwise the cards fit the width.
    pub columns: Option<u32>,
    /// A caption over each fixed column, or none.
    pub headings: Vec<String>,
    /// Empty places before the first card.
    pub skip: u32,
    pub cards: Vec<MenuCard>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardSize {
    Large,
    Medium,
    /// A key or a day: its picture if it has one, else its label.
    Small,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MenuCard {
    pub control: Control,
    /// A second, quieter line.
    pub detail: String,
    pub tint: CardTint,
    /// Stars and ticks. The control's spoken text covers them.
    pub badges: Vec<Picture>,
    /// Pictures to lay one over another, in place of the control's own.
    pub layers: Vec<String>,
    /// How strong an opponent is. Any other card has none.
    pub pips: u8,
    /// A small board to show as the picture, with the control's own art in its corner.
    pub board: Option<BoardView>,
}
