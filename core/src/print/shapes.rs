//! The letters and pictures of printed pages, as PDF drawing operators.
//! `cargo xtask shapes` traces them from the game's own font and art.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::data_file;

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(|| {
    serde_json::from_slice(data_file!("print.shapes")).expect("a test reads the shapes")
});

#[derive(Deserialize)]
pub struct Shapes {
    regular: Font,
    bold: Font,
    /// Each fills a square of side 1.
    pub pictures: BTreeMap<String, String>,
}

/// Each letter's width and outline, in thousandths of an em. Its code in a PDF is its place here.
#[derive(Deserialize)]
pub struct Font(pub BTreeMap<char, (f32, String)>);

#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "regular",
            Self::Bold => "bold",
        }
    }

    pub fn font(self) -> &'static Font {
        match self {
            Self::Regular => &SHAPES.regular,
            Self::Bold => &SHAPES.bold,
        }
    }
}

impl Font {
    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        let letters = text.chars().filter_map(|letter| self.0.get(&letter));
        letters.map(|(width, _)| width / 1000.0).sum()
    }

    pub fn encode(&self, text: &str) -> Vec<u8> {
        let code = |letter| {
            let place = self.0.keys().position(|&known| known == letter);
            debug_assert!(place.is_some(), "`cargo xtask shapes` has no {letter:?}");
            u8::try_from(place?).ok()
        };
        text.chars().filter_map(code).collect()
    }
}
