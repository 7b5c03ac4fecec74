//! How to lay each activity out. The child has the Blue pieces, which are White in notation.

use super::Activity;
use crate::app::kit::{Context, Seating};
use crate::app::table::{Board, Mark, stuck_marks};
use crate::course::{Idea, LEARNER};
use crate::rules::BoardSize::{self, Classic, Mini};
use crate::rules::{Move, Position};
use crate::view::BoardView;

pub struct Sketch {
    size: BoardSize,
    fen: &'static str,
    /// Moves to draw as arrows. Either side may make any of them, with the others already made.
    arrows: &'static str,
    /// The squares to mark with a star.
    stars: &'static [u32],
}

impl Sketch {
    pub fn of(activity: Activity) -> Self {
        use Activity::{About, WholeGame};
        let (size, fen, arrows, stars): (_, _, _, &[u32]) = match activity {
            About(Idea::Stepping) => (Mini, "W:W17:B", "17-14 14-11 11-8", &[8]),
            About(Idea::Jumping) => (Mini, "W:W14:B11", "14x7", &[]),
            About(Idea::Chains) => (Classic, "W:W30:B10,18,26", "30x23x14x7", &[]),
            About(Idea::Crowning) => (Mini, "W:W18:B1", "18-15 1-4 15-12 4-7", &[3, 16]),
            About(Idea::Kings) => (Mini, "W:WK16:B5,7,12,14", "16-13 13-11", &[]),
            About(Idea::Blocking) => (Mini, "B:W13,17:B10", "", &[]),
            About(Idea::KeepingSafe) => (Mini, "W:W13,14,17,18:B2,3,5,8", "14-12 8x15", &[]),
            About(Idea::SeeingThreats) => (Mini, "B:W11,17,18:B2,6,8", "8x13", &[]),
            About(Idea::BackRow) => (Mini, "B:W16,18:B11", "11-14", &[]),
            About(Idea::Centre) => (Mini, "W:WK8:BK10", "", &[5, 6, 7, 11, 12, 13]),
            About(Idea::TwoForOne) => (Mini, "W:W12,15,17:B5,6,11", "12-8", &[]),
            About(Idea::Fork) => (Mini, "W:WK5:B11,12", "5-8", &[]),
            About(Idea::Breeches) => (Mini, "W:WK11:B5,12", "11-8", &[]),
            About(Idea::Trap) => (Mini, "W:WK8:BK10", "8-11", &[]),
            About(Idea::ThreeForTwo) => (Classic, "W:W18,25,30:B10,11,19", "18-14", &[]),
            About(Idea::InAndOut) => (Mini, "B:W13,14:B12", "12x17", &[]),
            About(Idea::SeeingShots) => (Mini, "B:W8,13,14:B2,4,7", "7-11", &[]),
            About(Idea::TwoKings) => (Classic, "W:WK22,K23:BK10", "", &[]),
            About(Idea::DoubleCorner) => (Mini, "B:WK8,K11:BK1", "1-4", &[]),
            About(Idea::Trading) => (Mini, "W:W13-18:B1-5", "", &[]),
            About(Idea::ThreeAgainstTwo) => (Classic, "W:WK22,K23,K24:BK6,K7", "", &[]),
            About(Idea::HoldingADraw) => (Mini, "W:WK12:BK5", "12-15", &[15, 18]),
            About(Idea::Openings) => (Classic, "W:W21-32:B1-12", "", &[14, 15, 18, 19]),
            WholeGame => (Mini, "W:W13-18:B1-6", "", &[]),
        };
        Self {
            size,
            fen,
            arrows,
            stars,
        }
    }

    pub fn draw(&self, cx: &Context) -> BoardView {
        let stars = self.stars.iter().filter_map(|&it| self.size.square(it));
        let mut marks = stuck_marks(self.position());
        marks.extend(self.moves().into_iter().map(Mark::Path));
        marks.extend(stars.map(Mark::Target));
        let seating = Seating::blue_below(LEARNER);
        Board::diagram(self.position(), seating, &marks, "figure".into(), cx)
    }

    fn position(&self) -> Position {
        Position::from_fen(self.size, self.fen).expect("a test reads every sketch")
    }

    /// They stop short at one that is not legal.
    fn moves(&self) -> Vec<Move> {
        let mut position = self.position();
        let play = |text| {
            let mut turns = [LEARNER, LEARNER.other()].into_iter();
            let (before, play) = turns.find_map(|side| {
                let before = position.with_turn(side);
                Some((before, before.parse_move(text).ok()?))
            })?;
            position = before.after(play);
            Some(play)
        };
        self.arrows.split_whitespace().map_while(play).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::wins_a_piece;

    #[test]
    fn every_arrow_is_a_legal_move() {
        for sketch in Activity::all().map(Sketch::of) {
            let drawn = Vec::from_iter(sketch.moves().iter().map(Move::to_string));
            assert_eq!(drawn.join(" "), sketch.arrows, "{}", sketch.fen);
        }
    }

    #[test]
    fn each_trick_works_against_any_defence_and_the_block_holds() {
        use Idea::*;
        for idea in [TwoForOne, Fork, Breeches, Trap, ThreeForTwo, SeeingShots] {
            let sketch = Sketch::of(Activity::About(idea));
            assert!(
                wins_a_piece(sketch.position(), sketch.moves()[0], 3),
                "{idea:?}"
            );
        }
        assert!(!Sketch::of(Activity::About(Blocking)).position().can_move());
    }
}
