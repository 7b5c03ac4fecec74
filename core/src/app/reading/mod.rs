//! Pages to read, and their menu.

mod figure;
mod pages;

use super::context::Context;
use super::lessons::Sitting;
use super::place::Place;
use super::ui::{Layout, Ui};
use crate::lessons::Lesson;
use crate::view::{CardGroup, CardMenu, CardSize, PageBlock};
use pages::{PAGES, Page, Part};

pub(super) struct ReadingMenu;

impl Place for ReadingMenu {
    type Action = &'static Page;

    fn draw(&self, ui: &mut Ui<Self::Action>) -> Layout {
        let cards = PAGES.iter().map(|page| {
            ui.control(page.name, page.art, page.name, page)
                .card(page.tint)
        });
        let menu = CardMenu {
            groups: vec![CardGroup::of(CardSize::Large, cards.collect())],
            prompt: Some(ui.prompt("reading", "reading-prompt")),
        };
        Layout::menu("reading", "reading-title", menu)
    }

    fn act(&mut self, page: &'static Page, cx: &mut Context) {
        cx.open(Reading(page));
    }
}

struct Reading(&'static Page);

#[derive(Clone, Copy)]
enum Action {
    Study(Lesson),
    Turn(&'static Page),
}

impl Place for Reading {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let Page { name, art, .. } = *self.0;
        let prompt = ui.prompt(art, format!("{name}-lead"));
        let mut blocks = vec![PageBlock::Bubble { prompt }];
        for part in self.0.parts {
            blocks.extend(part.draw(ui));
        }
        let mut later = PAGES.iter().skip_while(|page| page.name != name);
        if let Some(next) = later.nth(1) {
            let turn = ui.control("next", "next", next.name, Action::Turn(next));
            let controls = vec![turn.primary()];
            blocks.push(PageBlock::Controls { controls });
        }
        Layout::page(name, name, blocks)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Study(lesson) => {
                let sitting = Sitting::new(lesson, cx);
                cx.open(sitting);
            }
            Action::Turn(page) => cx.replace(Self(page)),
        }
    }
}

impl Part {
    fn draw(&self, ui: &mut Ui<Action>) -> Vec<PageBlock> {
        match *self {
            Self::Section(name) => ui.section(name).into(),
            Self::Picture(art, spoken) => {
                let picture = ui.picture(art, spoken);
                vec![PageBlock::Illustration { picture }]
            }
            Self::Diagram(figure) => vec![figure.draw(ui.cx)],
            Self::Practice(lesson) => {
                let name = lesson.name();
                let control = ui.control(name, name, "reading-try", Action::Study(lesson));
                let controls = vec![control];
                vec![PageBlock::Controls { controls }]
            }
        }
    }
}

impl<A> Ui<'_, A> {
    /// The message `name` as a heading, over the message `name-text`.
    pub(super) fn section(&self, name: &'static str) -> [PageBlock; 2] {
        let [heading, text] = [self.words(name), self.words(format!("{name}-text"))];
        [
            PageBlock::Heading { text: heading },
            PageBlock::Paragraph { text },
        ]
    }
}
