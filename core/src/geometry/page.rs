//! A page to read, and a page that shows a QR code.

use super::bar::Bar;
use super::columns;
use super::frame::MARGIN;
use super::prompt::PromptPlan;
use super::slab::{self, LIP, TARGET, wide_controls};
use super::words::{Pen, Words};
use crate::description::{Description, PageBlock, ReadingPage};
use crate::view::{Control, Frame, Ink, Part, PartKind, TextRole};

const WIDEST: f32 = 680.0;
const LARGEST_FIGURE: f32 = 300.0;

pub fn lay_out(pen: Pen, screen: &Description, page: &ReadingPage, mut room: Frame) -> Vec<Part> {
    let mut parts = Bar::cut_from(screen, &mut room).titled(pen, &mut room);
    let whole = beside_code(pen, &page.blocks, room);
    parts.push(whole.unwrap_or_else(|| sheet(pen, page, room, screen.left_by.as_deref())));
    parts
}

/// One column, in which the shell gives each paragraph the height that it needs.
fn sheet(pen: Pen, page: &ReadingPage, room: Frame, left_by: Option<&str>) -> Part {
    let width = (room.width - 2.0 * MARGIN).min(WIDEST * pen.scale);
    let inset = (width * 0.05).min(36.0);
    let mut sheet = Part::group(room).named("sheet");
    for block in &page.blocks {
        let mut gap = match block {
            _ if sheet.parts.is_empty() => 0.0,
            PageBlock::Heading { .. } => 26.0,
            _ if room.is_low() => 8.0,
            _ => 14.0,
        };
        // A phone's bubble needs the sheet's margins too.
        let inset = if matches!(block, PageBlock::Bubble { .. }) {
            inset - 6.0
        } else {
            inset
        };
        let column = width - 2.0 * inset;
        let parts = if let PageBlock::Heading {
            text,
            speaker: Some(speaker),
        } = block
        {
            vec![heading_with_speaker(pen, text, speaker, column)]
        } else {
            parts_of(pen, block, column, room.height * 0.75)
        };
        for mut part in parts {
            part.frame = part.frame.moved(inset, gap);
            sheet.hold([part]);
            gap = 8.0;
        }
    }
    let led_away = |part: &&Part| part.place_of(&|it| Some(&*it.id) == left_by).is_some();
    let start = sheet
        .parts
        .iter()
        .find(led_away)
        .map(|it| it.id.clone())
        .unwrap_or_default();
    let kind = PartKind::Sheet { width, start };
    Part { kind, ..sheet }
}

fn heading_with_speaker(pen: Pen, text: &str, speaker: &Control, width: f32) -> Part {
    let beside = width - TARGET - 6.0;
    let words = heading(pen, text).unbroken(beside);
    let frame = Frame::sized(width, words.height(beside).max(TARGET + LIP));
    let mut rest = frame;
    let words = words.part(rest.cut_left(beside));
    let speaker = slab::round(speaker, rest.cut_right(TARGET));
    Part::group(frame).holding(words).holding([speaker])
}

fn heading(pen: Pen, text: &str) -> Words<'_> {
    pen.bold(text, 24.0).ragged().in_role(TextRole::Heading)
}

/// A code is of no use unless it is seen whole, so its page gives up text size to need no
/// scrolling. The code is under the rest, or on a wide screen beside it.
fn beside_code(pen: Pen, blocks: &[PageBlock], room: Frame) -> Option<Part> {
    const PADDING: f32 = 10.0;
    const GAP: f32 = 6.0;
    let is_wide = room.width > room.height;
    let widest = if is_wide { WIDEST } else { 420.0 } * pen.widening();
    let mut frame = room.inset(MARGIN, 5.0).no_wider_than(widest + 60.0);
    let is_code = |part: &Part| matches!(part.kind, PartKind::Code { .. });
    blocks
        .iter()
        .find(|block| matches!(block, PageBlock::Code { .. }))?;

    let inner = frame.inside().inset(PADDING, PADDING);
    let beside = inner.height.min(inner.width * 0.38).min(LARGEST_FIGURE);
    let width = if is_wide {
        inner.width - beside - PADDING
    } else {
        inner.width
    };
    let (mut parts, side, words) = [1.0, 0.9, 0.8, 0.7].into_iter().find_map(|share| {
        let parts = blocks
            .iter()
            .flat_map(|it| parts_of(pen.times(share), it, width, 0.0));
        let parts: Vec<_> = parts.collect();
        let words = parts.iter().map(|it| it.frame.height + GAP).sum::<f32>() - GAP;
        let under = (inner.height - words).min(inner.width).min(LARGEST_FIGURE);
        match is_wide {
            true => (words - GAP <= inner.height).then_some((parts, beside, words - GAP)),
            false => (under >= 190.0).then_some((parts, under, words)),
        }
    })?;

    let height = if is_wide {
        words.max(side)
    } else {
        words + side
    };
    frame = frame.centred(frame.width, height + 2.0 * PADDING);
    let mut rest = frame.inside().inset(PADDING, PADDING);
    let at_side = is_wide.then(|| rest.cut_right(side));
    if is_wide {
        rest = Frame {
            width,
            ..rest.centred(rest.width, words)
        };
    }
    for part in &mut parts {
        if let PartKind::Text { lettering } = &mut part.kind {
            lettering.centred = true;
        }
        part.frame = match (is_code(part), at_side) {
            (true, Some(place)) => place.centred(side, side),
            (true, None) => rest
                .cut_top(side + GAP)
                .centred(side, side)
                .moved(0.0, -GAP / 2.0),
            (false, _) => {
                let row = rest.cut_top(part.frame.height + GAP);
                part.frame.moved(row.x, row.y)
            }
        };
    }
    Some(Part::panel("", frame).named("code-page").holding(parts))
}

/// A block's parts, each placed as if it were the first in a column of this `width`.
fn parts_of(pen: Pen, block: &PageBlock, width: f32, tallest_figure: f32) -> Vec<Part> {
    let row = |height| Frame::sized(width, height);
    let square = |side: f32| row(side.min(width)).no_wider_than(side);
    let figure = square(tallest_figure.min(LARGEST_FIGURE));
    let parts = match block {
        PageBlock::Heading { text, .. } => [
            heading(pen, text).unbroken(width).cut_from(&mut row(0.0)),
            None,
        ],
        PageBlock::Paragraph { text } => {
            let words = pen.plain(text, 19.0).ragged().in_role(TextRole::Paragraph);
            [words.cut_from(&mut row(0.0)), None]
        }
        PageBlock::Bubble { prompt } => {
            let plan = PromptPlan::free(pen, prompt, width);
            [Some(plan.part(row(plan.height())).named("")), None]
        }
        PageBlock::Illustration { picture } => {
            let place = square((tallest_figure * 0.36).min(140.0));
            [Part::picture(picture.clone(), 1.0, place), None]
        }
        PageBlock::Diagram { board, caption } => {
            let diagram = Part::new(
                PartKind::Diagram {
                    board: board.clone(),
                },
                figure,
            );
            let caption = pen
                .plain(caption, 16.0)
                .in_ink(Ink::SoftInk)
                .unbroken(width);
            [Some(diagram), caption.cut_from(&mut row(0.0))]
        }
        PageBlock::Pair { pair } => [Some(columns::pair(pen, pair, width, tallest_figure)), None],
        PageBlock::Table { headings, rows } => return columns::table(pen, headings, rows, width),
        PageBlock::Code {
            link,
            spoken,
            width,
            modules,
        } => {
            let code = PartKind::Code {
                spoken: spoken.clone(),
                width: *width,
                modules: modules.clone(),
            };
            let link = pen
                .plain(link, 14.0)
                .in_ink(Ink::SoftInk)
                .in_role(TextRole::Link);
            let link = link.at_size(link.size.max(11.0));
            [Some(Part::new(code, figure)), link.cut_from(&mut row(0.0))]
        }
        PageBlock::Controls { controls } => [Some(wide_controls(pen, controls, width)), None],
    };
    parts.into_iter().flatten().collect()
}
