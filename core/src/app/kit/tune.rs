//! The pieces of music that are played once.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tune {
    Stop,
    Sticker,
    Win,
    Star,
    Land,
    Finale,
    /// Goes under the opening story. Its wind blows from the fourth second to the seventh.
    Story,
}

impl Tune {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Stop => "stop",
            Self::Sticker => "sticker",
            Self::Win => "win",
            Self::Star => "star",
            Self::Land => "land",
            Self::Finale => "finale",
            Self::Story => "story",
        }
    }

    /// How long it lasts, until its last note has died away.
    pub fn ms(self) -> u32 {
        match self {
            Self::Stop => 1900,
            Self::Sticker => 2300,
            Self::Win => 3200,
            Self::Star => 3900,
            Self::Land => 5700,
            Self::Finale => 12_000,
            Self::Story => 15_900,
        }
    }

    /// The bigger the deed, the louder.
    pub(super) fn volume(self) -> f32 {
        match self {
            Self::Stop => 0.7,
            Self::Sticker => 0.75,
            Self::Win => 0.85,
            Self::Star => 0.9,
            Self::Land => 0.95,
            Self::Finale => 1.0,
            Self::Story => 0.8,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::course::Land;

    /// The recordings have a constant rate of 48 kbit/s.
    fn recorded_ms(name: &str) -> u32 {
        let path = format!("{}/../assets/music/{name}.mp3", env!("CARGO_MANIFEST_DIR"));
        fs::metadata(path).unwrap().len() as u32 / 6
    }

    #[test]
    fn each_tune_is_as_long_as_its_recording_and_each_land_has_music() {
        use Tune::{Finale, Star, Sticker, Stop, Story, Win};
        for tune in [Stop, Sticker, Win, Star, Tune::Land, Finale, Story] {
            let ms = recorded_ms(tune.name());
            assert!(tune.ms().abs_diff(ms) <= 100, "{tune:?} lasts {ms} ms");
        }
        for land in Land::ALL {
            assert!(recorded_ms(land.name()) > 25_000, "{land:?}");
        }
    }
}
