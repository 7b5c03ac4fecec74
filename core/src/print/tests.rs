//! A page checks for itself, in a debug build, that it has each letter and that its text fits.

use std::collections::HashSet;

use super::*;
use crate::puzzles::Level;
use crate::rules::Side;

fn first_of(level: Level) -> Pick {
    Pick { level, turn: 40 }
}

#[test]
fn everything_prints_in_every_language_on_a_page_that_fits_a4_and_letter() {
    let boards = BoardSize::ALL.map(|size| (Printout::Board(size), 2));
    let levels = Level::all().step_by(5);
    let sheets = levels.map(|level| (Printout::Puzzles(Animal::Frog, first_of(level)), 2));
    let winners = Animal::ALL.into_iter().zip(Land::ALL.into_iter().cycle());
    let certificates = winners.map(|(child, land)| (Printout::Certificate(child, land), 1));
    for (printout, pages) in boards.into_iter().chain(sheets).chain(certificates) {
        for language in Language::all() {
            let pdf = printout.pdf(language);
            assert!(pdf.is_ascii() && pdf.starts_with("%PDF-"), "{printout:?}");
            assert!(pdf.contains(&format!("/Count {pages}")), "{printout:?}");
            assert!(pdf.contains("/MediaBox [0 0 595 792]"), "{printout:?}");
        }
    }
}

#[test]
fn a_sheet_has_six_different_puzzles_with_black_to_move() {
    for level in Level::all() {
        let puzzles = HashSet::<_>::from_iter(puzzles::six_from(first_of(level)));
        assert_eq!(puzzles.len(), 6);
        assert!(puzzles.iter().all(|it| it.position.turn() == Side::First));
    }
}
