//! Things to print: boards, and each child's puzzles and certificates.

use rand::Rng;

use super::news::News;
use crate::app::kit::widgets::{animal_name, jewel, land_name, size_name};
use crate::app::kit::{Context, Controller, Finding, Layout, Signal, Task, Ui, Voice};
use crate::course::Land;
use crate::description::{CardGroup, CardMenu, CardSize};
use crate::print::Printout;
use crate::progress::{Animal, Profile};
use crate::puzzles::practice::Pick;
use crate::rules::BoardSize;
use crate::shell::Command;
use crate::text::phrase;
use crate::view::CardTint;

#[derive(Default)]
pub struct PrintScreen {
    /// The name of the file that is being made.
    making: Option<String>,
    news: Option<News>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Print(Printout),
    /// Each sheet has new ones.
    PrintPuzzles(Animal),
    CloseNews,
}

impl PrintScreen {
    fn begin(&mut self, printout: Printout, cx: &mut Context) {
        let name = match printout {
            Printout::Board(size) => format!("board-{}", size_name(size)),
            Printout::Puzzles(child, _) => format!("puzzles-{}-{}", child.name(), cx.today),
            Printout::Certificate(child, land) => format!("{}-{}", child.name(), land.name()),
        };
        self.making = Some(format!("crownhop-{name}.pdf"));
        cx.effects.cancel_all();
        cx.effects.start_job(Task::Print(printout, cx.language()));
    }
}

impl Controller for PrintScreen {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let boards = BoardSize::ALL.map(|size| {
            let name = format!("size-{}", size_name(size));
            let action = Action::Print(Printout::Board(size));
            (ui.control(&name, &name, name.clone(), action)).card(CardTint::Surface)
        });
        let mut groups = vec![CardGroup {
            title: ui.words("print-boards"),
            ..CardGroup::of(CardSize::Medium, boards.into())
        }];
        let profiles = ui.cx.save().profiles().iter();
        groups.extend(profiles.map(|profile| for_child(ui, profile)));
        let prompt = Some(ui.prompt_with(Voice::Silent, "print", "print-prompt"));
        if let Some(news) = &self.news {
            news.show(ui, Action::CloseNews);
        }
        Layout::menu("print", "corner-print", CardMenu { prompt, groups })
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.news = None;
        match action {
            Action::Print(printout) => self.begin(printout, cx),
            Action::PrintPuzzles(child) => {
                let level = cx.save().profile_of(child).map(|it| it.rating().level());
                let turn = cx.chance.random::<u32>().into();
                if let Some(level) = level {
                    self.begin(Printout::Puzzles(child, Pick { level, turn }), cx);
                }
            }
            Action::CloseNews => {}
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Answer(_, Finding::Pdf(contents)) => {
                let Some(name) = self.making.take() else {
                    return;
                };
                self.news = Some(News {
                    art: "print",
                    title: "print-ready",
                    text: phrase!("print-ready-text", file = name.clone()),
                });
                cx.effects.command(Command::SaveFile { name, contents });
            }
            Signal::File(Err(_)) => {
                self.news = Some(News {
                    art: "notice",
                    title: "print-unsaved",
                    text: "import-failed".into(),
                });
            }
            _ => {}
        }
    }

    fn needs_grown_up(&self) -> bool {
        true
    }
}

fn for_child(ui: &mut Ui<Action>, profile: &Profile) -> CardGroup {
    let child = profile.animal;
    let id = format!("puzzles-{}", child.name());
    let puzzles = ui.control(id, "puzzles", "print-puzzles", Action::PrintPuzzles(child));
    let mut cards = vec![(puzzles.card(CardTint::Plum)).detail(ui.words("print-puzzles-detail"))];
    let lands = Land::ALL.into_iter();
    for land in lands.filter(|&land| profile.learning.has_finished_land(land)) {
        let id = format!("certificate-{}-{}", child.name(), land.name());
        let action = Action::Print(Printout::Certificate(child, land));
        let control = ui.control(id, jewel(land), "print-certificate", action);
        cards.push(
            control
                .card(CardTint::Sun)
                .detail(ui.words(land_name(land))),
        );
    }
    CardGroup {
        title: ui.words(animal_name(child)),
        ..CardGroup::of(CardSize::Medium, cards)
    }
}
