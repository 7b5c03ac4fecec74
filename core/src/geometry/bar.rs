//! The top bar: the way out, the title and the tools.

use super::frame::MARGIN;
use super::slab::{self, LIP, TARGET};
use super::words::{Pen, Words};
use crate::description::{Description, Switch};
use crate::view::{Frame, Part, TextRole};

pub const HEIGHT: f32 = TARGET + LIP;
/// Above the bar.
pub const TOP: f32 = 4.0;

/// From one round control to the next.
const PITCH: f32 = TARGET + 6.0;
const SWITCH: f32 = 92.0;

/// What a screen's way out and its tools take up.
pub fn least_width(screen: &Description) -> f32 {
    PITCH * (screen.back.iter().len() + screen.tools.len()) as f32
}

pub struct Bar<'a> {
    screen: &'a Description,
    switch: Option<&'a Switch>,
    frame: Frame,
}

impl<'a> Bar<'a> {
    pub fn new(screen: &'a Description, frame: Frame) -> Self {
        Self {
            screen,
            switch: None,
            frame,
        }
    }

    /// It stands before the tools.
    pub fn with_switch(self, switch: Option<&'a Switch>) -> Self {
        Self { switch, ..self }
    }

    pub fn cut_from(screen: &'a Description, room: &mut Frame) -> Self {
        room.cut_top(TOP);
        Self::new(screen, room.cut_top(HEIGHT).inset(MARGIN, 0.0))
    }

    /// The room between the way out and the tools.
    pub fn middle(&self) -> Frame {
        let mut middle = self.frame;
        middle.cut_left(PITCH * self.screen.back.iter().len() as f32);
        middle.cut_right(PITCH * self.screen.tools.len() as f32);
        middle.cut_right(self.switch.map_or(0.0, |_| SWITCH + PITCH - TARGET));
        middle
    }

    /// The title, as near the bar's centre as there is room for, unless it doesn't fit.
    pub fn title(&self, pen: Pen) -> Option<Part> {
        let middle = self.middle();
        let least = 14.0 * pen.widening();
        let words = title(pen, self.screen).fitted(middle.width, middle.height, least)?;
        let mut frame = self.frame.no_wider_than(words.width().min(middle.width));
        frame.x = frame.x.min(middle.right() - frame.width).max(middle.x);
        words.part(frame).map(|title| title.named("title"))
    }

    /// The bar's controls, with `middle` between them.
    pub fn parts(&self, middle: impl IntoIterator<Item = Part>) -> Vec<Part> {
        let place = |x| Frame::new(x, self.frame.y, TARGET, self.frame.height);
        let back = self.screen.back.iter();
        let mut parts: Vec<_> = back
            .map(|it| slab::round(it, place(self.frame.x)))
            .collect();
        parts.extend(middle);
        let mut first = self.middle().right() + PITCH - TARGET;
        if let Some(switch) = self.switch {
            let frame = place(first).centred(TARGET, HEIGHT);
            parts.push(slab::switch(
                switch,
                Frame {
                    width: SWITCH,
                    ..frame
                },
            ));
            first += SWITCH + PITCH - TARGET;
        }
        for (index, tool) in self.screen.tools.iter().enumerate() {
            parts.push(slab::round(tool, place(first + PITCH * index as f32)));
        }
        parts
    }

    /// The bar with its title. One that doesn't fit takes a row of its own from `room`.
    pub fn titled(&self, pen: Pen, room: &mut Frame) -> Vec<Part> {
        let title = self.title(pen).or_else(|| {
            let row = room.cut_top(pen.height_of_lines(1, 22.0));
            title_in(pen, self.screen, row.inset(MARGIN, 0.0))
        });
        self.parts(title)
    }
}

/// The title, in a place outside the bar.
pub fn title_in(pen: Pen, screen: &Description, frame: Frame) -> Option<Part> {
    let words = title(pen, screen).fitted(frame.width, frame.height, 11.0)?;
    words.part(frame).map(|title| title.named("title"))
}

fn title(pen: Pen, screen: &Description) -> Words<'_> {
    pen.bold(&screen.title, 22.0).in_role(TextRole::Title)
}
