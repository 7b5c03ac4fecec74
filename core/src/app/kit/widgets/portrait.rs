//! The portraits that players far apart are known by.

use super::animal_name;
use crate::app::kit::Ui;
use crate::description::{CardGroup, CardSize};
use crate::online::Portrait;
use crate::progress::{Animal, Likeness};
use crate::text::{Phrase, phrase};
use crate::view::CardTint;

/// What a seat is called: an animal, Grandma, Grandpa or Friend.
pub fn portrait_name(portrait: Portrait) -> Phrase {
    match animal_in(portrait) {
        Some(animal) => animal_name(animal),
        None => {
            let who = portrait.name().split('-').next().unwrap_or_default();
            phrase!("portrait-name", who = who)
        }
    }
}

/// The child's animal and every person, to choose among.
pub fn portrait_cards<A>(
    ui: &mut Ui<A>,
    chosen: Option<Portrait>,
    action: impl Fn(Portrait) -> A,
) -> CardGroup {
    let animal = Portrait::from(ui.cx.profile().animal);
    let portraits = [animal].into_iter().chain(Portrait::PEOPLE.iter().copied());
    let cards = portraits.map(|portrait| {
        let id = format!("portrait-{}", portrait.name());
        let label = animal_in(portrait).map_or_else(|| id.clone().into(), animal_name);
        let control = ui.control(
            id,
            Likeness::Portrait(portrait).art(),
            label,
            action(portrait),
        );
        control
            .chosen_if(chosen == Some(portrait))
            .card(CardTint::Surface)
    });
    CardGroup {
        columns: Some(4),
        ..CardGroup::of(CardSize::Small, cards.collect())
    }
}

fn animal_in(portrait: Portrait) -> Option<Animal> {
    (Animal::ALL.into_iter()).find(|&animal| portrait == animal.into())
}
