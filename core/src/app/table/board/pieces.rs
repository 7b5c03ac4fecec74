//! The pieces as seen. Each keeps its id, so that a shell can slide it.

use super::flourish::Motion;
use super::geometry::Grid;
use crate::rules::{Piece, Position, Square};

#[derive(Debug, Clone)]
pub(super) struct ShownPiece {
    pub id: u32,
    pub piece: Piece,
    pub square: Square,
    /// Jumped in a move that is still going on.
    pub jumped: bool,
    pub motion: Option<Motion>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct ShownPieces(Vec<ShownPiece>);

impl ShownPieces {
    pub fn iter(&self) -> impl Iterator<Item = &ShownPiece> {
        self.0.iter()
    }

    pub fn at(&self, square: Square) -> Option<&ShownPiece> {
        self.iter().find(|shown| shown.square == square)
    }

    pub fn update(&mut self, square: Square, change: impl FnOnce(&mut ShownPiece)) {
        if let Some(shown) = self.0.iter_mut().find(|shown| shown.square == square) {
            change(shown);
        }
    }

    pub fn calm(&mut self) {
        self.0.iter_mut().for_each(|shown| shown.motion = None);
    }

    /// Makes the pieces show a position, moving as few as little as possible.
    pub fn arrange(&mut self, position: Position, grid: Grid) {
        let mut taken_ids: Vec<_> = self.iter().map(|shown| shown.id).collect();
        let (mut placed, mut spare): (Vec<_>, Vec<_>) = self.0.drain(..).partition(|shown| {
            let there = position.piece_at(shown.square);
            there.is_some_and(|piece| piece.side == shown.piece.side)
        });
        for (square, piece) in position.pieces() {
            if let Some(shown) = placed.iter_mut().find(|shown| shown.square == square) {
                shown.piece = piece;
                shown.jumped = false;
                continue;
            }
            let distance =
                |shown: &ShownPiece| grid.centre(shown.square).distance(grid.centre(square));
            let nearest = (spare.iter().enumerate())
                .filter(|(_, shown)| shown.piece.side == piece.side)
                .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
            let id = match nearest {
                Some((index, _)) => spare.swap_remove(index).id,
                None => (0..).find(|id| !taken_ids.contains(id)).unwrap_or_default(),
            };
            taken_ids.push(id);
            placed.push(ShownPiece {
                id,
                piece,
                square,
                jumped: false,
                motion: None,
            });
        }
        placed.sort_by_key(|shown| shown.id);
        self.0 = placed;
    }
}
