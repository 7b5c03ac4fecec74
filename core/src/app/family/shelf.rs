//! A child's stars, lessons and puzzles. Tapping one goes to where it is won.

use super::{Menagerie, animal_name};
use crate::app::context::Context;
use crate::app::lessons::{self, Sitting};
use crate::app::place::Place;
use crate::app::play::{Face, Play};
use crate::app::ui::{Layout, Ui};
use crate::app::{home, puzzles};
use crate::lessons::Lesson;
use crate::opponents::Opponent;
use crate::progress::Rival;
use crate::text::{Phrase, phrase};
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, MenuCard};

pub(in crate::app) struct Shelf;

#[derive(Clone, Copy)]
pub(in crate::app) enum Action {
    Play(Opponent),
    Study(Lesson),
    Puzzles,
    ChangeAnimal,
}

impl Place for Shelf {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let profile = ui.cx.profile();
        let stars = profile.star_count();
        let lessons = profile.learning.finished().count();
        let is_empty = stars + lessons + profile.puzzles.solved() == 0;
        let prompt = if is_empty {
            "shelf-empty"
        } else {
            "shelf-prompt"
        };
        let star_cards = profile.opponents().map(|it| star_card(ui, it)).collect();
        let mut lesson_cards: Vec<_> = Lesson::all().map(|it| lesson_card(ui, it)).collect();
        lesson_cards[0].control.pointed = is_empty;
        let puzzle_cards = puzzle_cards(ui);
        let titled = |title: Phrase, size, cards| CardGroup {
            title: ui.words(title),
            ..CardGroup::of(size, cards)
        };
        let lessons = phrase!(
            "shelf-lessons",
            count = lessons,
            all = Lesson::all().count()
        );
        let groups = vec![
            titled(
                phrase!("shelf-stars", count = stars),
                CardSize::Medium,
                star_cards,
            ),
            titled(lessons, CardSize::Small, lesson_cards),
            titled("shelf-puzzles".into(), CardSize::Medium, puzzle_cards),
        ];
        let prompt = Some(ui.prompt("shelf", prompt));
        let animal = profile.animal;
        let change = phrase!("shelf-animal", name = animal_name(animal));
        let tool = ui.control("animal", animal.art(), change, Action::ChangeAnimal);
        Layout::menu("shelf", "shelf-title", CardMenu { prompt, groups }).with_tools([tool])
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(opponent) => {
                let play = Play::sit_down(Rival::Computer(opponent), cx);
                cx.open(play);
            }
            Action::Study(lesson) => cx.open(Sitting::new(lesson, cx)),
            Action::Puzzles => puzzles::open(cx),
            Action::ChangeAnimal => cx.open(Menagerie::Change),
        }
    }
}

fn star_card(ui: &mut Ui<Action>, opponent: Opponent) -> MenuCard {
    let is_beaten = ui.cx.profile().stars(opponent).next().is_some();
    let face = if is_beaten {
        Face::Pleased
    } else {
        Face::Waiting
    };
    let name = phrase!("character-name", who = opponent.name());
    let card = ui
        .control(
            opponent.name(),
            face.of(opponent),
            name,
            Action::Play(opponent),
        )
        .faded_if(!is_beaten)
        .card(CardTint::Sun);
    home::with_stars(ui, card, opponent)
}

fn lesson_card(ui: &mut Ui<Action>, lesson: Lesson) -> MenuCard {
    let is_finished = ui.cx.profile().learning.has_finished(lesson);
    let name = lesson.name();
    let card = ui
        .control(name, name, name, Action::Study(lesson))
        .faded_if(!is_finished)
        .card(lessons::tint(lesson));
    match is_finished {
        true => card.badge(ui.picture("step-done", "lesson-finished")),
        false => card,
    }
}

fn puzzle_cards(ui: &mut Ui<Action>) -> Vec<MenuCard> {
    let log = &ui.cx.profile().puzzles;
    let tallies = [
        ("shelf-solved", "puzzles", log.solved()),
        ("shelf-days", "calendar", log.days_finished()),
    ];
    Vec::from(tallies.map(|(id, art, count)| {
        ui.control(id, art, phrase!(id, count = count), Action::Puzzles)
            .faded_if(count == 0)
            .card(CardTint::Plum)
    }))
}
