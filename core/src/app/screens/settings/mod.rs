//! The settings that a child makes, and the head start.

mod language;

pub use language::LanguageScreen;

use crate::app::kit::widgets::Setting;
use crate::app::kit::{Context, Controller, Layout, Route, SmallPrint, Ui};
use crate::description::ChoiceRow;
use crate::progress::{Seats, Settings};
use crate::text::Phrase;

#[derive(Clone, Copy, PartialEq)]
pub enum SettingsScreen {
    Everyday,
    HeadStart(Option<Seats>),
}

impl SettingsScreen {
    /// A head start belongs to the pair who are playing, and not always to one child.
    fn now(self, cx: &Context) -> Settings {
        let mut now = *cx.settings();
        if let Self::HeadStart(seats) = self {
            now.head_start = cx.save().head_start(seats);
        }
        now
    }
}

impl Controller for SettingsScreen {
    type Action = (Setting, Settings);

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout {
        use Setting::*;
        let (id, settings): (_, &[Setting]) = match *self {
            Self::HeadStart(seats) => ("head-start", &[Stronger(seats), Fewer]),
            // Online, each invite has its own board, and the host starts.
            Self::Everyday if ui.cx.edition.online_only => {
                ("settings", &[Sound, Voice, KindPictures])
            }
            Self::Everyday => ("settings", &[Size, Starts, Sound, Music, Voice]),
        };
        let now = self.now(ui.cx);
        let rows = (settings.iter()).filter_map(|&it| it.row(ui, now, |next| (it, next)));
        let mut rows: Vec<_> = rows.collect();
        let mut spoken = Vec::from_iter(settings.iter().filter_map(|it| it.spoken(now, ui.cx)));
        let mut tools = Vec::new();
        if *self == Self::Everyday {
            rows.push(grown_ups_row(ui));
            spoken.extend(["setting-grown-ups-spoken".into(), "languages-spoken".into()]);
            if !ui.cx.edition.online_only {
                tools.push(ui.link("reading", "reading", "reading", Route::ReadingMenu));
            }
            let bubble = language::picture(ui.cx.language());
            tools.push(ui.link("languages", bubble, "languages", Route::Languages));
        }
        ui.introduce(format!("{id}-lead"));
        let whole = spoken.into_iter().reduce(Phrase::then);
        tools.extend(whole.and_then(|text| ui.speaker("listen", "listen", text)));
        Layout::form(id, id, rows).with_tools(tools)
    }

    fn act(&mut self, (setting, next): Self::Action, cx: &mut Context) {
        match *self {
            Self::HeadStart(seats) => cx.save_mut().set_head_start(seats, next.head_start),
            Self::Everyday => cx.profile_mut().settings = next,
        }
        if let Some(text) = setting.spoken(next, cx) {
            cx.recital.say(text);
        }
    }
}

/// The way to the corner. A relay's own page has no corner, but has its small print.
fn grown_ups_row(ui: &mut Ui<(Setting, Settings)>) -> ChoiceRow {
    let (help, mut options): (_, Vec<_>) = if ui.cx.edition.online_only {
        let pages = SmallPrint::ALL
            .map(|it| ui.link(it.name(), it.name(), it.title(), Route::SmallPrint(it)));
        ("setting-small-print-help", pages.into())
    } else {
        let corner = ui.link(
            "grown-ups",
            "grown-ups",
            "corner",
            Route::Corner.behind_gate(),
        );
        ("setting-grown-ups-help", vec![corner])
    };
    options.extend(
        (ui.cx.device.installs_by())
            .map(|it| ui.link("install", "install", "install", Route::Install(it))),
    );
    let voices = Vec::from_iter(ui.cx.voices_in_use());
    let offline = (ui.cx.device.web_app.as_ref()).map(|it| it.offline_news(&voices));
    ChoiceRow {
        title: ui.words("setting-grown-ups"),
        help: ui.words(offline.into_iter().fold(help.into(), Phrase::then)),
        options,
    }
}
