//! Hands sentences to the shell. A person can cut a clip short, but a timer or a search can't.

use std::mem;

use super::utterance::{Sentence, clips, guessed_ms, joined, playing_ms};
use super::{Context, Signal, Ticket, Timer};
use crate::shell::Command;
use crate::text::Language;

/// A little under a device's usual speed, for young listeners.
const RATE: f32 = 0.9;

#[derive(Default)]
pub(super) struct Speaker {
    /// Whether the event that is being handled is a person's doing.
    pub is_by_person: bool,
    /// What a character's mouth should do now, until the top screen has been told.
    pub mouth: Option<Signal>,
    /// The language that the shell was last asked to speak.
    pub last_language: Option<Language>,
    may_be_speaking: bool,
    playing: Option<Playing>,
    /// The timer for when the device's voice has probably finished.
    guessed_end: Option<Ticket>,
}

struct Playing {
    until: Ticket,
    has_line: bool,
    /// What has come up since the clips began.
    waiting: Vec<Sentence>,
}

impl Speaker {
    /// All in one breath, since each command to speak cuts the last one short.
    pub fn say(&mut self, sentences: Vec<Sentence>, cx: &mut Context) {
        if sentences.is_empty() || !cx.has_voice() || cx.device.is_asleep {
            return;
        }
        if let Some(playing) = self.playing.as_mut().filter(|_| !self.is_by_person) {
            return playing.waiting.extend(sentences);
        }
        self.forget_speech(cx);
        self.may_be_speaking = true;
        self.last_language = Some(cx.language());
        let clips = clips(&sentences, cx);
        cx.effects.command(Command::Speak {
            clips: clips.iter().flatten().map(|it| it.file()).collect(),
            text: joined(&sentences),
            language: cx.language().tag().into(),
            accents: cx.device.languages.accents(cx.language()),
            rate: RATE,
        });
        // How long a device's voice takes is not known, so only the music waits for it.
        let Some(clips) = clips else {
            let end = Timer::after(guessed_ms(&sentences)).lasting();
            self.guessed_end = Some(cx.effects.start_timer(end));
            return;
        };
        let line = sentences.iter().position(|it| it.speaker.is_some());
        if let Some(index) = line {
            let (after_ms, ms) = (playing_ms(&clips[..index]), clips[index].ms);
            self.mouth = Some(Signal::Talking { after_ms, ms });
        }
        self.playing = Some(Playing {
            until: (cx.effects).start_timer(Timer::after(playing_ms(&clips)).lasting()),
            has_line: line.is_some(),
            waiting: Vec::new(),
        });
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.playing.as_ref().is_some_and(|it| it.until == ticket)
    }

    /// The clips have ended. Returns the sentences that waited for that.
    pub fn finish(&mut self, cx: &mut Context) -> Vec<Sentence> {
        let Some(Playing { until, waiting, .. }) = self.playing.take() else {
            return Vec::new();
        };
        cx.effects.redeem(until, &Signal::Timer(until));
        waiting
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_speaking(&self, cx: &Context) -> bool {
        self.is_playing() || (self.guessed_end).is_some_and(|end| cx.effects.is_pending(end))
    }

    pub fn hush(&mut self, cx: &mut Context) {
        self.forget_speech(cx);
        if mem::take(&mut self.may_be_speaking) {
            cx.effects.command(Command::Hush);
        }
    }

    fn forget_speech(&mut self, cx: &mut Context) {
        if let Some(end) = self.guessed_end.take() {
            cx.effects.cancel(end);
        }
        if let Some(playing) = self.playing.take() {
            cx.effects.cancel(playing.until);
            self.mouth = playing.has_line.then_some(Signal::Hushed);
        }
    }
}
