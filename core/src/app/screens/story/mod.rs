//! The story of the trail, a chapter at a time, in moving pictures.

mod cast;
mod finale;
mod land;
mod opening;

use crate::app::kit::stage::{Moment, Reel};
use crate::app::kit::{Context, Controller, Layout, Message, Route, Signal, Ui};
use crate::course::{Chapter, Land, Stop};
use crate::description::Stage;
use crate::progress::Profile;

pub struct StoryScreen {
    chapter: Chapter,
    is_first_telling: bool,
    reel: Reel,
}

#[derive(Clone, Copy)]
pub enum Action {
    MoveOn,
    Leave,
}

impl StoryScreen {
    /// A chapter that is only told counts once it has begun, so that no way of leaving brings it
    /// back. A reward counts once the child leaves it, so that a restart can't take it away.
    pub fn new(chapter: Chapter, cx: &mut Context) -> Self {
        let profile = cx.profile();
        let screen = Self {
            chapter,
            is_first_telling: profile.story.due(&profile.learning) == Some(chapter),
            reel: Reel::of(moments(chapter, profile)),
        };
        if !screen.is_reward() {
            screen.note_as_told(cx);
        }
        screen
    }

    fn note_as_told(&self, cx: &mut Context) {
        if self.is_first_telling {
            let profile = cx.profile_mut();
            profile.story.note(self.chapter, &mut profile.learning);
        }
    }

    /// A tap skips what is only told, but takes a reward a moment at a time.
    fn is_reward(&self) -> bool {
        matches!(self.chapter, Chapter::End(_) | Chapter::Finale)
    }

    fn leave(&self, cx: &mut Context) {
        self.note_as_told(cx);
        match self.chapter {
            Chapter::End(land) if self.is_first_telling => {
                cx.navigator.replace(Route::NewPrize(land))
            }
            _ => cx.navigator.close(),
        }
    }
}

fn moments(chapter: Chapter, profile: &Profile) -> Vec<Moment> {
    match chapter {
        Chapter::Opening => [opening::moments(profile), where_the_child_is(profile)].concat(),
        Chapter::Beginning(land) => land::beginning(land, profile),
        Chapter::End(land) => land::end(land, profile),
        Chapter::Finale => finale::moments(profile),
    }
}

/// What follows the opening. A child who set out before there was a story is shown their jewels.
fn where_the_child_is(profile: &Profile) -> Vec<Moment> {
    let learning = &profile.learning;
    match (learning.jewels().last(), learning.next().map(Stop::land)) {
        (Some(land), _) => vec![land::homecoming(land, profile)],
        (None, Some(Land::Meadow)) => land::beginning(Land::Meadow, profile),
        (None, _) => Vec::new(),
    }
}

impl Controller for StoryScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let moment = self.reel.now();
        let message = moment.and_then(|it| it.message.clone());
        let message = message.unwrap_or_else(|| Message::new("", "story").silent());
        let label = match self.is_reward() {
            true => "lesson-next",
            false => "story-skip",
        };
        let stage = Stage {
            backdrop: (moment.and_then(|it| it.backdrop.clone())).unwrap_or_default(),
            sprites: self.reel.sprites(ui.cx),
            prompt: ui.prompt_with(message.voice, message.art, message.text),
            onward: ui.control("onward", "", label, Action::MoveOn),
        };
        ui.on_back(Action::Leave);
        let next = ui.control("next", "next", label, Action::MoveOn).primary();
        Layout::stage("story", "story", stage)
            .with_tools([next.pointed_if(moment.is_none_or(|it| it.least_ms.is_none()))])
    }

    fn enter(&mut self, cx: &mut Context) {
        self.reel.begin(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if matches!(action, Action::MoveOn) && self.is_reward() && self.reel.has_more() {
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
