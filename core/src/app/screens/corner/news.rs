//! What the corner has to tell a grown-up, over an OK button.

use crate::app::kit::Ui;
use crate::text::Phrase;

#[derive(Clone)]
pub struct News {
    pub art: &'static str,
    pub title: &'static str,
    pub text: Phrase,
}

impl News {
    pub fn show<A: Clone>(&self, ui: &mut Ui<A>, close: A) {
        let ok = ui.control("ok", "tick", "corner-ok", close.clone());
        ui.ask(
            self.art,
            self.title,
            self.text.clone(),
            vec![ok.primary()],
            close,
        );
    }
}
