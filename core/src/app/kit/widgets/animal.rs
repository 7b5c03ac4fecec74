//! The animals that stand for children.

use crate::app::kit::Ui;
use crate::description::{MenuCard, Prop};
use crate::progress::{Animal, Garment, Place, Profile, Wardrobe};
use crate::text::{Phrase, phrase};
use crate::view::{CardTint, Control};

pub fn animal_name(animal: Animal) -> Phrase {
    phrase!("animal-name", animal = animal.name())
}

/// A child's animal with what it wears, as square pictures of one size, from back to front.
pub fn animal_layers(profile: &Profile) -> Vec<String> {
    dressed(profile.animal, &profile.wardrobe)
}

/// The same, for any animal in any clothes. All the animals stand alike, so everything fits.
pub fn dressed(animal: Animal, wardrobe: &Wardrobe) -> Vec<String> {
    let worn = wardrobe.worn();
    let mut layers = Vec::from_iter(worn.iter().map(|it| format!("worn-{}", it.name())));
    let behind = worn.iter().filter(|it| it.place() == Place::Back).count();
    layers.insert(behind, format!("standing-{}", animal.name()));
    layers
}

pub fn garment_name(garment: Garment) -> Phrase {
    phrase!("garment-name", garment = garment.name())
}

/// A child's own card, on which what they wear tells them from another child's Rabbit.
pub fn child_card<A>(ui: &Ui<A>, control: Control, profile: &Profile) -> MenuCard {
    let mut card = animal_card(control, profile.animal);
    for garment in profile.wardrobe.worn() {
        card.control.spoken += &format!(", {}", ui.words(garment_name(garment)));
    }
    card.layers = animal_layers(profile);
    card
}

/// The land that a child has got to, as the back of a vignette.
pub fn backdrop(profile: &Profile) -> Prop {
    let land = profile.learning.land();
    Prop::new(format!("home-{}", land.name()), (0.5, 0.5), 1.0)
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
