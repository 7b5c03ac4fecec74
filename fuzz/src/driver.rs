//! A game with no runtime, for the targets that go through its screens.

use crownhop_core::app::{App, Edition, Effect, Event, Launch};
use crownhop_core::description::Description;
use crownhop_core::progress::Save;
use crownhop_core::shell::{Command, Input};
use crownhop_core::text::PseudoLocale;

pub struct Driver {
    app: App,
    screen: Option<Box<Description>>,
    /// The latest request.
    pub(crate) request: Option<u32>,
}

impl Driver {
    pub fn start(save: Save) -> Self {
        let (app, effects) = App::start(Launch {
            save,
            trouble: None,
            edition: Edition {
                relay: Some("https://relay.example".into()),
                site: Some("https://site.example".into()),
                online_only: false,
            },
            today: Launch::REHEARSAL_DAY,
            now: None,
            seed: Launch::REHEARSAL_SEED,
            secret: [0; 32],
            pseudo_locale: PseudoLocale::Off,
        });
        let mut driver = Self {
            app,
            screen: None,
            request: None,
        };
        driver.take(effects);
        driver
    }

    pub(crate) fn screen(&self) -> &Description {
        self.screen.as_ref().expect("a launch shows a screen")
    }

    pub(crate) fn send(&mut self, input: Input) {
        let effects = self.app.handle(Event::Input(input));
        self.take(effects);
    }

    /// Taps these controls in turn. Each must be there, or the target would test less than it says.
    pub fn tap(&mut self, ids: &str) {
        for id in ids.split(' ') {
            assert!(self.offers(id), "no `{id}` at {}", self.screen().id);
            self.send(Input::Tap { id: id.into() });
        }
    }

    /// Whether the screen has this control, which depends on what was fed to the game.
    pub(crate) fn offers(&self, id: &str) -> bool {
        let controls = match &self.screen().question {
            Some(question) => format!("{question:?}"),
            None => format!("{:?}", self.screen()),
        };
        controls.contains(&format!("Control {{ id: {id:?},"))
    }

    /// Whatever was read, what is saved afterwards must read back whole.
    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Show(screen) => self.screen = Some(screen),
                Effect::Command(Command::Fetch { id, .. }) => self.request = Some(id),
                Effect::Save(save) => {
                    let read_back = Save::from_json(save.to_json().as_bytes());
                    assert_eq!(read_back.as_ref(), Ok(&*save));
                }
                _ => {}
            }
        }
    }
}
