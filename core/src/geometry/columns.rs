//! The blocks of a page that stand things side by side: a table, and a pair of diagrams.

use super::grid::{Grid, largest};
use super::slab::{Tile, TileStyle};
use super::words::{Pen, Words};
use crate::description::{Captioned, TableRow};
use crate::view::{Frame, Ink, Part, PartKind};

const GAP: f32 = 8.0;
const PADDING: f32 = 7.0;
const LARGEST_DIAGRAM: f32 = 260.0;

/// The headings, and then a part for each row. The first column holds the rows' controls.
pub fn table(pen: Pen, headings: &[String], rows: &[TableRow], width: f32) -> Vec<Part> {
    let inner = width - 2.0 * PADDING;
    let first = (66.0 * pen.widening()).min(inner / 3.0);
    let grid = Grid::of_columns(headings.len(), inner - first - GAP, inner, GAP);
    // The room for a row that is at least so tall, and its texts.
    let line = |cells: Vec<Words>, least: f32| {
        let cells = Vec::from_iter(cells.into_iter().map(|it| it.ragged().unbroken(grid.cell)));
        let height = largest(cells.iter().map(|cell| cell.height(grid.cell))).max(least);
        let rest = Frame::new(PADDING + first + GAP, PADDING, grid.width(), height);
        let texts = cells.iter().zip(grid.cells(cells.len(), rest));
        let texts = Vec::from_iter(texts.filter_map(|(cell, place)| cell.part(place)));
        (Frame::sized(width, height + 2.0 * PADDING), texts)
    };
    let titles = headings
        .iter()
        .map(|it| pen.bold(it, 15.0).in_ink(Ink::SoftInk));
    let (frame, titles) = line(titles.collect(), 0.0);
    let mut parts = vec![Part::group(frame).holding(titles)];
    for row in rows {
        let tile = Tile::from(&row.control);
        let style = TileStyle::control(pen, 44.0).unbroken(&[tile], first);
        let height = tile.height(style, first);
        let (frame, cells) = line(
            row.cells.iter().map(|it| pen.plain(it, 14.0)).collect(),
            height,
        );
        let place = Frame::new(PADDING, 0.0, first, frame.height).centred(first, height);
        let panel = Part::panel(&row.control.label, frame);
        parts.push(panel.holding([tile.card(style, place)]).holding(cells));
    }
    parts
}

/// Two diagrams, each over its caption.
pub fn pair(pen: Pen, pair: &[Captioned; 2], width: f32, tallest: f32) -> Part {
    let grid = Grid::of_columns(2, width, LARGEST_DIAGRAM, GAP);
    let side = grid.cell.min(tallest);
    let mut parts = Vec::new();
    for (diagram, mut room) in pair.iter().zip(grid.cells(2, Frame::sized(width, side))) {
        let board = diagram.board.clone();
        let place = room.cut_top(side + 4.0).centred(side, side);
        parts.push(Part::new(PartKind::Diagram { board }, place));
        let caption = pen.plain(&diagram.caption, 16.0).unbroken(grid.cell);
        parts.extend(caption.cut_from(&mut room));
    }
    let height = largest(parts.iter().map(|part| part.frame.bottom()));
    Part::group(Frame::sized(width, height)).holding(parts)
}
