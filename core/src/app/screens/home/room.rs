//! What gives way on home, so that it never has too many controls for a child to take in.

/// The way to change player is besides.
const MOST_CONTROLS: usize = 11;
/// The animal, the settings, four characters, the trail, Friend and Puzzles.
const ALWAYS_THERE: usize = 9;

/// Which of the other controls fit. Each can be done without, or is found elsewhere too.
pub struct Room {
    /// The settings have the board too.
    pub for_switch: bool,
    /// So has the shelf, and a game that waits is then on Owl's card.
    pub for_champion: bool,
    pub for_replay: bool,
}

impl Room {
    /// What is left beside so many controls that can't wait, such as a notice's.
    pub fn beside(urgent: usize, has_champion: bool) -> Self {
        let mut places = ALWAYS_THERE + urgent..MOST_CONTROLS;
        let mut take_place = || places.next().is_some();
        Self {
            for_switch: take_place(),
            for_champion: has_champion && take_place(),
            for_replay: take_place(),
        }
    }
}
