//! The grown-ups' corner, behind the gate. No restart comes back to it.

mod house_rules;
mod report;
mod small_print;
mod transfer;

pub(super) use small_print::SmallPrint;

use super::context::Context;
use super::family::{Menagerie, animal_card, animal_control};
use super::gate::Gate;
use super::narrator::Voice;
use super::place::{Place, Signal};
use super::ui::{Layout, Ui};
use crate::progress::{Animal, Profile};
use crate::text::phrase;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};
use house_rules::HouseRules;
use report::Report;
use transfer::News;

pub(super) struct Corner {
    /// What came of a file, until it has been read.
    news: Option<News>,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Report(Animal),
    Add,
    HouseRules,
    Export,
    Import,
    Read(SmallPrint),
    CloseNews,
}

impl Corner {
    pub fn open_behind_gate(cx: &mut Context) {
        Gate::guard(cx, |cx| cx.open(Self { news: None }));
    }
}

impl Place for Corner {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let save = ui.cx.save();
        let mut children: Vec<_> = save.profiles().iter().map(|it| child(ui, it)).collect();
        if save.free_animals().next().is_some() {
            children.push(errand(ui, "add", Action::Add));
        }
        let mut errands = vec![
            errand(ui, "rules", Action::HouseRules),
            errand(ui, "export", Action::Export),
            errand(ui, "import", Action::Import),
        ];
        errands.extend(SmallPrint::ALL.map(|it| errand(ui, it.name(), Action::Read(it))));
        let groups = [("corner-children", children), ("corner-more", errands)];
        let groups = groups.map(|(title, cards)| CardGroup {
            title: ui.words(title),
            ..CardGroup::of(CardSize::Medium, cards)
        });
        let menu = CardMenu {
            prompt: Some(ui.prompt_with(Voice::Silent, "grown-ups", "corner-prompt")),
            groups: groups.into(),
        };
        if let Some(News { art, title, text }) = self.news.clone() {
            let close = ui.control("ok", "tick", "corner-ok", Action::CloseNews);
            ui.ask(art, title, text, vec![close.primary()], Action::CloseNews);
        }
        Layout::menu("corner", "corner", menu)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Report(animal) => cx.open(Report::on(animal)),
            Action::Add => cx.open(Menagerie::Join),
            Action::HouseRules => cx.open(HouseRules(cx.profile().animal)),
            Action::Export => transfer::export(cx),
            Action::Import => transfer::ask_for_file(cx),
            Action::Read(page) => cx.open(page),
            Action::CloseNews => self.news = None,
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        if let Signal::File(file) = signal {
            self.news = Some(transfer::receive(file, cx));
        }
    }
}

fn child(ui: &mut Ui<Action>, profile: &Profile) -> MenuCard {
    let animal = profile.animal;
    let summary = phrase!(
        "corner-summary",
        stars = profile.star_count(),
        lessons = profile.learning.finished().count(),
    );
    let control = animal_control(ui, animal, Action::Report(animal));
    animal_card(control, animal).detail(ui.words(summary))
}

fn errand(ui: &mut Ui<Action>, name: &'static str, action: Action) -> MenuCard {
    ui.control(name, name, format!("corner-{name}"), action)
        .card(CardTint::Surface)
}
