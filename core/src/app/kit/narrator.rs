//! Speaks prompts as they change, without nagging.

use std::mem;

use super::recital::Request;
use super::speaker::Speaker;
use super::utterance::{Sentence, Utterance, joined, sentences};
use super::{Context, Signal, Ticket, Voice};
use crate::text::Language;

/// How often a routine prompt is spoken unasked in one visit to a screen.
const ROUTINE_TIMES: usize = 2;

#[derive(Default)]
pub struct Narrator {
    /// The prompt that is showing.
    current: Vec<Sentence>,
    routines_said: Vec<String>,
    speaker: Speaker,
    /// The device went to sleep in the middle of a sentence.
    was_cut_off: bool,
}

fn narration(sentences: &[Sentence]) -> String {
    joined(sentences.iter().filter(|it| it.speaker.is_none()))
}

impl Narrator {
    /// An event is about to be handled.
    pub fn attend(&mut self, is_by_person: bool) {
        self.speaker.is_by_person = is_by_person;
    }

    /// Another screen has come up.
    pub fn arrive(&mut self, cx: &mut Context) {
        if self.speaker.is_by_person || !self.speaker.is_playing() {
            self.hush(cx);
        }
        self.current.clear();
        self.routines_said.clear();
    }

    pub fn follow(&mut self, utterance: Option<Utterance>, cx: &mut Context) {
        if !cx.settings().voice {
            self.hush(cx);
        }
        let (now, voice) =
            utterance.map_or((Vec::new(), Voice::Silent), |it| (it.sentences, it.voice));
        let earlier = mem::replace(&mut self.current, now.clone());
        if now == earlier {
            return;
        }
        // When only a character's line has gone, the rest is no news.
        let is_news =
            !now.iter().all(|it| earlier.contains(it)) || narration(&now) != narration(&earlier);
        let is_narrated = is_news && self.is_due(voice, narration(&now));
        let is_said = |sentence: &Sentence| match sentence.speaker {
            Some(_) => !earlier.contains(sentence),
            None => is_narrated,
        };
        let said = Vec::from_iter(now.into_iter().filter(is_said));
        let has_moved_on = self.speaker.is_by_person && self.speaker.is_playing();
        match said.is_empty() && has_moved_on {
            true => self.hush(cx),
            false => self.speaker.say(said, cx),
        }
    }

    /// Says what has been asked for in this event, or stops.
    pub fn recite(&mut self, cx: &mut Context) {
        match cx.recital.take_request() {
            Some(Request::Say(text)) => self.speaker.say(sentences(&text, cx), cx),
            Some(Request::Stop) => self.hush(cx),
            None => {}
        }
    }

    pub fn repeat(&mut self, cx: &mut Context) {
        self.speaker.say(self.current.clone(), cx);
    }

    /// Nothing has been heard so far. A new player is greeted, wherever their first tap has led.
    pub fn begin(&mut self, cx: &mut Context) {
        let welcome =
            (!cx.save().has_played(cx.profile())).then(|| sentences(&"welcome".into(), cx));
        let sentences = [welcome.unwrap_or_default(), self.current.clone()];
        self.speaker.say(sentences.concat(), cx);
    }

    pub fn fall_asleep(&mut self, cx: &mut Context) {
        self.was_cut_off |= self.speaker.is_playing();
        self.hush(cx);
    }

    /// A prompt that sleep has cut off is news again.
    pub fn wake(&mut self) {
        if mem::take(&mut self.was_cut_off) {
            self.current.clear();
        }
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.speaker.awaits(ticket)
    }

    /// The clips have ended. What waited for them is said only if it is still showing.
    pub fn go_on(&mut self, cx: &mut Context) {
        let waiting = self.speaker.finish(cx);
        let still_true = self.current.iter().filter(|it| waiting.contains(it));
        self.speaker.say(still_true.cloned().collect(), cx);
    }

    /// News for a character whose line has been started or stopped in this event.
    pub fn take_mouth(&mut self) -> Option<Signal> {
        self.speaker.mouth.take()
    }

    /// The language of what was said last. The game may be in another by the time a shell answers.
    pub fn last_language(&self) -> Option<Language> {
        self.speaker.last_language
    }

    pub fn is_speaking(&self, cx: &Context) -> bool {
        self.speaker.is_speaking(cx)
    }

    pub fn hush(&mut self, cx: &mut Context) {
        self.speaker.hush(cx);
    }

    fn is_due(&mut self, voice: Voice, text: String) -> bool {
        let times = self.routines_said.iter().filter(|&it| *it == text).count();
        match voice {
            Voice::Always => true,
            Voice::Routine if times < ROUTINE_TIMES => {
                self.routines_said.push(text);
                true
            }
            Voice::Routine | Voice::Silent => false,
        }
    }
}
