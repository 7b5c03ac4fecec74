//! The driver's host, which works through the object that `web/app/host.js` makes.

use std::sync::Arc;
use std::time::Duration;

use crownhop_core::app::{Job, Ticket};
use crownhop_core::description::Description;
use crownhop_core::geometry::lay_out;
use crownhop_core::progress::Save;
use crownhop_core::shell::Command;
use crownhop_core::view::{Screen, ScreenUpdate};
use crownhop_runtime::{Host, SaveKeeper};
use jiff::Timestamp;
use jiff::civil::Date;
use wasm_bindgen::prelude::*;

use crate::store::Store;
use crate::to_json;

#[wasm_bindgen]
extern "C" {
    pub type PageHost;

    #[wasm_bindgen(method, js_name = show)]
    fn js_show(host: &PageHost, update: &str);
    #[wasm_bindgen(method, js_name = perform)]
    fn js_perform(host: &PageHost, command: &str);
    #[wasm_bindgen(method, js_name = setTimer)]
    fn js_set_timer(host: &PageHost, ticket: u32, ms: f64);
    #[wasm_bindgen(method, js_name = search)]
    fn js_search(host: &PageHost, ticket: u32, job: &str, file: Option<&[u8]>);
    #[wasm_bindgen(method, js_name = cancel)]
    fn js_cancel(host: &PageHost, ticket: u32);
    #[wasm_bindgen(method, js_name = write)]
    fn js_write(host: &PageHost, revision: u32, changes: &str);
    /// The year, the month and the day.
    #[wasm_bindgen(method, js_name = today)]
    fn js_today(host: &PageHost) -> Vec<i16>;
    #[wasm_bindgen(method, js_name = fillWithRandom)]
    fn js_fill_with_random(host: &PageHost, bytes: &mut [u8]);

    /// In milliseconds.
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn js_now() -> f64;
}

pub struct BrowserHost {
    page: PageHost,
    keeper: SaveKeeper<Store>,
    shown: Option<Screen>,
}

impl BrowserHost {
    pub fn new(page: PageHost, mut keeper: SaveKeeper<Store>) -> Self {
        keeper.settle_in();
        let edits = keeper.store_mut().take_edits();
        if !edits.is_empty() {
            // The driver's own revisions begin at 1.
            page.js_write(0, &to_json(&edits));
        }
        Self {
            page,
            keeper,
            shown: None,
        }
    }
}

impl Host for BrowserHost {
    fn show(&mut self, screen: Description) {
        if let Some(window) = screen.window {
            let screen = lay_out(&screen, window);
            let update = ScreenUpdate::between(self.shown.as_ref(), &screen);
            self.page.js_show(&to_json(&update));
            self.shown = Some(screen);
        }
    }

    fn perform(&mut self, command: Command) {
        self.page.js_perform(&to_json(&command));
    }

    fn set_timer(&mut self, ticket: Ticket, after: Duration) {
        self.page
            .js_set_timer(ticket.into(), after.as_secs_f64() * 1000.0);
    }

    fn search(&mut self, ticket: Ticket, job: Job, limit: Option<Duration>) {
        let json = to_json(&(&job, limit));
        self.page.js_search(ticket.into(), &json, job.file());
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.page.js_cancel(ticket.into());
    }

    fn write(&mut self, revision: u32, save: Arc<Save>) {
        // Edits are only noted here. It is the page that can fail to write them, and that says so.
        let _ = self.keeper.write(save);
        let edits = self.keeper.store_mut().take_edits();
        self.page.js_write(revision, &to_json(&edits));
    }

    fn today(&mut self) -> Date {
        let parts = self.page.js_today();
        Date::new(parts[0], parts[1] as i8, parts[2] as i8).expect("a browser's date is a real one")
    }

    fn now(&mut self) -> Timestamp {
        Timestamp::from_millisecond(js_now() as i64).unwrap_or_default()
    }

    fn random_bytes(&mut self) -> [u8; 32] {
        let mut bytes = [0; 32];
        self.page.js_fill_with_random(&mut bytes);
        bytes
    }
}
