//! The animals that stand for children, and the pictures that stand for online games.

use crate::app::kit::Ui;
use crate::description::MenuCard;
use crate::progress::{Animal, Mascot, Profile};
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Control};

pub fn animal_name(animal: Animal) -> Phrase {
    phrase!("animal-name", animal = animal.name())
}

/// A child's animal with what it wears, as square pictures of one size, from back to front.
pub fn animal_layers(profile: &Profile) -> Vec<String> {
    vec![profile.animal.art()]
}

pub fn animal_control<A>(ui: &mut Ui<A>, animal: Animal, action: A) -> Control {
    ui.control(animal.name(), animal.art(), animal_name(animal), action)
}

/// An animal has the same colour wherever it is.
pub fn animal_card(control: Control, animal: Animal) -> MenuCard {
    control.card(match animal {
        Animal::Rabbit | Animal::Panda => CardTint::Leaf,
        Animal::Frog | Animal::Mouse => CardTint::Sun,
        Animal::Bear | Animal::Dog => CardTint::Sky,
        Animal::Cat => CardTint::Peach,
        Animal::Lion => CardTint::Plum,
    })
}

/// An online game is named after its picture, so that a child can tell Grandma's from a cousin's.
pub fn mascot_title(mascot: Mascot) -> Phrase {
    phrase!("online-game", mascot = mascot.name())
}
