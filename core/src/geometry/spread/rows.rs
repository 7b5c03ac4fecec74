//! A spread's rows of cards, with pictures as large as will fit.

use crate::description::{CardRow, RowKind};
use crate::geometry::grid::{Grid, best, largest, span};
use crate::geometry::slab::{LIP, TARGET, Tile, TileStyle};
use crate::geometry::words::Pen;
use crate::view::{Frame, Motion, Part};

/// Words may shrink to this size, to keep cards side by side.
const LEAST_TEXT: f32 = 10.6;
/// The share of their full size that pictures have before a scene gives way to them.
const SNUG: f32 = 0.7;

/// The choices that make the rows roomier or tighter.
#[derive(Clone, Copy)]
struct Fit {
    /// The share of its full size that each picture has.
    pictures: f32,
    /// Portraits stand in two lines, and so are wider.
    is_doubled: bool,
}

impl Fit {
    fn gap(self) -> f32 {
        if self.pictures < 0.5 { 5.0 } else { 7.0 }
    }
}

pub struct Rows<'a> {
    rows: Vec<Row<'a>>,
    fit: Fit,
}

impl<'a> Rows<'a> {
    pub fn snug(pen: Pen, rows: &'a [CardRow], width: f32) -> Self {
        Self::new(pen, rows, width, SNUG, false)
    }

    /// The best arrangement of this size, or else one to scroll.
    pub fn fitted(pen: Pen, rows: &'a [CardRow], width: f32, height: f32) -> Self {
        let fitting = [false, true].into_iter().filter_map(|is_doubled| {
            let shares = (4..=20_u8).rev().map(|it| f32::from(it) / 20.0);
            let mut all = shares.map(|it| Self::new(pen, rows, width, it, is_doubled));
            all.find(|rows| rows.height() <= height + 0.1)
        });
        let appeal = |it: &Self| it.rows.iter().map(|row| row.style.picture).sum();
        best(fitting, appeal).unwrap_or_else(|| Self::snug(pen, rows, width))
    }

    fn new(pen: Pen, rows: &'a [CardRow], width: f32, pictures: f32, is_doubled: bool) -> Self {
        let fit = Fit {
            pictures,
            is_doubled,
        };
        let rows = rows.iter().filter(|it| !it.cards.is_empty());
        let rows = rows.map(|it| Row::new(pen, it, width, fit)).collect();
        Self { rows, fit }
    }

    pub fn height(&self) -> f32 {
        let heights = self.rows.iter().map(|it| it.height() + self.fit.gap());
        (heights.sum::<f32>() - self.fit.gap()).max(0.0)
    }

    pub fn parts(&self, mut room: Frame) -> Vec<Part> {
        let mut parts = Vec::new();
        for row in &self.rows {
            let columns = row.grid.columns;
            for (tiles, widths) in row.tiles.chunks(columns).zip(row.widths.chunks(columns)) {
                let width = widths.iter().sum::<f32>() + span(widths.len(), 0.0, row.grid.gap);
                let mut line = room.cut_top(row.line).no_wider_than(width);
                for (&tile, &width) in tiles.iter().zip(widths) {
                    parts.push(row.slab(tile, line.cut_left(width)));
                    line.cut_left(row.grid.gap);
                }
                room.cut_top(row.grid.gap);
            }
        }
        parts
    }
}

struct Row<'a> {
    view: &'a CardRow,
    tiles: Vec<Tile<'a>>,
    grid: Grid,
    widths: Vec<f32>,
    style: TileStyle,
    /// The height of each line of cards.
    line: f32,
}

impl<'a> Row<'a> {
    fn new(pen: Pen, view: &'a CardRow, width: f32, fit: Fit) -> Self {
        let tiles = Vec::from_iter(view.cards.iter().map(Tile::from));
        let (count, gap) = (tiles.len(), fit.gap());
        // The label's size, the least and the full picture, and the least width of a card.
        let (label, least_picture, picture, least) = match view.kind {
            RowKind::Banners => (20.0, 40.0, 80.0, 150.0),
            RowKind::Headlines => (26.0, 48.0, 160.0, 150.0),
            RowKind::Buttons => (17.0, 32.0, 56.0, 96.0),
            RowKind::Keys => (0.0, TARGET, 76.0, TARGET),
            RowKind::Portraits if fit.is_doubled && count > 2 => {
                let columns = count.div_ceil(2);
                (
                    18.0,
                    40.0,
                    170.0,
                    Grid::of_columns(columns, width, width, gap).cell,
                )
            }
            RowKind::Portraits => (18.0, 40.0, 170.0, TARGET),
        };
        let mut style = TileStyle {
            pen,
            label: if fit.pictures < 0.5 {
                0.85 * label
            } else {
                label
            },
            detail: 14.0,
            badge: 22.0,
            picture: (picture * fit.pictures).max(least_picture).floor(),
            padding: gap / 2.0,
            beside: matches!(
                view.kind,
                RowKind::Banners | RowKind::Headlines | RowKind::Buttons
            ),
        };
        let wordy = TileStyle {
            label: LEAST_TEXT,
            detail: LEAST_TEXT,
            ..style
        };
        let need = |&tile: &Tile| match view.kind {
            RowKind::Keys => style.picture,
            _ => (wordy.least_width(&[tile]) + 1.0).max(least).ceil(),
        };
        let (grid, widths) = shared_out(&Vec::from_iter(tiles.iter().map(need)), width, gap);
        if view.kind == RowKind::Portraits {
            let narrowest = widths.iter().copied().fold(width, f32::min);
            let full = (narrowest - gap).min(picture);
            style.picture = (full * fit.pictures).max(least_picture).floor();
            style.label = style.label.min(narrowest / 5.0).max(LEAST_TEXT);
        }
        let cells = || tiles.iter().zip(&widths);
        let line = if view.kind == RowKind::Keys {
            style.picture + LIP
        } else {
            style = cells().fold(style, |style, (&tile, &width)| {
                style.unbroken(&[tile], width)
            });
            largest(cells().map(|(tile, &width)| tile.height(style, width)))
        };
        Self {
            view,
            tiles,
            grid,
            widths,
            style,
            line,
        }
    }

    fn height(&self) -> f32 {
        span(self.grid.rows(self.tiles.len()), self.line, self.grid.gap)
    }

    fn slab(&self, tile: Tile, cell: Frame) -> Part {
        let slab = match self.view.kind {
            RowKind::Keys => tile.key(self.style.pen, cell),
            _ => tile.card(self.style, cell),
        };
        let motion = self.view.entrance.clone().map(|flourish| Motion {
            travel_ms: 0,
            flourish: Some(flourish),
            exit: None,
        });
        Part { motion, ..slab }
    }
}

/// Cards are of one width, unless giving a long name more lets them all stand in one line.
fn shared_out(needs: &[f32], width: f32, gap: f32) -> (Grid, Vec<f32>) {
    let even = Grid::balanced(needs.len(), width, (largest(needs.to_vec()), width), gap);
    let spare = width - needs.iter().sum::<f32>() - span(needs.len(), 0.0, gap);
    if even.columns == needs.len() || spare < 0.0 {
        return (even, vec![even.cell; needs.len()]);
    }
    let share = (spare / needs.len() as f32).floor();
    let line = Grid::of_columns(needs.len(), width, width, gap);
    (line, needs.iter().map(|it| it + share).collect())
}
