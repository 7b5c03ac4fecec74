//! The grown-ups' corner, behind the gate. No restart comes back to it.

mod children;
mod deleted;
mod game_counts;
mod game_export;
mod house_rules;
mod ideas;
mod news;
mod printing;
mod report;
mod together;
mod transfer;

pub use house_rules::HouseRulesScreen;
pub use printing::PrintScreen;
pub use report::ReportScreen;
pub use together::TogetherScreen;

use crate::app::kit::{
    Context, Controller, FileBytes, Finding, Layout, Route, Seating, Signal, SmallPrint, Ui,
};
use crate::description::PageBlock;
use crate::online::Token;
use crate::pdn;
use crate::progress::Animal;
use crate::rules::{Position, Side};
use crate::shell::Command;
use crate::view::Control;
use news::News;

#[derive(Default)]
pub struct CornerScreen {
    question: Option<Question>,
    /// `None` unless the last tap asked for something other than progress.
    wanted: Option<Wanted>,
    /// The advanced controls are showing.
    is_unfolded: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    FileOfGames,
    PastedPosition,
}

#[derive(Clone)]
enum Question {
    /// What came of a tap or a file, until it has been read.
    News(News),
    /// By the deleted profile's id.
    Erase(Option<Token>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Export,
    Import,
    ExportGames,
    OpenGames,
    PastePosition,
    Restore(Option<Token>, Animal),
    ExplainNoRoom,
    AskToErase(Option<Token>),
    Erase(Option<Token>),
    CloseQuestion,
    Fold,
}

impl CornerScreen {
    fn tell(&mut self, news: News) {
        self.question = Some(Question::News(news));
    }
}

impl Controller for CornerScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let controls = |controls| PageBlock::Controls { controls };
        let mut blocks = vec![children::table(ui), ui.paragraph("corner-prompt")];
        if ui.cx.save().free_animals().next().is_some() {
            blocks.push(controls(vec![link(ui, "add", Route::AddProfile)]));
        }
        blocks.extend(deleted::section(ui));
        blocks.extend([ui.heading("corner-teaching"), controls(teaching(ui))]);
        blocks.extend([ui.heading("corner-more"), controls(more(ui))]);
        let fold = button(ui, "advanced", Action::Fold).chosen_if(self.is_unfolded);
        blocks.push(controls(vec![fold]));
        if self.is_unfolded {
            blocks.push(controls(advanced(ui)));
        }
        match &self.question {
            Some(Question::News(news)) => news.show(ui, Action::CloseQuestion),
            Some(Question::Erase(child)) => deleted::ask_to_erase(ui, *child),
            None => {}
        }
        Layout::page("corner", "corner", blocks)
    }

    fn needs_grown_up(&self) -> bool {
        true
    }

    fn awaits_paste(&self) -> bool {
        self.wanted == Some(Wanted::PastedPosition)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        (self.question, self.wanted) = (None, None);
        match action {
            Action::Export => {
                self.tell(transfer::export(cx));
            }
            Action::ExportGames => {
                self.question = game_export::begin(cx).map(Question::News);
            }
            Action::OpenGames => self.wanted = Some(Wanted::FileOfGames),
            Action::PastePosition => self.wanted = Some(Wanted::PastedPosition),
            Action::Restore(child, animal) => cx.save_mut().restore(child, animal),
            Action::ExplainNoRoom => self.tell(News {
                art: "notice",
                title: "import-unchanged",
                text: "restore-no-room".into(),
            }),
            Action::AskToErase(child) => self.question = Some(Question::Erase(child)),
            Action::Erase(child) => cx.save_mut().erase(child),
            Action::Fold => self.is_unfolded ^= true,
            Action::Import | Action::CloseQuestion => {}
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::File(file) if self.wanted == Some(Wanted::FileOfGames) => {
                cx.navigator.open(Route::PdnFile(file.map(FileBytes::from)));
            }
            Signal::File(file) => self.tell(transfer::receive(file, cx)),
            Signal::Pasted(text) => cx
                .navigator
                .open(Route::PdnFile(Ok(text.into_bytes().into()))),
            Signal::Answer(_, Finding::Pdn(games)) => {
                self.tell(game_export::finish(games, cx));
            }
            _ => {}
        }
    }
}

fn teaching(ui: &mut Ui<Action>) -> Vec<Control> {
    let start = Position::start(ui.cx.settings().size);
    let set_up = Route::SetUp(start, Seating::blue_below(Side::First));
    let mut controls = vec![
        link(ui, "together", Route::Together(ui.cx.profile().animal)),
        link(ui, "print", Route::Print),
        ui.link("set-up", "set-up", "set-up", set_up),
    ];
    if ui.cx.edition.site.is_some() {
        controls.push(ui.link("links", "share", "corner-links", Route::Links));
    }
    controls
}

fn more(ui: &mut Ui<Action>) -> Vec<Control> {
    let import = transfer::ask_for_file();
    let mut controls = vec![
        link(ui, "rules", Route::HouseRules(false)),
        button(ui, "export", Action::Export),
        ui.device_action("import", "import", "corner-import", import, Action::Import),
    ];
    controls.extend(SmallPrint::ALL.map(|it| link(ui, it.name(), Route::SmallPrint(it))));
    controls
}

fn advanced(ui: &mut Ui<Action>) -> Vec<Control> {
    let open = Command::OpenFile {
        limit: pdn::LIMIT as u32 + 1,
    };
    let (paste, rules) = (Command::Paste, Route::HouseRules(true));
    vec![
        button(ui, "export-pdn", Action::ExportGames),
        ui.device_action(
            "open-pdn",
            "open-pdn",
            "corner-open-pdn",
            open,
            Action::OpenGames,
        ),
        ui.device_action(
            "paste-fen",
            "paste",
            "corner-paste-fen",
            paste,
            Action::PastePosition,
        ),
        ui.link("advanced-rules", "rules", "corner-advanced-rules", rules),
    ]
}

fn button(ui: &mut Ui<Action>, name: &'static str, action: Action) -> Control {
    ui.control(name, name, format!("corner-{name}"), action)
}

fn link(ui: &mut Ui<Action>, name: &'static str, route: Route) -> Control {
    ui.link(name, name, format!("corner-{name}"), route)
}
