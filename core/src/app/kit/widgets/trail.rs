//! The names, cards and boards of the trail.

use super::{badge_if_waiting, size_name, with_pips};
use crate::app::kit::{Route, Ui};
use crate::course::{Land, Stop, StopKind};
use crate::description::MenuCard;
use crate::progress::match_slot;
use crate::rules::BoardSize;
use crate::text::{Phrase, phrase};
use crate::view::CardTint;

pub fn land_name(land: Land) -> Phrase {
    phrase!("land-name", land = land.name())
}

/// The picture of a land's jewel by itself.
pub fn jewel(land: Land) -> String {
    format!("jewel-{}", land.name())
}

/// The same jewel where it is set, as a layer over the crown.
pub fn set_jewel(land: Land) -> String {
    format!("story-crown-{}", land.name())
}

/// The crown with these lands' jewels in it, as square pictures of one size, from back to front.
pub fn crown_layers(jewels: impl IntoIterator<Item = Land>) -> Vec<String> {
    let set = jewels.into_iter().map(set_jewel);
    ["story-crown".into()].into_iter().chain(set).collect()
}

/// The picture of a board in a land's look, or of the wooden one.
pub fn board_art(size: BoardSize, look: Option<Land>) -> String {
    match look {
        Some(land) => format!("map-{}-board-{}", land.name(), size_name(size)),
        None => format!("board-{}", size_name(size)),
    }
}

/// A card that opens a stop, in the colour of its kind, marked if it is finished or begun.
pub fn stop_card<A>(ui: &mut Ui<A>, stop: Stop) -> MenuCard {
    let learning = &ui.cx.profile().learning;
    let tint = match stop.kind() {
        StopKind::Lesson | StopKind::Check => CardTint::Sky,
        StopKind::Puzzles => CardTint::Plum,
        StopKind::Game => CardTint::Sun,
        StopKind::Drill => CardTint::Peach,
        StopKind::Match(..) => CardTint::Leaf,
    };
    let link = ui.link(stop.name(), stop.art(), stop.name(), Route::Stop(stop));
    let card = link.card(tint);
    let card = if learning.has_finished(stop) {
        card.badge(ui.picture("step-done", "lesson-finished"))
    } else if let Some(slot) = match_slot(stop) {
        badge_if_waiting(ui, card, slot)
    } else if learning.place_in(stop) > 0 {
        card.badge(ui.picture("resume", "lesson-begun"))
    } else {
        card
    };
    match stop.kind() {
        StopKind::Match(strength, _) => with_pips(ui, card, strength),
        _ => card,
    }
}
