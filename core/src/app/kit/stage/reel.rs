//! Moments, played one at a time. A tap can always end one.

use std::collections::VecDeque;

use super::Actor;
use crate::app::kit::{Context, Message, Signal, Ticket, Timer, Tune, Voice, speaking_ms};
use crate::feats::Sticker;
use crate::shell::Haptic;
use crate::view::Sprite;

/// A moment stays this long after its last word.
const BREATH_MS: u32 = 300;
/// Above the id of any sprite of a board.
const FIRST_SPRITE: u32 = 1 << 24;

#[derive(Clone, Default)]
pub struct Moment {
    /// The picture behind the actors. On a table it hides the board.
    pub backdrop: Option<String>,
    /// From back to front.
    pub actors: Vec<Actor>,
    /// What is said in place of the screen's own prompt.
    pub message: Option<Message>,
    pub sound: Option<&'static str>,
    pub tune: Option<Tune>,
    /// It ends by itself after this long, or once it has been said. With none, it waits for a tap.
    pub least_ms: Option<u32>,
    /// A tap on it takes this sticker.
    pub sticker: Option<Sticker>,
    /// The character has left its seat to be one of the actors.
    pub has_character: bool,
}

#[derive(Default)]
pub struct Reel {
    /// The first is on show.
    moments: VecDeque<Moment>,
    timer: Option<Ticket>,
    /// Counts moments, so that each one's flourishes are new to a shell.
    beat: u32,
}

impl Reel {
    /// A reel that waits for [`Self::begin`].
    pub fn of(moments: Vec<Moment>) -> Self {
        Self {
            moments: moments.into(),
            ..Self::default()
        }
    }

    /// Plays these in place of any others.
    pub fn play(&mut self, moments: impl IntoIterator<Item = Moment>, cx: &mut Context) {
        self.moments = moments.into_iter().collect();
        self.begin(cx);
    }

    /// Plays this at once, and then the rest.
    pub fn put_first(&mut self, moment: Moment, cx: &mut Context) {
        self.moments.push_front(moment);
        self.begin(cx);
    }

    pub fn now(&self) -> Option<&Moment> {
        self.moments.front()
    }

    /// Whether there is more to come after the moment that is on show.
    pub fn has_more(&self) -> bool {
        self.moments.len() > 1
    }

    /// The moments after the one that is on show.
    pub fn to_come(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().skip(1)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.moments.pop_front();
        self.begin(cx);
    }

    /// Starts the moment that is on show, or starts it again after the screen was left.
    pub fn begin(&mut self, cx: &mut Context) {
        if let Some(ticket) = self.timer.take() {
            cx.effects.cancel(ticket);
        }
        let Some(moment) = self.moments.front() else {
            return;
        };
        self.beat = self.beat.wrapping_add(1);
        moment.sound.into_iter().for_each(|it| cx.sound(it));
        if let Some(tune) = moment.tune {
            cx.tune(tune);
            cx.effects.vibrate(Haptic::Cheer);
        }
        let said = (moment.message.as_ref()).filter(|it| it.voice != Voice::Silent);
        let said_ms = said.map_or(0, |it| speaking_ms(&it.text, cx));
        let timer = |least: u32| Timer::after(least.max(said_ms + BREATH_MS)).busy();
        self.timer = (moment.least_ms).map(|least| cx.effects.start_timer(timer(least)));
    }

    /// For a screen that has been left: plays again the moment that was cut off, if one was.
    pub fn carry_on(&mut self, cx: &mut Context) {
        if self.timer.is_some_and(|it| !cx.effects.is_pending(it)) {
            self.begin(cx);
        }
    }

    /// For a screen that has been left: goes to the next moment that waits, if there is one.
    pub fn cut_short(&mut self) {
        self.moments.retain(|it| it.least_ms.is_none());
        self.timer = None;
        self.beat = self.beat.wrapping_add(1);
    }

    pub fn hear(&mut self, signal: &Signal, cx: &mut Context) {
        if matches!(*signal, Signal::Timer(ticket) if self.timer == Some(ticket)) {
            self.advance(cx);
        }
    }

    /// The actors that are on show, as sprites.
    pub fn sprites(&self, cx: &Context) -> Vec<Sprite> {
        self.sprites_before(None, cx)
    }

    /// The same for a table, where the backdrop is a sprite too.
    pub fn over_board(&self, cx: &Context) -> Vec<Sprite> {
        let backdrop = self.now().and_then(|it| it.backdrop.as_ref());
        self.sprites_before(backdrop.map(|art| Actor::new(art, 0.5, 0.5, 1.0)), cx)
    }

    fn sprites_before(&self, backdrop: Option<Actor>, cx: &Context) -> Vec<Sprite> {
        let actors = backdrop
            .iter()
            .chain(self.now().into_iter().flat_map(|it| &it.actors));
        let sprites = actors.flat_map(|it| it.sprites(self.beat, cx.device.reduce_motion));
        let numbered = (FIRST_SPRITE..).zip(sprites);
        numbered.map(|(id, it)| Sprite { id, ..it }).collect()
    }
}
