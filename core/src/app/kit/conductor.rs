//! Decides what music plays, and how loudly. One piece plays at a time.

use super::{Context, Ticket, Tune};
use crate::course::Land;
use crate::shell::Command;

/// A land's music stays in the background.
const LAND_VOLUME: f32 = 0.35;
/// The share of its volume that music keeps under speech, which is 10 dB down.
const DUCKED: f32 = 0.32;
/// Music makes way quickly, and comes back slowly enough not to jump up between two sentences.
const DUCK_MS: u32 = 120;
const RECOVER_MS: u32 = 900;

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
