//! A controller holds the state of one screen, draws it, and acts on its taps.

use super::ui::{BACK, Wire, Wiring};
use super::utterance::Utterance;
use super::{Context, Layout, Signal, Ui, speaking_ms};
use crate::course::Land;
use crate::description::Description;
use crate::online::Token;
use crate::progress::Bookmark;
use crate::shell::Command;

pub(crate) trait Controller: Send + 'static {
    /// What its controls do. Only a control that is on the screen can act.
    type Action: Clone + Send;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout;

    /// A controller whose controls are all links has no need of this.
    fn act(&mut self, _action: Self::Action, _cx: &mut Context) {}

    /// It has come to the top, or the app has woken. Whatever it had pending
    /// has been cancelled, so it starts again what it still needs.
    fn enter(&mut self, _cx: &mut Context) {}

    fn hear(&mut self, _signal: Signal, _cx: &mut Context) {}

    /// Someone has touched the device, whether or not that does anything here.
    fn note_touch(&mut self, _cx: &mut Context) {}

    /// The land whose music plays while this is the top screen.
    fn music(&self, _cx: &Context) -> Option<Land> {
        None
    }

    /// How to find this controller again after the app has been closed.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// Whether it keeps this online game in step with the relay by itself.
    fn keeps_in_step(&self, _invite: Token) -> bool {
        false
    }

    /// Whether it is behind the gate, and so closes when the grown-up may have gone.
    fn needs_grown_up(&self) -> bool {
        false
    }

    /// The grown-up may have gone. It stays open if it then no longer needs one.
    fn lock(&mut self) {}

    /// Whether nobody can play until it has been answered, if it is the first screen.
    fn is_doorway(&self) -> bool {
        false
    }

    /// Whether it has asked for the clipboard, and wants more than an invite from it.
    fn awaits_paste(&self) -> bool {
        false
    }
}

/// A [`Controller`] with its action type hidden, so that controllers can share a stack.
pub(crate) trait AnyController: Send {
    fn draw(&mut self, cx: &Context, has_back: bool) -> (Description, Option<Utterance>);
    fn tap(&mut self, id: &str, cx: &mut Context);
    fn is_repeatable(&self, id: &str) -> bool;
    fn back(&mut self, cx: &mut Context);
    fn enter(&mut self, cx: &mut Context);
    fn hear(&mut self, signal: Signal, cx: &mut Context);
    fn note_touch(&mut self, cx: &mut Context);
    fn music(&self, cx: &Context) -> Option<Land>;
    fn bookmark(&self) -> Option<Bookmark>;
    fn keeps_in_step(&self, invite: Token) -> bool;
    fn needs_grown_up(&self) -> bool;
    fn lock(&mut self);
    fn is_doorway(&self) -> bool;
    fn awaits_paste(&self) -> bool;
}

pub(crate) fn mount<P: Controller>(controller: P) -> Box<dyn AnyController> {
    let wiring = Wiring::default();
    Box::new(Mounted {
        controller,
        wiring,
        left_by: None,
    })
}

struct Mounted<P: Controller> {
    controller: P,
    /// From the latest drawing.
    wiring: Wiring<P::Action>,
    /// The id of the control that last opened another controller.
    left_by: Option<String>,
}

impl<P: Controller> AnyController for Mounted<P> {
    fn draw(&mut self, cx: &Context, has_back: bool) -> (Description, Option<Utterance>) {
        let mut ui = Ui::new(cx);
        let layout = self.controller.draw(&mut ui);
        let (mut screen, utterance, wiring) = ui.finish(layout, has_back);
        screen.left_by.clone_from(&self.left_by);
        self.wiring = wiring;
        (screen, utterance)
    }

    fn tap(&mut self, id: &str, cx: &mut Context) {
        if id == BACK {
            cx.sound("tap");
            self.back(cx);
        } else if let Some((_, wire)) = self.wiring.wires.iter().find(|(it, _)| it == id) {
            cx.sound("tap");
            if !matches!(wire, Wire::Recite(_)) {
                cx.recital.forget(&mut cx.effects);
            }
            match wire.clone() {
                Wire::Act(action) => self.controller.act(action, cx),
                Wire::Open(route) => cx.navigator.open(route),
                Wire::Onward => self.controller.hear(Signal::Onward, cx),
                Wire::Recite(text) => {
                    let ms = speaking_ms(&text, cx);
                    cx.recital.toggle(id, text, ms, &mut cx.effects);
                }
                Wire::Perform(command, action) => {
                    // Only a browser can fail to copy, and it says so when it does.
                    if let Command::Copy { .. } = command {
                        self.controller.hear(Signal::Copied { ok: true }, cx);
                    }
                    cx.effects.command(command);
                    action
                        .into_iter()
                        .for_each(|it| self.controller.act(it, cx));
                }
            }
            if cx.navigator.is_leaving() {
                self.left_by = Some(id.into());
            }
        }
    }

    fn is_repeatable(&self, id: &str) -> bool {
        self.wiring.repeatable.iter().any(|it| it == id)
    }

    fn back(&mut self, cx: &mut Context) {
        match self.wiring.dismissal.clone() {
            Some(action) => self.controller.act(action, cx),
            None if self.wiring.has_back => cx.navigator.close(),
            None => {}
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.controller.enter(cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        let signal = match signal {
            Signal::Board(input) if self.wiring.dismissal.is_some() => match input.covered() {
                Some(input) => Signal::Board(input),
                None => return,
            },
            other => other,
        };
        self.controller.hear(signal, cx);
    }

    fn note_touch(&mut self, cx: &mut Context) {
        self.controller.note_touch(cx);
    }

    fn music(&self, cx: &Context) -> Option<Land> {
        self.controller.music(cx)
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.controller.bookmark()
    }

    fn keeps_in_step(&self, invite: Token) -> bool {
        self.controller.keeps_in_step(invite)
    }

    fn needs_grown_up(&self) -> bool {
        self.controller.needs_grown_up()
    }

    fn lock(&mut self) {
        self.controller.lock();
    }

    fn is_doorway(&self) -> bool {
        self.controller.is_doorway()
    }

    fn awaits_paste(&self) -> bool {
        self.controller.awaits_paste()
    }
}
