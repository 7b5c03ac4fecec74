//! Works out where everything on a screen goes, for one window.
//!
//! Lengths are in dp, points or CSS pixels, before a tablet's zoom. Shells wrap and draw the
//! text, and `words` only works out how much room to keep for it.

mod bar;
mod cards;
mod chart;
mod columns;
mod figure;
mod form;
mod frame;
mod grid;
mod letters;
mod map;
mod meadow;
mod menu;
mod overlay;
mod page;
mod part;
mod pile;
mod pips;
mod prompt;
mod prop;
mod seat;
mod slab;
mod spread;
mod stage;
mod table;
mod words;

use crate::description::{Description, ScreenBody};
use crate::shell::{Insets, Viewport};
use crate::view::{Frame, Overlay, Screen};
use words::Pen;

/// A window whose short side is this long is a tablet's, and is drawn a third larger.
const TABLET_SIDE: f32 = 600.0;
const TABLET_ZOOM: f32 = 4.0 / 3.0;

/// The short and long sides of the smallest window that is laid out. One that is smaller
/// still shows the same, scaled down.
const SMALLEST: (f32, f32) = (320.0, 480.0);

/// Lays out any screen for any window. A measure that makes no sense is brought into range.
pub fn lay_out(screen: &Description, viewport: Viewport) -> Screen {
    let width = within(viewport.width, 1.0, 10_000.0);
    let height = within(viewport.height, 1.0, 10_000.0);
    let (short, long) = (width.min(height), width.max(height));
    let zoom = match short >= TABLET_SIDE {
        true => TABLET_ZOOM,
        false => (short / SMALLEST.0).min(long / SMALLEST.1).min(1.0),
    };
    let pen = Pen {
        scale: within(viewport.text_scale, 0.75, 2.0),
        line_spacing: within(viewport.line_spacing, words::LINE, 2.0),
    };

    let window = Frame::sized(width / zoom, height / zoom);
    let mut room = window;
    let notice = screen.notice.as_ref().map(|notice| Overlay {
        title: String::new(),
        text: notice.text.clone(),
        part: overlay::notice(pen, notice, &mut room),
    });
    let whole = with_insets(window, viewport.insets, zoom);
    let mut parts = match &screen.body {
        ScreenBody::Menu { menu } => menu::lay_out(pen, screen, menu, room),
        ScreenBody::Spread { spread } => spread::lay_out(pen, screen, spread, room),
        ScreenBody::Map { map } => menu::around_map(pen, screen, map, room),
        ScreenBody::Table { table } => table::lay_out(pen, screen, table, room),
        ScreenBody::Stage { stage } => stage::lay_out(pen, screen, stage, room, whole),
        ScreenBody::Page { page } => page::lay_out(pen, screen, page, room),
        ScreenBody::Form { form } => form::lay_out(pen, screen, form, room),
    };
    pips::add_to_rims(&mut parts, &screen.pips);
    slab::keep_hands_within(&mut parts, window);
    let is_table = matches!(screen.body, ScreenBody::Table { .. });
    if !is_table && !matches!(screen.body, ScreenBody::Stage { .. }) {
        parts.splice(0..0, meadow::hills(whole));
    }
    let question = screen.question.as_ref().map(|question| Overlay {
        title: question.title.clone(),
        text: question.text.clone(),
        part: overlay::question(pen, question, window),
    });
    Screen {
        id: screen.id.clone(),
        title: screen.title.clone(),
        language: screen.language.clone(),
        zoom,
        announcement: screen.announcement.clone(),
        claims_back: screen.back.is_some() || question.is_some(),
        busy: screen.busy,
        resumable: (is_table || screen.back.is_none()) && question.is_none(),
        notice,
        parts,
        question,
    }
}

/// The whole window, measured from the corner of its safe area.
fn with_insets(safe: Frame, insets: Insets, zoom: f32) -> Frame {
    let sides = [insets.left, insets.top, insets.right, insets.bottom];
    let [left, top, right, bottom] = sides.map(|side| within(side, 0.0, 10_000.0) / zoom);
    Frame::new(
        -left,
        -top,
        left + safe.width + right,
        top + safe.height + bottom,
    )
}

fn within(value: f32, least: f32, most: f32) -> f32 {
    match value.is_nan() {
        true => least,
        false => value.clamp(least, most),
    }
}
