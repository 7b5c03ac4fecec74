//! Decides what music plays, and how loudly. One piece plays at a time.

use super::{Context, Ticket};
use crate::course::Land;
use crate::shell::Command;

/// A land's music stays in the background.
const LAND_VOLUME: f32 = 0.35;
/// The share of its volume that music keeps under speech, which is 10 dB down.
const DUCKED: f32 = 0.32;
/// Music makes way quickly, and comes back slowly enough not to jump up between two sentences.
const DUCK_MS: u32 = 120;
const RECOVER_MS: u32 = 900;

/// A piece that is played once.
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
    fn name(self) -> &'static str {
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
    fn volume(self) -> f32 {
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Piece {
    /// It lasts as long as its timer, which ends with its screen.
    Tune(Tune, Ticket),
    Land(Land),
}

impl Piece {
    fn volume(self, is_ducked: bool) -> f32 {
        let full = match self {
            Self::Tune(tune, _) => tune.volume(),
            Self::Land(_) => LAND_VOLUME,
        };
        if is_ducked { full * DUCKED } else { full }
    }

    fn start(self, is_ducked: bool) -> Command {
        let (name, repeats) = match self {
            Self::Tune(tune, _) => (tune.name(), false),
            Self::Land(land) => (land.name(), true),
        };
        Command::PlayMusic {
            piece: name.into(),
            repeats,
            volume: self.volume(is_ducked),
        }
    }
}

/// Keeps the shell's music in step with the game.
#[derive(Default)]
pub struct Conductor {
    playing: Option<Piece>,
    is_ducked: bool,
}

impl Conductor {
    /// `land` is the one whose music the top screen wants, when no tune is playing.
    pub fn follow(&mut self, land: Option<Land>, is_speaking: bool, cx: &mut Context) {
        let tune = cx.tune.filter(|&(_, until)| cx.effects.is_pending(until));
        let wanted = (tune.map(|(tune, until)| Piece::Tune(tune, until)))
            .or(land.map(Piece::Land))
            .filter(|_| cx.has_music() && !cx.device.is_asleep);
        // There is no telling when a screen reader speaks.
        let is_ducked = is_speaking || cx.device.screen_reader;
        match wanted {
            None if self.playing.is_some() => cx.effects.command(Command::StopMusic),
            Some(piece) if wanted != self.playing => cx.effects.command(piece.start(is_ducked)),
            Some(piece) if is_ducked != self.is_ducked => cx.effects.command(Command::FadeMusic {
                volume: piece.volume(is_ducked),
                ms: if is_ducked { DUCK_MS } else { RECOVER_MS },
            }),
            _ => {}
        }
        (self.playing, self.is_ducked) = (wanted, is_ducked);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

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
