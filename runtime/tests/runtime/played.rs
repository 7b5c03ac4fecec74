//! The game and a save keeper with no threads, so that each write happens within its tap.

use std::sync::Arc;

use crownhop_core::app::{App, Edition, Effect, Event, Launch, Trouble};
use crownhop_core::progress::Save;
use crownhop_core::rules::Move;
use crownhop_core::shell::Input;
use crownhop_core::text::PseudoLocale;
use crownhop_runtime::{SaveKeeper, SaveStore};

pub struct Played<S> {
    app: App,
    pub keeper: SaveKeeper<S>,
    pub trouble: Option<Trouble>,
    /// Every save that the game has asked to have written, and whether it was.
    pub saves: Vec<(Arc<Save>, bool)>,
}

impl<S: SaveStore> From<S> for Played<S> {
    fn from(store: S) -> Self {
        let (mut keeper, save, trouble) = SaveKeeper::open(store);
        keeper.settle_in();
        let saves = vec![(Arc::new(save.clone()), true)];
        let (app, effects) = App::start(Launch {
            save,
            trouble,
            edition: Edition::default(),
            today: Launch::REHEARSAL_DAY,
            now: None,
            seed: Launch::REHEARSAL_SEED,
            secret: [1; 32],
            pseudo_locale: PseudoLocale::Off,
        });
        let mut played = Self {
            app,
            keeper,
            trouble,
            saves,
        };
        played.carry_out(effects);
        played
    }
}

impl<S: SaveStore> Played<S> {
    pub fn tap(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(' ') {
            self.send(Input::Tap { id: id.into() });
        }
        self
    }

    pub fn play(&mut self, play: Move) -> &mut Self {
        let landings = play.hops().map(|hop| hop.to);
        let squares = [play.from()].into_iter().chain(landings);
        self.squares(&Vec::from_iter(squares.map(|it| it.number().into())))
    }

    pub fn squares(&mut self, numbers: &[u32]) -> &mut Self {
        for &number in numbers {
            self.send(Input::Square { number });
        }
        self
    }

    /// From home, before any game has begun: the keys are the answer to a rehearsal's first sum.
    pub fn delete(&mut self, child: &str) -> &mut Self {
        self.tap("settings grown-ups key-1 key-1 key-9").tap(child);
        self.tap("delete delete-first delete-second")
    }

    pub fn save(&self) -> &Save {
        &self.saves.last().unwrap().0
    }

    fn send(&mut self, input: Input) {
        let effects = self.app.handle(Event::Input(input));
        self.carry_out(effects);
    }

    /// Lets every animation run out at once.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut timers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save(save) => {
                    let is_written = self.keeper.write(save.clone()).is_ok();
                    self.saves.push((save, is_written));
                }
                Effect::Timer { ticket, timer } if !timer.waits_on_person => timers.push(ticket),
                _ => {}
            }
        }
        for ticket in timers {
            let effects = self.app.handle(Event::Timer(ticket));
            self.carry_out(effects);
        }
    }
}
