//! The running game, as the page's thread sees it.

use crownhop_core::app::{Edition, Event};
use crownhop_core::shell::{FileOutcome, Input};
use crownhop_runtime::{Driver, Rehearsal, SaveKeeper, Setup};
use serde::Deserialize;
use serde_json::from_str;
use wasm_bindgen::prelude::*;

use crate::host::{BrowserHost, PageHost};
use crate::store::{Store, StoredTexts};

/// The site's `site.json`, and how this start differs from an ordinary one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    relay: Option<String>,
    rehearsal: Option<String>,
    /// The address that the page was loaded from.
    site: String,
    /// Start at home, and not on the screen where the player left off.
    from_home: bool,
}

#[wasm_bindgen]
pub struct Core(Driver<BrowserHost>);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(page: PageHost, texts: StoredTexts, settings: &str) -> Result<Self, JsError> {
        let settings: Settings = from_str(settings)?;
        let (keeper, mut save, trouble) = SaveKeeper::open(Store::new(texts));
        if settings.from_home {
            save.forget_bookmark();
        }
        let setup = Setup {
            save,
            trouble,
            edition: Edition {
                relay: settings.relay,
                site: Some(settings.site),
                online_only: false,
            },
            rehearsal: settings.rehearsal.as_deref().and_then(Rehearsal::named),
        };
        Ok(Self(Driver::start(BrowserHost::new(page, keeper), setup)))
    }

    pub fn input(&mut self, input: &str) -> Result<(), JsError> {
        self.0.handle(Event::Input(from_str(input)?));
        Ok(())
    }

    /// A file's bytes would be many times larger as JSON.
    #[wasm_bindgen(js_name = fileOpened)]
    pub fn file_opened(&mut self, contents: Vec<u8>) {
        self.0.handle(Event::Input(Input::File {
            outcome: FileOutcome::Opened { contents },
        }));
    }

    pub fn status(&mut self, status: &str) -> Result<(), JsError> {
        self.0.handle(Event::WebApp(from_str(status)?));
        Ok(())
    }

    /// The tags of the languages whose recordings this family would hear, with spaces between.
    #[wasm_bindgen(js_name = voicesInUse)]
    pub fn voices_in_use(&self) -> String {
        self.0.app().voices_in_use().join(" ")
    }

    pub fn timer(&mut self, ticket: u32) {
        self.0.handle(Event::Timer(ticket.into()));
    }

    pub fn answer(&mut self, ticket: u32, answer: &str) -> Result<(), JsError> {
        let answer = from_str(answer)?;
        self.0.handle(Event::Answer(ticket.into(), answer));
        Ok(())
    }

    /// A search has panicked.
    pub fn fault(&mut self) {
        self.0.handle(Event::Fault);
    }

    pub fn written(&mut self, revision: u32, ok: bool) {
        self.0.written(revision, ok);
    }
}
