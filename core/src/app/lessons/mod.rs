//! The menu of lessons.

mod marks;
mod sitting;
mod table;

pub(super) use sitting::Sitting;

use super::context::Context;
use super::place::Place;
use super::ui::{Layout, Ui};
use crate::lessons::Lesson;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};

pub(super) struct LessonMenu;

impl Place for LessonMenu {
    type Action = Lesson;

    fn draw(&self, ui: &mut Ui<Lesson>) -> Layout {
        let prompt = match ui.cx.profile().learning.next() {
            Some(_) => "lessons-prompt",
            None => "lessons-all-done",
        };
        let menu = CardMenu {
            prompt: Some(ui.prompt("lessons", prompt)),
            groups: vec![
                group(ui, "lessons-rules", &Lesson::RULES),
                group(ui, "lessons-tips", &Lesson::TIPS),
            ],
        };
        Layout::menu("lessons", "lessons", menu)
    }

    fn act(&mut self, lesson: Lesson, cx: &mut Context) {
        let sitting = Sitting::new(lesson, cx);
        cx.open(sitting);
    }
}

pub(super) fn tint(lesson: Lesson) -> CardTint {
    match Lesson::RULES.contains(&lesson) {
        true => CardTint::Sky,
        false => CardTint::Sun,
    }
}

fn group(ui: &mut Ui<Lesson>, title: &'static str, lessons: &[Lesson]) -> CardGroup {
    let cards = lessons.iter().map(|&lesson| card(ui, lesson)).collect();
    CardGroup {
        title: ui.words(title),
        ..CardGroup::of(CardSize::Medium, cards)
    }
}

fn card(ui: &mut Ui<Lesson>, lesson: Lesson) -> MenuCard {
    let learning = &ui.cx.profile().learning;
    let name = lesson.name();
    let card = ui
        .control(name, name, name, lesson)
        .pointed_if(learning.next() == Some(lesson))
        .card(tint(lesson));
    if learning.has_finished(lesson) {
        card.badge(ui.picture("step-done", "lesson-finished"))
    } else if learning.place_in(lesson) > 0 {
        card.badge(ui.picture("resume", "lesson-begun"))
    } else {
        card
    }
}
