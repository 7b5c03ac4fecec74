//! What the map last showed. It outlives the map's screen, so that the next one can show what
//! has changed.

use crate::course::Stop;
use crate::online::Token;
use crate::progress::Profile;

#[derive(Clone, Copy)]
pub struct MapVisit {
    pub child: Option<Token>,
    /// Where the animal stood. `None` at the end of the trail.
    pub stood_at: Option<Stop>,
    pub stops_behind: usize,
}

impl MapVisit {
    pub fn of(profile: &Profile) -> Self {
        Self {
            child: profile.id(),
            stood_at: profile.learning.next(),
            stops_behind: profile.learning.stops_behind(),
        }
    }
}
