//! The first screen: the characters, and the other ways to play.

use super::context::Context;
use super::family::{Chooser, Shelf, animal_name};
use super::friend::FriendMenu;
use super::lessons::LessonMenu;
use super::narrator::Voice;
use super::online::Lobby;
use super::place::Place;
use super::play::{self, Face, Play};
use super::puzzles;
use super::reading::ReadingMenu;
use super::settings::{Preferences, size_name};
use super::ui::{Layout, Ui};
use crate::lessons::Lesson;
use crate::opponents::Opponent;
use crate::progress::{Profile, Rival, Table};
use crate::rules::BoardSize;
use crate::text::phrase;
use crate::view::{CardGroup, CardMenu, CardSize, CardTint, Control, MenuCard, Picture};

pub(super) struct Home;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Play(Opponent),
    Size(BoardSize),
    Friend,
    Puzzles,
    Lessons,
    Shelf,
    Reading,
    Chooser,
    Settings,
}

impl Place for Home {
    type Action = Action;

    fn draw(&self, ui: &mut Ui<Action>) -> Layout {
        let opponents = ui.cx.profile().opponents();
        let characters = opponents.map(|it| character_card(ui, it)).collect();
        let (art, prompt) = match is_beginner(ui.cx.profile()) {
            true => ("lessons", "home-prompt-new"),
            false => ("logo", "home-prompt"),
        };
        let menu = CardMenu {
            prompt: Some(ui.prompt_with(Voice::Routine, art, prompt)),
            groups: vec![
                CardGroup::of(CardSize::Large, characters),
                CardGroup::of(CardSize::Medium, other_cards(ui)),
            ],
        };
        Layout::menu("home", "app-name", menu).with_tools(tools(ui))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(opponent) => {
                let play = Play::sit_down(Rival::Computer(opponent), cx);
                cx.open(play);
            }
            Action::Size(size) => cx.profile_mut().settings.size = size,
            Action::Friend => cx.open(FriendMenu::default()),
            Action::Puzzles => puzzles::open(cx),
            Action::Lessons => cx.open(LessonMenu),
            Action::Shelf => cx.open(Shelf),
            Action::Chooser => cx.open(Chooser::default()),
            Action::Reading => cx.open(ReadingMenu),
            Action::Settings => cx.open(Preferences::everyday()),
        }
    }
}

/// The hand offers lessons until a child has learnt to jump, or has begun a game.
fn is_beginner(profile: &Profile) -> bool {
    profile.is_new() && !profile.learning.has_finished(Lesson::Jump)
}

fn tools(ui: &mut Ui<Action>) -> Vec<Control> {
    let mut tools = Vec::from(BoardSize::ALL.map(|size| {
        let name = format!("size-{}", size_name(size));
        ui.control(&name, &name, name.clone(), Action::Size(size))
            .chosen_if(size == ui.cx.settings().size)
    }));
    tools.push(ui.control("settings", "settings", "settings", Action::Settings));
    if ui.cx.save().is_shared() {
        let animal = ui.cx.profile().animal;
        let label = phrase!("chooser-open", name = animal_name(animal));
        tools.push(ui.control("chooser", animal.art(), label, Action::Chooser));
    }
    tools
}

fn character_card(ui: &mut Ui<Action>, opponent: Opponent) -> MenuCard {
    let name = opponent.name();
    let profile = ui.cx.profile();
    let face = match profile.stars(opponent).next() {
        None => Face::Waiting,
        Some(_) => Face::Pleased,
    };
    let tint = match opponent {
        Opponent::Robo => CardTint::Sky,
        Opponent::Turtle => CardTint::Leaf,
        Opponent::Fox => CardTint::Peach,
        Opponent::Owl => CardTint::Plum,
        Opponent::Champion => CardTint::Sun,
    };
    let title = phrase!("character-title", who = name);
    let card = ui
        .control(name, face.of(opponent), title, Action::Play(opponent))
        .pointed_if(opponent == Opponent::Robo && profile.is_new() && !is_beginner(profile))
        .card(tint)
        .detail(ui.words(phrase!("character-level", who = name)));
    let table = Table {
        rival: Rival::Computer(opponent),
        size: profile.settings.size,
    };
    play::badge_if_waiting(ui, with_stars(ui, card, opponent), table)
}

/// Adds a character's star for each board, won or empty.
pub(super) fn with_stars<A>(ui: &Ui<A>, mut card: MenuCard, opponent: Opponent) -> MenuCard {
    let stars: Vec<_> = ui.cx.profile().stars(opponent).collect();
    for size in BoardSize::ALL {
        let star = format!("star-{}", size_name(size));
        card = card.badge(match stars.contains(&size) {
            true => ui.picture(&star, star.clone()),
            false => Picture {
                art: "star-empty".into(),
                spoken: String::new(),
            },
        });
    }
    card
}

fn other_cards(ui: &mut Ui<Action>) -> Vec<MenuCard> {
    let table = Table {
        rival: Rival::Friend,
        size: ui.cx.settings().size,
    };
    let friend = ui.control("friend", "friend", "friend", Action::Friend);
    let friend = friend.card(CardTint::Sun);
    vec![
        match Lobby::has_game_waiting(ui.cx) {
            true => friend.badge(ui.picture("resume", "game-waiting")),
            false => play::badge_if_waiting(ui, friend, table),
        },
        puzzles::card(ui, Action::Puzzles),
        ui.control("lessons", "lessons", "lessons", Action::Lessons)
            .pointed_if(is_beginner(ui.cx.profile()))
            .card(CardTint::Leaf),
        ui.control("shelf", "shelf", "shelf", Action::Shelf)
            .card(CardTint::Sky),
        ui.control("reading", "reading", "reading", Action::Reading)
            .card(CardTint::Peach),
    ]
}
