//! A prompt or a page as it is spoken: its sentences, who says each, and their recordings.

use super::Context;
use crate::opponents::Opponent;
use crate::text::{Clip, Phrase};

/// A device's voice says about 150 words a minute.
const LETTER_MS: u32 = 70;
const BREATH_MS: u32 = 300;
/// A shell may take this long to start a clip.
const START_MS: u32 = 100;

/// When the narrator's part of a prompt is spoken unasked. A character's line always is, once.
/// The replay button speaks any of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Always,
    /// Only the first few times: "Your turn."
    Routine,
    /// Too brief to be worth cutting another short: "Robo is thinking."
    Silent,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Utterance {
    pub(super) sentences: Vec<Sentence>,
    pub(super) voice: Voice,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Sentence {
    /// Nothing, for the narrator.
    pub speaker: Option<Opponent>,
    pub text: String,
    pub clip: Option<Clip>,
}

impl Utterance {
    pub fn new(phrase: &Phrase, voice: Voice, cx: &Context) -> Self {
        let sentences = sentences(phrase, cx);
        Self { sentences, voice }
    }

    pub fn text(&self) -> String {
        joined(&self.sentences)
    }
}

pub(super) fn joined<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> String {
    let texts: Vec<_> = sentences.into_iter().map(|it| it.text.as_str()).collect();
    texts.join(" ")
}

/// From asking for these clips to the end of the last.
pub(super) fn playing_ms(clips: &[Clip]) -> u32 {
    clips.iter().map(|it| START_MS + it.ms).sum()
}

pub(super) fn sentences(phrase: &Phrase, cx: &Context) -> Vec<Sentence> {
    let sentence = |phrase: &Phrase| {
        let text = cx.words(phrase.clone());
        Sentence {
            speaker: phrase.speaker,
            clip: cx.clip(phrase, &text),
            text,
        }
    };
    phrase.sentences().into_iter().map(sentence).collect()
}

/// Their recordings, if those are wanted and each has one. Two kinds of voice are never mixed.
pub(super) fn clips(sentences: &[Sentence], cx: &Context) -> Option<Vec<Clip>> {
    let is_wanted = !cx.settings().device_voice && cx.has_voice();
    let clips = sentences.iter().map(|it| it.clip.filter(|_| is_wanted));
    clips.collect()
}

/// Whether a phrase would be heard from clips.
pub fn is_recorded(phrase: &Phrase, cx: &Context) -> bool {
    clips(&sentences(phrase, cx), cx).is_some()
}

/// How long a phrase takes to say. For a device's voice, that is a guess.
pub fn speaking_ms(phrase: &Phrase, cx: &Context) -> u32 {
    let sentences = sentences(phrase, cx);
    match clips(&sentences, cx) {
        Some(clips) => playing_ms(&clips),
        None => guessed_ms(&sentences),
    }
}

/// How long a device's voice is likely to take.
pub(super) fn guessed_ms(sentences: &[Sentence]) -> u32 {
    BREATH_MS + LETTER_MS * joined(sentences).chars().count() as u32
}
