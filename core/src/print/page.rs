//! One page, and the ways to draw on it. Lengths are in points, from the top left corner.

use std::collections::BTreeSet;

use pdf_writer::{Content, Name, Str};

use super::shapes::Weight;
use crate::text::{self, Language, Phrase};

/// As wide as A4 and as tall as Letter, so that it fits either at full size.
pub const WIDTH: f32 = 595.0;
pub const HEIGHT: f32 = 792.0;
/// Half an inch, which any printer can reach.
pub const MARGIN: f32 = 36.0;
pub const COLUMN: f32 = WIDTH - 2.0 * MARGIN;
pub const MIDDLE: f32 = WIDTH / 2.0;

pub const BLACK: f32 = 0.0;
pub const WHITE: f32 = 1.0;

/// From one line of text to the next, in ems.
const LINE: f32 = 1.25;

#[derive(Clone, Copy)]
pub struct Spot(pub f32, pub f32);

/// A weight and a size of text.
#[derive(Clone, Copy)]
pub struct Style(pub Weight, pub f32);

pub struct Page {
    pub content: Content,
    /// The names of those that it shows.
    pub pictures: BTreeSet<String>,
    language: Language,
}

impl Page {
    pub fn new(language: Language) -> Self {
        Self {
            content: Content::new(),
            pictures: BTreeSet::new(),
            language,
        }
    }

    /// A page with a title and a few words at its top. Also gives how far down those reach.
    pub fn titled(language: Language, title: Phrase, lead: Phrase) -> (Self, f32) {
        let mut page = Self::new(language);
        let below = page.say(
            title,
            Style(Weight::Bold, 22.0),
            Spot(MIDDLE, MARGIN),
            COLUMN,
        );
        let below = page.say(
            lead,
            Style(Weight::Regular, 12.0),
            Spot(MIDDLE, below + 2.0),
            COLUMN,
        );
        (page, below)
    }

    /// Writes a phrase in centred lines, down from `top`. Returns how far down it reaches.
    pub fn say(&mut self, phrase: impl Into<Phrase>, style: Style, top: Spot, width: f32) -> f32 {
        let words = text::words(self.language, &phrase.into());
        let (Style(weight, size), Spot(middle, mut y)) = (style, top);
        for line in wrap(&words, |line| weight.font().width(line) * size <= width) {
            let left = middle - weight.font().width(&line) * size / 2.0;
            self.write(&line, style, Spot(left, y));
            y += LINE * size;
        }
        debug_assert!(y <= HEIGHT - MARGIN, "“{words}” runs off the page");
        y
    }

    /// Writes one line, from its top left corner.
    pub fn write(&mut self, text: &str, Style(weight, size): Style, Spot(x, y): Spot) {
        (self.content.set_fill_gray(BLACK).begin_text())
            .set_font(Name(weight.name().as_bytes()), size)
            .next_line(x, HEIGHT - y - 0.9 * size)
            .show(Str(&weight.font().encode(text)))
            .end_text();
    }

    pub fn picture(&mut self, name: &str, Spot(x, y): Spot, side: f32) {
        let half = side / 2.0;
        (self.content.save_state())
            .transform([side, 0.0, 0.0, side, x - half, HEIGHT - y - half])
            .x_object(Name(name.as_bytes()))
            .restore_state();
        self.pictures.insert(name.into());
    }

    pub fn square(&mut self, Spot(x, y): Spot, side: f32, grey: f32) {
        let content = self.content.set_fill_gray(grey);
        content
            .rect(x, HEIGHT - y - side, side, side)
            .fill_nonzero();
    }

    pub fn shape(&mut self, corners: impl IntoIterator<Item = Spot>, grey: f32) {
        self.content.set_fill_gray(grey);
        for (index, Spot(x, y)) in corners.into_iter().enumerate() {
            match index {
                0 => self.content.move_to(x, HEIGHT - y),
                _ => self.content.line_to(x, HEIGHT - y),
            };
        }
        self.content.fill_nonzero();
    }

    pub fn frame(&mut self, Spot(x, y): Spot, (width, height): (f32, f32), thickness: f32) {
        let content = self
            .content
            .set_stroke_gray(BLACK)
            .set_line_width(thickness);
        content.rect(x, HEIGHT - y - height, width, height).stroke();
    }

    pub fn line(&mut self, from: Spot, to: Spot, thickness: f32) {
        (self
            .content
            .set_stroke_gray(BLACK)
            .set_line_width(thickness))
        .move_to(from.0, HEIGHT - from.1)
        .line_to(to.0, HEIGHT - to.1)
        .stroke();
    }

    /// A circle, with the greys of its inside and of its outline.
    pub fn disc(&mut self, Spot(x, y): Spot, radius: f32, (fill, outline): (f32, f32)) {
        /// How far along its tangents a quarter circle's handles reach.
        const HANDLE: f32 = 0.5523;
        let (y, content) = (HEIGHT - y, &mut self.content);
        content.set_fill_gray(fill).set_stroke_gray(outline);
        content.set_line_width(1.2).move_to(x + radius, y);
        let (mut across, mut up) = (radius, 0.0);
        for _ in 0..4 {
            let first = (x + across - HANDLE * up, y + up + HANDLE * across);
            let second = (x - up + HANDLE * across, y + across + HANDLE * up);
            content.cubic_to(first.0, first.1, second.0, second.1, x - up, y + across);
            (across, up) = (-up, across);
        }
        content.close_fill_nonzero_and_stroke();
    }
}

fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
