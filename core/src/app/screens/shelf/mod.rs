//! A child's stars, stickers, puzzles and finished stops.

mod sticker;

pub use sticker::StickerScreen;

use crate::app::kit::widgets::{
    Face, animal_layers, animal_name, character_name, stop_card, with_pips, with_stars,
};
use crate::app::kit::{Context, Controller, Layout, Route, Ui};
use crate::course::Stop;
use crate::description::{CardGroup, CardMenu, CardSize, MenuCard};
use crate::feats::Sticker;
use crate::opponents::{Opponent, Strength};
use crate::progress::Profile;
use crate::rules::BoardSize;
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Picture};

#[derive(Default)]
pub struct ShelfScreen {
    /// A sticker that is not yet won, and that the child has asked about.
    wanted: Option<Sticker>,
}

impl Controller for ShelfScreen {
    type Action = Sticker;

    fn draw(&self, ui: &mut Ui<Sticker>) -> Layout {
        let profile = ui.cx.profile();
        let stars = profile.star_count();
        let stops = profile.learning.finished().count();
        let stickers = profile.stickers.count();
        let has_clothes = profile.has_present() || !profile.wardrobe.is_empty();
        let is_empty = stars + stickers + stops + profile.puzzles_solved() == 0 && !has_clothes;
        let prompt = if is_empty {
            "shelf-empty"
        } else {
            "shelf-prompt"
        };
        let star_cards = profile.opponents().map(|it| star_card(ui, it)).collect();
        let stop_cards = stop_cards(ui, is_empty);
        let sticker_cards = Vec::from(Sticker::ALL.map(|it| sticker_card(ui, it)));
        let puzzle_cards = puzzle_cards(ui);
        let games = ui.link("my-games", "my-games", "my-games", Route::MyGames);
        let games = games
            .faded_if(ui.cx.save().own_games().next().is_none())
            .card(CardTint::Leaf);
        let first_cards = Vec::from_iter(dressing_cards(ui).chain([games]));
        let first_size = match first_cards.len() {
            ..=2 => CardSize::Large,
            _ => CardSize::Medium,
        };
        let titled = |title: Phrase, size, cards| CardGroup {
            title: ui.words(title),
            ..CardGroup::of(size, cards)
        };
        let stops = phrase!("shelf-stops", count = stops, all = Stop::all().count());
        let groups = vec![
            CardGroup::of(first_size, first_cards),
            titled(
                phrase!("shelf-stars", count = stars),
                CardSize::Medium,
                star_cards,
            ),
            titled(
                phrase!("shelf-stickers", count = stickers),
                CardSize::Small,
                sticker_cards,
            ),
            titled("shelf-puzzles".into(), CardSize::Medium, puzzle_cards),
            titled(stops, CardSize::Small, stop_cards),
        ];
        let prompt = Some(match self.wanted.map(Sticker::name) {
            Some(name) => ui.prompt(name, format!("{name}-how")),
            None => ui.prompt("shelf", prompt),
        });
        let animal = profile.animal;
        let change = phrase!("shelf-animal", name = animal_name(animal));
        let tool = ui.link("animal", animal.art(), change, Route::ChangeAnimal);
        Layout::menu("shelf", "shelf-title", CardMenu { prompt, groups }).with_tools([tool])
    }

    fn enter(&mut self, _cx: &mut Context) {
        self.wanted = None;
    }

    fn act(&mut self, sticker: Sticker, cx: &mut Context) {
        match cx.profile().stickers.keepsake(sticker) {
            Some(_) => cx.navigator.open(Route::Sticker(sticker)),
            None => self.wanted = Some(sticker),
        }
    }
}

/// Any present that is waiting, and the way to the wardrobe.
fn dressing_cards(ui: &mut Ui<Sticker>) -> impl Iterator<Item = MenuCard> + use<> {
    let profile = ui.cx.profile();
    let present = profile.has_present().then(|| {
        let present = ui.link("present", "present", "present", Route::Present);
        present.pointed_if(true).card(CardTint::Sun)
    });
    let wardrobe = ui.link("wardrobe", "", "wardrobe", Route::Wardrobe);
    let wardrobe = MenuCard {
        layers: animal_layers(profile),
        ..wardrobe.card(CardTint::Sky)
    };
    let hat = Picture::unspoken("garment-party-hat");
    present.into_iter().chain([wardrobe.badge(hat)])
}

fn sticker_card(ui: &mut Ui<Sticker>, sticker: Sticker) -> MenuCard {
    let name = sticker.name();
    let is_won = ui.cx.profile().stickers.keepsake(sticker).is_some();
    let label = match is_won {
        true => name.into(),
        false => phrase!("sticker-not-won", name = Phrase::from(name)),
    };
    let control = ui.control(name, name, label, sticker);
    control.faded_if(!is_won).card(CardTint::Peach)
}

fn star_card(ui: &mut Ui<Sticker>, opponent: Opponent) -> MenuCard {
    let face = Face::on_card(ui.cx.profile(), opponent);
    let name = character_name(opponent);
    let card = ui
        .link(
            opponent.name(),
            face.of(opponent),
            name,
            Route::Moods(opponent, None),
        )
        .faded_if(!has_beaten_in_any_mood(ui.cx.profile(), opponent))
        .card(CardTint::Sun);
    with_pips(ui, with_stars(ui, card, opponent), opponent.into())
}

fn has_beaten_in_any_mood(profile: &Profile, opponent: Opponent) -> bool {
    let mut steps = Strength::LADDER
        .into_iter()
        .filter(|it| it.opponent() == opponent);
    steps.any(|it| {
        BoardSize::ALL
            .iter()
            .any(|&size| profile.has_beaten(it, size))
    })
}

/// Every finished stop, and then the next one, faded.
fn stop_cards(ui: &mut Ui<Sticker>, points_at_next: bool) -> Vec<MenuCard> {
    let learning = &ui.cx.profile().learning;
    let mut cards = Vec::from_iter(learning.finished().map(|stop| stop_card(ui, stop)));
    cards.extend(learning.next().map(|stop| {
        let mut card = stop_card(ui, stop);
        card.control = card.control.faded_if(true).pointed_if(points_at_next);
        card
    }));
    cards
}

fn puzzle_cards(ui: &mut Ui<Sticker>) -> Vec<MenuCard> {
    let profile = ui.cx.profile();
    let tallies = [
        ("shelf-solved", "puzzles", profile.puzzles_solved()),
        ("shelf-days", "calendar", profile.puzzles.days_finished()),
    ];
    Vec::from(tallies.map(|(id, art, count)| {
        ui.link(
            id,
            art,
            phrase!(id, count = count),
            Route::PuzzleDay(ui.cx.today),
        )
        .faded_if(count == 0)
        .card(CardTint::Plum)
    }))
}
