//! Puzzles: a day's five, one of them at the board, the calendar, and practice.

mod calendar;
mod day;
mod practice;
mod puzzle;
mod standing;

use jiff::civil::Date;

pub use calendar::CalendarScreen;
pub use day::PuzzleDayScreen;
pub use practice::PracticeScreen;
pub use puzzle::PuzzleScreen;

use crate::app::kit::{Destination, Route, Ui};
use crate::text::{Phrase, phrase};
use crate::view::Control;

/// A grown-up's way to the link for the puzzle on the board, if there is a site to link to.
fn link_tool<A>(ui: &mut Ui<A>, puzzle: Destination) -> Option<Control> {
    let route = Route::Link(puzzle).behind_gate();
    (ui.cx.edition.site.is_some()).then(|| ui.link("link", "share", "corner-links", route))
}

fn month_name(date: Date) -> Phrase {
    phrase!("month-name", month = date.month())
}

/// As a word, so that no separator is put in it.
fn year_name(date: Date) -> String {
    date.year().to_string()
}

fn date_name(date: Date) -> Phrase {
    phrase!("date-name", day = date.day(), name = month_name(date))
}
