//! A picture book's spread: a scene with its words on one page, and cards on the other.

use super::{MenuCard, Prompt, Prop};
use crate::view::{Control, Flourish, Picture};

#[derive(Debug, Clone, PartialEq)]
pub struct Spread {
    pub switch: Option<Switch>,
    pub vignette: Vignette,
    /// Its speaker is in the vignette, so it has no picture.
    pub prompt: Prompt,
    /// From the top down. One that has no cards takes no room.
    pub rows: Vec<CardRow>,
}

/// One control in the bar, which shows two options and goes from one to the other.
#[derive(Debug, Clone, PartialEq)]
pub struct Switch {
    pub control: Control,
    pub options: [SwitchOption; 2],
}

#[derive(Debug, Clone, PartialEq)]
pub struct SwitchOption {
    pub art: String,
    pub is_chosen: bool,
    pub badge: Option<Picture>,
}

/// A scene that takes a tap anywhere.
#[derive(Debug, Clone, PartialEq)]
pub struct Vignette {
    pub control: Control,
    /// From back to front, and from the top left corner of a square whose middle 70% is seen.
    pub props: Vec<Prop>,
    /// On a little sign at its foot.
    pub caption: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct CardRow {
    pub kind: RowKind,
    pub cards: Vec<MenuCard>,
    /// How each card comes on.
    pub entrance: Option<Flourish>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    /// Wide and bold, with the words beside the picture.
    Banners,
    /// A picture that is as large as can be, over its words.
    Portraits,
    /// Like banners, but larger.
    Headlines,
    /// Like banners, but smaller.
    Buttons,
    /// Only pictures.
    Keys,
}
