//! The cards that start and resume games with someone far away.

use crate::app::kit::relay::GameList;
use crate::app::kit::widgets::game_card;
use crate::app::kit::{Carrier, Route, Ui};
use crate::description::{CardGroup, CardSize, MenuCard};
use crate::shell::Command;
use crate::view::CardTint;

/// The cards to begin a game and to paste a friend's link, as far as this copy has them.
pub fn ways<A>(ui: &mut Ui<A>) -> Vec<MenuCard> {
    let edition = &ui.cx.edition;
    // A relay's own page runs on the relay, which would see a game that is meant for no host.
    let has_links = edition.site.is_some() && !edition.online_only;
    let offers = [
        ("by-link", Carrier::Link, CardTint::Leaf, has_links),
        (
            "invite",
            Carrier::Relay,
            CardTint::Sun,
            edition.relay.is_some(),
        ),
    ];
    let mut cards = Vec::new();
    for (name, carrier, tint, _) in offers.into_iter().filter(|offer| offer.3) {
        let route = Route::NewInvite(carrier).behind_gate();
        let control = ui.link(name, name, format!("lobby-{name}"), route);
        cards.push(
            control
                .card(tint)
                .detail(ui.words(format!("lobby-{name}-detail"))),
        );
    }
    if !cards.is_empty() {
        let paste = ui.device_control("paste", "paste", "lobby-paste", Command::Paste);
        cards.push(
            paste
                .card(CardTint::Plum)
                .detail(ui.words("lobby-paste-detail")),
        );
    }
    cards
}

/// A card for each open game.
pub fn games<A>(list: &GameList, ui: &mut Ui<A>) -> Option<CardGroup> {
    let mut cards = Vec::new();
    for (game, is_deleted) in list.games(ui.cx) {
        let id = format!("online-{}", cards.len() + 1);
        cards.extend(game_card(ui, id, game, is_deleted));
    }
    (!cards.is_empty()).then(|| CardGroup {
        title: ui.words("lobby-games"),
        ..CardGroup::of(CardSize::Medium, cards)
    })
}
