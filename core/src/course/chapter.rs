//! The parts that the story of the trail is told in.

use super::Land;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Chapter {
    /// How the jewels were lost. It is the first land's beginning too.
    Opening,
    Beginning(Land),
    /// The land's jewel is found.
    End(Land),
    Finale,
}
