//! A prompt: a picture of whoever speaks, and their speech bubble.

use super::slab::{self, LIP, TARGET};
use super::words::{Pen, Words};
use crate::description::Prompt;
use crate::view::{BubbleTail, Frame, Part, PartKind};

pub const TEXT: f32 = 19.0;
/// A bubble is at least tall enough for its replay control.
pub const LEAST_HEIGHT: f32 = TARGET + LIP + 6.0;
/// Above and below the text, together.
pub const PADDING: f32 = 12.0;

/// Text shrinks this far to save scrolling, which a child may not think to do.
const LEAST_TEXT: f32 = 14.0;
const TAIL: f32 = 10.0;
const INSET: f32 = 12.0;
/// A bubble this wide can spare room for the replay control.
const WIDE_BUBBLE: f32 = 290.0;

/// Where the speaker's picture is, and its side.
#[derive(Clone, Copy)]
enum Speaker {
    Beside(f32),
    Over(f32),
    Absent,
}

/// One way to set a prompt in a given width.
#[derive(Clone, Copy)]
pub struct PromptPlan<'a> {
    prompt: &'a Prompt,
    words: Words<'a>,
    speaker: Speaker,
    width: f32,
}

impl<'a> PromptPlan<'a> {
    /// A prompt that is as tall as it needs to be.
    pub fn free(pen: Pen, prompt: &'a Prompt, width: f32) -> Self {
        let size = if width < 420.0 { 17.0 } else { TEXT };
        let speaker = match width < 220.0 * pen.widening() + 20.0 {
            true => Speaker::Over(52.0),
            false => Speaker::Beside(if width < 420.0 { 48.0 } else { 56.0 }),
        };
        Self::new(pen, prompt, speaker, width).at_size(size * pen.scale)
    }

    /// A large picture over its bubble, for a menu with height to spare.
    pub fn hosted(pen: Pen, prompt: &'a Prompt, width: f32, picture: f32) -> Self {
        Self::new(pen, prompt, Speaker::Over(picture), width).at_size(TEXT * pen.scale)
    }

    /// A bubble under a scene that its speaker is in.
    pub fn under_scene(pen: Pen, prompt: &'a Prompt, width: f32, size: f32) -> Self {
        let speaker = Speaker::Over(0.0);
        let plan = Self::new(pen, prompt, speaker, width);
        Self { speaker, ..plan }.at_size(size * pen.scale)
    }

    /// The largest speaker and text, down to `least_text`, that `room` holds whole.
    pub fn fitted(pen: Pen, prompt: &'a Prompt, room: Frame, least_text: f32) -> Option<Self> {
        // The speaker's place follows from the room, so that it stays put while the text changes.
        let over = (room.height - TAIL - PADDING - pen.height_of_lines(4, TEXT)).min(112.0);
        let is_over = over >= 72.0 || (room.width < 260.0 && room.height >= 140.0);
        let beside = if room.width < 320.0 { 44.0 } else { 56.0_f32 }.min(room.height);
        let speakers = match is_over {
            true => [Speaker::Over(over.max(52.0)), Speaker::Over(52.0)],
            false => [Speaker::Beside(beside), Speaker::Beside(36.0)],
        };
        let comfortable = (16.0 * pen.scale).max(least_text);
        let choices = speakers.into_iter().zip([comfortable, least_text]);
        let mut choices = choices.chain([(Speaker::Absent, least_text)]);
        choices.find_map(|(speaker, least)| {
            let plan = Self::new(pen, prompt, speaker, room.width);
            let height = room.height - plan.above_bubble() - PADDING;
            let words = plan.words.fitted(plan.text_width(), height, least)?;
            Some(Self { words, ..plan })
        })
    }

    /// A prompt that keeps to `room`, even if its text must scroll there.
    pub fn within(pen: Pen, prompt: &'a Prompt, room: Frame) -> Part {
        let least = LEAST_TEXT * pen.scale.min(1.0);
        let plan = Self::fitted(pen, prompt, room, least)
            .or_else(|| Self::fitted(pen, prompt, room, least - 2.0))
            .unwrap_or_else(|| Self::new(pen, prompt, Speaker::Absent, room.width).at_size(least));
        plan.part(room)
    }

    pub fn height(self) -> f32 {
        self.above_bubble() + self.bubble_height()
    }

    /// The prompt in the middle of `room`.
    pub fn part(self, room: Frame) -> Part {
        let frame = room.centred(self.width, self.height().min(room.height));
        let mut rest = frame.inside();
        let above = rest.cut_top((self.above_bubble() - TAIL).max(0.0));
        let (speaker, tail) = match self.speaker {
            Speaker::Beside(side) => {
                let speaker = rest.cut_left(side).centred(side, side);
                rest.cut_left(TAIL);
                (Part::art(&self.prompt.art, speaker), BubbleTail::Start)
            }
            Speaker::Over(_) => {
                rest.cut_top(TAIL);
                (Part::art(&self.prompt.art, above), BubbleTail::Top)
            }
            Speaker::Absent => (None, BubbleTail::Absent),
        };

        let mut text = rest.inside().inset(INSET, 2.0);
        let replay = match self.has_replay_in_bubble() {
            true => text.cut_right(TARGET).moved(rest.x + INSET - 5.0, rest.y),
            false => Frame::new(above.right() - TARGET, above.bottom() - 52.0, TARGET, 52.0),
        };
        let words = self.words.centred_if(tail == BubbleTail::Top);
        let bubble = Part::new(PartKind::Bubble { tail }, rest).holding(words.part(text));
        Part::group(frame)
            .named("prompt")
            .holding(speaker)
            .holding([bubble.named("bubble")])
            .holding(self.prompt.replay.iter().map(|it| slab::round(it, replay)))
    }

    /// No wider than its text needs.
    pub fn hugging(self) -> Self {
        let needed = self.width - self.text_width() + self.words.width();
        let width = needed.max(WIDE_BUBBLE).min(self.width);
        Self { width, ..self }
    }

    fn new(pen: Pen, prompt: &'a Prompt, speaker: Speaker, width: f32) -> Self {
        Self {
            prompt,
            words: pen.plain(&prompt.text, TEXT),
            speaker: if prompt.art.is_empty() {
                Speaker::Absent
            } else {
                speaker
            },
            width,
        }
    }

    fn at_size(self, size: f32) -> Self {
        let words = self.words.at_size(size).unbroken(self.text_width());
        Self { words, ..self }
    }

    /// Over a narrow bubble, the control stands beside the speaker and leaves the text its width.
    fn has_replay_in_bubble(self) -> bool {
        let is_narrow = self.width < WIDE_BUBBLE;
        let has_room_above = matches!(self.speaker, Speaker::Over(side) if side > 0.0);
        self.prompt.replay.is_some() && !(is_narrow && has_room_above)
    }

    fn text_width(self) -> f32 {
        let speaker = match self.speaker {
            Speaker::Beside(side) => side + TAIL,
            Speaker::Over(_) | Speaker::Absent => 0.0,
        };
        let replay = if self.has_replay_in_bubble() {
            TARGET
        } else {
            0.0
        };
        self.width - speaker - 2.0 * INSET - replay
    }

    fn above_bubble(self) -> f32 {
        match self.speaker {
            Speaker::Over(side) => side + TAIL,
            Speaker::Beside(_) | Speaker::Absent => 0.0,
        }
    }

    fn bubble_height(self) -> f32 {
        (self.words.height(self.text_width()) + PADDING + 4.0).max(LEAST_HEIGHT)
    }
}
