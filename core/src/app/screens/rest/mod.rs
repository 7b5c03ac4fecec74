//! Time to stop: a character goes to bed, and only a grown-up can give more time.

mod goodnight;
mod more_time;

pub use more_time::MoreTimeScreen;

use crate::app::kit::stage::Reel;
use crate::app::kit::widgets::animal_name;
use crate::app::kit::{Context, Controller, Layout, Message, Route, Signal, Ui};
use crate::description::Stage;
use crate::text::phrase;

pub struct RestScreen(Reel);

#[derive(Clone, Copy)]
pub struct MoveOn;

impl RestScreen {
    pub fn new(cx: &Context) -> Self {
        Self(Reel::of(goodnight::moments(cx)))
    }

    /// A new day has come, or a grown-up has changed the limit.
    fn leave_if_there_is_time(cx: &mut Context) -> bool {
        let has_time = cx.profile().overtime(cx.today).is_none();
        if has_time {
            cx.navigator.go_home();
        }
        has_time
    }
}

impl Controller for RestScreen {
    type Action = MoveOn;

    fn draw(&self, ui: &mut Ui<MoveOn>) -> Layout {
        let moment = self.0.now().cloned().unwrap_or_default();
        let message = (moment.message).unwrap_or_else(|| Message::new("", "rest").silent());
        let label = if self.0.has_more() {
            "lesson-next"
        } else {
            "say-again"
        };
        let stage = Stage {
            backdrop: moment.backdrop.unwrap_or_default(),
            sprites: self.0.sprites(ui.cx),
            prompt: ui.prompt(message.art, message.text),
            onward: ui.control("onward", "", label, MoveOn),
        };
        let animal = ui.cx.profile().animal;
        let mut tools = Vec::from_iter(ui.cx.save().is_shared().then(|| {
            let label = phrase!("chooser-open", name = animal_name(animal));
            ui.link("chooser", animal.art(), label, Route::ProfilePicker(None))
        }));
        tools.push(ui.link(
            "more-time",
            "grown-ups",
            "more-time",
            Route::MoreTime.behind_gate(),
        ));
        Layout::stage("rest", "rest", stage).with_tools(tools)
    }

    fn enter(&mut self, cx: &mut Context) {
        if !Self::leave_if_there_is_time(cx) {
            self.0.begin(cx);
        }
    }

    fn act(&mut self, _: MoveOn, cx: &mut Context) {
        if Self::leave_if_there_is_time(cx) {
            return;
        }
        if self.0.has_more() {
            cx.double_tap.note_screen_change();
            self.0.advance(cx);
        } else if let Some(message) = self.0.now().and_then(|last| last.message.clone()) {
            cx.recital.say(message.text);
            self.0.begin(cx);
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        self.0.hear(&signal, cx);
    }

    fn is_doorway(&self) -> bool {
        true
    }
}
