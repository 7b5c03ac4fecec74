//! A board on paper: a diagram of any size, and a whole one with pieces to cut out.

use super::page::{BLACK, COLUMN, MARGIN, MIDDLE, Page, Spot, Style, WHITE};
use super::shapes::Weight;
use crate::rules::{BoardSize, Hop, Piece, Position, Rank, Side, Square};
use crate::text::{Language, phrase};

/// Light enough to save ink, and for black pieces and numbers to stand out.
const DARK_SQUARE: f32 = 0.76;
const DARK_PIECE: f32 = 0.12;
/// A piece's radius, in squares.
const PIECE: f32 = 0.39;

/// The corners of a king's crown, in radii from its piece's centre.
const CROWN: [(f32, f32); 7] = [
    (-0.5, 0.5),
    (-0.7, -0.42),
    (-0.28, -0.02),
    (0.0, -0.68),
    (0.28, -0.02),
    (0.7, -0.42),
    (0.5, 0.5),
];

/// A board with Black at the bottom, where a child sits in the game.
#[derive(Clone, Copy)]
pub struct Diagram {
    pub size: BoardSize,
    pub corner: Spot,
    pub side: f32,
}

impl Diagram {
    pub fn draw(self, page: &mut Page) {
        let pitch = self.pitch();
        for square in self.size.squares() {
            let Spot(x, y) = self.centre(square);
            page.square(Spot(x - pitch / 2.0, y - pitch / 2.0), pitch, DARK_SQUARE);
        }
        page.frame(self.corner, (self.side, self.side), 1.5);
    }

    pub fn set_out(self, position: Position, page: &mut Page) {
        for (square, it) in position.pieces() {
            // Smaller than the pieces to cut out, to leave the number clear.
            let (Spot(x, y), radius) = (self.centre(square), 0.34 * self.pitch());
            let centre = Spot(x + 0.08 * self.pitch(), y + 0.08 * self.pitch());
            piece(it, centre, radius, page);
        }
    }

    pub fn number(self, page: &mut Page) {
        let (inset, size) = (0.47 * self.pitch(), (0.26 * self.pitch()).min(10.0));
        for square in self.size.squares() {
            let Spot(x, y) = self.centre(square);
            let corner = Spot(x - inset, y - inset);
            page.write(&square.to_string(), Style(Weight::Regular, size), corner);
        }
    }

    pub fn arrow(self, hop: Hop, page: &mut Page) {
        let (from, to) = (self.centre(hop.from), self.centre(hop.to));
        // Every hop is diagonal, so the barbs lie along a row and a column.
        let barb = |from: f32, to: f32| to - 0.3 * self.pitch() * (to - from).signum();
        page.line(from, to, 2.0);
        page.line(Spot(barb(from.0, to.0), to.1), to, 2.0);
        page.line(Spot(to.0, barb(from.1, to.1)), to, 2.0);
    }

    fn pitch(self) -> f32 {
        self.side / f32::from(self.size.width())
    }

    fn centre(self, square: Square) -> Spot {
        let (row, column) = self.size.coordinates(square);
        let along = |index: u8| self.side - (f32::from(index) + 0.5) * self.pitch();
        Spot(self.corner.0 + along(column), self.corner.1 + along(row))
    }
}

/// A man has a ring, and a king a solid crown, which stays clear however small it is.
fn piece(piece: Piece, centre: Spot, radius: f32, page: &mut Page) {
    let (fill, ink) = match piece.side {
        Side::First => (DARK_PIECE, WHITE),
        Side::Second => (WHITE, BLACK),
    };
    page.disc(centre, radius, (fill, BLACK));
    match piece.rank {
        Rank::Man => page.disc(centre, 0.66 * radius, (fill, ink)),
        Rank::King => page.shape(
            CROWN.map(|(x, y)| Spot(centre.0 + x * radius, centre.1 + y * radius)),
            ink,
        ),
    }
}

pub fn pages(size: BoardSize, language: Language) -> Vec<Page> {
    let width = size.width();
    let lead = phrase!(
        "print-board-lead",
        count = size.army(),
        rows = width / 2 - 1
    );
    let title = phrase!("print-board-title", width = width);
    let (mut page, top) = Page::titled(language, title, lead);
    let board = Diagram {
        size,
        corner: Spot(MARGIN, top + 16.0),
        side: COLUMN,
    };
    board.draw(&mut page);
    board.number(&mut page);
    let below = Spot(MIDDLE, board.corner.1 + COLUMN + 16.0);
    page.say("print-rules", Style(Weight::Regular, 12.0), below, COLUMN);
    vec![page, cut_outs(board, language)]
}

/// Both sides' pieces, and as many crowns as one side has pieces.
fn cut_outs(board: Diagram, language: Language) -> Page {
    const ACROSS: u32 = 6;
    let (title, lead) = ("print-pieces-title".into(), "print-pieces-lead".into());
    let (mut page, top) = Page::titled(language, title, lead);
    let (pitch, radius) = (COLUMN / ACROSS as f32, PIECE * board.pitch());
    let army = board.size.army();
    for index in 0..3 * army {
        let along = |place: u32| (place as f32 + 0.5) * pitch;
        let centre = Spot(
            MARGIN + along(index % ACROSS),
            top + 16.0 + along(index / ACROSS),
        );
        let man = |side| Piece {
            side,
            rank: Rank::Man,
        };
        match index / army {
            0 => piece(man(Side::First), centre, radius, &mut page),
            1 => piece(man(Side::Second), centre, radius, &mut page),
            _ => {
                // Smaller than a piece, so that a king's colour shows round its crown.
                page.disc(centre, 0.72 * radius, (WHITE, BLACK));
                page.picture("crown", centre, 1.1 * radius);
            }
        }
    }
    page
}
