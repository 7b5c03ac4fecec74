//! A sheet of six puzzles, and a sheet of their answers.

use super::board::Diagram;
use super::page::{COLUMN, HEIGHT, MARGIN, Page, Spot, Style};
use super::shapes::Weight;
use crate::progress::Animal;
use crate::puzzles::practice::Pick;
use crate::puzzles::{Goal, Puzzle};
use crate::rules::Move;
use crate::text::{Language, Phrase, phrase};

const ACROSS: usize = 2;
const DOWN: usize = 3;
/// The room under a diagram, for two lines of text.
const CAPTION: f32 = 40.0;

pub fn pages(child: Animal, first: Pick, language: Language) -> Vec<Page> {
    let name = phrase!("animal-name", animal = child.name());
    let title = phrase!("print-puzzles-title", name = name);
    let mut sheet = Page::titled(language, title, "print-puzzles-lead".into());
    let mut answers = Page::titled(
        language,
        "print-answers".into(),
        "print-answers-lead".into(),
    );
    for (index, puzzle) in six_from(first).enumerate() {
        let line = puzzle.solve().line();
        place(index, puzzle, task(puzzle), &mut sheet);
        let board = place(index, puzzle, answer(&line), &mut answers);
        for hop in line.iter().take(1).flat_map(|play| play.hops()) {
            board.arrow(hop, &mut answers.0);
        }
    }
    vec![sheet.0, answers.0]
}

pub fn six_from(first: Pick) -> impl Iterator<Item = Puzzle> {
    let turns = (first.turn..).take(ACROSS * DOWN);
    turns.map(move |turn| Pick { turn, ..first }.find().puzzle)
}

fn place(index: usize, puzzle: Puzzle, caption: Phrase, (page, top): &mut (Page, f32)) -> Diagram {
    let top = *top + 12.0;
    let (width, height) = (
        COLUMN / ACROSS as f32,
        (HEIGHT - MARGIN - top) / DOWN as f32,
    );
    let middle = MARGIN + ((index % ACROSS) as f32 + 0.5) * width;
    let (y, side) = (top + (index / ACROSS) as f32 * height, height - CAPTION);
    let board = Diagram {
        size: puzzle.position.size(),
        corner: Spot(middle - side / 2.0, y),
        side,
    };
    board.draw(page);
    board.set_out(puzzle.position, page);
    board.number(page);
    let number = (index + 1).to_string();
    page.write(
        &number,
        Style(Weight::Bold, 20.0),
        Spot(board.corner.0 - 20.0, y),
    );
    let below = Spot(middle, y + side + 5.0);
    page.say(caption, Style(Weight::Regular, 11.5), below, width - 16.0);
    board
}

fn task(puzzle: Puzzle) -> Phrase {
    let id = match puzzle.goal {
        Goal::BiggestJump => "print-biggest-jump",
        Goal::WinAPiece => "print-win-a-piece",
        Goal::StaySafe | Goal::SaveAPiece => "print-stay-safe",
        Goal::GetACrown => "print-get-a-crown",
        Goal::WinTheGame => "print-win-the-game",
    };
    phrase!(id, moves = puzzle.moves_allowed())
}

/// Black's moves, with White's replies in brackets.
fn answer(line: &[Move]) -> Phrase {
    let moves = line.iter().enumerate().map(|(turn, play)| match turn % 2 {
        0 => play.to_string(),
        _ => format!("({play})"),
    });
    phrase!("verbatim", text = Vec::from_iter(moves).join(" "))
}
