//! The story of the trail, a chapter at a time, in moving pictures.

mod cast;
mod finale;
mod land;
mod opening;

use crate::app::kit::stage::Reel;
use crate::app::kit::{Context, Controller, Layout, Message, Route, Signal, Ui};
use crate::course::{Chapter, Land};
use crate::description::Stage;

pub struct StoryScreen {
    chapter: Chapter,
    is_first_telling: bool,
    reel: Reel,
}

#[derive(Clone, Copy)]
pub struct MoveOn;

impl StoryScreen {
    /// A chapter counts as told once it has begun, so that no way of leaving brings it back.
    pub fn new(chapter: Chapter, cx: &mut Context) -> Self {
        let is_first_telling = cx.profile().story.due(&cx.profile().learning) == Some(chapter);
        if is_first_telling {
            let profile = cx.profile_mut();
            profile.story.note(chapter, &mut profile.learning);
        }
        let profile = cx.profile();
        let is_in_meadow = profile.learning.next().map(|it| it.land()) == Some(Land::Meadow);
        let moments = match chapter {
            Chapter::Opening if is_in_meadow => [
                opening::moments(profile),
                land::beginning(Land::Meadow, profile),
            ]
            .concat(),
            Chapter::Opening => opening::moments(profile),
            Chapter::Beginning(land) => land::beginning(land, profile),
            Chapter::End(land) => land::end(land, profile),
            Chapter::Finale => finale::moments(profile),
        };
        Self {
            chapter,
            is_first_telling,
            reel: Reel::of(moments),
        }
    }

    /// A tap skips what is only told, but takes a reward a moment at a time.
    fn is_reward(&self) -> bool {
        matches!(self.chapter, Chapter::End(_) | Chapter::Finale)
    }

    fn leave(&self, cx: &mut Context) {
        match self.chapter {
            Chapter::End(land) if self.is_first_telling => {
                cx.navigator.replace(Route::NewPrize(land))
            }
            _ => cx.navigator.close(),
        }
    }
}

impl Controller for StoryScreen {
    type Action = MoveOn;

    fn draw(&self, ui: &mut Ui<MoveOn>) -> Layout {
        let moment = self.reel.now().cloned().unwrap_or_default();
        let message = (moment.message).unwrap_or_else(|| Message::new("", "story").silent());
        let label = match self.is_reward() {
            true => "lesson-next",
            false => "story-skip",
        };
        let stage = Stage {
            backdrop: moment.backdrop.unwrap_or_default(),
            sprites: self.reel.sprites(ui.cx),
            prompt: ui.prompt_with(message.voice, message.art, message.text),
            onward: ui.control("onward", "", label, MoveOn),
        };
        let next = ui.control("next", "next", label, MoveOn).primary();
        Layout::stage("story", "story", stage)
            .with_tools([next.pointed_if(moment.least_ms.is_none())])
    }

    fn enter(&mut self, cx: &mut Context) {
        self.reel.begin(cx);
    }

    fn act(&mut self, _: MoveOn, cx: &mut Context) {
        if self.is_reward() && self.reel.has_more() {
            cx.double_tap.note_screen_change();
            self.reel.advance(cx);
        } else {
            self.leave(cx);
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.reel.hear(&signal, cx);
        if self.reel.now().is_none() {
            self.leave(cx);
        }
    }
}
