//! Pages to print, as a PDF: a board, a sheet of puzzles, or a certificate.
//!
//! In the web app only a search can read the letters and the puzzles, so a screen asks for a
//! [`Printout`] as a job.

mod board;
mod certificate;
mod document;
mod page;
mod puzzles;
mod shapes;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::course::Land;
use crate::progress::Animal;
use crate::puzzles::practice::Pick;
use crate::rules::BoardSize;
use crate::text::Language;
use page::Page;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Printout {
    /// With pieces and crowns to cut out.
    Board(BoardSize),
    /// Six in a row from this one, with their answers.
    Puzzles(Animal, Pick),
    Certificate(Animal, Land),
}

impl Printout {
    /// The file, which is all ASCII, so that a shell can save it as it does any text.
    pub fn pdf(self, language: Language) -> String {
        document::write(self.pages(language))
    }

    fn pages(self, language: Language) -> Vec<Page> {
        match self {
            Self::Board(size) => board::pages(size, language),
            Self::Puzzles(child, first) => puzzles::pages(child, first, language),
            Self::Certificate(child, land) => vec![certificate::page(child, land, language)],
        }
    }
}
