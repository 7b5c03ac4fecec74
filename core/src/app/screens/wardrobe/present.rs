//! A present: the child unwraps it, tries on the two things in it, and keeps one.

use super::mirror::{Mirror, burst};
use super::{art, cheer, tint};
use crate::app::kit::stage::Act;
use crate::app::kit::stage::Gesture::{Bursts, Drops, Flies, Hops, Wobbles};
use crate::app::kit::widgets::{animal_layers, backdrop, garment_name};
use crate::app::kit::{Context, Controller, Layout, Signal, Ticket, Timer, Ui};
use crate::description::{CardRow, Prop, RowKind, Spread, Vignette};
use crate::progress::Garment;
use crate::text::Phrase;
use crate::view::CardTint;

/// More things than this, flying out of one box, can't be told apart.
const MOST_IN_BURST: usize = 8;
/// The hand goes from one thing to the other this often, so that it favours neither.
const SWAYS: usize = 5;
const SWAY_MS: u32 = 1300;

pub struct PresentScreen {
    stage: Stage,
    /// What a child who was far along has been given besides.
    extras: Vec<Garment>,
    mirror: Mirror,
    /// How often the hand has swayed.
    sways: usize,
    next_sway: Option<Ticket>,
}

#[derive(Clone, Copy)]
enum Stage {
    Wrapped,
    Open,
    TryingOn(Garment),
}

#[derive(Clone, Copy)]
pub enum Action {
    Unwrap,
    TryOn(Garment),
    Keep,
    Tickle,
}

impl PresentScreen {
    /// Nothing, if no present is due.
    pub fn new(cx: &Context) -> Option<Self> {
        cx.profile().has_present().then(|| Self {
            stage: Stage::Wrapped,
            extras: Vec::new(),
            mirror: Mirror::default(),
            sways: 0,
            next_sway: None,
        })
    }

    fn await_sway(&mut self, cx: &mut Context) {
        let is_due = matches!(self.stage, Stage::Open) && self.sways < SWAYS;
        self.next_sway = is_due.then(|| cx.effects.start_timer(Timer::after(SWAY_MS)));
    }

    fn wrapped(ui: &mut Ui<Action>) -> Spread {
        let (cx, profile) = (ui.cx, ui.cx.profile());
        let playing = |act: Act| act.flourish(0, cx);
        let animal = Prop::layered(animal_layers(profile), (0.27, 0.55), 0.5);
        let present = Prop::new("present", (0.66, 0.57), 0.46);
        let hand = Prop::new("hand", (0.79, 0.75), 0.17);
        let props = vec![
            backdrop(profile),
            animal.playing(playing(Hops(2, 0.085).during(300, 900))),
            present.playing(playing(Wobbles(12.0).during(500, 1600))),
            hand.playing(playing(Hops(2, 0.17).during(1800, 1200))),
        ];
        let control = ui.control("unwrap", "present", "present-open", Action::Unwrap);
        Spread {
            switch: None,
            vignette: Vignette {
                control: control.pointed_if(true),
                props,
                caption: String::new(),
            },
            prompt: ui.prompt("", "present-wrapped"),
            rows: Vec::new(),
        }
    }

    fn open(&self, ui: &mut Ui<Action>, tried: Option<Garment>) -> Spread {
        let cx = ui.cx;
        let mut wardrobe = cx.profile().wardrobe.clone();
        let offer = wardrobe.offer();
        tried.into_iter().for_each(|it| wardrobe.put_on(it));
        let tickle = ui.repeatable("poke", "", "wardrobe-tickle", Action::Tickle);
        let mut vignette = self.mirror.vignette(tickle, &wardrobe, cx);
        if tried.is_none() {
            vignette.props.extend(self.contents(cx));
        }

        let pointed = offer
            .iter()
            .cycle()
            .nth(self.sways)
            .filter(|_| tried.is_none());
        let things = offer.iter().map(|&it| {
            let control = ui.control(it.name(), art(it), garment_name(it), Action::TryOn(it));
            let control = control.pointed_if(pointed == Some(&it));
            control.chosen_if(tried == Some(it)).card(tint(it))
        });
        let things = CardRow {
            entrance: Drops.during(250, 600).flourish(0, cx),
            ..CardRow::of(RowKind::Portraits, things.collect())
        };
        let keep = ui.control("keep", "tick", "present-keep", Action::Keep);
        let keep = match tried {
            Some(_) => keep.suggested(),
            None => keep.faded_if(true),
        };
        let keep = CardRow::of(RowKind::Buttons, vec![keep.card(CardTint::Surface)]);
        Spread {
            switch: None,
            vignette,
            prompt: ui.prompt("", self.prompt(tried, offer.len())),
            rows: vec![things, keep],
        }
    }

    /// The box as it tumbles away, and what flies out of it.
    fn contents(&self, cx: &Context) -> Vec<Prop> {
        let confetti = [(1.0, 1500), (1.4, 1200)].map(|(size, ms)| {
            let thrown = Bursts.during(0, ms).flourish(0, cx);
            Prop::new("stage-confetti", (0.5, 0.5), size).playing(thrown)
        });
        let extras = self.extras.iter().take(MOST_IN_BURST).map(|&it| art(it));
        let mut props = Vec::from(confetti);
        props.extend(burst(extras.collect(), 0.2, 0, cx));
        let tumble = Flies(0.6, 0.5, 1.0).during(0, 700).flourish(0, cx);
        props.push(Prop::new("present", (0.66, 0.6), 0.34).playing(tumble));
        props
    }

    fn prompt(&self, tried: Option<Garment>, on_offer: usize) -> Phrase {
        match (tried, on_offer, self.extras.is_empty()) {
            (Some(garment), ..) => cheer(garment),
            (None, 1, true) => "present-last".into(),
            (None, 1, false) => Phrase::from("present-extras").then("present-last"),
            (None, _, true) => Phrase::from("present-choose").then("present-later"),
            (None, _, false) => Phrase::from("present-extras").then("present-choose"),
        }
    }
}

impl Controller for PresentScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let spread = match self.stage {
            Stage::Wrapped => Self::wrapped(ui),
            Stage::Open => self.open(ui, None),
            Stage::TryingOn(garment) => self.open(ui, Some(garment)),
        };
        Layout::spread("present", "present", spread)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.stage) {
            (Action::Unwrap, _) => {
                let profile = cx.profile_mut();
                self.extras = profile.wardrobe.catch_up(&profile.learning);
                self.stage = Stage::Open;
                cx.sound("star");
                self.await_sway(cx);
                // A second tap on the box mustn't land on what was in it.
                cx.double_tap.note_screen_change();
            }
            (Action::TryOn(garment), _) => {
                self.stage = Stage::TryingOn(garment);
                self.mirror.show_off(cx);
            }
            (Action::Keep, Stage::TryingOn(garment)) => {
                cx.profile_mut().wardrobe.put_on(garment);
                cx.navigator.close();
            }
            (Action::Keep, _) => cx.nudge(),
            (Action::Tickle, _) => self.mirror.tickle(cx),
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if matches!(signal, Signal::Timer(ticket) if self.next_sway == Some(ticket)) {
            self.sways += 1;
            self.await_sway(cx);
        }
    }
}
