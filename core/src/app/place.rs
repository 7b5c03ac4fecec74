//! A screen with its own state and its own kind of action.

use super::Ticket;
use super::board::BoardInput;
use super::context::Context;
use super::job::Found;
use super::narrator::Line;
use super::ui::{self, Layout, Ui, Wiring};
use crate::online::Token;
use crate::progress::Bookmark;
use crate::view::Screen;

pub(super) trait Place: Send + 'static {
    /// What its controls do. Only a control that is on the screen can act.
    type Action: Clone + Send;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout;

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// It has come to the top, or the app has woken. Whatever it had pending
    /// has been cancelled, so it starts again what it still needs.
    fn enter(&mut self, _cx: &mut Context) {}

    fn hear(&mut self, _signal: Signal, _cx: &mut Context) {}

    fn leave(&mut self, cx: &mut Context) {
        cx.close();
    }

    /// How to find this place again after the app has been closed.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// Whether it keeps this online game in step with the relay by itself.
    fn minds(&self, _invite: Token) -> bool {
        false
    }
}

/// Anything but a tap on a control. A cancelled ticket never arrives.
#[derive(Debug)]
pub(super) enum Signal {
    Board(BoardInput),
    Timer(Ticket),
    Answer(Ticket, Found),
    /// Nothing, if the request failed.
    Reply(Ticket, Option<Reply>),
    /// Nothing, if the file could not be read or written.
    File(Option<Vec<u8>>),
}

#[derive(Debug)]
pub(super) struct Reply {
    pub status: u32,
    pub body: String,
}

/// A [`Place`] with its action type hidden, so that places can share a stack.
pub(super) trait AnyPlace: Send {
    fn draw(&mut self, cx: &Context, has_back: bool) -> (Screen, Option<Line>);
    fn tap(&mut self, id: &str, cx: &mut Context);
    fn back(&mut self, cx: &mut Context);
    fn enter(&mut self, cx: &mut Context);
    fn hear(&mut self, signal: Signal, cx: &mut Context);
    fn bookmark(&self) -> Option<Bookmark>;
    fn minds(&self, invite: Token) -> bool;
}

pub(super) fn mount<P: Place>(place: P) -> Box<dyn AnyPlace> {
    let wiring = Wiring::default();
    Box::new(Mounted { place, wiring })
}

struct Mounted<P: Place> {
    place: P,
    /// From the latest drawing.
    wiring: Wiring<P::Action>,
}

impl<P: Place> AnyPlace for Mounted<P> {
    fn draw(&mut self, cx: &Context, has_back: bool) -> (Screen, Option<Line>) {
        let mut ui = Ui::new(cx);
        let layout = self.place.draw(&mut ui);
        let (screen, line, wiring) = ui.finish(layout, has_back);
        self.wiring = wiring;
        (screen, line)
    }

    fn tap(&mut self, id: &str, cx: &mut Context) {
        if id == ui::BACK {
            cx.sound("tap");
            self.back(cx);
        } else if let Some((_, action)) = self.wiring.actions.iter().find(|(it, _)| it == id) {
            cx.sound("tap");
            self.place.act(action.clone(), cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        match self.wiring.dismissal.clone() {
            Some(action) => self.place.act(action, cx),
            None if self.wiring.has_back => self.place.leave(cx),
            None => {}
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.place.enter(cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        let signal = match signal {
            Signal::Board(input) if self.wiring.dismissal.is_some() => match input.covered() {
                Some(input) => Signal::Board(input),
                None => return,
            },
            other => other,
        };
        self.place.hear(signal, cx);
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.place.bookmark()
    }

    fn minds(&self, invite: Token) -> bool {
        self.place.minds(invite)
    }
}
