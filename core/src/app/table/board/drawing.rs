//! The board as a view: its art, its squares and its sprites.

use super::caption::Tappable;
use super::painter::Painter;
use super::{Board, Mark};
use crate::app::kit::widgets::{board_art, size_name};
use crate::app::kit::{Context, Point, Seating};
use crate::rules::{Position, Side, Square};
use crate::text::{Phrase, phrase};
use crate::view::{BoardSquare, BoardView, Sprite};

impl Board {
    pub fn draw(&self, cx: &Context, marks: &[Mark]) -> BoardView {
        let tappable = self.entry().map(Tappable::from).unwrap_or_default();
        let in_hand = self.entry().and_then(|it| it.in_hand());
        let mut squares: Vec<_> = self.grid.size.squares().collect();
        squares.sort_by_key(|&square| self.grid.cell(square));
        let squares = squares.into_iter().map(|square| {
            let Point { x, y } = self.grid.centre(square);
            BoardSquare {
                number: square.number().into(),
                x,
                y,
                size: self.grid.pitch(),
                spoken: self.square_caption(square, &tappable, marks, cx),
                movable: tappable.movable.contains(&square) || in_hand == Some(square),
            }
        });
        BoardView {
            art: self.art(cx),
            spoken: cx.words(phrase!("board", width = self.grid.size.width())),
            squares: squares.collect(),
            sprites: self.numbered(
                Painter::paint(
                    self,
                    &tappable,
                    marks,
                    &self.flying(cx),
                    cx.device.reduce_motion,
                ),
                cx,
            ),
        }
    }

    /// A position as a still picture for a page.
    pub fn diagram(
        position: Position,
        seating: Seating,
        marks: &[Mark],
        spoken: Phrase,
        cx: &Context,
    ) -> BoardView {
        let board = Self::new(position, seating);
        BoardView {
            art: board.art(cx),
            spoken: cx.words(spoken),
            squares: Vec::new(),
            sprites: board.numbered(
                Painter::paint(&board, &Tappable::default(), marks, &[], true),
                cx,
            ),
        }
    }

    /// The dark square under a point.
    pub fn square_at(&self, point: Point) -> Option<Square> {
        self.grid.square_at(point)
    }

    /// Lays the square numbers over everything, if they are on. They are one picture.
    fn numbered(&self, mut sprites: Vec<Sprite>, cx: &Context) -> Vec<Sprite> {
        let bottom = match self.seating().bottom {
            Side::First => "black",
            Side::Second => "white",
        };
        sprites.extend(cx.settings().numbers.then(|| Sprite {
            id: u32::MAX >> 1,
            art: format!("numbers-{}-{bottom}", size_name(self.grid.size)),
            x: 0.5,
            y: 0.5,
            size: 1.0,
            angle: 0.0,
            opacity: 1.0,
            travel_ms: 0,
            flourish: None,
        }));
        sprites
    }

    fn art(&self, cx: &Context) -> String {
        board_art(self.grid.size, cx.settings().board)
    }
}
