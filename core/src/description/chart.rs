//! A strip that shows who stood better all through a game.

use crate::view::Control;

/// Its places are counts of turns played, from none to the whole game.
#[derive(Debug, Clone, PartialEq)]
pub struct LeadChart {
    /// At each place, how far ahead the near player is, from -3 to 3.
    pub standings: Vec<i8>,
    pub near: ChartSide,
    pub far: ChartSide,
    /// The place that the board shows.
    pub now: usize,
    /// The places where a mistake was made.
    pub marked: Vec<usize>,
    /// Controls that go to some of the places. As many are used as there is room for.
    pub jumps: Vec<(usize, Control)>,
}

/// A player's pictures.
#[derive(Debug, Clone, PartialEq)]
pub struct ChartSide {
    pub emblem: String,
    /// What their columns are built of.
    pub block: String,
}
